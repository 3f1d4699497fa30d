"""Read and append to the journals, in threads, so that the request loop never waits on a disk."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import TypeVar

from sqlalchemy import Connection, Engine, bindparam, delete, func, insert, select
from sqlalchemy.exc import DBAPIError, IntegrityError, SQLAlchemyError

from tablee.server.refusals import Unavailable, reason
from tablee.server.storage.database import PATIENCE, cause_of
from tablee.server.storage.notices import Notices
from tablee.server.storage.schema import journal, tables, waiting

T = TypeVar("T")

log = logging.getLogger(__name__)

_NEW_TABLE, _NEW_ENTRY, _NOW_WAITING = insert(tables), insert(journal), insert(waiting)
_NOT_WAITING = delete(waiting).where(waiting.c.table_id == bindparam("id"))
_NEWER = (journal.c.table_id == tables.c.id) & (journal.c.number > bindparam("after"))
_ENTRIES = (
    select(journal.c.number, journal.c.entry)
    .select_from(tables.outerjoin(journal, _NEWER))
    .where(tables.c.id == bindparam("id"))
    .order_by(journal.c.number)
)
_LENGTH = select(func.max(journal.c.number)).where(journal.c.table_id == tables.c.id)
_LENGTHS = select(tables.c.id, _LENGTH.scalar_subquery()).where(
    tables.c.id.in_(bindparam("ids", expanding=True))
)


@dataclass(frozen=True)
class Header:
    host: str
    setup: str


@dataclass(frozen=True)
class BotsTurn:
    due: float
    bots_alone: bool


@dataclass(frozen=True)
class Append:
    """Entries that follow the first `after` of a journal. With a header, the table is new."""

    table: str
    after: int
    entries: Sequence[str]
    bots_turn: BotsTurn | None
    may_be_listed: bool = False
    """The table may have a row in `waiting`, which this replaces."""
    header: Header | None = None


class Store:
    """Any failure of the database is raised as `Unavailable`."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.notices = Notices(engine)
        self._threads = ThreadPoolExecutor(4, "storage")
        self._queue: list[tuple[Sequence[Append], asyncio.Future[bool]]] = []
        self._flushing: asyncio.Task[None] | None = None
        self._last_complaint = float("-inf")

    async def run(self, work: Callable[[Connection], T]) -> T:
        """Do `work` in one transaction. It may be tried twice, if a connection had gone stale."""
        loop = asyncio.get_running_loop()
        try:
            async with asyncio.timeout(2 * PATIENCE):
                return await loop.run_in_executor(self._threads, self._transact, work)
        except IntegrityError:
            raise
        except (SQLAlchemyError, TimeoutError) as failure:
            if time.monotonic() > self._last_complaint + 60:
                self._last_complaint = time.monotonic()
                log.error("Storage failed: %s", cause_of(failure))
            raise Unavailable(reason("storage")) from None

    async def append(self, *appends: Append) -> bool:
        """True once they are all on disk. False when another writer took a number first.

        Those that arrive during a commit share the next one, and so its wait for the disk.
        """
        done = asyncio.get_running_loop().create_future()
        self._queue.append((appends, done))
        if self._flushing is None or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        return bool(await done)

    async def header(self, table: str) -> Header | None:
        query = select(tables.c.host, tables.c.setup).where(tables.c.id == table)
        row = await self.run(lambda db: db.execute(query).first())
        return None if row is None else Header(*row)

    async def entries(self, table: str, after: int) -> list[tuple[int, str]] | None:
        """The newer entries with their numbers, or None for a table that is gone."""
        rows = await self.run(lambda db: db.execute(_ENTRIES, {"id": table, "after": after}).all())
        return [(number, text) for number, text in rows if number is not None] if rows else None

    async def lengths(self, ids: Sequence[str]) -> dict[str, int]:
        """How many entries each of these tables has, unless it is gone."""
        rows = await self.run(lambda db: db.execute(_LENGTHS, {"ids": ids}).all())
        return {table: length or 0 for table, length in rows}

    async def waiting_on_bots(self, due: float) -> Sequence[str]:
        """People's tables come first."""
        query = select(waiting.c.table_id).where(waiting.c.due <= due)
        query = query.order_by(waiting.c.bots_alone, waiting.c.due)
        return await self.run(lambda db: db.scalars(query).all())

    async def delete(self, table: str) -> None:
        def work(db: Connection) -> None:
            db.execute(delete(tables).where(tables.c.id == table))
            self.notices.changed(db, [table])

        await self.run(work)

    async def ping(self) -> None:
        await self.run(lambda db: db.execute(select(tables.c.id).limit(1)).all())

    async def close(self) -> None:
        if self._flushing is not None:
            await self._flushing
        self.notices.stop()
        self._threads.shutdown(wait=False, cancel_futures=True)
        self.engine.dispose()

    def _transact(self, work: Callable[[Connection], T]) -> T:
        try:
            with self.engine.begin() as db:
                return work(db)
        except DBAPIError as failure:
            if not failure.connection_invalidated:
                raise
        with self.engine.begin() as db:
            return work(db)

    async def _flush(self) -> None:
        while self._queue:
            batch, self._queue = self._queue, []
            try:
                together = await self._commit([each for appends, _ in batch for each in appends])
                for appends, done in batch:
                    won = together or (len(batch) > 1 and await self._commit(appends))
                    if not done.done():
                        done.set_result(won)
            except Exception as failure:
                for _, done in batch:
                    if not done.done():
                        done.set_exception(failure)

    async def _commit(self, appends: Sequence[Append]) -> bool:
        # In one order, so that two processes never hold each other's locks.
        ordered = sorted(appends, key=lambda each: each.table)
        try:
            await self.run(lambda db: self._write(db, ordered))
        except IntegrityError:
            return False
        return True

    def _write(self, db: Connection, appends: Sequence[Append]) -> None:
        now = time.time()
        headers = [{"id": a.table, "created": now, **vars(a.header)} for a in appends if a.header]
        entries = [
            {"table_id": a.table, "number": number, "written": now, "entry": entry}
            for a in appends
            for number, entry in enumerate(a.entries, a.after + 1)
        ]
        served = [{"id": a.table} for a in appends if a.may_be_listed]
        turns = [{"table_id": a.table, **vars(a.bots_turn)} for a in appends if a.bots_turn]
        for statement, rows in (
            (_NEW_TABLE, headers),
            (_NEW_ENTRY, entries),
            (_NOT_WAITING, served),
            (_NOW_WAITING, turns),
        ):
            if rows:
                db.execute(statement, rows)
        self.notices.changed(db, [a.table for a in appends if not a.header])
