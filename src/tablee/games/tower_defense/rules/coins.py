"""Handfuls of coins, each packed in one integer, and the odds of throwing them.

A coin's kind is 0, 1 or 2, for the values 1, 2 and 5. A handful gives four bits to the count of
each kind, so handfuls add and subtract like numbers, and 0x103 is one 5 and three 1s.
"""

# Compiled with mypyc.

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import product
from typing import Final

from mypy_extensions import i64

VALUES: Final = (1, 2, 5)
KINDS: Final[i64] = 3
ONE: Final[i64] = 0x001
ONE_OF_EACH: Final[i64] = 0x111
LARGEST_THROW: Final[i64] = 0x333


def value_of(kind: i64) -> i64:
    # It is `VALUES[kind]`, without the cost of reading a tuple.
    return kind * kind + 1


def coin(kind: i64) -> i64:
    return ONE << (4 * kind)


def count(coins: i64, kind: i64) -> i64:
    return (coins >> (4 * kind)) & 15


def size(coins: i64) -> i64:
    return (coins & 15) + ((coins >> 4) & 15) + (coins >> 8)


def worth(coins: i64) -> i64:
    return (coins & 15) + 2 * ((coins >> 4) & 15) + 5 * (coins >> 8)


def without(coins: i64, kind: i64) -> i64:
    """The rest once a coin of this kind is taken, or -1 if there is none to take."""
    return coins - coin(kind) if count(coins, kind) else -1


def holds(coins: i64, part: i64) -> bool:
    return all(count(coins, kind) >= count(part, kind) for kind in range(KINDS))


def handful(values: Iterable[int]) -> i64:
    """Of at most 15 coins of each value."""
    coins: i64 = 0
    for value in values:
        coins += coin(VALUES.index(value))
    return coins


def values_in(coins: i64) -> list[int]:
    return [value for kind, value in enumerate(VALUES) for _ in range(count(coins, kind))]


@cache
def throws(coins: int) -> tuple[tuple[int, int], ...]:
    """Each handful that may show, with the number of ways in which it does."""
    faces = [(0, int(handful([value]))) for value in values_in(coins)]
    return tuple(sorted(Counter([sum(fall) for fall in product(*faces)]).items()))


_TICKETS: Final[list[list[int]]] = [[] for _ in range(LARGEST_THROW + 1)]


def showing_at(coins: i64, ticket: i64) -> i64:
    """What shows when a throw draws this ticket: one for each way, in the order of `throws`."""
    tickets = _TICKETS[coins]
    if not tickets:
        tickets.extend([showing for showing, ways in throws(coins) for _ in range(ways)])
    return tickets[ticket]
