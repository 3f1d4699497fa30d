"""What a position is worth: exactly in a duel, and with later bouts estimated in a campaign."""

from __future__ import annotations

from collections import Counter
from functools import lru_cache

from tablee.games.sacramentum.bots.equations import solve_matrix
from tablee.games.sacramentum.bots.graph import Graph
from tablee.games.sacramentum.bots.solver import Solution
from tablee.games.sacramentum.bots.styles import TEMPERS, Style
from tablee.games.sacramentum.rules.campaign import Campaign
from tablee.games.sacramentum.rules.state import Duel
from tablee.games.sacramentum.rules.terms import LUDUS, PROFILES

Lives = tuple[int, ...]
Tempers = tuple[str | None, str | None]
"""Each seat's temper by its name, or None for best play."""

BEST: Tempers = (None, None)
BOUTS_KEPT = 64


class Judge:
    """All that has been solved under one set of rules, against one pair of tempers."""

    def __init__(self, graph: Graph, tempers: Tempers) -> None:
        self._graph = graph
        self._styles: list[Style | None] = [TEMPERS[name] if name else None for name in tempers]
        self._duels = Solution(graph, self._styles, _won)
        self._bouts: dict[object, Solution] = {}
        self._prospects: dict[tuple[Lives, Lives, int], float] = {}
        self._enrolments: dict[object, float] = {}

    def value(self, state: Duel) -> float:
        """Seat 0's chance, in a game that is not over."""
        if state.phase == PROFILES:
            return self._before_profiles(state)
        if isinstance(state, Campaign) and state.phase == LUDUS:
            return self._prospect(state, *_waiting(state))
        return self.bout(state).value(state)

    def weigh(self, state: Duel, seat: int) -> list[float]:
        """The seat's chance after each of its legal moves."""
        if not (isinstance(state, Campaign) and state.phase == LUDUS):
            return self.bout(state).weigh(state, seat)
        pairings = self._pairings(state, *_waiting(state))
        if seat == 1:
            pairings = [[1 - value for value in column] for column in zip(*pairings, strict=True)]
        theirs = self.selection(state, 1 - seat)
        return [sum(a * b for a, b in zip(row, theirs, strict=True)) for row in pairings]

    def selection(self, campaign: Campaign, seat: int) -> list[float]:
        """The best chances with which to send each candidate."""
        _, left, right = solve_matrix(self._pairings(campaign, *_waiting(campaign)))
        return right if seat else left

    def bout(self, state: Duel) -> Solution:
        """In a campaign, each way to end the bout is worth what the schools can then hope for."""
        if not isinstance(state, Campaign):
            return self._duels
        key = (_alike(state), *(school.champion().rank for school in state.schools))
        if key not in self._bouts:
            if len(self._bouts) >= BOUTS_KEPT:
                self._bouts.clear()
            campaign = state.copy()
            self._bouts[key] = Solution(
                self._graph, self._styles, lambda end: self._after_bout(campaign, end)
            )
        return self._bouts[key]

    def _after_bout(self, campaign: Campaign, end: Duel) -> float:
        lives = _waiting(campaign)
        loser = end.fighter(end.mover)
        lives[loser.seat] += (campaign.comeback(loser).life,)
        return self._prospect(campaign, *lives)

    def _prospect(self, campaign: Campaign, left: Lives, right: Lives) -> float:
        """The estimate: every later bout is a plain duel, whose loser gives way to a recruit."""
        if not left or not right:
            return 0.0 if left else 1.0
        key = (tuple(sorted(left)), tuple(sorted(right)), campaign.recruit_life)
        if key not in self._prospects:
            self._prospects[key] = solve_matrix(self._pairings(campaign, key[0], key[1]))[0]
        return self._prospects[key]

    def _pairings(self, campaign: Campaign, left: Lives, right: Lives) -> list[list[float]]:
        duel = Duel(campaign.game, campaign.length, campaign.bids, campaign.faces, campaign.bonus)
        recruit = (campaign.recruit_life,)

        def pairing(ours: int, theirs: int) -> float:
            duel.enter(left[ours], right[theirs])
            win = self._duels.value(duel)
            home, away = left[:ours] + left[ours + 1 :], right[:theirs] + right[theirs + 1 :]
            won = self._prospect(campaign, home, away + recruit)
            lost = self._prospect(campaign, home + recruit, away)
            return win * won + (1 - win) * lost

        return [[pairing(a, b) for b in range(len(right))] for a in range(len(left))]

    def _before_profiles(self, state: Duel) -> float:
        key = _alike(state)
        if key not in self._enrolments:
            rolled: dict[object, Duel] = {}
            tickets: Counter[object] = Counter()
            for outcome, weight in state.outcomes():
                twin = state.copy()
                twin.apply_chance(outcome)
                rolled[_alike(twin)] = twin
                tickets[_alike(twin)] += weight
            total = sum(self.value(rolled[each]) * weight for each, weight in tickets.items())
            self._enrolments[key] = total / tickets.total()
        return self._enrolments[key]


def judge(state: Duel, tempers: Tempers = BEST) -> Judge:
    return _judge((state.length, state.bids, state.faces, state.bonus), tempers)


@lru_cache(maxsize=8)
def _judge(rules: tuple[int, ...], tempers: Tempers) -> Judge:
    return Judge(_graph(rules), tempers)


@lru_cache(maxsize=4)
def _graph(rules: tuple[int, ...]) -> Graph:
    """`rules` is the cache's key: a graph holds the moments of one set of rules."""
    return Graph()


def _won(end: Duel) -> float:
    assert end.result is not None
    return end.result[0]


def _waiting(campaign: Campaign) -> list[Lives]:
    return [tuple(each.life for each in school.waiting) for school in campaign.schools]


def _alike(state: Duel) -> object:
    """The same for all who have the same life points still to enter the walkway."""
    if isinstance(state, Campaign):
        return (state.size, state.recruit_life, *(tuple(sorted(each)) for each in _waiting(state)))
    return (state.left.life, state.right.life)
