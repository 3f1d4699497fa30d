"""Hexagons, and the coastline that is worn into a patch of them."""

import math
from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

from tablee.engine.scene import Point, between
from tablee.games.cyclades.archipelago import Space

WIDTH = 100
"""Of a hexagon, from side to side."""
RADIUS = WIDTH / math.sqrt(3)
SHORE = -3
"""How far inland of its hexagons a coastline runs."""

# Corners lie on a lattice of half-widths and half-radii, so shared ones compare equal.
_CORNERS = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))
_ROUGHNESS = (0.2, 0.3)
"""At each halving, how far the middle of a stretch of coast may stray, for its length."""

Corner = tuple[int, int]
T = TypeVar("T")


def centre(space: Space) -> Point:
    return _point(_middle(space))


def hexagon(radius: float = RADIUS) -> list[Point]:
    """Centred on the origin."""
    return [(x * radius / RADIUS, y * radius / RADIUS) for x, y in map(_point, _CORNERS)]


def _edges(spaces: Iterable[Space]) -> list[tuple[Corner, Corner]]:
    """Every side of every space, clockwise."""
    sides = []
    for space in spaces:
        column, row = _middle(space)
        sides += pairs([(column + x, row + y) for x, y in _CORNERS])
    return sides


def grid(spaces: Iterable[Space]) -> str:
    """A path through each side once."""
    sides = sorted({(min(side), max(side)) for side in _edges(spaces)})
    return "".join(f"M{_text(_point(start))} {_text(_point(end))}" for start, end in sides)


def outlines(spaces: Iterable[Space]) -> list[list[Point]]:
    """The rings round these spaces, land to the right: one, and one more for each lagoon."""
    sides = _edges(spaces)
    onward = {start: end for start, end in sides if (end, start) not in sides}
    rings = []
    while onward:
        corner, ring = min(onward), []
        while corner in onward:
            ring.append(_point(corner))
            corner = onward.pop(corner)
        rings.append(ring)
    return rings


def contour(spaces: Sequence[Space], inland: float, rng: Random) -> str:
    """A wandering path about `inland` units within these spaces, with capes and coves."""
    return "".join(map(curve, contour_rings(spaces, inland, rng)))


def contour_rings(spaces: Sequence[Space], inland: float, rng: Random) -> list[list[Point]]:
    return [weather(erode(ring, inland, rng), rng) for ring in outlines(spaces)]


def erode(ring: list[Point], inland: float, rng: Random) -> list[Point]:
    """Wear the corners down and silt the bays up, so that no hexagon shows."""
    worn = []
    for before, corner, after in zip(ring[-1:] + ring[:-1], ring, ring[1:] + ring[:1], strict=True):
        x, y = between(corner, between(before, after), rng.uniform(-0.05, 0.3))
        along_x, along_y = (after[0] - before[0]) / WIDTH, (after[1] - before[1]) / WIDTH
        drift = rng.uniform(-11, 11) * (1 - inland / RADIUS)
        worn.append(
            (x - along_y * inland + along_x * drift, y + along_x * inland + along_y * drift)
        )
    return worn


def weather(ring: list[Point], rng: Random, halvings: Sequence[float] = _ROUGHNESS) -> list[Point]:
    """Halve each stretch, once for each roughness, at a point that strays from it."""
    for roughness in halvings:
        finer = []
        for start, end in pairs(ring):
            x, y = between(start, end, rng.uniform(0.35, 0.65))
            stray = rng.choice((-1, 1)) * rng.uniform(0.25, 1) * roughness
            finer += [start, (x - (end[1] - start[1]) * stray, y + (end[0] - start[0]) * stray)]
        ring = finer
    return ring


def curve(ring: list[Point]) -> str:
    """Through the middle of each stretch, in whole relative steps, which are short to send."""
    return _through(between(ring[-1], ring[0]), pairs(ring)) + "z"


def open_curve(line: list[Point]) -> str:
    """As `curve`, from the first point to the last."""
    return _through(line[0], [*pairs(line)[1:-1], (line[-1], line[-1])])


def _through(start: Point, stretches: list[tuple[Point, Point]]) -> str:
    x, y = map(round, start)
    opening, steps = f"M{x} {y}q", []
    for bend, after in stretches:
        end_x, end_y = map(round, between(bend, after))
        steps += [round(bend[0]) - x, round(bend[1]) - y, end_x - x, end_y - y]
        x, y = end_x, end_y
    return opening + " ".join(map(str, steps)).replace(" -", "-")


def pairs(ring: list[T]) -> list[tuple[T, T]]:
    return list(zip(ring, ring[1:] + ring[:1], strict=True))


def _middle(space: Space) -> Corner:
    return (space.column + 1, 3 * space.row + 2)


def _point(corner: Corner) -> Point:
    return (corner[0] * WIDTH / 2, corner[1] * RADIUS / 2)


def _text(point: Point) -> str:
    return f"{point[0]:.0f},{point[1]:.0f}"
