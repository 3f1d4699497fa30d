"""A plan with its doors as they stand, or as one side knows it: what can be seen from where."""

# Compiled with mypyc.

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64

from tablee.games.punch.geometry.caches import MOST_WHOLE, Memo
from tablee.games.punch.geometry.layout import (
    HALF,
    OBSTACLE,
    OPEN,
    UNIT,
    WALL,
    WINDOW,
    Layout,
    Line,
    Piece,
    Pieces,
)
from tablee.games.punch.geometry.threads import let_others_run

# A door's states.
AJAR: Final = 0
SHUT: Final = 1
LOCKED: Final = 2

MOST_RAYS: Final = 50_000


class Ground:
    """It never changes, so states share it. Where `veil` holds 0 the square is unknown: it
    counts as open ground, and its walls as absent.
    """

    def __init__(self, layout: Layout, doors: bytes, veil: bytes | None) -> None:
        self.layout = layout
        self.doors = doors
        self.veil = veil
        self._memo = _whole_memo(layout, doors) if veil is None else Memo()
        self.memo: dict[object, Any] = self._memo.values
        self._rays = self._memo.rays

    def __reduce__(self) -> tuple[Any, ...]:
        return (Ground, (self.layout, self.doors, self.veil))

    def with_doors(self, doors: bytes) -> Ground:
        return self if doors == self.doors else Ground(self.layout, doors, self.veil)

    def keep(self, key: object, value: object, squares: i64) -> None:
        self._touch()
        self._memo.keep(key, value, squares)

    def _touch(self) -> None:
        caches = self.layout.caches
        (caches.whole if self.veil is None else caches.veiled).touch(self._memo)

    def knows(self, square: i64) -> bool:
        veil = self.veil
        return veil is None or veil[square] != 0

    def knows_around(self, square: i64) -> bool:
        """It, and each of its neighbours."""
        veil, width = self.veil, self.layout.width
        if veil is None:
            return True
        x, y = square % width, square // width
        for row in range(max(y - 1, 0), min(y + 2, self.layout.height)):
            for column in range(max(x - 1, 0), min(x + 2, width)):
                if veil[row * width + column] == 0:
                    return False
        return True

    def knows_piece(self, piece: Piece) -> bool:
        return self.knows(piece.left) or self.knows(piece.right)

    def knows_door(self, door: i64) -> bool:
        return any(self.knows_piece(piece) for piece in self.layout.door_pieces[door])

    def sign(self, square: i64) -> i64:
        return self.layout.terrain[square] if self.knows(square) else OPEN

    def opaque(self, piece: Piece) -> bool:
        """Rule 16: walls and closed doors block sight."""
        if piece.owner == WINDOW or (piece.owner >= 0 and self.doors[piece.owner] == AJAR):
            return False
        return self.knows_piece(piece)

    def sight(self, a: i64, b: i64) -> bool:
        """From centre to centre, and the same either way."""
        key: int = a * 100_000 + b if a < b else b * 100_000 + a
        clear = self._rays.get(key)
        if clear is None:
            if len(self._rays) > MOST_RAYS:
                self._rays.clear()
            if not self._rays:
                self._touch()
            clear = a == b or self._clear(a, b)
            self._rays[key] = clear
        return clear

    def _clear(self, a: i64, b: i64) -> bool:
        layout = self.layout
        ax, ay = layout.centre_x(a), layout.centre_y(a)
        bx, by = layout.centre_x(b), layout.centre_y(b)
        wide, high = abs_of(bx - ax) // UNIT, abs_of(by - ay) // UNIT
        across: i64 = 1 if bx > ax else -1
        down: i64 = layout.width if by > ay else -layout.width
        lean = wide - high
        square = a
        while True:
            for piece in layout.touching[square]:
                if piece.meets(ax, ay, bx, by) and self.opaque(piece):
                    return False
            if square == b:
                return True
            if lean > 0:
                square += across
                lean -= 2 * high
            else:
                square += down
                lean += 2 * wide

    def screened(self, square: i64, attacker: i64) -> bool:
        """Rule 16: the line of fire crosses a low obstacle, or a window, next to the square."""
        layout = self.layout
        ax, ay = layout.centre_x(square), layout.centre_y(square)
        bx, by = layout.centre_x(attacker), layout.centre_y(attacker)
        dx, dy = bx - ax, by - ay
        for other in layout.neighbours(square):
            if self.sign(other) == OBSTACLE and self.sight(square, other):
                ox, oy = layout.centre_x(other) - ax, layout.centre_y(other) - ay
                ahead = dx * ox + dy * oy > 0
                if ahead and abs_of(dx * oy - dy * ox) < HALF * (abs_of(dx) + abs_of(dy)):
                    return True
        for piece in layout.touching[square]:
            beside = square in (piece.left, piece.right)
            if piece.owner == WINDOW and beside and piece.meets(ax, ay, bx, by):
                return True
        return False

    def lines(self, owner: i64) -> list[Line]:
        """The known stretches of the walls, or of the windows, in squares."""
        layout = self.layout
        memo, key = layout.caches.lines, (layout.lines_key, owner, self.veil)
        found: list[Line] | None = memo.values.get(key)
        if found is None:
            found = []
            for pieces in layout.wall_pieces if owner == WALL else layout.window_pieces:
                let_others_run()
                found += self._stretches(pieces)
            memo.keep(key, found, 10 * len(found) + len(layout.terrain) // 4 + 1000)
        return found

    def _stretches(self, pieces: Pieces) -> list[Line]:
        found: list[Line] = []
        unit, joined = float(UNIT), False
        for piece in pieces:
            known = self.knows_piece(piece)
            if known:
                x, y = float(piece.x1) / unit, float(piece.y1) / unit
                if joined:
                    x, y, _, _ = found.pop()
                found.append((x, y, float(piece.x2) / unit, float(piece.y2) / unit))
            joined = known
        return found


def abs_of(number: i64) -> i64:
    return number if number >= 0 else -number


def _whole_memo(layout: Layout, doors: bytes) -> Memo:
    """Every game on a layout shares what has been worked out about the whole plan."""
    memo = layout.memos.get(doors)
    if memo is None:
        if len(layout.memos) >= MOST_WHOLE:
            del layout.memos[next(iter(layout.memos))]
        memo = layout.memos[doors] = Memo()
    return memo
