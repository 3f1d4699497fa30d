"""What never changes on a plan: its terrain, and its walls cut up and indexed by square.

Coordinates are whole numbers, `UNIT` to a square, so that every test is exact.
"""

# Compiled with mypyc.

from __future__ import annotations

import math
from typing import Any, Final

from mypy_extensions import i64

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


def impassable(sign: i64) -> bool:
    return sign in (WATER, BLOCK, OBSTACLE)


class Piece:
    """The part of a line that lies in one square. It is seen from either of its two flanks."""

    def __init__(self, x1: i64, y1: i64, x2: i64, y2: i64, owner: i64, line: i64) -> None:
        self.x1 = x1
        self.y1 = y1
        self.x2 = x2
        self.y2 = y2
        self.owner = owner
        self.line = line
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


class Layout:
    def __init__(
        self,
        width: i64,
        height: i64,
        terrain: bytes,
        walls: list[Line],
        windows: list[Line],
        doors: list[Line],
    ) -> None:
        self.width = width
        self.height = height
        self.terrain = terrain
        self.walls = walls
        self.windows = windows
        self.doors = doors
        self.pieces: list[Piece] = []
        nothing: list[Piece] = []
        self.touching: list[list[Piece]] = [nothing] * len(terrain)
        self.door_pieces: list[list[Piece]] = [[] for _ in doors]
        self.edge_blocks: list[int] = []
        self.covers = [square for square in range(len(terrain)) if terrain[square] == COVER]
        self.links: list[list[int] | None] = [None] * len(terrain)
        self.grounds: dict[bytes, Any] = {}
        for number, line in enumerate(walls):
            self._cut(line, WALL, number)
        for number, line in enumerate(windows):
            self._cut(line, WINDOW, number)
        for number, line in enumerate(doors):
            self._cut(line, number, number)
        self._outline_blocks()

    def __reduce__(self) -> tuple[Any, ...]:
        return (
            Layout,
            (self.width, self.height, self.terrain, self.walls, self.windows, self.doors),
        )

    def centre_x(self, square: i64) -> i64:
        return square % self.width * UNIT + HALF

    def centre_y(self, square: i64) -> i64:
        return square // self.width * UNIT + HALF

    def neighbours(self, square: i64) -> list[int]:
        """The four beside it, then the four at its corners, as far as they are on the plan."""
        x, y = square % self.width, square // self.width
        found: list[int] = []
        for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)):
            if 0 <= x + dx < self.width and 0 <= y + dy < self.height:
                found.append(square + dy * self.width + dx)
        return found

    def _cut(self, line: Line, owner: i64, number: i64) -> None:
        x1, y1, x2, y2 = line
        cuts = [0.0, 1.0]
        for start, end in ((x1, x2), (y1, y2)):
            for crossed in range(math.floor(min(start, end)) + 1, math.ceil(max(start, end))):
                cuts.append((crossed - start) / (end - start))
        cuts.sort()
        unit = float(UNIT)
        ax, ay = round(x1 * unit), round(y1 * unit)
        for along in cuts:
            bx, by = round((x1 + (x2 - x1) * along) * unit), round((y1 + (y2 - y1) * along) * unit)
            if ax != bx or ay != by:
                self._add(Piece(ax, ay, bx, by, owner, number))
            ax, ay = bx, by

    def _add(self, piece: Piece) -> None:
        left, right = min(piece.x1, piece.x2), max(piece.x1, piece.x2)
        top, bottom = min(piece.y1, piece.y2), max(piece.y1, piece.y2)
        if left < 0 or top < 0 or right > self.width * UNIT or bottom > self.height * UNIT:
            return
        dx, dy = float(piece.x2 - piece.x1), float(piece.y2 - piece.y1)
        # A little over half a square, to leave a square whose centre the piece crosses.
        aside = 0.55 * float(UNIT) / math.sqrt(dx * dx + dy * dy)
        middle_x, middle_y = float(left + right) / 2, float(top + bottom) / 2
        piece.left = self._square_at(middle_x + dy * aside, middle_y - dx * aside)
        piece.right = self._square_at(middle_x - dy * aside, middle_y + dx * aside)
        self.pieces.append(piece)
        if piece.owner >= 0:
            self.door_pieces[piece.owner].append(piece)
        for y in range(max(top - 1, 0) // UNIT, min(bottom // UNIT + 1, self.height)):
            for x in range(max(left - 1, 0) // UNIT, min(right // UNIT + 1, self.width)):
                square = y * self.width + x
                if self.touching[square]:
                    self.touching[square].append(piece)
                else:
                    self.touching[square] = [piece]

    def _square_at(self, x: float, y: float) -> i64:
        column: i64 = min(max(math.floor(x / float(UNIT)), 0), int(self.width) - 1)
        row: i64 = min(max(math.floor(y / float(UNIT)), 0), int(self.height) - 1)
        return row * self.width + column

    def _outline_blocks(self) -> None:
        for square in range(len(self.terrain)):
            if self.terrain[square] != BLOCK:
                continue
            around = [each for each in self.neighbours(square) if self.terrain[each] != BLOCK]
            if around:
                self.edge_blocks.append(square)
            x, y = self.centre_x(square), self.centre_y(square)
            for other in around:
                dx, dy = (self.centre_x(other) - x) // 2, (self.centre_y(other) - y) // 2
                if dx == 0 or dy == 0:
                    self._add(
                        Piece(x + dx - dy, y + dy - dx, x + dx + dy, y + dy + dx, OUTLINE, -1)
                    )
