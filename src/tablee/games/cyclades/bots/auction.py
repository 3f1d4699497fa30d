"""Weigh a bid: let rough bidders finish the auction several times, and judge how it ends."""

# Compiled with mypyc.

from __future__ import annotations

from typing import Final, final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

from tablee.games.cyclades.bots.evaluation import Judge, affordable, foresee
from tablee.games.cyclades.bots.survey import Survey
from tablee.games.cyclades.rules import moves, offerings
from tablee.games.cyclades.rules.box import APOLLO, KINDS, NONE
from tablee.games.cyclades.rules.sets import only
from tablee.games.cyclades.rules.state import CycladesState

_RAISES: Final[tuple[int, ...]] = (0, 1, 2, 3, 5, 7, 10)
_HORN: Final = APOLLO + 1  # Apollo, for the first to come.
_CHOICES: Final = _HORN + 1
_PRICES: Final = 32
_UNKNOWN: Final = -1000.0
_WHIM: Final = 0.25  # How far, in score, a rough bidder's tastes stray.


@final
class Bid:
    def __init__(self, god: i64, amount: i64) -> None:
        self.god = god
        self.amount = amount
        self.value = 0.0

    def make(self, state: CycladesState) -> None:
        if self.god == APOLLO:
            offerings.pray(state)
        else:
            offerings.bid(state, self.god, self.amount)

    def move(self, state: CycladesState) -> i64:
        """The first move toward it."""
        if self.god == APOLLO:
            return moves.simple(moves.PRAY)
        above = self.amount - offerings.bid_floor(state, self.god)
        if above > offerings.BIDS_A_STEP:
            return moves.simple(moves.BID_MORE, 0, self.god)
        return moves.simple(moves.BID, above, self.god)


def bid_value(bid: Bid) -> float:
    return bid.value


def sensible_bids(state: CycladesState) -> list[Bid]:
    """From the most that priests pay for, to the least that no rival could pass."""
    seat = state.active
    highest, unbeatable = offerings.highest_bid(state, seat), _richest_rival(state, seat)
    bids = [Bid(APOLLO, 0)] if state.raising == NONE else []
    for rank in range(state.open_gods):
        god: i64 = state.gods[rank]
        lowest = max(i64(state.bids[god]), state.raised) + 1
        if state.raising not in (NONE, god) or not offerings.may_bid_on(state, god):
            continue
        if lowest > highest:
            continue
        while offerings.bill(state, seat, lowest + 1) == offerings.bill(state, seat, lowest):
            lowest += 1
        top = max(min(highest, unbeatable), lowest)
        bids += [Bid(god, lowest + more) for more in _RAISES if lowest + more < top]
        bids.append(Bid(god, top))
    return bids


def _richest_rival(state: CycladesState, seat: i64) -> i64:
    richest: i64 = 0
    for rival in range(i64(len(state.players))):
        player = state.players[rival]
        if rival != seat and player.isles:
            richest = max(richest, player.gold + player.priests)
    return richest


@final
class Auction:
    """What each god is worth to each player, from where one bidder stands."""

    def __init__(self, judge: Judge, state: CycladesState, spiteful: bool) -> None:
        self.judge = judge
        self.state = state
        self.survey = Survey(state, judge.forecast)
        seats: i64 = len(state.players)
        self.scores = vec[float]([_UNKNOWN] * (seats * _CHOICES * _PRICES))
        self.spite = vec[float]([0.0] * (seats * KINDS))
        """What a player gains by keeping a god from the rival who needs it most."""
        if spiteful:
            self._note_spite()

    def _note_spite(self) -> None:
        state = self.state
        chances = self.judge.chances_from(state, self.survey, 0)
        seats: i64 = len(state.players)
        for rival in range(seats):
            if not state.players[rival].isles:
                continue
            for rank in range(state.open_gods):
                god: i64 = state.gods[rank]
                need = self.score(rival, god, 1) - self._otherwise(rival, god)
                for seat in range(seats):
                    if seat != rival:
                        share = chances[rival] / max(1.0 - chances[seat], 1e-9)
                        entry = seat * KINDS + god
                        self.spite[entry] = max(self.spite[entry], need * share)

    def _otherwise(self, seat: i64, god: i64) -> float:
        best = self.score(seat, APOLLO, 0)
        for rank in range(self.state.open_gods):
            if self.state.gods[rank] != god:
                best = max(best, self.score(seat, self.state.gods[rank], 2))
        return best

    def score(self, seat: i64, choice: i64, price: i64) -> float:
        """A player's score with this god at this price, whatever the others get."""
        entry = (seat * _CHOICES + choice) * _PRICES + min(price, _PRICES - 1)
        if self.scores[entry] == _UNKNOWN:
            state, standings = self.state, self.survey.standings
            foresee(state, self.survey, 0)
            for other in range(i64(len(standings))):
                standings[other].gold = max(state.players[other].gold - 2, 0)
            standing = standings[seat]
            standing.gold = max(state.players[seat].gold - price, 0)
            standing.gods, standing.horn = only(min(choice, APOLLO)), choice == _HORN
            if choice == state.gods[0]:
                standing.claims = affordable(state, seat, standing.gold)
            self.scores[entry] = self.judge.score(state, self.survey, seat)
        return self.scores[entry]

    def ending(self, bid: Bid | None, seed: i64) -> CycladesState:
        """The first turn is then about to be played."""
        state, rng = self.state.copy(), Random(seed)
        whims = vec[float]([_WHIM * (rng.random() - 0.5) for _ in range(len(self.spite))])
        if bid is not None:
            bid.make(state)
        while state.step == moves.BIDDING:
            self._rough_bid(state, whims, rng).make(state)
        return state

    def chances_after(self, ending: CycladesState) -> vec[float]:
        # With everyone on Apollo, the first has had his gold already. A coin matters little then.
        return self.judge.chances_from(ending, self.survey, ending.turn)

    def chance_after(self, ending: CycladesState) -> float:
        return self.chances_after(ending)[self.state.active]

    def weigh(self, bids: list[Bid], seed: i64, samples: i64) -> None:
        """Every bid meets the same whims. They are left sorted, best first."""
        for bid in bids:
            bid.value = 0.0
            for sample in range(samples):
                bid.value += self.chance_after(self.ending(bid, seed + sample)) / float(samples)
        bids.sort(key=bid_value, reverse=True)

    def _rough_bid(self, state: CycladesState, whims: vec[float], rng: Random) -> Bid:
        """The best god at its lowest price, raised part of the way to where it stops being so."""
        seat = state.active
        highest = offerings.highest_bid(state, seat)
        best = second = self.score(seat, APOLLO if state.apollo else _HORN, 0)
        choice: i64 = APOLLO
        for rank in range(state.open_gods):
            god: i64 = state.gods[rank]
            lowest: i64 = state.bids[god] + 1
            if lowest <= highest and offerings.may_bid_on(state, god):
                appeal = self._appeal(state, whims, god, lowest)
                if appeal > best:
                    choice, best, second = god, appeal, best
                else:
                    second = max(second, appeal)
        if choice == APOLLO:
            return Bid(APOLLO, 0)
        lowest = state.bids[choice] + 1
        limit = lowest
        if state.bids[choice] or offerings.markers_placed(state) + 1 < len(state.order):
            top = min(highest, _richest_rival(state, seat), lowest + _PRICES)
            while limit < top and self._appeal(state, whims, choice, limit + 1) > second:
                limit += 1
        room: i64 = limit - lowest + 1
        amount = max(lowest + rng.randrange(room), state.players[seat].priests + 1)
        return Bid(choice, min(amount, highest))

    def _appeal(self, state: CycladesState, whims: vec[float], god: i64, amount: i64) -> float:
        seat = state.active
        taste = self.spite[seat * KINDS + god] + whims[seat * KINDS + god]
        return self.score(seat, god, offerings.bill(state, seat, amount)) + taste
