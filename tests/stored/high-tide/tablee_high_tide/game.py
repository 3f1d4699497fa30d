"""The options, and what the game declares to Tablée."""

from pydantic import Field
from tablee import Game
from tablee.engine.analysis import HOW_IT_ENDED, Measure
from tablee.engine.options import Options
from tablee.engine.position import Fields

from tablee_high_tide.presenter import HighTidePresenter
from tablee_high_tide.rules import HighTideState


class HighTideOptions(Options):
    stones: int = Field(default=15, ge=2, le=24)
    faces: int = Field(default=4, ge=2, le=6)


class HighTideGame(Game[HighTideOptions]):
    name = "high-tide"
    options_model = HighTideOptions
    samples = ({}, {"stones": 3, "faces": 6})
    """The contract tests run under each of these."""

    def start(self):
        return HighTideState(self)

    def read_position(self, text):
        """`stones 7 | turn 1 | face 3`. The face is 0 until the die is rolled."""
        fields = Fields(text, ("stones", "turn", "face"))
        state = self.start()
        state.stones = fields.number("stones", 0, state.stones, default=state.stones)
        state.turn = fields.number("turn", 0, 1, default=0)
        state.face = fields.number("face", 0, self.options.faces, default=0)
        if state.face:
            state.mover = state.turn
        state.check_end()
        return state

    def presenter(self, reader):
        return HighTidePresenter(self, reader)

    def measures(self, events, end):
        """What the lab's report plots, from one finished game."""
        takes = [event.data["taken"] for event in events if event.kind == "took"]
        yield Measure("Length in turns", len(takes))
        yield Measure(HOW_IT_ENDED, "On a single stone" if takes[-1] == 1 else "On a handful")
        for taken in takes:
            yield Measure("Stones taken in a turn", taken)
