"""A table in this process's memory: it catches up with the journal, and writes to it."""

import asyncio
import logging
import time
from collections.abc import Callable

from tablee.engine.state import State
from tablee.server.refusals import Damaged, Missing, Refused, TooMany, Unavailable, reason
from tablee.server.settings import Limits
from tablee.server.storage.store import Append, BotsTurn, Header, Store
from tablee.server.tables.entries import Viewer, read_entry, read_setup, write_entry, write_setup
from tablee.server.tables.lobby import NewTable
from tablee.server.tables.seating import Seats, bots_alone, next_bot, reseated
from tablee.server.tables.table import Change, Table

MOST_RACES = 100

log = logging.getLogger(__name__)

Proposal = Callable[[Table], Change | None]
"""Checks a request against the table and changes nothing. None means that it is already done."""


class Room:
    table: Table

    def __init__(self, id: str, store: Store, limits: Limits) -> None:
        self.id = id
        self.loaded = False
        self.failure: Refused | None = None
        """Why this table cannot be served: it is gone, or damaged."""
        self.watchers: dict[asyncio.Event, Viewer] = {}
        self.used = time.monotonic()
        self._store = store
        self._limits = limits
        self._lock = asyncio.Lock()

    @property
    def idle(self) -> bool:
        return not self.watchers and not self._lock.locked()

    def adopt(self, table: Table) -> None:
        self.table, self.loaded = table, True

    def wake(self) -> None:
        for watcher in self.watchers:
            watcher.set()

    def close(self, failure: Refused) -> None:
        self.failure = failure
        self.wake()

    def check(self) -> None:
        if self.failure is not None:
            raise type(self.failure)(self.failure.reason)

    async def refresh(self) -> Table:
        async with self._lock:
            await self._catch_up()
        return self.table

    async def write(self, propose: Proposal, along: NewTable | None = None) -> bool:
        """Append what is proposed, with a new table if one comes `along`. False if nothing is.

        Winning the next number proves that the table was up to date, so a first try reads nothing.
        A refusal or a repeat is believed only after catching up.
        """
        async with self._lock:
            self.check()
            for attempt in range(0 if self.loaded else 1, MOST_RACES):
                if attempt:
                    await self._catch_up()
                try:
                    change = propose(self.table)
                except (Refused, ValueError):
                    if attempt:
                        raise
                    continue
                if change is None and attempt:
                    return False
                if change is not None and await self._append(change, along):
                    self.table.absorb(change)
                    self.wake()
                    return True
        raise Unavailable(reason("busy"))

    async def _append(self, change: Change, along: NewTable | None) -> bool:
        table, entry = self.table, change.entry
        # Chat stops sooner, so that it cannot use up a game's journal.
        most = self._limits.journal_entries // (2 if entry.kind == "chat" else 1)
        if table.length >= most:
            raise TooMany(reason("journal_full", most=most))
        turn = None
        if entry.kind == "start" or table.status != "lobby":
            seats, state = reseated(table.seats, entry), change.state or table.state
            turn = _bots_turn(table, seats, state, self._limits)
        listed = turn is not None or table.next_bot() is not None
        appends = [Append(table.id, table.length, [write_entry(entry)], turn, listed)]
        if along is not None:
            appends.append(founding(along, self._limits))
        return await self._store.append(*appends)

    async def _catch_up(self) -> None:
        self.check()
        header = None if self.loaded else await self._store.header(self.id)
        rows = None
        if self.loaded or header:
            rows = await self._store.entries(self.id, self.table.length if self.loaded else 0)
        if rows is None:
            self.close(Missing(reason("no_table")))
        else:
            try:
                await self._take_in(header, rows)
            except Exception as fault:
                # The cause may quote a secret move, so only the operator reads it.
                log.error("Table %s cannot be read: %r", self.id, fault)
                self.close(Damaged(reason("damaged")))
        self.check()

    async def _take_in(self, header: Header | None, rows: list[tuple[int, str]]) -> None:
        table = Table(self.id, header.host, read_setup(header.setup)) if header else self.table
        for number, text in rows:
            if number != table.length + 1:
                raise ValueError(f"entry {table.length + 1} is missing")
            table.replay(read_entry(text))
            # Sockets get a push for each entry, and a long journal holds up no other table.
            self.wake()
            if self.watchers or number % 16 == 0:
                await asyncio.sleep(0)
        self.adopt(table)


def founding(new: NewTable, limits: Limits) -> Append:
    table = new.table
    playing = table.status == "playing"
    turn = _bots_turn(table, table.seats, table.state, limits) if playing else None
    entries = [write_entry(entry) for entry in new.entries]
    return Append(table.id, 0, entries, turn, header=Header(table.host, write_setup(table.setup)))


def _bots_turn(table: Table, seats: Seats, state: State, limits: Limits) -> BotsTurn | None:
    """The process that writes an entry plays the bots' answer. Others leave it time to."""
    if next_bot(seats, state) is None:
        return None
    alone = bots_alone(seats)
    return BotsTurn(time.time() + limits.bot_seconds + table.setup.pace * alone, alone)
