"""Small sets of spaces, islands or cards, each held in the bits of one number.

To visit one: `while left: member = first(left); left = rest(left)`.
"""

# Compiled with mypyc.

from collections.abc import Iterable
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

# The powers of two below 2**63 all leave different remainders when divided by 67.
_PRIME: Final = 67
_REMAINDERS: Final = [pow(2, exponent, _PRIME) for exponent in range(_PRIME - 1)]
_EXPONENTS: Final = vec[i64]([0] + [_REMAINDERS.index(left) for left in range(1, _PRIME)])


def only(member: i64) -> i64:
    return 1 << member


def has(group: i64, member: i64) -> bool:
    return (group >> member) & 1 != 0


def first(group: i64) -> i64:
    return _EXPONENTS[(group & -group) % _PRIME]


def rest(group: i64) -> i64:
    return group & (group - 1)


def size(group: i64) -> i64:
    count: i64 = 0
    while group:
        group = rest(group)
        count += 1
    return count


def nth(group: i64, index: i64) -> i64:
    for _ in range(index):
        group = rest(group)
    return first(group)


def members(group: i64) -> list[int]:
    found: list[int] = []
    while group:
        found.append(first(group))
        group = rest(group)
    return found


def set_of(numbers: Iterable[int]) -> i64:
    group: i64 = 0
    for number in numbers:
        group |= only(number)
    return group
