"""The three levels. In an assault the master races, and the others play each board as a duel."""

# Compiled with mypyc.

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final, cast

from librt.random import Random
from mypy_extensions import i64

from tablee.engine.bot import Bot
from tablee.engine.state import State
from tablee.games.tower_defense.bots.evaluation import Judge, RuleOfThumb
from tablee.games.tower_defense.bots.network import Network
from tablee.games.tower_defense.bots.race import Race
from tablee.games.tower_defense.bots.search import Search, after, at_rest
from tablee.games.tower_defense.bots.weights import read_weights
from tablee.games.tower_defense.rules import coins, defence
from tablee.games.tower_defense.rules.board import Board
from tablee.games.tower_defense.rules.moves import STOP, SWAP, THROW
from tablee.games.tower_defense.rules.state import Siege
from tablee.games.tower_defense.rules.terms import DARING, PAIRING, STRIKING, SWAPPING

if TYPE_CHECKING:
    from tablee.engine.game import Game

# How often each of the first two levels fails to notice a given move, unless it is glaring.
NOVICE_OVERSIGHT: Final = 0.5
SKILLED_OVERSIGHT: Final = 0.15
GLARING: Final = 0.2
# The master looks through the next throw at this many plans, if they are this close to the best,
# and takes up no further plan once it has judged this many boards.
PLANS: Final[i64] = 3
CLOSE: Final = 0.03
WORK: Final[i64] = 10_000


class Skilled(Bot):
    """Overlooks little and weighs the risk of each throw, but judges by rule of thumb."""

    def __init__(self, game: Game[Any], seed: object = None) -> None:
        super().__init__(game, seed)
        self.search = Search(RuleOfThumb(), 1)

    def decide(self, known: State, seat: i64, rng: Random) -> i64:
        board = cast(Siege, known).board
        if board.phase == DARING:
            return best_move(self.search, board)
        return best_noticed(self.search, board, SKILLED_OVERSIGHT, rng)


class Novice(Skilled):
    """Overlooks some moves, and stops throwing as soon as it has a little to lose."""

    def decide(self, known: State, seat: i64, rng: Random) -> i64:
        board = cast(Siege, known).board
        if board.phase == DARING:
            enough = coins.worth(board.garrison()) - 1 + rng.randrange(3)
            return STOP if board.total >= enough and len(defence.legal_blows(board)) else THROW
        return best_noticed(self.search, board, NOVICE_OVERSIGHT, rng)


class Master(Bot):
    """Judges by a fitted network, and tests its best plans against every next throw."""

    def __init__(self, game: Game[Any], seed: object = None) -> None:
        super().__init__(game, seed)
        self.network = Network(read_weights())

    def decide(self, known: State, seat: i64, rng: Random) -> i64:
        siege = cast(Siege, known)
        board, judge = siege.board, judge_for(siege, self.network)
        search, scout = Search(judge, 3), Search(judge, 1)
        if board.phase != PAIRING:
            return best_move(search, board)
        plans = [search.best_end(after(board, move)) for move in board.moves]
        # Two orders of the same pairs have the same chance, and are one plan.
        first_move: dict[float, int] = {}
        for index, plan in enumerate(plans):
            first_move.setdefault(plan.chance, index)
        ranked = sorted(first_move, reverse=True)
        rivals = [first_move[each] for each in ranked[:PLANS] if each > ranked[0] - CLOSE]
        best, highest = rivals[0], -1.0
        for index in rivals if len(rivals) > 1 else []:
            if scout.work > WORK or self.out_of_time():
                break
            chance = scout.foresee(at_rest(plans[index].board))
            if chance > highest:
                best, highest = index, chance
        return board.moves[best]


def judge_for(siege: Siege, network: Network) -> Judge:
    """For the seat to move."""
    if len(siege.boards) == 1:
        return network
    return Race(network, siege.boards, siege.index, siege.mover)


def best_move(search: Search, board: Board) -> i64:
    """The defender never leaves a blow or a swap untaken."""
    if board.phase == SWAPPING:
        return SWAP
    among = list(range(len(board.moves) - 1 if board.phase == STRIKING else len(board.moves)))
    return board.moves[_favourite(board, search.chances(board), among)]


def best_noticed(search: Search, board: Board, oversight: float, rng: Random) -> i64:
    """As a person would, it makes some move whenever there is one."""
    chances = search.chances(board)
    moves = list(range(len(board.moves) - 1))
    noticed = [index for index in moves if rng.random() >= oversight]
    best, found = _favourite(board, chances, moves), _favourite(board, chances, noticed or moves)
    return board.moves[best if abs(chances[best] - chances[found]) > GLARING else found]


def _favourite(board: Board, chances: list[float], among: list[int]) -> i64:
    """The best of some choices for the side to move, given the attacker's chance after each."""
    sign = 1.0 if board.attacking() else -1.0
    best = among[0]
    for index in among:
        if sign * chances[index] > sign * chances[best]:
            best = index
    return best
