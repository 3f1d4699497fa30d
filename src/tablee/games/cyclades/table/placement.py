"""Finds room on and round an outline for boxes of known sizes, so that no two overlap."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from tablee.engine.scene import Point
from tablee.games.cyclades.table.coast import pairs

_CELL = 4
_SURROUNDS = 44
"""How far a thing may reach beyond the box that holds the outline."""
_MOST_TRIES = 700
_SPOTS_WEIGHED = 150


class Box(NamedTuple):
    """Its middle, and its size."""

    x: float
    y: float
    width: float
    height: float

    def scale_for(self, width: float, height: float) -> float:
        """The scale at which a thing of this size just fits in it."""
        return math.floor(100 * min(self.width / width, self.height / height)) / 100

    def shared(self, count: int) -> list["Box"]:
        """Equal parts in rows, as near to squares as can be, for that many things."""
        columns = max(
            range(1, count + 1),
            key=lambda each: min(self.width / each, self.height / math.ceil(count / each)),
        )
        rows = math.ceil(count / columns)
        width, height = self.width / columns, self.height / rows
        left, top = self.x - (self.width - width) / 2, self.y - (self.height - height) / 2
        return [
            Box(left + index % columns * width, top + index // columns * height, width, height)
            for index in range(count)
        ]


class Footprint(NamedTuple):
    """A thing that would best stand at `home`. At most the share `wet` of it may be in the sea."""

    width: float
    height: float
    home: Point
    wet: float


class Plot:
    """A grid over an outline. A set of its cells is an integer, with a bit for each.

    A spot is the cell under the top left corner of a box.
    """

    def __init__(
        self,
        outline: Sequence[list[Point]],
        coast: Sequence[list[Point]],
        frame: Point,
        taken: Iterable[Box],
    ) -> None:
        """Nothing may stand on a neighbour's land, on what is `taken`, or outside the `frame`."""
        xs, ys = zip(*(bend for ring in outline for bend in ring), strict=True)
        self._left, self._top = (max(round(min(each)) - _SURROUNDS, 0) for each in (xs, ys))
        across = int(min(max(xs) + _SURROUNDS, frame[0]) - self._left) // _CELL
        self._rows = int(min(max(ys) + _SURROUNDS, frame[1]) - self._top) // _CELL
        # The last column is never free, so that no box wraps round to the next row.
        self._columns = across + 1
        self._blocks: dict[tuple[int, int], int] = {}
        self._own = self._within(outline)
        abroad = 0 if coast is outline else self._within(coast) & ~self._own
        self._free = self._block(across, self._rows) & ~abroad
        for box in taken:
            self._free &= ~self._under(box)

    def arrange(self, things: Sequence[Footprint]) -> list[Box] | None:
        """Each takes its best spot that leaves room for the rest. None if no way is found."""
        sizes = [_in_cells(thing) for thing in things]
        room = [self._room_for(*size) for size in sizes]
        if not all(room):
            return None
        ranked = [self._ranked(*each) for each in zip(things, room, strict=True)]
        room = [sum(1 << spot for spot in spots) for spots in ranked]
        tries = iter(range(_MOST_TRIES))

        def search(index: int, left: list[int]) -> list[int] | None:
            if not left:
                return []
            for spot in ranked[index]:
                if not left[0] >> spot & 1:
                    continue
                if next(tries, None) is None:
                    return None
                rest = [
                    spots & ~self._barred(spot, sizes[index], size)
                    for spots, size in zip(left[1:], sizes[index + 1 :], strict=True)
                ]
                if all(rest) and (found := search(index + 1, rest)) is not None:
                    return [spot, *found]
            return None

        spots = search(0, room)
        if spots is None:
            return None
        for spot, size in zip(spots, sizes, strict=True):
            self._free &= ~(self._block(*size) << spot)
        return [
            Box(*self._middle(spot, size), thing.width, thing.height)
            for spot, size, thing in zip(spots, sizes, things, strict=True)
        ]

    def _room_for(self, columns: int, rows: int) -> int:
        room = self._free
        for _ in range(columns - 1):
            room &= room >> 1
        for _ in range(rows - 1):
            room &= room >> self._columns
        return room

    def _ranked(self, thing: Footprint, room: int) -> list[int]:
        """The spots that are dry enough, best first. Where there are many, only a sample."""
        size = columns, rows = _in_cells(thing)
        block, costs = self._block(columns, rows), []
        room &= self._own >> (rows // 2 * self._columns + columns // 2) if thing.wet < 0.6 else -1
        for spot in islice(_members(room), 0, None, room.bit_count() // _SPOTS_WEIGHED + 1):
            wet = 1 - (self._own >> spot & block).bit_count() / (columns * rows)
            if wet <= thing.wet:
                far = math.dist(self._middle(spot, size), thing.home)
                costs.append((far + 80 * wet / thing.wet, spot))
        return [spot for _, spot in sorted(costs)]

    def _barred(self, spot: int, size: tuple[int, int], other: tuple[int, int]) -> int:
        """The spots from which a box of the `other` size would overlap this one."""
        row, column = divmod(spot, self._columns)
        top, left = max(row - other[1] + 1, 0), max(column - other[0] + 1, 0)
        block = self._block(column + size[0] - left, row + size[1] - top)
        return block << top * self._columns + left

    def _under(self, box: Box) -> int:
        x, y = box.x - self._left, box.y - self._top
        left, top = (
            max(math.floor(each / _CELL), 0) for each in (x - box.width / 2, y - box.height / 2)
        )
        right = min(math.ceil((x + box.width / 2) / _CELL), self._columns)
        bottom = min(math.ceil((y + box.height / 2) / _CELL), self._rows)
        if right <= left or bottom <= top:
            return 0
        return self._block(right - left, bottom - top) << top * self._columns + left

    def _block(self, columns: int, rows: int) -> int:
        if (columns, rows) not in self._blocks:
            line = (1 << columns) - 1
            self._blocks[columns, rows] = sum(line << row * self._columns for row in range(rows))
        return self._blocks[columns, rows]

    def _within(self, rings: Iterable[list[Point]]) -> int:
        """A cell is inside when its row crosses the rings an odd number of times before it."""
        cells, whole_row = 0, (1 << self._columns) - 1
        origin_x, origin_y = self._left + _CELL / 2, self._top + _CELL / 2
        for (x, y), (next_x, next_y) in (side for ring in rings for side in pairs(ring)):
            first, last = sorted(math.ceil((each - origin_y) / _CELL) for each in (y, next_y))
            for row in range(max(first, 0), min(last, self._rows)):
                crossing = x + (next_x - x) * (origin_y + row * _CELL - y) / (next_y - y)
                column = max(0, math.ceil((crossing - origin_x) / _CELL))
                cells ^= whole_row >> column << column + row * self._columns
        return cells

    def _middle(self, spot: int, size: tuple[int, int]) -> Point:
        row, column = divmod(spot, self._columns)
        return (
            self._left + column * _CELL + size[0] * _CELL // 2,
            self._top + row * _CELL + size[1] * _CELL // 2,
        )


def _in_cells(thing: Footprint) -> tuple[int, int]:
    return math.ceil(thing.width / _CELL), math.ceil(thing.height / _CELL)


def _members(cells: int) -> Iterator[int]:
    return (found.start() for found in re.finditer("1", f"{cells:b}"[::-1]))
