"""The loop that plays a batch. A game depends only on the batch's seed and its own number."""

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

SEEDS_PER_GAME: Final[i64] = 128
"""The seeds reserved for each game: one for the dice, then one for each seat."""


class Batch:
    """`advance` plays a number of steps and returns, even in the middle of a game, because
    Ctrl-C cannot interrupt compiled code. Games are numbered from 1, and use `seatings` in turn.
    """

    def __init__(
        self, start: Callable[[], State], seatings: list[list[Bot]], seed: i64, limit: i64
    ) -> None:
        self._start = start
        self._seatings = seatings
        # Scramble the seed, or batches with nearby seeds would have games in common.
        self._origin: i64 = Random(seed).randrange(SEED_RANGE)
        self._limit = limit
        self._dice = Random(0)
        self._state: State | None = None
        self._played: i64 = 0
        self._log_moves = False
        self.number: i64 = 1
        self.stop: i64 = 1
        self.move_log: list[int] | None = None
        self.steps: list[int] = []
        self.results: list[tuple[float, ...] | None] = []
        self.move_logs: list[list[int]] = []

    def begin(self, first: i64, stop: i64, log_moves: bool) -> None:
        self.number, self.stop, self._log_moves = first, stop, log_moves
        self._state = None
        self.steps, self.results, self.move_logs = [], [], []

    def advance(self, budget: i64) -> None:
        while budget > 0 and self.number < self.stop:
            seated = self._seatings[(self.number - 1) % len(self._seatings)]
            state = self._state
            if state is None:
                state = self._state = self._start_game(seated)
            allowed = min(budget, self._limit - self._played)
            played = play_match(state, seated, self._dice, allowed, self.move_log)
            self._played += played
            budget -= played
            if state.result is not None or self._played >= self._limit:
                self.finish_game(self._played, state.result)

    def finish_game(self, steps: i64, result: tuple[float, ...] | None) -> None:
        self.steps.append(steps)
        self.results.append(result)
        if self.move_log is not None:
            self.move_logs.append(self.move_log)
        self._state = None
        self.number += 1

    def _start_game(self, seated: list[Bot]) -> State:
        self._played = 0
        self.move_log = [] if self._log_moves else None
        seed = self._origin + self.number * SEEDS_PER_GAME
        self._dice.seed(seed)
        for seat in range(len(seated)):
            seated[seat].sit(seat, seed + 1 + seat)
        return self._start()
