"""Run database transactions in threads, so that the event loop never waits on a disk."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, IntegrityError, SQLAlchemyError

from tablee.server.storage.database import TIMEOUT_SECONDS, cause_of
from tablee.tables.errors import Unavailable, reason

T = TypeVar("T")

LONGEST_WAIT = 2 * TIMEOUT_SECONDS

log = logging.getLogger(__name__)


class Transactions:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self._threads = ThreadPoolExecutor(4, "storage")
        self._last_logged = float("-inf")

    async def run(self, work: Callable[[Connection], T]) -> T:
        """Do `work` in one transaction. It may be tried twice.

        Any failure of the database but an IntegrityError is raised as `Unavailable`.
        """
        loop = asyncio.get_running_loop()
        try:
            async with asyncio.timeout(LONGEST_WAIT):
                return await loop.run_in_executor(self._threads, self._transact, work)
        except IntegrityError:
            raise
        except (SQLAlchemyError, TimeoutError) as failure:
            raise self.unavailable(failure) from None

    def unavailable(self, failure: Exception) -> Unavailable:
        """The error for the caller. Its cause is logged, once a minute at most."""
        if time.monotonic() > self._last_logged + 60:
            self._last_logged = time.monotonic()
            log.error("Storage failed: %s", cause_of(failure))
        return Unavailable(reason("storage"))

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        self.engine.dispose()

    def _transact(self, work: Callable[[Connection], T]) -> T:
        """Once more, if the connection had gone stale."""
        try:
            with self.engine.begin() as db:
                return work(db)
        except DBAPIError as failure:
            if not failure.connection_invalidated:
                raise
        with self.engine.begin() as db:
            return work(db)
