"""The thread that appends to the journals. Appends that arrive during a commit share the next.

It keeps one connection and calls the driver itself: a pool of threads, a pool of connections and
SQLAlchemy's statements would each add to the cost of every move.
"""

import asyncio
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, Generic, TypeVar, cast

from sqlalchemy import PoolProxiedConnection
from sqlalchemy.exc import SQLAlchemyError

from tablee.server.storage.transactions import LONGEST_WAIT, Transactions

T = TypeVar("T")
Statement = tuple[str, Sequence[tuple[object, ...]]]
"""SQL with the driver's placeholders, and the rows to run it on."""


class GroupCommit(Generic[T]):
    def __init__(
        self, transactions: Transactions, statements: Callable[[Sequence[T]], list[Statement]]
    ) -> None:
        self._transactions = transactions
        self._dialect = transactions.engine.dialect
        self._sqlite = self._dialect.name == "sqlite"
        self._driver = self._dialect.loaded_dbapi
        self._statements = statements
        self._queue: SimpleQueue[tuple[T, asyncio.Future[bool]] | None] = SimpleQueue()
        self._connection: PoolProxiedConnection | None = None
        threading.Thread(target=self._serve, name="journal", daemon=True).start()

    async def commit(self, item: T) -> bool:
        """True once it is on disk. False if it breaks a constraint."""
        loop = asyncio.get_running_loop()
        done: asyncio.Future[bool] = loop.create_future()
        timer = loop.call_later(LONGEST_WAIT, _settle, [done], TimeoutError())
        self._queue.put((item, done))
        try:
            return await done
        except (self._driver.Error, SQLAlchemyError, TimeoutError) as failure:
            raise self._transactions.unavailable(failure) from None
        finally:
            timer.cancel()

    def stop(self) -> None:
        self._queue.put(None)

    def _serve(self) -> None:
        stopped = False
        while not stopped:
            waiting = [self._queue.get()]
            while not self._queue.empty():
                waiting.append(self._queue.get())
            stopped = None in waiting
            if group := [each for each in waiting if each and not each[1].done()]:
                self._commit_group(group)
        self._disconnect()

    def _commit_group(self, group: list[tuple[T, asyncio.Future[bool]]]) -> None:
        outcome: bool | Exception = True
        try:
            self._transact([item for item, _ in group])
        except (self._driver.IntegrityError, self._driver.DataError) as failure:
            if len(group) > 1:
                # One of them is at fault, and the others must not fail with it.
                for each in group:
                    self._commit_group([each])
                return
            outcome = False if isinstance(failure, self._driver.IntegrityError) else failure
        except Exception as failure:
            outcome = failure
        futures = [done for _, done in group]
        with suppress(RuntimeError):  # The loop has closed, so nobody waits any more.
            futures[0].get_loop().call_soon_threadsafe(_settle, futures, outcome)

    def _transact(self, items: Sequence[T]) -> None:
        kept, statements = self._connection, self._statements(items)
        db: Any = (kept or self._connect()).driver_connection
        try:
            cursor = db.cursor()
            if self._sqlite and sum(len(rows) for _, rows in statements) > 1:
                cursor.execute("BEGIN")
            for sql, rows in statements:
                cursor.executemany(sql, rows)
            db.commit()
        except self._driver.IntegrityError:
            db.rollback()
            raise
        except Exception as failure:
            stale = kept and self._dialect.is_disconnect(failure, db, None)  # type: ignore[arg-type]
            self._disconnect()
            if not stale:
                raise
            self._transact(items)

    def _connect(self) -> PoolProxiedConnection:
        self._connection = self._transactions.engine.raw_connection()
        if self._sqlite:
            # A lone row then commits by itself, which is one statement in place of three.
            cast(Any, self._connection.driver_connection).isolation_level = None
        return self._connection

    def _disconnect(self) -> None:
        if self._connection is not None:
            self._connection.invalidate()
            self._connection = None


def _settle(futures: Sequence[asyncio.Future[bool]], outcome: bool | Exception) -> None:
    for done in futures:
        if done.done():
            continue
        if isinstance(outcome, Exception):
            done.set_exception(outcome)
        else:
            done.set_result(outcome)
