"""Moves and throws as text: `enter 5@2`, `wound 2@7`, `1 1 5`."""

from tablee.games.tower_defense.rules import coins
from tablee.games.tower_defense.rules.board import Board
from tablee.games.tower_defense.rules.moves import (
    ADVANCE,
    CARRY,
    DENT,
    DONE,
    ENTER,
    HURT,
    STOP,
    SWAP,
    THROW,
    action_in,
    damage_in,
    number_in,
    soldier_in,
)
from tablee.games.tower_defense.rules.path import square_of, value_of

_WHOLE_MOVES = {DONE: "done", THROW: "throw", STOP: "stop", SWAP: "swap"}


def write_move(board: Board, move: int) -> str:
    action, soldier = action_in(move), soldier_in(move)
    named = f"{value_of(soldier)}@{square_of(soldier)}"
    if action == ENTER:
        return f"enter {named}"
    if action in (ADVANCE, CARRY):
        return f"{'carry' if action == CARRY else 'advance'} {named}+{number_in(move)}"
    if action == HURT:
        return f"{'kill' if board.path.is_wounded(soldier) else 'wound'} {named}"
    if action == DENT:
        return f"hit {named}-{damage_in(move)}"
    return _WHOLE_MOVES[move]


def write_coins(handful: int) -> str:
    return " ".join(map(str, coins.values_in(handful)))
