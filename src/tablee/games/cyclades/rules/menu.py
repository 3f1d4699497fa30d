"""The legal moves as a rule gathers them, and why the others are refused.

A rule says what it `consider`s, then states each condition once: `require` and `afford` for the
whole action, `keep` and `drop` for its places. The same lines give the moves and the reasons.
"""

# Compiled with mypyc.

from __future__ import annotations

from typing import Final, NamedTuple, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from tablee.games.cyclades.rules.box import NONE
from tablee.games.cyclades.rules.moves import at_place, going, simple
from tablee.games.cyclades.rules.sets import first, members, rest


class Attempt(NamedTuple):
    """The parts of a move. One that is NONE stands for all."""

    verb: int
    place: int
    kind: int
    origin: int
    price: int


_NOTHING: Final = Attempt(NONE, NONE, NONE, NONE, 0)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Menu:
    def __init__(self, explaining: bool = False) -> None:
        self.moves = vec[i64](capacity=48)
        self.refused: list[tuple[Attempt, str, int]] | None = [] if explaining else None
        """Each with its reason, and the number that the reason gives."""
        self.attempt = _NOTHING

    def is_quiet(self) -> bool:
        """No reason is wanted, so a rule that will refuse every place need not visit them."""
        return self.refused is None

    def consider(
        self, verb: i64, place: i64 = NONE, kind: i64 = NONE, origin: i64 = NONE, price: i64 = 0
    ) -> None:
        if self.refused is not None:
            self.attempt = Attempt(verb, place, kind, origin, price)

    def require(self, holds: bool, reason: str, number: i64 = 0) -> bool:
        if not holds and self.refused is not None:
            self.refused.append((self.attempt, reason, int(number)))
        return holds

    def afford(self, price: i64, gold: i64) -> bool:
        return self.require(price <= gold, "gold", price - gold)

    def keep(self, places: int, allowed: int, reason: str, number: i64 = 0) -> int:
        if self.refused is not None:
            for place in members(places & ~allowed):
                self.refused.append((self.attempt._replace(place=place), reason, int(number)))
        return places & allowed

    def drop(self, places: int, barred: int, reason: str) -> int:
        return self.keep(places, ~barred, reason) if barred else places

    def add(self, move: i64) -> None:
        self.moves = append(self.moves, move)

    def add_places(self, verb: i64, places: int, kind: i64 = 0) -> None:
        moves, move = self.moves, simple(verb, 0, kind)
        while places:
            moves = append(moves, move | at_place(first(places)))
            places = rest(places)
        self.moves = moves

    def add_journeys(self, verb: i64, origin: i64, places: int, fewest: i64, most: i64) -> None:
        moves, leaving = self.moves, going(verb, origin, 0, 1)
        while places:
            alone = leaving | at_place(first(places))
            for count in range(fewest, most + 1):
                moves = append(moves, alone + count - 1)
            places = rest(places)
        self.moves = moves


QUIET: Final = Menu()
"""For asking a rule where something may go, with no reasons. No move is ever added to it."""
