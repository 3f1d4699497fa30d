"""What one reader calls the peoples, the places and the pieces, and drawings kept for them."""

import json
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, lru_cache, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar, cast
from unicodedata import normalize

from tablee.engine.translation import words_of
from tablee.games.cyclades.game import Cyclades
from tablee.games.cyclades.options import CycladesOptions
from tablee.games.cyclades.rules import box
from tablee.games.cyclades.table.chart import chart_of
from tablee.games.cyclades.table.seas import SeaName, sea_names
from tablee.games.cyclades.table.units import HEROES, Group, groups_of, piece_of

P = ParamSpec("P")
Text = TypeVar("Text", bound=str)

_VARIANTS = ("hades", "heroes", "titans", "hades_and_titans", "teams")
"""With these options on, the words under `with.NAME` replace the usual ones. The last wins."""


class Voice:
    """`say("log.built", ...)` gives a sentence. A `place` is an island's letter or a sea space."""

    def __init__(self, game: Cyclades, lang: str, seat: int | None, names: tuple[str, ...]) -> None:
        self.words = words_of(game.folder(), lang)
        self.options = game.options
        self.archipelago = game.archipelago
        self.chart = chart_of(game.archipelago)
        self.seat = seat
        self.names = names
        self._variants = dict(self._reworded())
        self._numbers = numbers_of(game.options)

    def __call__(self, key: str, /, **values: Any) -> str:
        return self.words(self._variants.get(key, key), **(self._numbers | values))

    def if_any(self, key: str, /, **values: Any) -> str:
        """For words that only some verbs, pieces or cards have."""
        return self(key, **values) if key in self.words else ""

    def god(self, god: str) -> str:
        return self(f"god.{god}.name")

    def creature(self, creature: str) -> str:
        """With its article, as it stands in a sentence."""
        return self(f"creature.{creature}.the")

    def building(self, building: str) -> str:
        return self(f"building.{building}.a")

    def count(self, piece: str, number: int) -> str:
        return self(f"count.{piece}", n=number)

    def is_island(self, place: str) -> bool:
        return place in self.archipelago.islands

    def unit(self, place: str) -> str:
        return "troop" if self.is_island(place) else "fleet"

    def groups(self, place: str, number: int, special: Sequence[str] = ()) -> list[Group]:
        return groups_of(not self.is_island(place), number, special)

    def group(self, piece: str, number: int) -> str:
        return self.creature(piece) if piece in HEROES else self.count(piece, number)

    def each_group(self, place: str, number: int, special: Sequence[str] = ()) -> list[str]:
        return [self.group(*group) for group in self.groups(place, number, special)]

    def units(self, place: str, number: int, special: Sequence[str] = ()) -> str:
        """2 troops, 1 titan and Hector."""
        if not special:
            return self.count(self.unit(place), number)
        return self.words.all_of(self.each_group(place, number, special))

    def one(self, unit: str, place: str) -> str:
        """A troop, an undead fleet, or Hector."""
        piece = piece_of(unit, not self.is_island(place))
        return self.creature(piece) if piece in HEROES else self(f"piece.{piece}.a")

    def all_names(self, seats: Sequence[int]) -> str:
        return self.words.all_of([self.names[seat] for seat in seats])

    def island(self, letter: str) -> str:
        name = self.archipelago.islands[letter].name
        return self(f"island.{name}") if f"island.{name}" in self.words else name

    def where(self, place: str) -> str:
        """On Naxos, or north of Naxos: words that fit no other place."""
        return self._located("where", place)

    def to(self, place: str) -> str:
        """To Naxos, or to the sea north of Naxos."""
        return self._located("to", place)

    def tip(self, key: str, /, **values: Any) -> str:
        """The name and the explanation under this key."""
        return f"{self(f'{key}.name', **values)}\n{self(f'{key}.help', **values)}"

    def card_tip(self, card: str) -> str:
        tip = self.tip(f"creature.{card}")
        if card not in HEROES:
            return tip
        sacrifice = self("hero.sacrifice", effect=self(f"creature.{card}.sacrifice"))
        return f"{tip}\n{sacrifice}\n{self('hero.help')} {self('hero.upkeep')}"

    def about(self, card: str, text: str) -> str:
        """A line of a list that has one for each card."""
        return self("holding", name=self.creature(card), units=text)

    def piece_tip(self, piece: str) -> str:
        return self.card_tip(piece) if piece in HEROES else self.tip(f"piece.{piece}")

    def _reworded(self) -> Iterator[tuple[str, str]]:
        for variant in _VARIANTS:
            if all(getattr(self.options, option) for option in variant.split("_and_")):
                prefix = f"with.{variant}."
                keys = (key for key in self.words.entries if key.startswith(prefix))
                yield from ((key.removeprefix(prefix), key) for key in keys)

    def _located(self, preposition: str, place: str) -> str:
        if self.is_island(place):
            return self(f"{preposition}.island", island=self.island(place))
        return self(f"sea.{preposition}", where=self._seas[place])

    @cached_property
    def _seas(self) -> dict[str, str]:
        return {sea: self._sea(name) for sea, name in sea_names(self.archipelago).items()}

    def _sea(self, name: SeaName) -> str:
        island = self.island(name.island)
        if name.other:
            return self("sea.between", island=island, other=self.island(name.other))
        elides = normalize("NFD", island)[0].upper() in "AEIOU"
        of = self("sea.of_vowel" if elides else "sea.of")
        told = self(f"sea.{name.form}", wind=self(f"sea.wind.{name.wind}"), of=of, island=island)
        return told if name.rank == 1 else self("sea.another", where=told, rank=name.rank)


def numbers_of(options: CycladesOptions) -> dict[str, int]:
    """The rules' numbers, which any sentence may quote."""
    return {
        "upkeep": box.UPKEEP,
        "hades_threat": box.HADES_THREAT,
        "reroll_price": box.REROLL_PRICE,
        "achilles_islands": box.ACHILLES_TERRITORIES if options.titans else box.ACHILLES_ISLANDS,
        "midas_gold": box.MIDAS_GOLD,
        "ulysses_buildings": box.ULYSSES_BUILDINGS,
        "hector_few": box.HECTOR_PRIESTS[0],
        "hector_many": box.HECTOR_PRIESTS[1],
    }


voice_of = lru_cache(maxsize=256)(Voice)


def remembered(
    draw: Callable[Concatenate[Voice, P], Text],
) -> Callable[Concatenate[Voice, P], Text]:
    """Cache the markup or words made from JSON data, since a move changes little of the board."""

    @lru_cache(maxsize=1024)
    def recall(say: Voice, data: str) -> Text:
        return cast("Callable[..., Text]", draw)(say, *json.loads(data))

    @wraps(draw)
    def drawn(say: Voice, /, *data: Any) -> Text:
        return recall(say, json.dumps(data))

    return cast("Callable[Concatenate[Voice, P], Text]", drawn)
