"""Which seats have a socket open: on this process, and as the others announce it."""

# Compiled with mypyc.

import time
from collections import Counter


class Presence:
    def __init__(self, lifetime: float) -> None:
        self._lifetime = lifetime
        """Other processes announce their seats at each sweep. A silent one is forgotten."""
        self._here: dict[str, Counter[int]] = {}
        self._elsewhere: dict[str, dict[str, tuple[frozenset[int], float]]] = {}

    def of(self, table: str) -> frozenset[int]:
        seats = frozenset(self._here.get(table, ()))
        if table not in self._elsewhere:
            return seats
        return seats.union(*[others for others, _ in self._elsewhere[table].values()])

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

    def receive(self, process: str, table: str, seats: frozenset[int]) -> None:
        self._elsewhere.setdefault(table, {})[process] = (seats, time.monotonic() + self._lifetime)

    def expire(self) -> list[str]:
        """Forget the announcements that were not repeated, and return their tables."""
        now, changed = time.monotonic(), []
        for table, heard in list(self._elsewhere.items()):
            for process in [process for process, (_, until) in heard.items() if until < now]:
                del heard[process]
                changed.append(table)
            if not heard:
                del self._elsewhere[table]
        return changed
