"""What is remembered for speed about a plan, bounded however many of its states are kept.

It belongs to one game, so only one thread uses it at a time.
"""

# Compiled with mypyc.

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64

MEMO_SQUARES: Final = 1_000_000
"""A memo covers about this many squares, then starts again."""
MOST_WHOLE: Final = 16
MOST_VEILED: Final = 4


class Memo:
    def __init__(self) -> None:
        self.values: dict[object, Any] = {}
        self.rays: dict[int, bool] = {}
        self._weight: i64 = 0

    def keep(self, key: object, value: object, squares: i64) -> None:
        self._weight += squares
        if self._weight > MEMO_SQUARES:
            self.values.clear()
            self._weight = squares
        self.values[key] = value

    def clear(self) -> None:
        self.values.clear()
        self.rays.clear()
        self._weight = 0


class RecentMemos:
    """Only the memos that were written last hold anything."""

    def __init__(self, most: i64) -> None:
        self._most = most
        self._memos: list[Memo] = []

    def touch(self, memo: Memo) -> None:
        if memo in self._memos:
            self._memos.remove(memo)
        self._memos.append(memo)
        if len(self._memos) > self._most:
            self._memos.pop(0).clear()


class Steps:
    """What is known about walking among one set of barriers: walls, doors, impassable squares."""

    def __init__(self, barriers: object) -> None:
        self.barriers = barriers
        self.links: dict[int, tuple[int, ...]] = {}
        self.graph: Any = None
        self.ways = Memo()
        self.reaches = Memo()


class Caches:
    """A plan shares them with every plan that the GM's edits make of it."""

    def __init__(self) -> None:
        self.whole = RecentMemos(MOST_WHOLE)
        self.veiled = RecentMemos(MOST_VEILED)
        self.lines = Memo()
        self._steps = Steps(None)

    def steps(self, barriers: object) -> Steps:
        """They are large, so only the last are kept."""
        if self._steps.barriers is not barriers:
            self._steps = Steps(barriers)
        return self._steps
