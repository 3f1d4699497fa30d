"""The outcome of each game, kept on disk past a point, so that memory stays flat."""

import marshal
import os
import tempfile
import weakref
from collections.abc import Iterable, Iterator
from typing import Any

IN_MEMORY = 2**18

Page = tuple[list[int], list[tuple[float, ...] | None], list[int]]
"""For games in a row: their steps, their results, and the numbers of those that failed."""


class Ledger:
    def __init__(self, pages: Iterable[Page] = ()) -> None:
        self._file = tempfile.SpooledTemporaryFile(IN_MEMORY)  # noqa: SIM115
        weakref.finalize(self, self._file.close)
        for page in pages:
            self.add(page)

    def add(self, page: Page) -> None:
        data = marshal.dumps(page)
        self._file.seek(0, os.SEEK_END)
        self._file.write(len(data).to_bytes(4) + data)

    def __iter__(self) -> Iterator[Page]:
        place = 0
        while True:
            self._file.seek(place)
            size = int.from_bytes(self._file.read(4))
            if not size:
                return
            place += 4 + size
            yield marshal.loads(self._file.read(size))

    def __reduce__(self) -> tuple[Any, ...]:
        return (Ledger, (list(self),))
