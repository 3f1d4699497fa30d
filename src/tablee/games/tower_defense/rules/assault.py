"""The assault: each seat defends the board of its number and attacks the next (rules 26 to 29)."""

# Compiled with mypyc.

from typing import Final

from mypy_extensions import i64

from tablee.games.tower_defense.rules.board import Board
from tablee.games.tower_defense.rules.terms import RAZED

# The two halves of a round.
ATTACKS: Final = 0
DEFENCES: Final = 1


def attacker_of(boards: list[Board], index: i64) -> i64:
    return (index + len(boards) - 1) % len(boards)


def next_board(boards: list[Board]) -> int | None:
    """The number of the board to play on, or None once the game is over."""
    waiting = [_when(boards, index) for index, board in enumerate(boards) if not board.decided()]
    if not waiting:
        return None
    turn, half, _, first = min(waiting)
    falls = [board.turn for board in boards if board.phase == RAZED]
    if len(boards) - len(falls) > 1:
        return first
    # Rule 29: the round's attacks are finished before the castles are counted.
    return first if (turn, half) < (max(falls), DEFENCES) else None


def _when(boards: list[Board], index: i64) -> tuple[int, int, int, int]:
    """Rule 27: a round has every attack, then every defence, in seat order."""
    board = boards[index]
    if board.attacking():
        return (board.turn, ATTACKS, attacker_of(boards, index), index)
    return (board.turn, DEFENCES, index, index)


def is_abandoned(boards: list[Board], index: i64) -> bool:
    """Rule 28: its attacker's own castle fell in an earlier round."""
    home = boards[attacker_of(boards, index)]
    return home.phase == RAZED and home.turn < boards[index].turn


def contenders(fallen: list[bool]) -> list[int]:
    """Rule 29: a castle that stands comes first, then one whose seat has razed its target."""
    seats = range(len(fallen))
    standing = [seat for seat in seats if not fallen[seat]]
    conquerors = [seat for seat in standing if fallen[(seat + 1) % len(fallen)]]
    return conquerors or standing or list(seats)


def scores(boards: list[Board]) -> tuple[float, ...]:
    """Rule 29: the most points part the contenders, or if all have fallen, the latest fall."""
    ranks = [-1] * len(boards)
    for seat in contenders([board.phase == RAZED for board in boards]):
        board = boards[seat]
        ranks[seat] = board.turn if board.phase == RAZED else board.castle
    best = max(ranks)
    return tuple([1 / ranks.count(best) if rank == best else 0.0 for rank in ranks])
