"""The base class of bots, which choose a move from what their seat may know."""

# Compiled with mypyc.

from __future__ import annotations

import time
from typing import TYPE_CHECKING, Any, Final, final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from tablee.engine.errors import quoted
from tablee.engine.seeds import SEED_RANGE, as_seed
from tablee.engine.state import State

if TYPE_CHECKING:
    from tablee.engine.game import Game

NO_DEADLINE: Final = 1e300


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class Bot:
    """A subclass implements `decide`. It sees no secret, and keeps only a random stream a seat.

    A search counts its budget in work, so that a seed gives the same game on any machine.
    The table also sets `deadline`, on the clock of `time.monotonic`.
    """

    def __init__(self, game: Game[Any], seed: object = None) -> None:
        self.game = game
        self.deadline: float = NO_DEADLINE
        source = Random(as_seed(seed))
        self.streams = [Random(source.randrange(SEED_RANGE)) for _ in range(game.players)]

    def decide(self, known: State, seat: i64, rng: Random) -> i64:
        """Choose among several legal moves. `known` is a private copy, with secrets redrawn."""
        raise NotImplementedError

    def choose(self, state: object, seat: object) -> int:
        if not isinstance(state, State):
            raise ValueError(f"a bot chooses in a state, not in {quoted(state)}")
        if state.game is not self.game and state.game != self.game:
            raise ValueError(f"this bot plays {self.game}, not {state.game}")
        return self.pick(state, state.check_mover(seat))

    def pick(self, state: State, seat: i64) -> i64:
        """`choose` with no checks, for the match loop."""
        if state.move_count(seat) == 1:
            return state.move_at(seat, 0)
        rng = self.streams[seat]
        return self.decide(state.guess(seat, rng), seat, rng)

    def sit(self, seat: i64, seed: i64) -> None:
        """Seed a seat's random stream for a new game."""
        self.streams[seat].seed(seed)

    def out_of_time(self) -> bool:
        """A search calls this regularly, because a signal cannot interrupt compiled code."""
        return self.deadline != NO_DEADLINE and time.monotonic() > self.deadline


@final
class _Stream:
    """Wraps `Random`, which mypyc cannot put in a vec. A vec is read with no type check."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng


class RandomBot(Bot):
    """Plays any legal move with equal chances. It skips `guess`: legal moves hold no secret."""

    def __init__(self, game: Game[Any], seed: object = None) -> None:
        super().__init__(game, seed)
        self._streams = vec[_Stream]([_Stream(rng) for rng in self.streams])

    def pick(self, state: State, seat: i64) -> i64:
        return state.random_move(seat, self._streams[seat].rng)
