"""Finds room within an outline for things of known sizes."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import or_
from typing import NamedTuple

from tablee.engine.scene import Point
from tablee.games.cyclades.table.coast import pairs

_CELL = 6
_SURROUNDS = 14
"""Cells kept round a territory, for what overhangs it."""
_ELBOW_ROOM = 12
_ROUNDS = 3
_REACH = 90
"""How far a thing may stand from the point that it is beside."""
_APART = 26
"""However short the room, it keeps this far from the middle of anything else."""
_OVERLAP, _TRESPASS, _CROWDING = 6.0, 8.0, 0.25
"""The cost of a cell that is under another thing, on a neighbour's land, or just close to one."""


@dataclass(frozen=True)
class Footprint:
    """A box with rounded corners. `wet` is the cost of each of its cells that is in the sea, and
    `pull` that of each unit between it and where it would best be.
    """

    width: float
    height: float
    wet: float = 5.0
    pull: float = 0.0


class _Choice(NamedTuple):
    """A spot for a thing, with its cost on bare ground, the cells covered, and those near."""

    cost: float
    spot: int
    cells: int
    near: int


class Plot:
    """A grid over an outline. A set of its cells is an integer, with a bit for each."""

    def __init__(
        self, outline: Sequence[list[Point]], coast: Sequence[list[Point]], frame: Point
    ) -> None:
        """`frame` is the size of the whole map."""
        self._frame = frame
        bends = [bend for ring in outline for bend in ring]
        xs, ys = [x for x, _ in bends], [y for _, y in bends]
        self._left, self._top = (round(min(each)) - _SURROUNDS * _CELL for each in (xs, ys))
        # An odd number, so that every second cell makes a chequerboard.
        self._columns = (round((max(xs) - self._left) / _CELL) + _SURROUNDS) | 1
        self._rows = round((max(ys) - self._top) / _CELL) + _SURROUNDS
        every = range(self._rows * self._columns)
        own, land = self._within(outline), self._within(coast)
        self._abroad, self._sea = land & ~own, ((1 << len(every)) - 1) & ~land
        # Every second cell is fine enough, and takes half the time.
        self._spots = {cell: self._point(cell) for cell in every[::2]}
        self._own_spots = [cell for cell in self._spots if own >> cell & 1]

    def arrange(self, things: Sequence[Footprint]) -> list[Point]:
        """Each in turn takes the best spot left, then moves if the others have spoilt it."""
        xs, ys = zip(*(self._spots[cell] for cell in self._own_spots), strict=True)
        middle = (sum(xs) / len(xs), sum(ys) / len(ys))
        choices = {thing: self._choices(thing, self._own_spots, middle) for thing in set(things)}
        chosen: dict[int, _Choice] = {}
        for _ in range(_ROUNDS):
            for index, thing in enumerate(things):
                taken = _union(choice.cells for other, choice in chosen.items() if other != index)
                chosen[index] = _cheapest(choices[thing], taken)
        return [self._spots[choice.spot] for choice in chosen.values()]

    def beside(
        self, point: Point, thing: Footprint, count: int, fixed: Iterable[tuple[Footprint, Point]]
    ) -> tuple[Point, ...]:
        """Spots round a point, best first, among things that stay put. They may be offshore."""
        near = [
            cell
            for cell, spot in self._spots.items()
            if math.dist(spot, point) < _REACH and self.is_in_frame(thing, spot)
        ]
        taken, spots = 0, []
        for other, spot in fixed:
            near = self._clear_of(spot, near)
            taken |= self._covered(other, spot)
        for _ in range(count):
            choice = _cheapest(self._choices(thing, near, point), taken)
            spots.append(self._spots[choice.spot])
            near = self._clear_of(spots[-1], near)
            taken |= choice.cells
        return tuple(spots)

    def is_in_frame(self, thing: Footprint, spot: Point) -> bool:
        (x, y), (width, height) = spot, self._frame
        across, down = thing.width / 2, thing.height / 2
        return across <= x <= width - across and down <= y <= height - down

    def _clear_of(self, point: Point, spots: list[int]) -> list[int]:
        """All of them, if none is."""
        return [each for each in spots if math.dist(self._spots[each], point) > _APART] or spots

    def _choices(self, thing: Footprint, spots: Iterable[int], best: Point) -> list[_Choice]:
        """Cheapest first."""
        body, origin = self._shape(thing.width, thing.height)
        halo, _ = self._shape(thing.width + 2 * _ELBOW_ROOM, thing.height + 2 * _ELBOW_ROOM)
        outside, choices = self._abroad | self._sea, []
        for spot in spots:
            cells, near = body << spot >> origin, halo << spot >> origin
            cost = (
                _TRESPASS * (cells & self._abroad).bit_count()
                + thing.wet * (cells & self._sea).bit_count()
                + _CROWDING * (near & outside).bit_count()
                + thing.pull * math.dist(self._spots[spot], best)
            )
            choices.append(_Choice(cost, spot, cells, near))
        return sorted(choices)

    def _covered(self, thing: Footprint, point: Point) -> int:
        body, origin = self._shape(thing.width, thing.height)
        column, row = round((point[0] - self._left) / _CELL), round((point[1] - self._top) / _CELL)
        return body << row * self._columns + column >> origin

    def _shape(self, width: float, height: float) -> tuple[int, int]:
        """Its cells, and the one that they are centred on."""
        origin = _SURROUNDS * self._columns + _SURROUNDS
        cells, rows = 0, int(height / 2 / _CELL)
        for down in range(-rows, rows + 1):
            across = int(width / 2 / _CELL * math.cbrt(1 - abs(2 * _CELL * down / height) ** 3))
            cells |= ((1 << 2 * across + 1) - 1) << origin + down * self._columns - across
        return cells, origin

    def _within(self, rings: Iterable[list[Point]]) -> int:
        """A cell is inside when its row crosses the rings an odd number of times before it."""
        cells, whole_row = 0, (1 << self._columns) - 1
        for (x, y), (next_x, next_y) in (side for ring in rings for side in pairs(ring)):
            first, last = sorted(math.ceil((each - self._top) / _CELL) for each in (y, next_y))
            for row in range(max(first, 0), min(last, self._rows)):
                crossing = x + (next_x - x) * (self._top + row * _CELL - y) / (next_y - y)
                column = max(0, math.ceil((crossing - self._left) / _CELL))
                cells ^= whole_row >> column << column + row * self._columns
        return cells

    def _point(self, cell: int) -> Point:
        row, column = divmod(cell, self._columns)
        return (self._left + column * _CELL, self._top + row * _CELL)


def _union(sets: Iterable[int]) -> int:
    return reduce(or_, sets, 0)


def _cheapest(choices: list[_Choice], taken: int) -> _Choice:
    least, best = math.inf, choices[0]
    for choice in choices:
        if choice.cost >= least:
            break
        total = (
            choice.cost
            + _OVERLAP * (choice.cells & taken).bit_count()
            + _CROWDING * (choice.near & taken).bit_count()
        )
        if total < least:
            least, best = total, choice
    return best
