"""Many matches in a row, each seeded by its number alone, so it is the same wherever it runs."""

# Compiled with mypyc.

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from librt.random import Random
from mypy_extensions import i64

from tablee.engine.bot import Bot
from tablee.engine.match import play_match
from tablee.engine.seeds import SEED_RANGE
from tablee.engine.state import State

STREAMS_A_GAME: Final[i64] = 128
"""One for the dice, then one for each seat."""


class Batch:
    """`advance` plays a number of steps and returns, even in the middle of a game, because
    compiled code sees no Ctrl-C. Games are numbered from 1, and take the `seatings` in turn.
    """

    def __init__(
        self, start: Callable[[], State], seatings: list[list[Bot]], seed: i64, limit: i64
    ) -> None:
        self._start = start
        self._seatings = seatings
        # Neighbouring seeds must not share their games.
        self._origin: i64 = Random(seed).randrange(SEED_RANGE)
        self._limit = limit
        self._dice = Random(0)
        self._state: State | None = None
        self._played: i64 = 0
        self._keep_trails = False
        self.number: i64 = 1
        self.stop: i64 = 1
        self.trail: list[int] | None = None
        self.steps: list[int] = []
        self.results: list[tuple[float, ...] | None] = []
        self.trails: list[list[int]] = []

    def begin(self, first: i64, stop: i64, keep_trails: bool) -> None:
        self.number, self.stop, self._keep_trails = first, stop, keep_trails
        self._state = None
        self.steps, self.results, self.trails = [], [], []

    def advance(self, budget: i64) -> None:
        while budget > 0 and self.number < self.stop:
            seated = self._seatings[(self.number - 1) % len(self._seatings)]
            state = self._state
            if state is None:
                state = self._state = self._deal(seated)
            allowed = min(budget, self._limit - self._played)
            played = play_match(state, seated, self._dice, allowed, self.trail)
            self._played += played
            budget -= played
            if state.result is not None or self._played >= self._limit:
                self.close_game(self._played, state.result)

    def close_game(self, steps: i64, result: tuple[float, ...] | None) -> None:
        self.steps.append(steps)
        self.results.append(result)
        if self.trail is not None:
            self.trails.append(self.trail)
        self._state = None
        self.number += 1

    def _deal(self, seated: list[Bot]) -> State:
        self._played = 0
        self.trail = [] if self._keep_trails else None
        seed = self._origin + self.number * STREAMS_A_GAME
        self._dice.seed(seed)
        for seat in range(len(seated)):
            seated[seat].sit(seat, seed + 1 + seat)
        return self._start()
