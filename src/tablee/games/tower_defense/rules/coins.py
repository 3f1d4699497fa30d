"""Handfuls of coins, and the ways in which they may fall.

A handful is one integer, with four bits for the count of each value, so handfuls add and
subtract like numbers and 0 is the empty one. Only this module knows the bits.
"""

# Compiled with mypyc.

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import product
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

VALUES: Final[tuple[int, ...]] = (1, 2, 5)

# A value's rank is its place in `VALUES`. Compiled code reads a `vec` faster than a tuple.
RANKS: Final[i64] = 3
VALUE_BY_RANK: Final = vec[i64](VALUES)
RANK_BY_VALUE: Final = vec[i64](
    [VALUES.index(value) if value in VALUES else -1 for value in range(max(VALUES) + 1)]
)
# Each subset of the values, numbered with a bit for each rank.
SUBSETS: Final = vec[vec[i64]](
    [vec[i64](each) for each in ([], [1], [2], [1, 2], [5], [1, 5], [2, 5], [1, 2, 5])]
)

_BITS: Final[i64] = 4
_MOST: Final[i64] = (1 << _BITS) - 1
_ONE: Final[i64] = 1
_HANDFULS: Final = 1 << (_BITS * RANKS)


def coin(value: i64) -> i64:
    """The handful of this one coin."""
    return _ONE << (_BITS * RANK_BY_VALUE[value])


def handful(values: Iterable[int]) -> i64:
    """Of at most 15 coins of each value."""
    coins: i64 = 0
    for value in values:
        coins += coin(value)
    return coins


def values_in(coins: i64) -> list[int]:
    """The lowest first."""
    return [value for value in VALUES for _ in range(count(coins, value))]


def count(coins: i64, value: i64) -> i64:
    return (coins >> (_BITS * RANK_BY_VALUE[value])) & _MOST


def distinct(coins: i64) -> vec[i64]:
    """The values of which there is at least one coin, the lowest first."""
    any_bit = coins | coins >> 1 | coins >> 2 | coins >> 3
    return SUBSETS[any_bit & 1 | any_bit >> (_BITS - 1) & 2 | any_bit >> (2 * _BITS - 2) & 4]


def size(coins: i64) -> i64:
    return (coins & _MOST) + (coins >> _BITS & _MOST) + (coins >> (2 * _BITS))


def worth(coins: i64) -> i64:
    total: i64 = 0
    for rank in range(RANKS):
        total += VALUE_BY_RANK[rank] * ((coins >> (_BITS * rank)) & _MOST)
    return total


def holds(coins: i64, part: i64) -> bool:
    return all(count(coins, value) >= count(part, value) for value in VALUES)


@cache
def throws(coins: int) -> tuple[tuple[int, int], ...]:
    """Each handful that may show, with the number of ways in which it does."""
    faces = [(0, int(coin(value))) for value in values_in(coins)]
    return tuple(sorted(Counter([sum(fall) for fall in product(*faces)]).items()))


# It remembers the answers of `falls`, by handful: `cache` would cost more than a whole throw.
_FALLS: Final = vec[vec[i64]]([vec[i64]()] * _HANDFULS)


def falls(coins: i64) -> vec[i64]:
    """What shows in each of the ways to fall, in the order of `throws`."""
    if len(_FALLS[coins]) == 0:
        _FALLS[coins] = vec[i64]([showing for showing, ways in throws(coins) for _ in range(ways)])
    return _FALLS[coins]
