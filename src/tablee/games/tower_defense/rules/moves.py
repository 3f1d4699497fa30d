"""A move as one integer: an action, its soldier, and an amount. Only this module knows the bits."""

# Compiled with mypyc.

from typing import Final

from mypy_extensions import i64

from tablee.games.tower_defense.rules.coins import RANK_BY_VALUE, VALUE_BY_RANK

_SOLDIERS: Final[i64] = 64
_AMOUNTS: Final[i64] = 4
_EACH_ACTION: Final[i64] = _SOLDIERS * _AMOUNTS

# These actions are whole moves.
DONE: Final[i64] = 0
THROW: Final[i64] = 1
STOP: Final[i64] = 2
SWAP: Final[i64] = 3

# These name a soldier. One that enters is named by the square on which it will stand.
ENTER: Final[i64] = 1 * _EACH_ACTION
ADVANCE: Final[i64] = 2 * _EACH_ACTION
CARRY: Final[i64] = 3 * _EACH_ACTION
HURT: Final[i64] = 4 * _EACH_ACTION  # Wound it, or kill it if it is wounded.
DENT: Final[i64] = 5 * _EACH_ACTION  # With `lasting_damage`: less than a wound.

MOVES: Final[i64] = 6 * _EACH_ACTION


def pair_move(action: i64, soldier: i64, number: i64) -> i64:
    return action + RANK_BY_VALUE[number] * _SOLDIERS + soldier


def hurt_move(soldier: i64) -> i64:
    return HURT + soldier


def dent_move(soldier: i64, damage: i64) -> i64:
    return DENT + (damage - 1) * _SOLDIERS + soldier


def action_in(move: i64) -> i64:
    return move if move < _EACH_ACTION else move - move % _EACH_ACTION


def soldier_in(move: i64) -> i64:
    return move % _SOLDIERS


def number_in(move: i64) -> i64:
    """Of a pair: the squares to go, or the square of entry."""
    return VALUE_BY_RANK[move // _SOLDIERS % _AMOUNTS]


def damage_in(move: i64) -> i64:
    """Of a dent."""
    return move // _SOLDIERS % _AMOUNTS + 1
