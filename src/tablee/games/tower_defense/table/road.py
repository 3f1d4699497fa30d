"""Where things stand on the card: a road that winds from the camp to the gate, of any length."""

import math
from bisect import bisect_left
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, pairwise, product

from tablee.engine.scene import Point, between

CARD = (640, 700)
GATE = (500.0, 176.0)
CAMP_Y = 650
_LEFT, _RIGHT = 66.0, 574.0
# For each greatest length: the heights of the road's runs, and how far each run sways.
_RUNS = {8: ((520, 320), 34), 14: ((545, 405, 262), 16), 20: ((560, 456, 352, 248), 5)}


@dataclass(frozen=True)
class Road:
    """`halves[2 * n]` is the middle of square n. Square 0 is the camp, and the last the gate."""

    curve: tuple[Point, ...]
    halves: tuple[Point, ...]
    scenery: tuple[Point, ...]

    def square(self, number: int) -> Point:
        return self.halves[min(2 * number, len(self.halves) - 1)]

    def way(self, start: int, end: int) -> tuple[Point, ...]:
        """The way from one square to another, without the first."""
        return self.halves[2 * start + 1 : 2 * end + 1]


@cache
def road_of(length: int) -> Road:
    curve = _corners(length)
    for _ in range(3):
        curve = _smoothed(curve)
    along = [0.0, *accumulate(math.dist(*leg) for leg in pairwise(curve))]
    halves = []
    for half in range(2 * length + 3):
        wanted = along[-1] * half / (2 * length + 2)
        leg = min(max(bisect_left(along, wanted), 1), len(curve) - 1)
        share = (wanted - along[leg - 1]) / (along[leg] - along[leg - 1])
        halves.append(_rounded(between(curve[leg - 1], curve[leg], share)))
    return Road(tuple(map(_rounded, curve)), tuple(halves), _clearings(curve, halves[::2]))


def _corners(length: int) -> list[Point]:
    """The last run always goes from left to right, towards the castle."""
    heights, sway = next(runs for longest, runs in _RUNS.items() if length <= longest)
    start, end = (_LEFT, _RIGHT) if len(heights) % 2 else (_RIGHT, _LEFT)
    corners: list[Point] = [(start, CAMP_Y - 5.0)]
    for y in heights:
        if y == heights[-1]:
            end = GATE[0]
        for share, rise in ((0, 0), (0.2, -1), (0.5, 1), (0.8, -1), (1, 0)):
            corners.append((start + (end - start) * share, y + rise * sway))
        start, end = end, start
    return [*corners, GATE]


def _smoothed(curve: list[Point]) -> list[Point]:
    """Chaikin's corner cutting."""
    cuts = [between(*leg, share) for leg in pairwise(curve) for share in (0.25, 0.75)]
    return [curve[0], *cuts, curve[-1]]


def _clearings(curve: list[Point], squares: list[Point]) -> tuple[Point, ...]:
    """Places for trees and rocks, clear of the road and of each other, from the back."""
    found: list[Point] = []
    grid = product(range(48, 600, 13), range(205, 590, 11))
    for place in sorted(grid, key=lambda each: (each[0] * 7919 + each[1] * 104729) % 1009):
        limits = ((found, 62), (squares, 62), (curve, 46))
        if all(math.dist(place, other) > room for others, room in limits for other in others):
            found.append(place)
    return tuple(sorted(found, key=lambda place: place[1]))


def _rounded(point: Point) -> Point:
    return round(point[0]), round(point[1])
