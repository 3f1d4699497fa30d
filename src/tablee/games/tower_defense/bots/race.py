"""An assault is a race: it matters when a castle falls, and with how many points it holds."""

# Compiled with mypyc.

from __future__ import annotations

from functools import cache
from itertools import product
from typing import Final

from mypy_extensions import i64

from tablee.games.tower_defense.bots.evaluation import Judge, exponential
from tablee.games.tower_defense.bots.network import POINTS_GAINED, TURNS_TO_FALL, Network
from tablee.games.tower_defense.bots.search import Search, at_rest
from tablee.games.tower_defense.rules import assault
from tablee.games.tower_defense.rules.board import Board

# What one more expected turn, or point, adds to the log of the odds of winning a tie of rule 29.
_A_TURN: Final = 1.5
_A_POINT: Final = 0.45


class Outlook:
    """A castle's chance of falling, the turn in which it would, and its points if it did not."""

    def __init__(self, fall: float, turn: float, points: float) -> None:
        self.fall = fall
        self.turn = turn
        self.points = points

    def claim(self, fallen: bool) -> float:
        """Among castles of the same fate, chances are in proportion to this."""
        return exponential(_A_TURN * self.turn if fallen else _A_POINT * self.points)


def outlook_of(board: Board, network: Network) -> Outlook:
    """For a board that waits for a side's throw, or is decided."""
    outlook = Outlook(network.chance(board), float(board.turn), float(board.castle))
    if not board.decided():
        outlook.turn += max(network.output(TURNS_TO_FALL), 0.0)
        outlook.points = max(outlook.points + network.output(POINTS_GAINED), 1.0)
    return outlook


def outlooks_of(boards: list[Board], network: Network, thorough: bool = False) -> list[Outlook]:
    """In any phase."""
    search, outlooks = Search(network, 1, thorough), []
    for board in boards:
        outlook = outlook_of(at_rest(search.best_end(board).board), network)
        outlook.fall = search.chance(board)
        outlooks.append(outlook)
    return outlooks


def shares(outlooks: list[Outlook]) -> list[float]:
    """Each seat's expected score, if the boards go their ways apart."""
    found = [0.0] * len(outlooks)
    for falls, tied in _finishes(len(outlooks)):
        chance = 1.0
        for outlook, fallen in zip(outlooks, falls, strict=True):
            chance *= outlook.fall if fallen else 1.0 - outlook.fall
        total = 0.0
        for seat in tied:
            total += outlooks[seat].claim(falls[seat])
        for seat in tied:
            found[seat] += chance * outlooks[seat].claim(falls[seat]) / total
    return found


@cache
def _finishes(seats: int) -> list[tuple[list[bool], list[int]]]:
    """Each set of castles that may fall, with the seats that turns or points must then part."""
    every = [list(falls) for falls in product((True, False), repeat=seats)]
    return [(falls, assault.contenders(falls)) for falls in every]


class Race(Judge):
    """Judges the board in play by what it does for one seat, while the others stand still.

    As a search wants, more is better for its attacker: so for its defender, it is 1 less the share.
    """

    def __init__(self, network: Network, boards: list[Board], index: i64, seat: i64) -> None:
        self.network = network
        self.outlooks = outlooks_of(boards, network)
        self.index = index
        self.seat = seat
        self.known: dict[int, float] = {}

    def chance(self, board: Board) -> float:
        outlook = outlook_of(board, self.network)
        share = outlook.fall * self._share_near(outlook.turn, 1)
        share += (1.0 - outlook.fall) * self._share_near(outlook.points, 0)
        return 1.0 - share if self.seat == self.index else share

    def _share_near(self, number: float, fall: int) -> float:
        below = int(number)
        low = self._share(below, fall)
        return low + (number - below) * (self._share(below + 1, fall) - low)

    def _share(self, number: int, fall: int) -> float:
        """If the castle falls in this turn, or else holds with these points."""
        key = 2 * number + fall
        if key not in self.known:
            self.outlooks[self.index] = Outlook(float(fall), float(number), float(number))
            self.known[key] = shares(self.outlooks)[self.seat]
        return self.known[key]
