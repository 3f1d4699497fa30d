"""The words of a position's fields, read as seats, places, cards and armies."""

from __future__ import annotations

from collections.abc import Sequence

from tablee.engine.errors import listed, quoted
from tablee.engine.position import Fields, number_in
from tablee.games.cyclades.rules import armies, box
from tablee.games.cyclades.rules.board import Board
from tablee.games.cyclades.rules.box import NONE, UNITS
from tablee.games.cyclades.rules.sets import has, members

MOST = 1_000_000
_MOST_OF_KIND = {box.UNDEAD: box.MOST_UNDEAD, box.TITAN: box.MOST_TITANS}


def index_of(word: str, names: Sequence[str], field: str) -> int:
    folded = [name.lower() for name in names]
    if word.lower() not in folded:
        raise ValueError(f"{field} must be one of {listed(names)}, not {quoted(word)}")
    return folded.index(word.lower())


def parts(word: str, shape: str, field: str) -> list[str]:
    if word.count(":") != shape.count(":"):
        raise ValueError(f"{field} is written {shape}, not {quoted(word)}")
    return word.split(":")


class BoardFields(Fields):
    """It knows only the cards and the units that the game's options bring."""

    def __init__(self, text: str, names: Sequence[str], board: Board) -> None:
        super().__init__(text, names)
        terms = board.terms
        self.seats = len(board.players)
        self.card_numbers = {board.card_name(card): card for card in members(terms.deck)}
        kinds = [box.UNDEAD] * terms.hades + [box.TITAN] * terms.titans
        kinds += map(armies.kind_of_hero, members(terms.deck & terms.hero_cards))
        self.special = [UNITS[kind] for kind in kinds]
        self.figures = [
            card.name for at, card in enumerate(terms.cards) if card.figure and has(terms.deck, at)
        ]

    def seat(self, word: str, field: str) -> int:
        return number_in(word, f"a seat in {field}", 0, self.seats - 1)

    def seat_list(self, field: str, default: Sequence[int] = ()) -> tuple[int, ...]:
        return tuple(self.numbers(field, 0, self.seats - 1, default))

    def indices(self, field: str, names: Sequence[str]) -> tuple[int, ...]:
        return tuple(index_of(word, names, field) for word in self.words(field))

    def text(self, field: str) -> str:
        return " ".join(self.words(field))

    def index(self, field: str, names: Sequence[str], default: int = NONE) -> int:
        return index_of(self.text(field), names, field) if field in self else default

    def flag(self, field: str, default: bool = False) -> bool:
        return self.number(field, 0, 1, default=int(default)) == 1

    def card(self, word: str, field: str) -> int:
        names = list(self.card_numbers)
        return self.card_numbers[names[index_of(word, names, field)]]

    def cards(self, field: str) -> tuple[int, ...]:
        return tuple(self.card(word, field) for word in self.words(field))

    def army(self, ordinary: str, special: Sequence[str], field: str) -> int:
        """From `2` and `undead:3 achilles`."""
        army = number_in(ordinary, field, 0, box.MOST_UNITS)
        for word in special:
            name, _, count = word.partition(":")
            if not self.special:
                raise ValueError(f"{field} cannot include {quoted(word)} without an expansion")
            kind = UNITS.index(self.special[index_of(name, self.special, f"a unit among {field}")])
            if armies.number(army, kind):
                raise ValueError(f"{field} name {UNITS[kind]} twice")
            most = _MOST_OF_KIND.get(kind, 1)
            army += armies.unit(kind) * number_in(count or "1", f"{name} in {field}", 1, most)
        return army
