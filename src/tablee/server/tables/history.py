"""The acts that stand in a game, and the state after any number of them."""

from dataclasses import dataclass, field
from typing import Any

from tablee.engine.event import Event
from tablee.engine.presenter import Presenter
from tablee.engine.record import Step
from tablee.engine.state import State
from tablee.engine.wire import Json
from tablee.server.tables.entries import Entry, Viewer

CHECKPOINT_EVERY = 64


@dataclass(slots=True)
class Page:
    """An entry of the journal, with the events that it caused."""

    entry: Entry
    events: list[Event]
    undone: bool = False
    told: dict[Presenter[Any], list[Json]] = field(default_factory=dict)
    """Its lines of the log, kept for each reader who has asked."""

    def visible_to(self, viewer: Viewer) -> bool:
        return viewer not in self.entry.hidden_from

    @property
    def final(self) -> bool:
        """Dice were rolled, or a secret came out."""
        rolled = any(step.chance is not None for step in self.entry.steps)
        return rolled or any(event.reveals for event in self.events)


class History:
    """An act is the start, a move or one of the game's commands, with the chance that follows."""

    def __init__(self, start: State) -> None:
        self.state = start
        self.acts: list[Page] = []
        self._checkpoints = [start.copy()]

    def add(self, act: Page, state: State) -> None:
        self.state = state
        self.acts.append(act)
        if len(self.acts) % CHECKPOINT_EVERY == 0:
            self._checkpoints.append(state.copy())

    def cut(self, keep: int) -> None:
        if not 0 < keep < len(self.acts):
            raise ValueError(f"an undo cannot keep {keep} acts of {len(self.acts)}")
        self.state = self.after(keep)
        for act in self.acts[keep:]:
            act.undone = True
        del self.acts[keep:], self._checkpoints[keep // CHECKPOINT_EVERY + 1 :]

    def after(self, acts: int) -> State:
        """A new state, as it was after this many acts."""
        checkpoint = acts // CHECKPOINT_EVERY
        state = self._checkpoints[checkpoint].copy()
        for act in self.acts[checkpoint * CHECKPOINT_EVERY : acts]:
            for step in act.entry.steps:
                step.play(state)
        return state

    def steps(self, acts: int | None = None) -> list[Step]:
        return [step for act in self.acts[:acts] for step in act.entry.steps]
