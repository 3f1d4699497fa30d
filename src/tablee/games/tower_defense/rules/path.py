"""The path: where the soldiers stand, which are hurt, and which have moved.

A soldier only ever climbs on a more valuable one (rule 9), so a square holds at most one coin
of each value, the lowest on top. A value and a square therefore name a soldier, and a stack is a
handful of coins. A soldier's number is its bit in a set, in which each value has a lane with a
bit for each square. Only this module knows the bits.
"""

# Compiled with mypyc.

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from tablee.games.tower_defense.rules import coins
from tablee.games.tower_defense.rules.coins import RANK_BY_VALUE, RANKS, SUBSETS, VALUE_BY_RANK

LONGEST: Final[i64] = 20
EMPTY: Final[i64] = 0

_BIT: Final[i64] = 1
_LANE: Final[i64] = LONGEST + 1
_WHOLE_LANE: Final[i64] = (1 << _LANE) - 1
_EVERY_LANE: Final[i64] = 1 | 1 << _LANE | 1 << (2 * _LANE)
# Powers of two all leave different remainders by 67, so the remainder tells which bit is set.
_BIT_BY_REMAINDER: Final = vec[i64](
    [{pow(2, bit, 67): bit for bit in range(63)}.get(remainder, 0) for remainder in range(67)]
)
# The top and the coins of each possible stack.
_TOPS: Final = vec[i64]([stack[0] if len(stack) else EMPTY for stack in SUBSETS])
_HANDFULS: Final = vec[i64]([coins.handful(list(stack)) for stack in SUBSETS])


def soldier_at(value: i64, square: i64) -> i64:
    return RANK_BY_VALUE[value] * _LANE + square


def value_of(soldier: i64) -> i64:
    return VALUE_BY_RANK[soldier // _LANE]


def square_of(soldier: i64) -> i64:
    return soldier % _LANE


class Path:
    """Soldiers are listed from the lowest value up, and within a value from square 1."""

    def __init__(self) -> None:
        self._present: i64 = 0
        self._wounded: i64 = 0
        self._moved: i64 = 0
        # Lasting damage short of a wound, in binary: a set for each digit.
        self._dented1: i64 = 0
        self._dented2: i64 = 0
        self._dented4: i64 = 0

    def copy(self) -> Path:
        twin = Path()
        twin._present, twin._wounded, twin._moved = self._present, self._wounded, self._moved
        twin._dented1, twin._dented2, twin._dented4 = self._dented1, self._dented2, self._dented4
        return twin

    # The whole path.

    def is_empty(self) -> bool:
        return self._present == 0

    def soldiers(self) -> vec[i64]:
        return _listed(self._present)

    def soldiers_of(self, value: i64) -> vec[i64]:
        return _listed(self._present & _WHOLE_LANE << (RANK_BY_VALUE[value] * _LANE))

    def carriers_of(self, value: i64) -> vec[i64]:
        """Those of this value who have somebody above them."""
        lowest, middle = self._present & _WHOLE_LANE, self._present >> _LANE & _WHOLE_LANE
        covered = lowest << _LANE | (lowest | middle) << (2 * _LANE)
        return _listed(self._present & covered & _WHOLE_LANE << (RANK_BY_VALUE[value] * _LANE))

    def worth(self) -> i64:
        total: i64 = 0
        for soldier in self.soldiers():
            total += value_of(soldier)
        return total

    # One square.

    def top(self, square: i64) -> i64:
        """The value of the coin on top, or EMPTY."""
        return _TOPS[self._occupants(square)]

    def stack(self, square: i64) -> i64:
        return _HANDFULS[self._occupants(square)]

    def _occupants(self, square: i64) -> i64:
        """Which of the `SUBSETS` stands there. Nobody stands past the longest path."""
        if square > LONGEST:
            return 0
        there = self._present >> square & _EVERY_LANE
        return (there | there >> (_LANE - 1) | there >> (2 * _LANE - 2)) & 7

    # One soldier.

    def has(self, soldier: i64) -> bool:
        return self._present >> soldier & 1 != 0

    def is_wounded(self, soldier: i64) -> bool:
        return self._wounded >> soldier & 1 != 0

    def has_moved(self, soldier: i64) -> bool:
        return self._moved >> soldier & 1 != 0

    def dents(self, soldier: i64) -> i64:
        return (
            (self._dented1 >> soldier & 1)
            + 2 * (self._dented2 >> soldier & 1)
            + 4 * (self._dented4 >> soldier & 1)
        )

    def riders(self, soldier: i64) -> i64:
        """The coins stacked above it."""
        lower_ranks = (_BIT << (soldier // _LANE)) - 1
        return _HANDFULS[self._occupants(soldier % _LANE) & lower_ranks]

    def a_rider_has_moved(self, soldier: i64) -> bool:
        return self._moved & _above(soldier) != 0

    # Changes.

    def place(self, soldier: i64) -> None:
        self._present |= _BIT << soldier

    def wound(self, soldier: i64) -> None:
        self._wounded |= _BIT << soldier

    def mark_moved(self, soldier: i64) -> None:
        self._moved |= _BIT << soldier

    def forget_moves(self) -> None:
        self._moved = 0

    def set_dents(self, soldier: i64, dents: i64) -> None:
        others = ~(_BIT << soldier)
        self._dented1 = self._dented1 & others | (dents & 1) << soldier
        self._dented2 = self._dented2 & others | (dents >> 1 & 1) << soldier
        self._dented4 = self._dented4 & others | (dents >> 2) << soldier

    def advance(self, square: i64, group: i64, steps: i64) -> None:
        """These coins of a square's stack have their move. They must stay on the path."""
        movers = _set_of(square, group)
        self._shift(movers, steps)
        self._moved |= movers << steps

    def march(self) -> None:
        """Everybody goes one square. The last square must be empty."""
        self._shift(self._present, 1)

    def remove(self, square: i64, group: i64) -> None:
        """These coins of a square's stack leave the path."""
        others = ~_set_of(square, group)
        self._present &= others
        self._wounded &= others
        self._moved &= others
        self._dented1 &= others
        self._dented2 &= others
        self._dented4 &= others

    def _shift(self, movers: i64, steps: i64) -> None:
        self._present = self._present & ~movers | (self._present & movers) << steps
        self._wounded = self._wounded & ~movers | (self._wounded & movers) << steps
        self._dented1 = self._dented1 & ~movers | (self._dented1 & movers) << steps
        self._dented2 = self._dented2 & ~movers | (self._dented2 & movers) << steps
        self._dented4 = self._dented4 & ~movers | (self._dented4 & movers) << steps


def _above(soldier: i64) -> i64:
    return _EVERY_LANE << (soldier % _LANE) & ((_BIT << soldier) - 1)


def _listed(soldiers: i64) -> vec[i64]:
    found = vec[i64](capacity=8) if soldiers else vec[i64]()
    while soldiers:
        lowest = soldiers & -soldiers
        found = append(found, _BIT_BY_REMAINDER[lowest % 67])
        soldiers -= lowest
    return found


def _set_of(square: i64, group: i64) -> i64:
    found: i64 = 0
    for rank in range(RANKS):
        found |= coins.count(group, VALUE_BY_RANK[rank]) << (rank * _LANE + square)
    return found
