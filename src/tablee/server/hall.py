"""All the tables of this process, and the sweep that keeps them up to date."""

import asyncio
import logging
import math
import os
import time
from collections.abc import AsyncIterator, Coroutine, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import partial
from typing import Any

from tablee.server.bots import Bots
from tablee.server.presence import Presence
from tablee.server.refusals import Damaged, Missing, Refused, Unavailable, reason
from tablee.server.room import Proposal, Room, founding
from tablee.server.settings import Limits
from tablee.server.storage.notices import Notice
from tablee.server.storage.store import Store
from tablee.server.tables.entries import Viewer
from tablee.server.tables.lobby import NewTable
from tablee.server.tables.table import Table
from tablee.server.tokens import TABLE_ID, matches
from tablee.server.workers.pool import Workers

KEPT_SECONDS = 300
KEPT_ROOMS = 500
"""Of those that nobody is watching."""

log = logging.getLogger(__name__)


class Hall:
    def __init__(self, store: Store, limits: Limits) -> None:
        self.store = store
        self.limits = limits
        size = max(2, min(limits.workers, os.cpu_count() or 1))
        self.workers = Workers(size, limits.worker_grace_seconds)
        self.presence = Presence(memory=4 * limits.sweep_seconds)
        self._bots = Bots(self.workers, limits)
        self._rooms: dict[str, Room] = {}
        self._tasks: set[asyncio.Task[Any]] = set()
        self._unannounced: set[str] = set()
        self._announcing = asyncio.Event()

    @asynccontextmanager
    async def opened(self) -> AsyncIterator[None]:
        self.store.notices.listen(self._hear)
        self._spawn(self._keep_sweeping())
        self._spawn(self._keep_announcing())
        try:
            yield
        finally:
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)
            await self._bots.stop()
            await self.workers.release()
            await self.store.close()

    def room(self, id: str) -> Room:
        """It may be empty or behind, until it is refreshed or written to."""
        if not TABLE_ID.fullmatch(id):
            raise Missing(reason("no_table"))
        if id not in self._rooms:
            self._rooms[id] = Room(id, self.store, self.limits)
        room = self._rooms[id]
        room.used = time.monotonic()
        return room

    async def read(self, id: str) -> Table:
        return await self.room(id).refresh()

    async def write(self, id: str, propose: Proposal, along: NewTable | None = None) -> Table:
        room = self.room(id)
        if await room.write(propose, along) and along is not None:
            self._adopt(along.table)
        self._bots.attend(room)
        return room.table

    async def create(self, new: NewTable) -> None:
        if not await self.store.append(founding(new, self.limits)):
            raise Unavailable(reason("not_stored"))
        self._adopt(new.table)

    async def delete(self, id: str, token: str | None) -> None:
        room = self.room(id)
        try:
            (await room.refresh()).check_host(token)
        except Damaged:
            header = await self.store.header(id)
            if header is None or not matches(token, header.host):
                raise
        await self.store.delete(id)
        room.close(Missing(reason("no_table")))

    @contextmanager
    def watching(self, room: Room, viewer: Viewer) -> Iterator[asyncio.Event]:
        """An event that is set whenever the table or its company may have changed."""
        changed = asyncio.Event()
        room.watchers[changed] = viewer
        self._count(room, viewer, 1)
        try:
            yield changed
        finally:
            del room.watchers[changed]
            room.used = time.monotonic()
            self._count(room, viewer, -1)

    def _adopt(self, table: Table) -> None:
        room = self.room(table.id)
        if not room.loaded and room.idle:
            room.adopt(table)
            self._bots.attend(room)

    def _count(self, room: Room, viewer: Viewer, sockets: int) -> None:
        if viewer is not None:
            self.presence.count(room.id, viewer, sockets)
            room.wake()
            self._announce([room.id])

    def _announce(self, ids: list[str]) -> None:
        if self.store.notices.shared:
            self._unannounced.update(ids)
            self._announcing.set()

    async def _keep_announcing(self) -> None:
        """One at a time, so that the others hear of comings and goings in order."""
        while await self._announcing.wait():
            self._announcing.clear()
            seats = [(id, self.presence.here(id)) for id in self._unannounced]
            self._unannounced.clear()
            if seats:
                with suppress(Unavailable):
                    await self.store.run(partial(self.store.notices.present, seats=seats))

    def _hear(self, notice: Notice) -> None:
        for id in notice.changed:
            if id in self._rooms and self._rooms[id].watchers:
                self._spawn(_catch_up(self._rooms[id]))
        for id, seats in notice.present.items():
            self.presence.hear(notice.process, id, frozenset(seats))
            if id in self._rooms:
                self._rooms[id].wake()

    def _spawn(self, work: Coroutine[Any, Any, object]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _keep_sweeping(self) -> None:
        # At the start, whoever was to play for the bots may be the process that this one replaces.
        due = math.inf
        while True:
            try:
                await self._tidy()
                await self._catch_up_watched()
                await self._wake_bots(due)
            except Unavailable:
                pass
            except Exception:
                log.exception("The sweep failed")
            await asyncio.sleep(self.limits.sweep_seconds)
            due = time.time()

    async def _tidy(self) -> None:
        self._announce(self.presence.tables_here())
        for id in self.presence.expire():
            if id in self._rooms:
                self._rooms[id].wake()
        idle = [r for r in self._rooms.values() if r.idle and r.id not in self._bots.playing]
        idle.sort(key=lambda room: room.used, reverse=True)
        stale = time.monotonic() - KEPT_SECONDS
        for rank, room in enumerate(idle):
            if rank >= KEPT_ROOMS or room.used < stale or isinstance(room.failure, Missing):
                del self._rooms[room.id]
        await self.workers.release(self.limits.worker_idle_seconds)

    async def _catch_up_watched(self) -> None:
        """In case a notice was lost, or a commit landed whose answer did not."""
        watched = [room for room in self._rooms.values() if room.watchers]
        if watched:
            lengths = await self.store.lengths([room.id for room in watched])
            for room in watched:
                if lengths.get(room.id, math.inf) > room.table.length:
                    await _catch_up(room)

    async def _wake_bots(self, due: float) -> None:
        for id in await self.store.waiting_on_bots(due):
            if id not in self._bots.playing and await _catch_up(room := self.room(id)):
                self._bots.attend(room)


async def _catch_up(room: Room) -> bool:
    try:
        await room.refresh()
    except Refused:
        return False
    return True
