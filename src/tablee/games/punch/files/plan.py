"""A Battleground's plan: terrain by squares, and walls that need not follow the grid."""

import re
from typing import Annotated, Self

from pydantic import Field, StringConstraints, model_validator

from tablee.engine.errors import quoted
from tablee.games.punch.files.parts import LONGEST_SIDE, File, Hash, Name, Part, Side, Square

MOST_WALLS = 20_000
MOST_DOORS = 1_000
MOST_WINDOWS = 2_000
LONGEST_WALLS = 100_000
"""All walls, doors and windows end to end, in squares."""
LONGEST_PICTURE = 16_384
"""In pixels, either way."""

TERRAIN = {
    "open": ".",
    "floor": "_",
    "road": "=",
    "water": "~",
    "block": "#",
    "obstacle": "o",
    "cover": "c",
    "hiding": "h",
    "shelter": "s",
    "vantage": "v",
}
"""Floors and roads are open ground. Water and low obstacles stop movement; a block, sight too."""
IMPASSABLE = TERRAIN["water"] + TERRAIN["block"] + TERRAIN["obstacle"]

_RUN = re.compile(r"([0-9]{0,3})(.)", re.DOTALL)
_REPEATED = re.compile(r"(.)\1{2,}")
_Along = Annotated[float, Field(ge=-LONGEST_SIDE, le=2 * LONGEST_SIDE)]
Segment = tuple[_Along, _Along, _Along, _Along]
"""x1, y1, x2, y2, in squares: square (0, 0) spans 0 to 1. What is off the plan is ignored."""
_Row = Annotated[str, StringConstraints(max_length=2 * LONGEST_SIDE, to_lower=True)]


class Door(Part):
    line: Segment
    open: bool = False
    locked: bool = False


class Label(Part):
    at: Square
    text: Name


class Picture(Part):
    """A background. The corner of square (0, 0) is at the pixel (`left`, `top`)."""

    hash: Hash
    width: int = Field(ge=1, le=LONGEST_PICTURE)
    height: int = Field(ge=1, le=LONGEST_PICTURE)
    pixels_per_square: float = Field(ge=1, le=LONGEST_PICTURE)
    left: float = Field(default=0, ge=-LONGEST_PICTURE, le=LONGEST_PICTURE)
    top: float = Field(default=0, ge=-LONGEST_PICTURE, le=LONGEST_PICTURE)


class Plan(File):
    name: Name | None = None
    width: Side
    height: Side
    scale: float = Field(default=2, ge=0.1, le=1000)
    """Metres a square."""
    terrain: tuple[_Row, ...] = Field(default=(), max_length=LONGEST_SIDE)
    """A row of signs for each line of squares. A number repeats the next sign: `12.3oc`.
    What is left out is open ground.
    """
    walls: tuple[Segment, ...] = Field(default=(), max_length=MOST_WALLS)
    doors: tuple[Door, ...] = Field(default=(), max_length=MOST_DOORS)
    windows: tuple[Segment, ...] = Field(default=(), max_length=MOST_WINDOWS)
    labels: tuple[Label, ...] = Field(default=(), max_length=200)
    picture: Picture | None = None

    @model_validator(mode="after")
    def _fits(self) -> Self:
        if len(self.terrain) > self.height:
            raise ValueError(f"terrain has {len(self.terrain)} rows, and height is {self.height}")
        for y, row in enumerate(self.terrain):
            signs = unpack(row)
            if unknown := sorted(set(signs) - set(TERRAIN.values())):
                valid = " ".join(TERRAIN.values())
                raise ValueError(f"terrain.{y} has the sign {quoted(unknown[0])}; valid: {valid}")
            if len(signs) > self.width:
                raise ValueError(f"terrain.{y} has {len(signs)} squares, and width is {self.width}")
        lines = (*self.walls, *self.windows, *(door.line for door in self.doors))
        if sum(abs(x2 - x1) + abs(y2 - y1) for x1, y1, x2, y2 in lines) > LONGEST_WALLS:
            raise ValueError(f"walls are over {LONGEST_WALLS} squares long in all")
        for number, label in enumerate(self.labels):
            if not self.holds(label.at):
                raise ValueError(f"labels.{number}.at is off the plan")
        return self

    def holds(self, square: tuple[int, int]) -> bool:
        return square[0] < self.width and square[1] < self.height

    def signs(self) -> str:
        """One sign a square, row after row."""
        rows = "".join(unpack(row).ljust(self.width, TERRAIN["open"]) for row in self.terrain)
        return rows.ljust(self.width * self.height, TERRAIN["open"])


def unpack(row: str) -> str:
    """`3oc` is `oooc`."""
    return "".join(sign * int(count or 1) for count, sign in _RUN.findall(row))


def pack(signs: str) -> str:
    return _REPEATED.sub(lambda run: f"{len(run[0])}{run[1]}", signs)


def packed_rows(signs: str, width: int) -> list[str]:
    return [pack(signs[at : at + width]) for at in range(0, len(signs), width)]
