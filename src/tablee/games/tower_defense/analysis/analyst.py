"""Winning chances for the coach and the lab, estimated by the master's network and search."""

from collections.abc import Sequence
from itertools import product
from math import prod
from typing import Any, cast

from tablee.engine.analysis import Analyst
from tablee.engine.state import State
from tablee.games.tower_defense.bots.evaluation import Network
from tablee.games.tower_defense.bots.search import Search
from tablee.games.tower_defense.rules import assault
from tablee.games.tower_defense.rules.board import HELD, RAZED, Board
from tablee.games.tower_defense.rules.state import Siege


class TowerAnalyst(Analyst):
    def __init__(self, weights: dict[str, Any]) -> None:
        self.search = Search(Network(weights), 2)

    def chances(self, state: State) -> Sequence[float]:
        if state.result is not None:
            return state.result
        siege = cast(Siege, state)
        return _shares(siege, [self.search.chance(board) for board in siege.boards])

    def weigh(self, known: State, seat: int, bots: Sequence[str | None]) -> list[tuple[int, float]]:
        siege = cast(Siege, known)
        falls = [self.search.chance(board) for board in siege.boards]
        weighed = []
        for move, fall in zip(siege.moves(seat), self.search.chances(siege.board), strict=True):
            falls[siege.index] = fall
            weighed.append((move, _shares(siege, falls)[seat]))
        return sorted(weighed, key=lambda each: -each[1])


def _shares(siege: Siege, falls: list[float]) -> list[float]:
    """Each seat's expected score, from the chance that each castle falls."""
    if len(falls) == 1:
        return [1 - falls[0]] if siege.board.rules.solo else [falls[0], 1 - falls[0]]
    shares = [0.0] * len(falls)
    for fates in product((RAZED, HELD), repeat=len(falls)):
        odds = (
            fall if fate == RAZED else 1 - fall for fate, fall in zip(fates, falls, strict=True)
        )
        if chance := prod(odds):
            tied = assault.scores([_ended(siege.board, fate) for fate in fates])
            claims = [
                score * _claim(board, fate, fall)
                for score, board, fate, fall in zip(tied, siege.boards, fates, falls, strict=True)
            ]
            for seat, claim in enumerate(claims):
                shares[seat] += chance * claim / sum(claims)
    return shares


def _ended(model: Board, fate: int) -> Board:
    board = Board(model.rules)
    board.phase = fate
    return board


def _claim(board: Board, fate: int, fall: float) -> float:
    """A guess at rule 29's ties: a safer castle keeps more points, or falls later."""
    safety = 1.02 - fall
    return safety * (1.3 ** min(board.castle, 60) if fate == HELD else 1.0)
