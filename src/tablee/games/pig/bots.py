"""Pig's opponents: one who stops early, one who holds at 20, and one who plays perfectly."""

# Compiled with mypyc.

from typing import Final, cast

from librt.random import Random
from mypy_extensions import i64

from tablee.engine.bot import Bot
from tablee.engine.state import State
from tablee.games.pig.rules import HOLD, ROLL, PigState
from tablee.games.pig.solution import solution_for

BREAK_EVEN: Final[i64] = 20
"""A roll gains 20/6 points on average, and loses a sixth of the stake."""


class Novice(Bot):
    def decide(self, known: State, seat: i64, rng: Random) -> i64:
        return ROLL if cast(PigState, known).at_stake < rng.randrange(5, 16) else HOLD


class Skilled(Bot):
    def decide(self, known: State, seat: i64, rng: Random) -> i64:
        return ROLL if cast(PigState, known).at_stake < BREAK_EVEN else HOLD


class Master(Skilled):
    """Out of time, it plays as `Skilled`, and goes on solving at its next decision."""

    def decide(self, known: State, seat: i64, rng: Random) -> i64:
        state = cast(PigState, known)
        solution = solution_for(state)
        while not solution.covers(state):
            if self.out_of_time():
                return super().decide(known, seat, rng)
            solution.extend()
        held, rolled = solution.after(state)
        return ROLL if rolled > held else HOLD
