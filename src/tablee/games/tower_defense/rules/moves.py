"""A move as one integer: an action, the spot of its soldier, and an amount."""

# Compiled with mypyc.

from typing import Final

from mypy_extensions import i64

# An index that no list of moves reaches: asking for it counts them.
PAST_THE_LAST: Final[i64] = 1 << 20

# These are whole moves.
DONE: Final[i64] = 0
THROW: Final[i64] = 1
STOP: Final[i64] = 2
SWAP: Final[i64] = 3

# These are actions on a soldier.
ENTER: Final[i64] = 1
ADVANCE: Final[i64] = 2
CARRY: Final[i64] = 3
HURT: Final[i64] = 4
DENT: Final[i64] = 5

MOVES: Final[i64] = 6 << 8


def move_of(action: i64, spot: i64, amount: i64) -> i64:
    """`amount` is the kind of the coin that gives the steps, or a dent's damage less one."""
    return action << 8 | amount << 6 | spot


def action_in(move: i64) -> i64:
    return move >> 8


def spot_in(move: i64) -> i64:
    return move & 63


def amount_in(move: i64) -> i64:
    return (move >> 6) & 3
