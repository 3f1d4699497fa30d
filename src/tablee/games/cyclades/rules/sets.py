"""Sets of spaces, islands, seats or cards, each held in the bits of one number of any size.

To visit one: `while left: member = first(left); left = rest(left)`. A set is always an `int`:
compiled as an `i64`, it would overflow on a map with many sea spaces.
"""

# Compiled with mypyc.

from collections.abc import Iterable

from mypy_extensions import i64


def only(member: i64) -> int:
    return 1 << int(member)


def has(group: int, member: i64) -> bool:
    return (group >> int(member)) & 1 != 0


def first(group: int) -> i64:
    return (group & -group).bit_length() - 1


def rest(group: int) -> int:
    return group & (group - 1)


def size(group: int) -> i64:
    count: i64 = 0
    while group:
        group = rest(group)
        count += 1
    return count


def nth(group: int, index: i64) -> i64:
    for _ in range(index):
        group = rest(group)
    return first(group)


def members(group: int) -> list[int]:
    found: list[int] = []
    while group:
        found.append(first(group))
        group = rest(group)
    return found


def set_of(numbers: Iterable[int]) -> int:
    group = 0
    for number in numbers:
        group |= only(number)
    return group
