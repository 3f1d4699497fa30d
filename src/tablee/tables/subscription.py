"""One viewer's stream of pushes from a table, such as a WebSocket carries."""

# Compiled with mypyc.

import asyncio

from pydantic_core import to_json

from tablee.tables.live_table import LiveTable
from tablee.tables.presence import Presence
from tablee.tables.pushes import Pushes


class Subscription:
    """`async for push in subscription` ends after `stop`, or raises if access or the table goes.

    Each push is JSON text. Changes that happen while the reader is busy come as one push.
    """

    def __init__(
        self, live: LiveTable, changed: asyncio.Event, presence: Presence, pushes: Pushes
    ) -> None:
        self._live = live
        self._changed = changed
        self._presence = presence
        self._pushes = pushes
        self._stopped = False
        changed.set()

    def stop(self) -> None:
        self._stopped = True
        self._changed.set()

    def __aiter__(self) -> "Subscription":
        return self

    async def __anext__(self) -> str:
        while await self._changed.wait() and not self._stopped:
            self._changed.clear()
            self._live.check()
            push = await self._live.compute(self._pushes.next, self._presence.of(self._live.id))
            if push is not None:
                return to_json(push).decode()
        raise StopAsyncIteration
