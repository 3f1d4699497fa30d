"""Play the bots' seats: ask a worker, and write its answer as a person's would be."""

import asyncio
import logging
import pickle
import time
from functools import partial

from tablee.server.refusals import Conflict, Refused
from tablee.server.room import Room
from tablee.server.settings import Limits
from tablee.server.tables.acts import DICE, play
from tablee.server.tables.seating import bots_alone
from tablee.server.tables.table import Table
from tablee.server.workers.pool import JobFailed, Priority, Workers
from tablee.server.workers.thinking import pack, think

REST_AFTER_A_FAULT = 30

log = logging.getLogger(__name__)


class Bots:
    def __init__(self, workers: Workers, limits: Limits) -> None:
        self._workers = workers
        self._seconds = limits.bot_seconds
        self._longest = limits.journal_entries
        self.playing: dict[str, asyncio.Task[None]] = {}

    def attend(self, room: Room) -> None:
        """Play at this table for as long as it waits on a bot."""
        needed = room.table.next_bot() is not None and room.table.length < self._longest
        if needed and room.id not in self.playing:
            self.playing[room.id] = asyncio.create_task(self._play(room))

    async def stop(self) -> None:
        tasks = list(self.playing.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _play(self, room: Room) -> None:
        table = room.table
        try:
            packed_game = pickle.dumps(table.game)
            while room.failure is None and (seat := table.next_bot()) is not None:
                await self._move(room, seat, packed_game)
        except Refused as refusal:
            log.debug("The bots of table %s wait for the next sweep: %s", room.id, refusal)
        except Exception:
            log.exception("The bots of table %s cannot play", room.id)
            await asyncio.sleep(REST_AFTER_A_FAULT)
        finally:
            del self.playing[room.id]

    async def _move(self, room: Room, seat: int, packed_game: bytes) -> None:
        table = room.table
        decision, began = table.decision(seat) or "", time.monotonic()
        move = await self._choose(table, seat, packed_game)
        if bots_alone(table.seats):
            await asyncio.sleep(began + table.setup.pace - time.monotonic())
        try:
            await room.write(partial(play, seat=seat, decision=decision, text=move, bot=True))
        except Conflict:
            log.debug("A bot's answer came late at table %s, and is dropped", room.id)

    async def _choose(self, table: Table, seat: int, packed_game: bytes) -> str:
        name, known = table.bot_to_move(seat), table.state.imagine(seat)
        priority = Priority.BOTS_ALONE if bots_alone(table.seats) else Priority.PEOPLE_WAIT
        try:
            job = (name, pack(known, packed_game), seat, self._seconds)
            return await self._workers.run(think, *job, seconds=self._seconds, priority=priority)
        except (JobFailed, ValueError) as failure:
            log.warning("The bot %s plays at random at table %s: %s", name, table.id, failure)
            return known.notation(seat, DICE.choice(known.moves(seat)))
