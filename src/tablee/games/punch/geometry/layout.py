"""A plan's terrain, and its walls cut up and indexed by square.

Coordinates are whole numbers, `UNIT` to a square, so that every test is exact.
"""

# Compiled with mypyc.

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any, Final

from mypy_extensions import i64, mypyc_attr

from tablee.games.punch.geometry.caches import Caches, Memo, Steps
from tablee.games.punch.geometry.threads import let_others_run

UNIT: Final[i64] = 256
HALF: Final[i64] = 128

# What a piece belongs to. From 0 up, it is that door.
WALL: Final[i64] = -1
WINDOW: Final[i64] = -2
OUTLINE: Final[i64] = -3

# The signs of files.plan.TERRAIN that geometry reads.
OPEN: Final[i64] = 46
WATER: Final[i64] = 126
BLOCK: Final[i64] = 35
OBSTACLE: Final[i64] = 111
COVER: Final[i64] = 99

Line = tuple[float, float, float, float]
Box = tuple[int, int, int, int]
"""Squares, as left, top, right and bottom. The last two are just outside."""

AROUND: Final[list[tuple[i64, i64]]] = [
    (1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)
]  # fmt: skip
"""The four squares beside one, then the four at its corners."""


def impassable(sign: i64) -> bool:
    return sign in (WATER, BLOCK, OBSTACLE)


@mypyc_attr(acyclic=True)
class Piece:
    """The part of a line that lies in one square. It is seen from either of its two flanks."""

    def __init__(self, x1: i64, y1: i64, x2: i64, y2: i64, owner: i64) -> None:
        self.x1 = x1
        self.y1 = y1
        self.x2 = x2
        self.y2 = y2
        self.owner = owner
        self.block: i64 = -1  # The square that it outlines.
        self.left: i64 = 0
        self.right: i64 = 0

    def meets(self, ax: i64, ay: i64, bx: i64, by: i64) -> bool:
        """A touch counts, so nothing slips between two walls that share a corner."""
        first = (bx - ax) * (self.y1 - ay) - (by - ay) * (self.x1 - ax)
        second = (bx - ax) * (self.y2 - ay) - (by - ay) * (self.x2 - ax)
        if (first > 0 and second > 0) or (first < 0 and second < 0):
            return False
        dx, dy = self.x2 - self.x1, self.y2 - self.y1
        start = dx * (ay - self.y1) - dy * (ax - self.x1)
        end = dx * (by - self.y1) - dy * (bx - self.x1)
        if (start > 0 and end > 0) or (start < 0 and end < 0):
            return False
        return _overlap(ax, bx, self.x1, self.x2) and _overlap(ay, by, self.y1, self.y2)


def _overlap(a: i64, b: i64, c: i64, d: i64) -> bool:
    return max(a, b) >= min(c, d) and max(c, d) >= min(a, b)


def _length(lines: list[Line]) -> float:
    """End to end, as a plan's limit counts it."""
    return sum([abs(x2 - x1) + abs(y2 - y1) for x1, y1, x2, y2 in lines], 0.0)


Pieces = tuple[Piece, ...]
"""The garbage collector, which holds the GIL, skips such tuples. It would walk every list."""


class Layout:
    """It never changes. An edit makes another, which shares all that the edit leaves alone."""

    def __init__(
        self,
        width: i64,
        height: i64,
        terrain: bytes,
        walls: Sequence[Line],
        windows: Sequence[Line],
        doors: Sequence[Line],
        like: Layout | None = None,
    ) -> None:
        self.width = width
        self.height = height
        self.terrain = terrain
        # As `Any`, a line is not copied each time that compiled code handles it.
        self.walls: tuple[Any, ...] = tuple(walls)
        self.windows: tuple[Any, ...] = tuple(windows)
        self.doors: tuple[Any, ...] = tuple(doors)
        self.length: float = like.length if like else _length([*walls, *windows, *doors])
        self.memos: dict[bytes, Memo] = {}
        self.caches: Caches = like.caches if like else Caches()
        # These two only serve as keys. An edit that leaves what they stand for keeps them.
        self.lines_key: object = like.lines_key if like else object()
        self.barriers_key: object = like.barriers_key if like else object()
        self.wall_pieces: list[Pieces] = like.wall_pieces if like else []
        self.window_pieces: list[Pieces] = like.window_pieces if like else []
        self.door_pieces: list[Pieces] = like.door_pieces if like else []
        self.edge_blocks: list[int] = like.edge_blocks if like else []
        self.covers: list[int] = like.covers if like else []
        self.touching: list[Pieces] = like.touching if like else [()] * len(terrain)
        if like is None:
            self._lay_out()

    def __reduce__(self) -> tuple[Any, ...]:
        return (
            Layout,
            (self.width, self.height, self.terrain, self.walls, self.windows, self.doors),
        )

    def centre_x(self, square: i64) -> i64:
        return square % self.width * UNIT + HALF

    def centre_y(self, square: i64) -> i64:
        return square // self.width * UNIT + HALF

    def holds(self, x: i64, y: i64) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height

    def neighbours(self, square: i64) -> list[int]:
        """In the order of AROUND, as far as they are on the plan."""
        x, y = square % self.width, square // self.width
        found: list[int] = []
        for dx, dy in AROUND:
            if self.holds(x + dx, y + dy):
                found.append(square + dy * self.width + dx)
        return found

    def steps(self) -> Steps:
        return self.caches.steps(self.barriers_key)

    def painted(self, box: Box, sign: i64) -> Layout:
        left, top, right, bottom = box = self._grown(box, 0)
        signs, covered = bytearray(self.terrain), {sign}
        for y in range(top, bottom if left < right else top):
            row = slice(y * self.width + left, y * self.width + right)
            covered.update(signs[row])
            signs[row] = bytes([sign]) * (right - left)
        made = self._twin()
        made.terrain = bytes(signs)
        if len(covered) == 1:
            return made
        if len({impassable(each) for each in covered}) > 1 or BLOCK in covered:
            made.barriers_key = object()
        if COVER in covered:
            made.covers = made._holding(COVER)
        if BLOCK in covered:
            made._outline(self._grown(box, 1))
        return made

    def with_door(self, line: Line) -> Layout:
        made, pieces = self._twin(), self._cut(line, len(self.doors))
        made.doors, made.door_pieces = (*self.doors, line), [*self.door_pieces, pieces]
        made.length += _length([line])
        made.barriers_key = object()
        made._index([], list(pieces))
        return made

    def with_lines(self, owner: i64, changes: dict[int, list[Line]]) -> Layout:
        """Each wall or window of these numbers gives way to those lines. One past the last adds."""
        lines = list(self.walls if owner == WALL else self.windows)
        pieces = list(self.wall_pieces if owner == WALL else self.window_pieces)
        old: list[Piece] = []
        new: list[Piece] = []
        made = self._twin()
        for number in sorted(changes, reverse=True):
            let_others_run()
            made.length += _length(changes[number]) - _length(lines[number : number + 1])
            cut = [self._cut(line, owner) for line in changes[number]]
            old += pieces[number] if number < len(pieces) else ()
            new += [piece for each in cut for piece in each]
            lines[number : number + 1], pieces[number : number + 1] = changes[number], cut
        if owner == WALL:
            made.walls, made.wall_pieces = tuple(lines), pieces
        else:
            made.windows, made.window_pieces = tuple(lines), pieces
        made.lines_key, made.barriers_key = object(), object()
        made._index(old, new)
        return made

    def _twin(self) -> Layout:
        walls, windows, doors = self.walls, self.windows, self.doors
        return Layout(self.width, self.height, self.terrain, walls, windows, doors, self)

    def _lay_out(self) -> None:
        self.wall_pieces = [self._cut(line, WALL) for line in self.walls]
        self.window_pieces = [self._cut(line, WINDOW) for line in self.windows]
        self.door_pieces = [self._cut(line, door) for door, line in enumerate(self.doors)]
        lines = self.wall_pieces + self.window_pieces + self.door_pieces
        self._index([], [piece for line in lines for piece in line])
        self.covers = self._holding(COVER)
        self._outline((0, 0, self.width, self.height))

    def _holding(self, sign: i64) -> list[int]:
        found: list[int] = []
        square = self.terrain.find(sign)
        while square >= 0:
            found.append(square)
            square = self.terrain.find(sign, square + 1)
        return found

    def _grown(self, box: Box, by: int) -> Box:
        """As far as it stays on the plan."""
        left, top, right, bottom = box
        right, bottom = min(right + by, int(self.width)), min(bottom + by, int(self.height))
        return max(left - by, 0), max(top - by, 0), right, bottom

    def _cut(self, line: Line, owner: i64) -> Pieces:
        let_others_run()
        x1, y1, x2, y2 = line
        cuts = [0.0, 1.0]
        for start, end in ((x1, x2), (y1, y2)):
            for crossed in range(math.floor(min(start, end)) + 1, math.ceil(max(start, end))):
                cuts.append((crossed - start) / (end - start))
        cuts.sort()
        unit = float(UNIT)
        ax, ay = round(x1 * unit), round(y1 * unit)
        pieces: list[Piece] = []
        for along in cuts:
            bx, by = round((x1 + (x2 - x1) * along) * unit), round((y1 + (y2 - y1) * along) * unit)
            if (ax != bx or ay != by) and self._holds_point(ax, ay) and self._holds_point(bx, by):
                pieces.append(self._piece(ax, ay, bx, by, owner))
            ax, ay = bx, by
        return tuple(pieces)

    def _holds_point(self, x: i64, y: i64) -> bool:
        return 0 <= x <= self.width * UNIT and 0 <= y <= self.height * UNIT

    def _piece(self, x1: i64, y1: i64, x2: i64, y2: i64, owner: i64) -> Piece:
        piece = Piece(x1, y1, x2, y2, owner)
        dx, dy = float(x2 - x1), float(y2 - y1)
        # A little over half a square, to leave a square whose centre the piece crosses.
        aside = 0.55 * float(UNIT) / math.sqrt(dx * dx + dy * dy)
        middle_x, middle_y = float(x1 + x2) / 2, float(y1 + y2) / 2
        piece.left = self._square_at(middle_x + dy * aside, middle_y - dx * aside)
        piece.right = self._square_at(middle_x - dy * aside, middle_y + dx * aside)
        return piece

    def _square_at(self, x: float, y: float) -> i64:
        column: i64 = min(max(math.floor(x / float(UNIT)), 0), int(self.width) - 1)
        row: i64 = min(max(math.floor(y / float(UNIT)), 0), int(self.height) - 1)
        return row * self.width + column

    def _touched_by(self, piece: Piece) -> list[int]:
        left, right = min(piece.x1, piece.x2), max(piece.x1, piece.x2)
        top, bottom = min(piece.y1, piece.y2), max(piece.y1, piece.y2)
        squares: list[int] = []
        for y in range(max(top - 1, 0) // UNIT, min(bottom // UNIT + 1, self.height)):
            for x in range(max(left - 1, 0) // UNIT, min(right // UNIT + 1, self.width)):
                squares.append(y * self.width + x)
        return squares

    def _index(self, old: list[Piece], new: list[Piece]) -> None:
        """Replace pieces in a copy of `touching`, which the last layout may share."""
        gone = set(old)
        added: dict[int, list[Piece]] = {}
        for number, piece in enumerate(old + new):
            let_others_run()
            for square in self._touched_by(piece):
                here = added.setdefault(square, [])
                if number >= len(old):
                    here.append(piece)
        self.touching = touching = self.touching.copy()
        while added:
            let_others_run()
            square, here = added.popitem()
            touching[square] = tuple([each for each in touching[square] if each not in gone] + here)

    def _outline(self, box: Box) -> None:
        """Draw afresh the outline of the blocks in this box."""
        left, top, right, bottom = box
        old: list[Piece] = []
        new: list[Piece] = []
        edges = [
            each
            for each in self.edge_blocks
            if not (left <= each % self.width < right and top <= each // self.width < bottom)
        ]
        for y in range(top, bottom):
            let_others_run()
            for square in range(y * self.width + left, y * self.width + right):
                old += [piece for piece in self.touching[square] if piece.block == square]
                if self.terrain[square] == BLOCK:
                    around = [e for e in self.neighbours(square) if self.terrain[e] != BLOCK]
                    if around:
                        edges.append(square)
                        new += self._faces(square, around)
        self.edge_blocks = sorted(edges)
        self._index(old, new)

    def _faces(self, block: i64, around: list[int]) -> list[Piece]:
        x, y = self.centre_x(block), self.centre_y(block)
        faces: list[Piece] = []
        for other in around:
            dx, dy = (self.centre_x(other) - x) // 2, (self.centre_y(other) - y) // 2
            if dx == 0 or dy == 0:
                face = self._piece(x + dx - dy, y + dy - dx, x + dx + dy, y + dy + dx, OUTLINE)
                face.block = block
                faces.append(face)
        return faces
