"""Play on one board, whichever side's turn it is. States, searches and solvers all come here."""

# Compiled with mypyc.

from mypy_extensions import i64

from tablee.games.tower_defense.rules import attack, defence
from tablee.games.tower_defense.rules.board import DARING, PAIRING, STRIKING, Board, hand_in
from tablee.games.tower_defense.rules.moves import DONE, STOP, SWAP, THROW


def move_at(board: Board, index: i64) -> i64:
    """One of the board's `choices`. The last is always the one that declines."""
    if index == board.choices - 1:
        return STOP if board.phase == DARING else DONE
    if board.phase == PAIRING:
        return attack.pair_at(board, index)
    if board.phase == STRIKING:
        return defence.blow_at(board, index)
    return THROW if board.phase == DARING else SWAP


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
