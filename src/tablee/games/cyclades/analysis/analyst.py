"""Winning chances for the coach and the lab, from the bots' evaluation. They are estimates."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

from tablee.engine.analysis import Analyst
from tablee.engine.state import State
from tablee.games.cyclades.bots.auction import Auction, Bid
from tablee.games.cyclades.bots.players import Master
from tablee.games.cyclades.bots.turn import TurnSearch
from tablee.games.cyclades.notation.moves import action
from tablee.games.cyclades.rules import moves
from tablee.games.cyclades.rules.board import OPENING
from tablee.games.cyclades.rules.box import APOLLO, GODS, NONE
from tablee.games.cyclades.rules.state import CycladesState

if TYPE_CHECKING:
    from tablee.games.cyclades.game import Cyclades

_AUCTIONS_FOR_A_CHANCE = 6
_AUCTIONS_FOR_A_BID = 24
_MOST_MOVES = 150  # Past this, only the moves that a bot would look at are weighed.


class CycladesAnalyst(Analyst):
    """Partners share a win, and each is given the team's chance: the sum of their two shares."""

    def __init__(self, game: Cyclades) -> None:
        self.game = game
        self.team_size = 2 if game.options.teams else 1

    def chances(self, state: State) -> Sequence[float]:
        return self.final_chances(self._shares(state))

    def final_chances(self, result: Sequence[float]) -> Sequence[float]:
        return [self.team_size * share for share in result]

    def _shares(self, state: State) -> Sequence[float]:
        master = Master(self.game, 0)
        board = master.prepare(state.copy(), 0)
        if board.cycle == OPENING and not board.gods:
            return [1 / len(board.players)] * len(board.players)
        if board.result is None and board.step == moves.BIDDING:
            auction = Auction(master.judge, board, True)
            endings = [auction.ending(None, seed) for seed in range(_AUCTIONS_FOR_A_CHANCE)]
            each = [auction.chances_after(ending) for ending in endings]
            return [sum(column) / len(each) for column in zip(*each, strict=True)]
        return _after_the_turn(master.glance, board)

    def weigh(self, known: State, seat: int, bots: Sequence[str | None]) -> list[tuple[int, float]]:
        master = Master(self.game, 0)
        board = master.prepare(known.copy(), seat)
        weigh = _weigh_bids if board.step == moves.BIDDING else _weigh_actions
        chances = [(move, self.team_size * share) for move, share in weigh(master, board).items()]
        return sorted(chances, key=lambda weighed: -weighed[1])


def _after_the_turn(glance: TurnSearch, board: CycladesState) -> list[float]:
    """The rest of the turn is played at a glance, and a battle counts for both of its ends."""
    if board.step == moves.DRAWING and board.turn != NONE:
        board.step, board.target, board.mover = moves.ACTING, NONE, board.active
    while board.result is None and board.turn != NONE and board.cycle != OPENING:
        if board.front != NONE:
            chances = [0.0] * len(board.players)
            for weight, end in glance.battle_ends(board):
                for seat, chance in enumerate(_after_the_turn(glance, end)):
                    chances[seat] += weight * chance
            return chances
        line = glance.lines(board)[0]
        if moves.verb_of(line.plan[0]) in (moves.END, moves.HORN):
            return list(glance.judge.chances(line.state))
        for move in line.plan:
            board.apply(board.active, move)
    return list(glance.judge.chances(board))


def _weigh_bids(master: Master, board: CycladesState) -> dict[int, float]:
    bids = {move: _bid_of(board, move) for move in board.legal_moves(board.mover)}
    Auction(master.judge, board, True).weigh(list(bids.values()), 0, _AUCTIONS_FOR_A_BID)
    return {move: bid.value for move, bid in bids.items()}


def _bid_of(board: CycladesState, move: int) -> Bid:
    act = action(board, move)
    if act.what is None:
        return Bid(APOLLO, 0)
    return Bid(GODS.index(act.what), cast(int, act.amount) + (act.verb == "bid_more"))


def _weigh_actions(master: Master, board: CycladesState) -> dict[int, float]:
    """Each move is followed up on its own, or one that the search passed over would look bad."""
    values = {line.plan[0]: line.value for line in master.search.choices(board)}
    legal = board.legal_moves(board.mover)
    if board.cycle == OPENING:
        return {line.plan[0]: line.value for line in master.search.compare(board, legal)}
    if board.step in (moves.DEFENDING, moves.PRESSING):
        return values | {moves.simple(moves.HOLD): values[moves.simple(moves.STAY)]}
    if board.front != NONE or board.step == moves.PAYING_HEROES:
        return values
    follower = TurnSearch(master.judge, 1, 4, 4)
    for move in legal if len(legal) <= _MOST_MOVES else list(values):
        if moves.verb_of(move) not in (moves.END, moves.SWAP, moves.MUSTER):
            values[move] = max(values.get(move, 0.0), follower.follow_up(board, move))
    musters = [move for move in legal if moves.verb_of(move) == moves.MUSTER]
    return values | {move: _worth_of_muster(move, values) for move in musters}


def _worth_of_muster(muster: int, values: dict[int, float]) -> float:
    """That of the best journey from its place. It is listed later, so a hint names the journey."""
    verbs = (moves.SAIL,) if moves.kind_of(muster) else (moves.MARCH, moves.FLY)
    journeys = [
        value
        for move, value in values.items()
        if moves.verb_of(move) in verbs and moves.origin_of(move) == moves.place_of(muster)
    ]
    return max(journeys, default=min(values.values()))
