"""Put a table with seeded dice, and its first moves, in the database of a running server."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from random import Random, SystemRandom
from unittest.mock import patch

from tablee.server.storage.database import open_database
from tablee.server.storage.sql_journal import SqlJournal
from tablee.server.storage.transactions import Transactions
from tablee.tables.limits import Limits
from tablee.tables.service import TableService
from tests.tables.driver import InlineJobs, Table


def seeded_table(server, game, people, moves=(), seed=0, **options):
    """A move is its notation, or a function that picks one from the mover's table."""

    async def store():
        transactions = Transactions(open_database(server.database))
        journal = SqlJournal(transactions, Limits())
        service = TableService(journal, InlineJobs(), Limits())
        async with service.running():
            table = await Table.create(service, game, ["human"] * people, options=options)
            for move in moves:
                seat = (await table.look())["to_move"][0]
                await table.play(seat, move(await table.look(seat)) if callable(move) else move)
        await journal.close()
        transactions.close()
        return table

    # Playwright holds this thread's event loop.
    with (
        patch.object(SystemRandom, "randrange", Random(seed).randrange),
        ThreadPoolExecutor() as pool,
    ):
        return pool.submit(asyncio.run, store()).result()
