"""Sets of soldiers on the path, each packed in one integer.

A soldier only ever climbs on a more valuable one (rule 9), so a square holds at most one coin
of each kind, the least valuable on top. A kind and a square therefore name a soldier: its
`spot`, a bit of the set. Each kind has a lane of bits, in which bit N is square N.
"""

# Compiled with mypyc.

from typing import Final

from mypy_extensions import i64

LONGEST: Final[i64] = 20
LANE: Final[i64] = 21
_WHOLE_LANE: Final[i64] = (1 << 21) - 1
_EVERY_KIND: Final[i64] = 1 | 1 << 21 | 1 << 42
_BIT: Final[i64] = 1
_PLACES: Final = bytes(
    {pow(2, place, 67): place for place in range(63)}.get(n, 0) for n in range(67)
)


def spot_of(kind: i64, square: i64) -> i64:
    return kind * LANE + square


def kind_at(spot: i64) -> i64:
    return spot // LANE


def square_at(spot: i64) -> i64:
    return spot % LANE


def only(spot: i64) -> i64:
    return _BIT << spot


def has(soldiers: i64, spot: i64) -> bool:
    return (soldiers >> spot) & 1 != 0


def lane(soldiers: i64, kind: i64) -> i64:
    """The squares on which one of these soldiers is of this kind."""
    return (soldiers >> (kind * LANE)) & _WHOLE_LANE


def squares_below(soldiers: i64, kind: i64) -> i64:
    """The squares on which one of these soldiers is less valuable than this kind."""
    lower = soldiers & (only(kind * LANE) - 1) if kind < 3 else soldiers
    return (lower | lower >> LANE | lower >> (2 * LANE)) & _WHOLE_LANE


def stack_on(soldiers: i64, square: i64) -> i64:
    return soldiers & (_EVERY_KIND << square)


def riders(soldiers: i64, spot: i64) -> i64:
    """Those stacked above this spot."""
    return stack_on(soldiers, square_at(spot)) & (only(spot) - 1)


def uncovered(soldiers: i64) -> i64:
    """The top of every stack."""
    ones, twos = lane(soldiers, 0), lane(soldiers, 1)
    return soldiers & ~(ones << LANE | (ones | twos) << (2 * LANE))


def shifted(soldiers: i64, group: i64, steps: i64) -> i64:
    """The set once those of `group` have gone forward. None of them may leave the path."""
    return soldiers & ~group | (soldiers & group) << steps


def first(bits: i64) -> i64:
    """The place of the lowest bit that is set. Powers of two all differ modulo 67."""
    return _PLACES[(bits & -bits) % 67]


def spots(soldiers: i64) -> list[int]:
    return [spot for spot in range(3 * LANE) if has(soldiers, spot)]
