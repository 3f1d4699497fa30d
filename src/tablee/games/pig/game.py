"""Pig's options, and what it declares to the engine."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, cast

from pydantic import Field

from tablee.engine.game import BotMaker, Game
from tablee.engine.options import Options
from tablee.engine.position import Fields
from tablee.engine.state import CHANCE, State
from tablee.games.pig.rules import FACES, PigState

if TYPE_CHECKING:
    from tablee.engine.analysis import Analyst, Encoding, Measure
    from tablee.engine.event import Event
    from tablee.engine.presenter import Reader
    from tablee.games.pig.presenter import PigPresenter


class PigOptions(Options):
    goal: int = Field(default=100, ge=1, le=1000)


class Pig(Game[PigOptions]):
    name = "pig"
    options_model = PigOptions
    samples = ({}, {"goal": 7})
    quick = True
    shelf = 100

    def start(self) -> PigState:
        return PigState(self, self.options.goal)

    def read_position(self, text: str) -> PigState:
        """`banked 40 62 | roller 1 | stake 12`, and `| rolling` while the die is in the air."""
        fields = Fields(text, ("banked", "roller", "stake", "rolling"))
        state = self.start()
        most = state.goal + FACES - 1
        state.roller = fields.number("roller", 0, 1, default=0)
        scores = fields.numbers("banked", 0, most, default=(0, 0), count=2)
        state.banked, state.rival_banked = scores[state.roller], scores[1 - state.roller]
        if state.rival_banked >= state.goal:
            raise ValueError("only the roller can have reached the goal")
        state.at_stake = fields.number("stake", 0, most - state.banked, default=0)
        state.mover = CHANCE if "rolling" in fields else state.roller
        if state.mover == CHANCE and state.goal_in_reach():
            raise ValueError("the die is not rolled once the goal is within the total")
        state.check_win()
        return state

    def presenter(self, reader: Reader) -> PigPresenter:
        from tablee.games.pig.presenter import PigPresenter

        return PigPresenter(self, reader)

    @classmethod
    def bots(cls) -> Mapping[str, BotMaker]:
        from tablee.games.pig.bots import Master, Novice, Skilled

        return {"novice": Novice, "skilled": Skilled, "master": Master}

    def analyst(self) -> Analyst:
        from tablee.games.pig.analysis import PigAnalyst

        return PigAnalyst(self.options.goal)

    def measures(self, events: Sequence[Event], end: State) -> Iterable[Measure]:
        from tablee.games.pig.analysis import measures

        return measures(events, cast(PigState, end))

    def encoding(self) -> Encoding:
        from tablee.games.pig.analysis import ENCODING

        return ENCODING
