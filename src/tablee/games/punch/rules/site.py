"""A plan in play: its squares as numbers, and the distances between them (rules 9 and 13)."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator
from functools import cache, partial
from typing import Any

from tablee.games.punch.files import Plan
from tablee.games.punch.files.parts import Band, Facing
from tablee.games.punch.files.plan import IMPASSABLE, TERRAIN
from tablee.games.punch.geometry.ground import AJAR, LOCKED, SHUT, Ground
from tablee.games.punch.geometry.layout import UNIT, Layout, Line
from tablee.games.punch.geometry.paths import STEP

RANGES: dict[Band, int] = {"contact": 3, "short": 15, "distant": 50, "long": 100, "extreme": 500}
"""Each band is under this many metres."""
HEADINGS: dict[Facing, tuple[int, int]] = {
    "n": (0, -1),
    "ne": (1, -1),
    "e": (1, 0),
    "se": (1, 1),
    "s": (0, 1),
    "sw": (-1, 1),
    "w": (-1, 0),
    "nw": (-1, -1),
}
DOOR_STATES = {AJAR: "open", SHUT: "closed", LOCKED: "locked"}

_NEIGHBOURS = 2
"""The square of the distance across a corner."""
_TERRAIN_NAMES = {ord(sign): name for name, sign in TERRAIN.items()}


class Site:
    def __init__(self, plan: Plan, layout: Layout | None = None) -> None:
        self.plan = plan
        self.width, self.height, self.scale = plan.width, plan.height, plan.scale
        lines = [door.line for door in plan.doors]
        self.layout = layout or Layout(
            plan.width, plan.height, plan.signs().encode(), plan.walls, plan.windows, lines
        )
        self.doors = bytes(AJAR if d.open else LOCKED if d.locked else SHUT for d in plan.doors)
        self.door_names = _door_names(lines)
        self._doors_near: dict[int, list[int]] = {}
        self._range = cache(partial(_measure, plan.scale))

    def __reduce__(self) -> tuple[Any, ...]:
        return (Site, (self.plan, self.layout))

    def edited(self, layout: Layout, **changes: object) -> Site:
        """With these fields of its plan changed. It shares all that it can with this one."""
        plan = self.plan.model_copy(update=changes)
        if "doors" in changes:
            return Site(plan, layout)
        made = object.__new__(Site)
        made.__dict__ = self.__dict__ | {"plan": plan, "layout": layout}
        return made

    def ground(self) -> Ground:
        return Ground(self.layout, self.doors, None)

    def square(self, place: tuple[int, int]) -> int:
        return place[1] * self.width + place[0]

    def xy(self, square: int) -> list[int]:
        return [square % self.width, square // self.width]

    def write(self, square: int) -> str:
        return f"{square % self.width},{square // self.width}"

    def read(self, word: str) -> int | None:
        """`12,7`, if that is on the plan."""
        x, _, y = word.partition(",")
        if not (x.isdecimal() and y.isdecimal() and len(word) < 9):
            return None
        return self.square((int(x), int(y))) if self.plan.holds((int(x), int(y))) else None

    def squares(self, zone: tuple[int, int, int, int]) -> Iterator[int]:
        left, top, width, height = zone
        for y in range(max(top, 0), min(top + height, self.height)):
            for x in range(max(left, 0), min(left + width, self.width)):
                yield y * self.width + x

    def around(self, square: int, metres: float) -> Iterator[int]:
        """A box of squares that holds all those within this distance, and the neighbours."""
        (x, y), span = self.xy(square), int(metres / self.scale) + 1
        return self.squares((x - span, y - span, 2 * span + 1, 2 * span + 1))

    def inside(self, square: int, zone: tuple[int, int, int, int]) -> bool:
        x, y = square % self.width - zone[0], square // self.width - zone[1]
        return 0 <= x < zone[2] and 0 <= y < zone[3]

    def offset(self, a: int, b: int) -> tuple[int, int]:
        return b % self.width - a % self.width, b // self.width - a // self.width

    def metres(self, a: int, b: int) -> float:
        return self._range(self._squared(a, b))[0]

    def band(self, a: int, b: int) -> Band | None:
        """None is beyond Extreme."""
        return self._range(self._squared(a, b))[1]

    def contact(self, a: int, b: int) -> bool:
        return self.band(a, b) == "contact"

    def within(self, a: int, b: int, metres: float) -> bool:
        """At any scale, a sense carries to the next square."""
        squared = self._squared(a, b)
        return squared <= _NEIGHBOURS or self._range(squared)[0] <= metres

    def _squared(self, a: int, b: int) -> int:
        dx, dy = b % self.width - a % self.width, b // self.width - a // self.width
        return dx * dx + dy * dy

    def heading(self, a: int, b: int) -> Facing:
        dx, dy = self.offset(a, b)
        way = (_lean(dx, dy), _lean(dy, dx))
        return next((name for name, each in HEADINGS.items() if each == way), "s")

    def budget(self, metres: float) -> int:
        """A distance, as what a path may cost."""
        return int(metres / self.scale * int(STEP) + 1e-6)

    def doors_near(self, square: int) -> list[int]:
        """Those at Contact."""
        if square not in self._doors_near:
            layout, span = self.layout, RANGES["contact"] / self.scale * int(UNIT)
            x, y = layout.centre_x(square), layout.centre_y(square)
            near = {
                piece.owner
                for other in self.around(square, RANGES["contact"])
                for piece in layout.touching[other]
                if other == square
                or math.hypot(
                    (piece.x1 + piece.x2) / 2 - int(x), (piece.y1 + piece.y2) / 2 - int(y)
                )
                < span
            }
            self._doors_near[square] = sorted(door for door in near if door >= 0)
        return self._doors_near[square]

    def flanks(self, door: int) -> list[int]:
        """The squares on either side of a door."""
        return [side for each in self.layout.door_pieces[door] for side in (each.left, each.right)]


def terrain(ground: Ground, square: int) -> str:
    return _TERRAIN_NAMES[ground.sign(square)]


def standable(ground: Ground, square: int) -> bool:
    """Nobody stands where a wall passes through the very centre."""
    x, y = ground.layout.centre_x(square), ground.layout.centre_y(square)
    pieces = ground.layout.touching[square]
    cut = any(
        each.owner < 0 and each.meets(x, y, x, y) for each in pieces if ground.knows_piece(each)
    )
    return not cut and chr(ground.sign(square)) not in IMPASSABLE


def _door_names(lines: list[Line]) -> list[str]:
    """Their midpoints, with a prime for each door that came before on the same one."""
    names, before = [], Counter[str]()
    for x1, y1, x2, y2 in lines:
        name = f"{round((x1 + x2) / 2, 1):g},{round((y1 + y2) / 2, 1):g}"
        names.append(name + "'" * before[name])
        before[name] += 1
    return names


def _measure(scale: float, squared: int) -> tuple[float, Band | None]:
    """Neighbours are at Contact at any scale."""
    # Rounding keeps 50 squares of 0.3 m at 15 m, whichever way floats round.
    metres = int(math.sqrt(squared) * scale * 1e6 + 0.5) / 1e6
    bands = (band for band, limit in RANGES.items() if metres < limit)
    return metres, "contact" if squared <= _NEIGHBOURS else next(bands, None)


def _lean(along: int, across: int) -> int:
    return 0 if 2 * abs(along) <= abs(across) else 1 if along > 0 else -1
