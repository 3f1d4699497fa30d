"""Winning chances for the coach and the lab, estimated by the master's network and search."""

from collections.abc import Sequence
from typing import cast

from tablee.engine.analysis import Analyst
from tablee.engine.state import State
from tablee.games.tower_defense.bots import race
from tablee.games.tower_defense.bots.network import Network
from tablee.games.tower_defense.bots.players import judge_for
from tablee.games.tower_defense.bots.search import Search
from tablee.games.tower_defense.bots.weights import read_weights
from tablee.games.tower_defense.rules.state import Siege

_WIDTH = 2


class TowerAnalyst(Analyst):
    def __init__(self) -> None:
        self.network = Network(read_weights())

    def chances(self, state: State) -> Sequence[float]:
        if state.result is not None:
            return state.result
        siege = cast(Siege, state)
        if len(siege.boards) > 1:
            return race.shares(race.outlooks_of(siege.boards, self.network, thorough=True))
        fall = Search(self.network, _WIDTH, thorough=True).chance(siege.board)
        return [1 - fall] if siege.board.rules.solo else [fall, 1 - fall]

    def weigh(self, known: State, seat: int, bots: Sequence[str | None]) -> list[tuple[int, float]]:
        siege = cast(Siege, known)
        chances = Search(judge_for(siege, self.network), _WIDTH, thorough=True).chances(siege.board)
        if not siege.board.attacking():
            chances = [1 - chance for chance in chances]
        return sorted(zip(siege.moves(seat), chances, strict=True), key=lambda each: -each[1])
