"""Play on one board, whichever side's turn it is. States, searches and solvers all come here."""

# Compiled with mypyc.

from typing import Final

from mypy_extensions import i64

from tablee.games.tower_defense.rules import attack, defence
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
    soldier_in,
)
from tablee.games.tower_defense.rules.terms import (
    DARING,
    PAIRING,
    PHASES,
    STRIKING,
    SWAPPING,
    hand_in,
)

ACTIONS_BY_PHASE: Final[dict[int, tuple[int, ...]]] = {
    PAIRING: (ENTER, ADVANCE, CARRY, DONE),
    DARING: (THROW, STOP),
    STRIKING: (HURT, DENT, DONE),
    SWAPPING: (SWAP, DONE),
}


def why_not(board: Board, move: i64) -> str:
    """The reason why a move is refused, or "". Out of its phase, it is the present phase's name."""
    action, soldier = action_in(move), soldier_in(move)
    if action not in ACTIONS_BY_PHASE.get(board.phase, ()):
        return PHASES[board.phase]
    if action in (ADVANCE, CARRY, HURT, DENT) and not board.path.has(soldier):
        return "absent"
    if action in (ENTER, ADVANCE, CARRY):
        return attack.why_not_pair(board, move)
    if action == HURT:
        return defence.why_not_hurt(board, soldier)
    if action == DENT:
        return defence.why_not_dent(board, soldier, damage_in(move))
    return defence.why_not_swap(board) if action == SWAP else ""


def play(board: Board, move: i64) -> None:
    if board.attacking():
        attack.play(board, move)
    else:
        defence.play(board, move)


def to_throw(board: Board) -> i64:
    return hand_in(board.turn) if board.attacking() else board.garrison()


def land(board: Board, showing: i64) -> None:
    if board.attacking():
        attack.land(board, showing)
    else:
        defence.land(board, showing)
