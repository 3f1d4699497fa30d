"""What one reader calls the peoples, the places and the pieces, and drawings kept for them."""

import json
from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from tablee.engine.translation import words_of
from tablee.games.cyclades.game import Cyclades
from tablee.games.cyclades.table.chart import chart_of

P = ParamSpec("P")
Text = TypeVar("Text", bound=str)


class Voice:
    """`say("log.built", ...)` gives a sentence. A `place` is an island's letter or a sea space."""

    def __init__(self, game: Cyclades, lang: str, seat: int | None, names: tuple[str, ...]) -> None:
        self.words = words_of(game.folder(), lang)
        self.options = game.options
        self.archipelago = game.archipelago
        self.chart = chart_of(game.archipelago)
        self.seat = seat
        self.names = names

    def __call__(self, key: str, /, **values: Any) -> str:
        return self.words(key, **values)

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

    def units(self, place: str, number: int) -> str:
        return self.count(self.unit(place), number)

    def island(self, letter: str) -> str:
        name = self.archipelago.islands[letter].name
        return self(f"island.{name}") if f"island.{name}" in self.words else name

    def where(self, place: str) -> str:
        """On Naxos, off Naxos, or in open water."""
        return self._located("where", place)

    def to(self, place: str) -> str:
        """To Naxos, to the coast of Naxos, or to open water."""
        return self._located("to", place)

    def exactly(self, place: str) -> str:
        """As `where`, in words that fit no other place."""
        return self.where(place) if self.is_island(place) else f"{self.where(place)} ({place})"

    def tip(self, key: str, /, **values: Any) -> str:
        """The name and the explanation under this key."""
        return f"{self(f'{key}.name', **values)}\n{self(f'{key}.help', **values)}"

    def _located(self, preposition: str, place: str) -> str:
        if self.is_island(place):
            return self(f"{preposition}.island", island=self.island(place))
        for letter, island in self.archipelago.islands.items():
            if place in island.coast:
                return self(f"{preposition}.coast", island=self.island(letter))
        return self(f"{preposition}.sea")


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
