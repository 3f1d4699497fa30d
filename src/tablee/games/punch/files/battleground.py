"""A Battleground as its maker wrote it: a plan, who stands where, and the objectives (rule 20)."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, StrictInt, model_validator

from tablee.engine.errors import quoted
from tablee.games.punch.files.parts import (
    TIDY,
    WHOLE,
    Difficulty,
    Facing,
    Id,
    Name,
    Part,
    Square,
    Tag,
    Zone,
    check_unique,
)
from tablee.games.punch.files.plan import IMPASSABLE, Plan
from tablee.games.punch.files.story import LOST, WON, Scene

MOST_NPCS = 200
Round = Annotated[StrictInt, Field(ge=1, le=200), WHOLE]

NEEDS = {
    "reach": ("zone",),
    "hold": ("zone",),
    "destroy": ("at",),
    "rescue": ("npcs", "zone"),
    "eliminate": ("npcs",),
    "survive": (),
}


class Npc(Part):
    id: Id
    """The team's data holds it once the NPC is seen, so it should give nothing away."""
    kind: Id
    at: Square
    name: Name | None = None
    facing: Facing = "s"
    patrol: tuple[Square, ...] = Field(default=(), max_length=30)
    """While unaware it walks to each of these in turn, then back to `at`."""
    alert: bool = False
    hidden: bool = False
    holds: bool = False
    """Played by the bot, it stays near its post."""
    captive: bool = False
    known: bool = False
    """The briefing tells the team where it starts."""
    arrives: Round = 1
    """Later than 1, it is a newcomer, alert, at the start of that round."""


class Objective(Part):
    kind: Annotated[Literal["reach", "hold", "destroy", "rescue", "eliminate", "survive"], TIDY]
    label: Name | None = None
    zone: Zone | None = None
    """To reach, to hold, or to bring the captives to."""
    at: Square | None = None
    """What is to be destroyed."""
    npcs: tuple[Id, ...] = Field(default=(), max_length=MOST_NPCS)
    """To rescue, or to eliminate."""
    count: Round = 1
    """Rounds to hold or survive, or successful checks to destroy."""
    difficulty: Difficulty = "complex"
    tag: Tag = "demolish"

    @model_validator(mode="after")
    def _complete(self) -> Self:
        for field in NEEDS[self.kind]:
            if not getattr(self, field):
                raise ValueError(f"an objective to {self.kind} needs {field}")
        return self


class Battleground(Scene):
    kind: Literal["battleground"] = "battleground"
    plan: Plan
    start: tuple[Square, ...] = Field(min_length=1, max_length=6)
    """The Contractors' squares, in order. Any more stand as near as they can."""
    npcs: tuple[Npc, ...] = Field(default=(), max_length=MOST_NPCS)
    mines: tuple[Square, ...] = Field(default=(), max_length=500)
    objectives: tuple[Objective, ...] = Field(default=(), max_length=12)
    entry: Square | None = None
    """Where the extras that a Complication buys come in."""
    reinforcements: Id = "guard"
    """Their kind."""
    fog: bool = True
    """The team knows only the squares that it has seen, and the `known` zones."""
    known: tuple[Zone, ...] = Field(default=(), max_length=50)
    surprise: Annotated[Literal["team", "opposition"], TIDY] | None = None
    """Who has it, where an NPC starts alert."""
    limit: Round | None = None
    on_win: Id = WON
    on_loss: Id = LOST

    @model_validator(mode="after")
    def _everything_has_its_place(self) -> Self:
        check_unique((npc.id for npc in self.npcs), "npcs")
        signs, size = self.plan.signs(), f"{self.plan.width} by {self.plan.height}"
        for field, (x, y) in (*self._stood_on(), *self._pointed_at()):
            if not self.plan.holds((x, y)):
                raise ValueError(f"{field} reaches {x},{y}, off a plan of {size}")
        for field, (x, y) in self._stood_on():
            if signs[y * self.plan.width + x] in IMPASSABLE:
                raise ValueError(f"{field} is {x},{y}, where nobody can stand")
        captives = {npc.id: npc.captive for npc in self.npcs}
        for number, objective in enumerate(self.objectives):
            rescue = objective.kind == "rescue"
            for name in objective.npcs:
                if captives.get(name) != rescue:
                    wanted = "a captive" if rescue else "an enemy"
                    raise ValueError(f"objectives.{number}.npcs: {quoted(name)} is not {wanted}")
        return self

    def exits(self) -> Iterator[tuple[str, str]]:
        yield "on_win", self.on_win
        yield "on_loss", self.on_loss

    def _stood_on(self) -> Iterator[tuple[str, tuple[int, int]]]:
        yield from ((f"start.{n}", square) for n, square in enumerate(self.start))
        yield from ((f"mines.{n}", square) for n, square in enumerate(self.mines))
        for number, npc in enumerate(self.npcs):
            yield f"npcs.{number}.at", npc.at
            yield from ((f"npcs.{number}.patrol.{n}", stop) for n, stop in enumerate(npc.patrol))
        if self.entry:
            yield "entry", self.entry

    def _pointed_at(self) -> Iterator[tuple[str, tuple[int, int]]]:
        zones = {f"known.{n}": zone for n, zone in enumerate(self.known)}
        for number, objective in enumerate(self.objectives):
            if objective.at:
                yield f"objectives.{number}.at", objective.at
            if objective.zone:
                zones[f"objectives.{number}.zone"] = objective.zone
        for field, (x, y, width, height) in zones.items():
            yield field, (x + width - 1, y + height - 1)
