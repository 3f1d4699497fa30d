"""Which seats have a socket open: on this process, and as the others announce it."""

import time
from collections import Counter


class Presence:
    def __init__(self, memory: float) -> None:
        self._memory = memory
        """Another process repeats itself at each sweep, and is taken for dead after this long."""
        self._here: dict[str, Counter[int]] = {}
        self._elsewhere: dict[str, dict[str, tuple[frozenset[int], float]]] = {}

    def of(self, table: str) -> frozenset[int]:
        others = (seats for seats, _ in self._elsewhere.get(table, {}).values())
        return frozenset(self.here(table)).union(*others)

    def here(self, table: str) -> list[int]:
        return list(self._here.get(table, ()))

    def tables_here(self) -> list[str]:
        return list(self._here)

    def count(self, table: str, seat: int, sockets: int) -> None:
        """A socket opens (1) or closes (-1)."""
        seats = self._here.pop(table, Counter())
        seats[seat] += sockets
        if +seats:
            self._here[table] = +seats

    def hear(self, process: str, table: str, seats: frozenset[int]) -> None:
        self._elsewhere.setdefault(table, {})[process] = (seats, time.monotonic() + self._memory)

    def expire(self) -> list[str]:
        """Forget what has not been repeated, and say at which tables."""
        now, changed = time.monotonic(), []
        for table, heard in list(self._elsewhere.items()):
            for process in [process for process, (_, until) in heard.items() if until < now]:
                del heard[process]
                changed.append(table)
            if not heard:
                del self._elsewhere[table]
        return changed
