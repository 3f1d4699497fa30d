"""Winning chances for the coach and the lab, estimated by the master's network and search."""

from collections.abc import Sequence
from typing import cast

from tablee.engine.analysis import Analyst
from tablee.engine.state import State
from tablee.games.tower_defense.analysis.foresight import without_the_fallen
from tablee.games.tower_defense.bots import race
from tablee.games.tower_defense.bots.network import Network
from tablee.games.tower_defense.bots.players import judge_for
from tablee.games.tower_defense.bots.search import Search, at_rest
from tablee.games.tower_defense.bots.weights import read_weights
from tablee.games.tower_defense.rules.board import Board
from tablee.games.tower_defense.rules.state import Siege
from tablee.games.tower_defense.rules.terms import PAIRING, STRIKING

_WIDTH = 2


class TowerAnalyst(Analyst):
    def __init__(self) -> None:
        self.network = Network(read_weights())

    def chances(self, state: State) -> Sequence[float]:
        if state.result is not None:
            return state.result
        siege = cast(Siege, state)
        if len(siege.boards) > 1:
            boards = self._at_best(without_the_fallen(siege))
            return race.shares(race.outlooks_of(boards, self.network, thorough=True))
        fall = Search(self.network, _WIDTH, thorough=True).chance(siege.board)
        return [1 - fall] if siege.board.rules.solo else [fall, 1 - fall]

    def _at_best(self, siege: Siege) -> list[Board]:
        """An assault's boards, once the seat to move has made the most of its pairs or its damage.

        It plays for its share of the game, which is not always the likeliest fall of one castle.
        """
        boards = list(siege.boards)
        if siege.board.phase in (PAIRING, STRIKING):
            search = Search(judge_for(siege, self.network), _WIDTH, thorough=True)
            boards[siege.index] = at_rest(search.best_end(siege.board).board)
        return boards

    def weigh(self, known: State, seat: int, bots: Sequence[str | None]) -> list[tuple[int, float]]:
        siege = without_the_fallen(cast(Siege, known))
        chances = Search(judge_for(siege, self.network), _WIDTH, thorough=True).chances(siege.board)
        if not siege.board.attacking():
            chances = [1 - chance for chance in chances]
        return sorted(zip(siege.moves(seat), chances, strict=True), key=lambda each: -each[1])
