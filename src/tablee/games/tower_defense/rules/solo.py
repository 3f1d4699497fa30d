"""The solo mode's attacker: a priority list short enough to run by hand (rule 24)."""

# Compiled with mypyc.

from typing import Final

from mypy_extensions import i64

from tablee.games.tower_defense.rules import attack
from tablee.games.tower_defense.rules.board import Board
from tablee.games.tower_defense.rules.moves import (
    CARRY,
    DONE,
    ENTER,
    action_in,
    number_in,
    soldier_in,
)
from tablee.games.tower_defense.rules.path import square_of, value_of
from tablee.games.tower_defense.rules.terms import PAIRING

# The list, from the most urgent down.
HIT_THE_CASTLE: Final = 4
ENTER_A_FIVE: Final = 3
GO_FORWARD: Final = 2
MAKE_NO_PAIR: Final = 1
NEVER: Final = 0


def play_pairs(board: Board) -> None:
    while board.phase == PAIRING:
        priorities = [_priority(board, move) for move in board.moves]
        attack.play(board, board.moves[priorities.index(max(priorities))])


def _priority(board: Board, move: i64) -> list[int]:
    """Its place in the list, then what decides between equals. The highest is played."""
    if move == DONE:
        return [MAKE_NO_PAIR]
    soldier, number = soldier_in(move), number_in(move)
    value, square = value_of(soldier), square_of(soldier)
    if damage := attack.damage_by(board, move):
        return [HIT_THE_CASTLE, damage, -number, square]
    if action_in(move) == ENTER:
        # A lower soldier would only be an easy kill.
        return [ENTER_A_FIVE, square] if value == 5 else [NEVER]
    return [GO_FORWARD, number, value, square, int(action_in(move) == CARRY)]
