"""The three levels. They share one evaluation, and differ in patience and in how far they look."""

# Compiled with mypyc.

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final, cast

from librt.random import Random
from mypy_extensions import i64

from tablee.engine.bot import Bot
from tablee.engine.state import CHANCE, State
from tablee.games.cyclades.bots.auction import Auction, Bid, Key, bid_value, key_of, sensible_bids
from tablee.games.cyclades.bots.evaluation import Judge
from tablee.games.cyclades.bots.knowledge import forecast_for, hidden_gold_terms, network_for
from tablee.games.cyclades.bots.network import Sheet
from tablee.games.cyclades.bots.turn import TurnSearch, Variation, line_value
from tablee.games.cyclades.rules import box, column, moves
from tablee.games.cyclades.rules.board import OPENING
from tablee.games.cyclades.rules.box import NONE
from tablee.games.cyclades.rules.offerings import bill
from tablee.games.cyclades.rules.state import CycladesState
from tablee.games.cyclades.rules.steps import perform, settle

if TYPE_CHECKING:
    from tablee.engine.game import Game

_CLOSE: Final = 0.75  # A line worth less than this share of the best is not played out.
_LONG_GAME: Final = 18  # Past this cycle nothing is played out, to keep the thinking short.
_SEEDS: Final = 1 << 40


class Skilled(Bot):
    """Counts gold, bids against the leader, and looks two actions ahead in its turn."""

    def __init__(self, game: Game[Any], seed: object = None) -> None:
        super().__init__(game, seed)
        self.terms = hidden_gold_terms(game)
        self.judge = Judge(network_for(game, hasty=True), forecast_for(game))
        self.glance = TurnSearch(self.judge, 1, 1, 3)
        self.search = TurnSearch(self.judge, 1, 2, 4)
        self.samples: i64 = 3

    def decide(self, known: State, seat: i64, rng: Random) -> i64:
        state = self.prepare(known, seat)
        if state.step == moves.BIDDING:
            return self.bids(state, rng)[0].move(state)
        return self.lines(state, rng)[0].plan[0]

    def prepare(self, known: State, seat: i64) -> CycladesState:
        state = cast(CycladesState, known)
        state.terms = self.terms
        self.judge.deadline = self.deadline
        return state

    def bids(self, state: CycladesState, rng: Random) -> list[Bid]:
        """Best first."""
        bids = sensible_bids(state)
        Auction(self.judge, state, True).weigh(bids, rng.randrange(_SEEDS), self.samples)
        return bids

    def lines(self, state: CycladesState, rng: Random) -> list[Variation]:
        """Best first."""
        return self.search.choices(state)


class Novice(Skilled):
    """Keeps no count of gold, expects no spite, takes one action at a time, and misjudges."""

    def __init__(self, game: Game[Any], seed: object = None) -> None:
        super().__init__(game, seed)
        self.blur = 0.75
        """How far it may misjudge a god, and how often it overlooks a bold move."""

    def prepare(self, known: State, seat: i64) -> CycladesState:
        state = super().prepare(known, seat)
        if not self.game.options.open_gold:
            for rival in range(i64(len(state.players))):
                if state.hostile(seat, rival):
                    state.players[rival].gold = bill(state, rival) + max(state.income(rival), 1)
        return state

    def bids(self, state: CycladesState, rng: Random) -> list[Bid]:
        bids = sensible_bids(state)
        Auction(self.judge, state, False).weigh(bids, rng.randrange(_SEEDS), 1)
        fancies = [1.0 + self.blur * rng.random() for _ in box.GODS]
        for bid in bids:
            bid.value *= fancies[bid.god]
        return sorted(bids, key=bid_value, reverse=True)

    def lines(self, state: CycladesState, rng: Random) -> list[Variation]:
        """It overlooks some moves, though never its gift, and plays none that it thinks bad."""
        if state.step != moves.ACTING:
            return self.glance.choices(state)
        plain = (moves.END, moves.BUILD, moves.RECRUIT, moves.SACRIFICE)
        return [
            line
            for line in self.glance.lines(state)
            if moves.verb_of(line.plan[0]) in plain or rng.random() > self.blur
        ]


class Master(Skilled):
    """Is in no haste, searches its turn widely, and plays out the cycle after its best ideas."""

    def __init__(self, game: Game[Any], seed: object = None) -> None:
        super().__init__(game, seed)
        self.judge.sheet = Sheet(network_for(game, hasty=False))
        self.search = TurnSearch(self.judge, 3, 4, 6)
        self.samples = 6
        self.budget: i64 = 10_000
        """The scores that one decision may spend on playing cycles out."""
        self.trust = 0.6
        """The share of a played-out cycle in a value. The rest is the evaluation's."""

    def bids(self, state: CycladesState, rng: Random) -> list[Bid]:
        """Each round plays out the bids that are left, and drops the worst."""
        if state.cycle == OPENING:
            return super().bids(state, rng)
        auction, seed = Auction(self.judge, state, True), rng.randrange(_SEEDS)
        bids = sensible_bids(state)
        auction.weigh(bids, seed, self.samples)
        running = bids[:8]
        auction.weigh(running, seed + self.samples, 4 * self.samples)
        if not _is_worth_playing_out(state):
            return running
        running = _contenders(running)
        judged = {id(bid): bid.value for bid in running}
        errors = {id(bid): 0.0 for bid in running}
        played: dict[Key, float] = {}
        limit = self.judge.work + self.budget
        for rounds in range(1, 4 * self.samples):
            if len(running) < 2 or self.judge.work > limit or self.judge.is_late():
                break
            for bid in running:
                ending = auction.ending(bid, seed + rounds)
                key = key_of(ending)
                if key not in played:
                    expected = auction.chance_after(ending)
                    played[key] = self.play_out(ending, state.active, seed + rounds) - expected
                errors[id(bid)] += played[key]
                bid.value = judged[id(bid)] + self.trust * errors[id(bid)] / float(rounds + 1)
            running.sort(key=bid_value, reverse=True)
            if rounds >= 2 and len(running) > 2:
                running.pop()
        return running

    def lines(self, state: CycladesState, rng: Random) -> list[Variation]:
        lines = self.search.choices(state)
        if not _is_worth_playing_out(state):
            return lines
        if state.step not in (moves.ACTING, moves.CALLING) or not _others_act_later(state):
            return lines
        running = [
            line
            for line in lines[:3]
            if line.state.step == moves.ACTING and line.value > lines[0].value * _CLOSE
        ]
        if len(running) < 2 or running[0] is not lines[0]:
            return lines
        seed, limit = rng.randrange(_SEEDS), self.judge.work + self.budget
        for tried, line in enumerate(running):
            if self.judge.work > limit or self.judge.is_late():
                running = running[: max(tried, 1)]
                break
            after = line.state.copy()
            perform(after, moves.simple(moves.END))
            played = (
                self.play_out(after.copy(), state.active, seed)
                + self.play_out(after, state.active, seed + 1)
            ) / 2.0
            line.value += self.trust * (line.aside + line.weight * played - line.value)
        return sorted(running, key=line_value, reverse=True)

    def play_out(self, state: CycladesState, seat: i64, seed: i64) -> float:
        """A seat's chance once the gods' turns have been played, each at a glance."""
        dice = Random(seed)
        settle(state)
        while state.turn != NONE and state.god != box.APOLLO and not self.judge.is_late():
            if state.mover == CHANCE:
                state.apply_chance(state.outcome_at(dice.randrange(state.ticket_count())))
                continue
            plan = self.glance.choices(state)[0].plan
            if moves.verb_of(plan[0]) == moves.END and not _others_act_later(state):
                break
            for move in plan:
                state.apply(state.mover, move)
        return self.judge.chances(state)[seat]


def _is_worth_playing_out(state: CycladesState) -> bool:
    """Someone could win with one more metropolis. Until then, the evaluation is trusted."""
    most = max([state.team_metropolises(seat) for seat in range(len(state.players))])
    return most >= state.terms.needed - 1 and OPENING < state.cycle <= _LONG_GAME


def _contenders(bids: list[Bid]) -> list[Bid]:
    """The best two, and the best for each other god."""
    found = bids[:2]
    for bid in bids[2:]:
        if bid.god not in [each.god for each in found]:
            found.append(bid)
    return found


def _others_act_later(state: CycladesState) -> bool:
    return any(
        column.seat_of_turn(state, turn) != NONE for turn in range(state.turn + 1, len(state.gods))
    )
