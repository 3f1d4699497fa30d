"""Pig solved: the winning chance under best play, from the points that each player still needs."""

# Compiled with mypyc.

from __future__ import annotations

from math import sqrt
from typing import Final

from mypy_extensions import i64

from tablee.games.pig.rules import PigState

FARTHEST: Final[i64] = 100
"""The solution is exact while neither player needs more. Its cost grows as the cube of this."""
PRECISION: Final = 1e-13


class Solution:
    def __init__(self, start: PigState) -> None:
        # The rules themselves are asked what each face of the die does.
        self._gains: list[tuple[i64, float]] = []
        self._bust = 0.0
        for outcome, weight in start.outcomes():
            after = start.copy()
            after.apply_chance(outcome)
            chance = weight / int(start.ticket_count())
            if after.roller == start.roller:
                self._gains.append((after.at_stake, chance))
            else:
                self._bust += chance
        self._opening = [[1.0] * (FARTHEST + 1) for _ in range(FARTHEST + 1)]
        """The chance of whoever opens a turn, by what they need and what their rival needs."""
        self._solved: i64 = 0

    def covers(self, state: PigState) -> bool:
        need, rival_need = _needs(state)
        return self._solved >= max(need, rival_need)

    def extend(self) -> None:
        """Solve for one more point. A turn only ever leads to smaller needs, or to the same."""
        need = self._solved + 1
        for rival_need in range(1, need + 1):
            self._settle(need, rival_need)
        self._solved = max(self._solved, need)

    def after(self, state: PigState) -> tuple[float, float]:
        """The roller's chance after holding, and after rolling."""
        while not self.covers(state):
            self.extend()
        if state.goal_in_reach():
            return (1.0, 0.0)
        need, rival_need = _needs(state)
        stake = min(state.at_stake, need - 1)
        busted = 1.0 - self._opening[rival_need][need]
        held = 1.0 - self._opening[rival_need][need - stake]
        return (held, self._roll(need, rival_need, stake, busted)[0])

    def _settle(self, need: i64, rival_need: i64) -> None:
        """A bust hands the same scores to the rival, so the two openings depend on each other.

        Each is piecewise linear in the other: Newton's method meets the answer in a few steps.
        """
        mine = self._opening[need - 1][rival_need]
        theirs = self._opening[rival_need][need - 1]
        while True:
            my_chance, my_risk = self._roll(need, rival_need, 0, 1.0 - theirs)
            their_chance, their_risk = self._roll(rival_need, need, 0, 1.0 - mine)
            my_error, their_error = my_chance - mine, their_chance - theirs
            if abs(my_error) + abs(their_error) < PRECISION:
                break
            scale = 1.0 - my_risk * their_risk
            mine += (my_error - my_risk * their_error) / scale
            theirs += (their_error - their_risk * my_error) / scale
        self._opening[need][rival_need], self._opening[rival_need][need] = mine, theirs

    def _roll(self, need: i64, rival_need: i64, stake: i64, busted: float) -> tuple[float, float]:
        """Rolling at this stake, then playing best: the winning chance, and the risk of a bust."""
        rival_opening = self._opening[rival_need]
        chances, risks = [1.0] * need, [0.0] * need
        chance = risk = 0.0
        for total in range(need - 1, stake - 1, -1):
            chance, risk = self._bust * busted, self._bust
            for gain, likelihood in self._gains:
                if total + gain >= need:
                    chance += likelihood
                else:
                    chance += likelihood * chances[total + gain]
                    risk += likelihood * risks[total + gain]
            held = 1.0 - rival_opening[need - total]
            chances[total], risks[total] = (held, 0.0) if held >= chance else (chance, risk)
        return (chance, risk)


def _needs(state: PigState) -> tuple[i64, i64]:
    """A longer race is brought within the table: a lead counts as the root of the way left."""
    need, rival_need = state.goal - state.banked, state.goal - state.rival_banked
    longest = max(need, rival_need)
    if longest <= FARTHEST:
        return (need, rival_need)
    lead = int(float(longest - min(need, rival_need)) * sqrt(float(FARTHEST) / float(longest)))
    shorter = max(min(min(need, rival_need), FARTHEST // 2), FARTHEST - lead)
    return (FARTHEST, shorter) if need == longest else (shorter, FARTHEST)


_kept: Final[list[Solution]] = []


def solution_for(state: PigState) -> Solution:
    """One for the whole process: what is needed to win does not depend on the goal."""
    if not _kept:
        _kept.append(Solution(PigState(state.game, state.goal)))
    return _kept[0]
