"""The service's `Journal` on SQLite or PostgreSQL."""

import asyncio
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from sqlalchemy import Connection, bindparam, delete, func, insert, select
from sqlalchemy.exc import IntegrityError

from tablee.server.storage import document_store
from tablee.server.storage.notifications import Notifications
from tablee.server.storage.schema import journal, tables, waiting
from tablee.server.storage.transactions import Transactions
from tablee.tables.errors import Unavailable
from tablee.tables.jobs import SharedJob
from tablee.tables.journal import Append, Header, Notification
from tablee.tables.limits import Limits
from tablee.tables.tokens import new_table_id

ENTRIES_A_COMMIT = 1000
BYTES_A_COMMIT = 2**20
"""A long record is stored in parts: moves at other tables commit in between."""
PROBE_BYTES = 16_000
"""More than a page, so that the probe needs room of its own."""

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

_Sized = tuple[Append, int]
"""With the size of its whole table, if that is new."""


class SqlJournal:
    def __init__(self, transactions: Transactions, limits: Limits) -> None:
        self._run = transactions.run
        self._limits = limits
        self._notifications = Notifications(transactions.engine)
        self._queue: list[tuple[Sequence[_Sized], asyncio.Future[bool]]] = []
        self._flushing: asyncio.Task[None] | None = None
        self._probe: SharedJob[None] = SharedJob()
        self.shared = self._notifications.shared

    async def append(self, *appends: Append) -> bool:
        new = next((each for each in appends if each.header), None)
        if new is None:
            return await self._enqueue([(each, 0) for each in appends])
        size = new.size
        await self._run(partial(document_store.check_room, more=size, limits=self._limits))
        first, *rest = _in_parts(new)
        if not await self._enqueue([(first if it is new else it, size) for it in appends]):
            return False
        # Nobody knows the new table's id yet, so nobody sees it half stored.
        try:
            for part in rest:
                await self._enqueue([(part, 0)])
        except BaseException:
            with suppress(Unavailable):
                await self.delete(new.table)
            raise
        return True

    async def header(self, table: str) -> Header | None:
        query = select(tables.c.host, tables.c.setup).where(tables.c.id == table)
        row = await self._run(lambda db: db.execute(query).first())
        return None if row is None else Header(*row)

    async def entries(self, table: str, after: int) -> list[tuple[int, str]] | None:
        def read(db: Connection) -> list[tuple[int, str]] | None:
            rows = db.execute(_ENTRIES, {"id": table, "after": after}).all()
            return [(number, text) for number, text in rows if number is not None] if rows else None

        return await self._run(read)

    async def lengths(self, tables: Sequence[str]) -> dict[str, int]:
        rows = await self._run(lambda db: db.execute(_LENGTHS, {"ids": tables}).all())
        return {table: length or 0 for table, length in rows}

    async def waiting_on_bots(self, due: float) -> Sequence[str]:
        query = select(waiting.c.table_id).where(waiting.c.due <= due)
        query = query.order_by(waiting.c.bots_alone, waiting.c.due)
        return await self._run(lambda db: db.scalars(query).all())

    async def delete(self, table: str) -> None:
        def work(db: Connection) -> None:
            borrowed = document_store.lent(db, table)
            db.execute(delete(tables).where(tables.c.id == table))
            if borrowed:
                document_store.delete_unused_pictures(db)
            self._notifications.changed(db, [table])

        await self._run(work)

    def listen(self, receive: Callable[[Notification], None]) -> None:
        self._notifications.listen(receive)

    async def announce(self, present: Mapping[str, Sequence[int]]) -> None:
        await self._run(partial(self._notifications.present, seats=list(present.items())))

    async def check_writable(self) -> None:
        """Commit a table that is written and deleted at once: a read would pass where moves fail.

        Callers at the same moment share one commit.
        """

        def work(db: Connection) -> None:
            probe = Append(new_table_id(), 0, ["." * PROBE_BYTES], header=Header("", ""))
            self._write(db, [(probe, 0)])
            db.execute(delete(tables).where(tables.c.id == probe.table))

        probe = self._probe
        try:
            await probe.result(partial(self._run, work))
        finally:
            if probe is self._probe:
                self._probe = SharedJob()

    async def close(self) -> None:
        if self._flushing is not None:
            await self._flushing
        self._notifications.stop()

    async def _enqueue(self, appends: Sequence[_Sized]) -> bool:
        """Appends that arrive during a commit share the next one, and so its wait for the disk."""
        done: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._queue.append((appends, done))
        if self._flushing is None or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        return await done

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

    async def _commit(self, appends: Sequence[_Sized]) -> bool:
        # Always in the same order, so that two processes never deadlock.
        ordered = sorted(appends, key=lambda each: each[0].table)
        try:
            await self._run(lambda db: self._write(db, ordered))
        except IntegrityError:
            return False
        return True

    def _write(self, db: Connection, sized: Sequence[_Sized]) -> None:
        now, appends = time.time(), [each for each, _ in sized]
        headers = [
            {"id": a.table, "created": now, "size": size, **vars(a.header)}
            for a, size in sized
            if a.header
        ]
        entries = [
            {"table_id": a.table, "number": number, "written": now, "entry": entry}
            for a in appends
            for number, entry in enumerate(a.entries, a.after + 1)
        ]
        cleared = [{"id": a.table} for a in appends if a.clears_bot_turn]
        turns = [{"table_id": a.table, **vars(a.bot_turn)} for a in appends if a.bot_turn]
        for statement, rows in (
            (_NEW_TABLE, headers),
            (_NEW_ENTRY, entries),
            (_NOT_WAITING, cleared),
            (_NOW_WAITING, turns),
        ):
            if rows:
                db.execute(statement, rows)
        for each in appends:
            if each.pictures:
                document_store.lend(db, each.table, each.pictures)
        self._notifications.changed(db, [a.table for a in appends if not a.header])


def _in_parts(new: Append) -> Iterator[Append]:
    """The header goes with the first part, and the bot's turn with the last."""
    part, start, size = replace(new, bot_turn=None), 0, 0
    for number, entry in enumerate(new.entries):
        if number - start == ENTRIES_A_COMMIT or size > BYTES_A_COMMIT:
            yield replace(part, entries=new.entries[start:number])
            part, start, size = Append(new.table, number, ()), number, 0
        size += len(entry)
    yield replace(part, entries=new.entries[start:], bot_turn=new.bot_turn)
