"""Pig: roll to add to your turn's total, hold to bank it. A 1 loses the total."""

# Compiled with mypyc.

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final, final

from librt.random import Random
from mypy_extensions import i64

from tablee.engine.state import CHANCE, State

if TYPE_CHECKING:
    from tablee.engine.game import Game

HOLD: Final = 0
ROLL: Final = 1
NOTATION: Final[tuple[str, ...]] = ("hold", "roll")
FACES: Final = 6
DIE: Final[tuple[tuple[int, int], ...]] = tuple((face + 1, 1) for face in range(FACES))
WINS: Final[tuple[tuple[float, ...], ...]] = ((1.0, 0.0), (0.0, 1.0))


@final
class PigState(State):
    def __init__(self, game: Game[Any], goal: i64) -> None:
        super().__init__(game)
        self.goal = goal
        self.roller: i64 = 0
        self.at_stake: i64 = 0
        self.banked: i64 = 0
        self.rival_banked: i64 = 0

    def legal_moves(self, seat: i64) -> list[int]:
        return [HOLD] if self.goal_in_reach() else [HOLD, ROLL]

    def goal_in_reach(self) -> bool:
        return self.banked + self.at_stake >= self.goal

    def outcomes(self) -> tuple[tuple[int, int], ...]:
        return DIE

    def apply(self, seat: i64, move: i64) -> None:
        if move == ROLL:
            self.mover = CHANCE
            return
        self.banked += self.at_stake
        if self.watched:
            self.tell("held", {"seat": seat, "points": self.at_stake, "banked": self.banked})
        self.at_stake = 0
        self.check_win()
        if self.result is None:
            self._pass_die()

    def apply_chance(self, outcome: i64) -> None:
        if outcome == 1:
            if self.watched:
                self.tell("lost", {"seat": self.roller, "face": 1, "stake": self.at_stake})
            self._pass_die()
        else:
            self.at_stake += outcome
            self.mover = self.roller
            if self.watched:
                self.tell("rolled", {"seat": self.roller, "face": outcome, "stake": self.at_stake})

    def check_win(self) -> None:
        if self.banked >= self.goal:
            self.result = WINS[self.roller]

    def _pass_die(self) -> None:
        self.at_stake = 0
        self.banked, self.rival_banked = self.rival_banked, self.banked
        self.mover = self.roller = 1 - self.roller

    def score(self, seat: i64) -> i64:
        return self.banked if seat == self.roller else self.rival_banked

    def write_move(self, seat: i64, move: i64) -> str:
        return NOTATION[move]

    def write_position(self) -> str:
        text = f"banked {self.score(0)} {self.score(1)} | roller {self.roller}"
        return f"{text} | stake {self.at_stake}" + (" | rolling" if self.mover == CHANCE else "")

    def seen_by(self, seat: int | None) -> dict[str, Any]:
        return {
            "goal": self.goal,
            "banked": [self.score(0), self.score(1)],
            "roller": self.roller,
            "stake": self.at_stake,
        }

    # The rest is for speed alone: the engine would work each of these out from the above.

    def copy(self) -> PigState:
        twin = PigState(self.game, self.goal)
        twin.copy_turn(self)
        twin.roller, twin.at_stake = self.roller, self.at_stake
        twin.banked, twin.rival_banked = self.banked, self.rival_banked
        return twin

    def move_count(self, seat: i64) -> i64:
        return 1 if self.goal_in_reach() else 2

    def move_at(self, seat: i64, index: i64) -> i64:
        return index

    def random_move(self, seat: i64, rng: Random) -> i64:
        return rng.randrange(self.move_count(seat))

    def ticket_count(self) -> i64:
        return FACES

    def outcome_at(self, ticket: i64) -> i64:
        return ticket + 1
