"""What the processes on one PostgreSQL tell each other, by NOTIFY. On SQLite, nothing.

A notification only wakes a process. One that is lost delays an update until the next sweep.
"""

import asyncio
import json
import logging
import secrets
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeVar

from sqlalchemy import Engine

from tablee.server.storage.database import cause_of
from tablee.tables.journal import Notification

T = TypeVar("T")

CHANNEL = "tablee"
TABLES_A_PAYLOAD = 100  # A payload must stay under 8,000 bytes.

NOTIFY = "SELECT pg_notify(%s, %s)"
"""Run on the rows of `changed` or `present`. They are sent when the transaction commits."""

log = logging.getLogger(__name__)


class Notifications:
    def __init__(self, engine: Engine) -> None:
        self.shared = engine.dialect.name == "postgresql"
        self._engine = engine
        self._process = secrets.token_hex(6)
        self._stopped = threading.Event()

    def changed(self, tables: Sequence[str]) -> list[tuple[str, str]]:
        return [_row(Notification(self._process, changed=some)) for some in _payloads(tables)]

    def present(self, seats: Sequence[tuple[str, Sequence[int]]]) -> list[tuple[str, str]]:
        return [_row(Notification(self._process, present=dict(some))) for some in _payloads(seats)]

    def listen(self, receive: Callable[[Notification], None]) -> None:
        """Call `receive` in the running loop with each notification from another process."""
        if self.shared:
            arguments = (asyncio.get_running_loop(), receive)
            threading.Thread(target=self._listen, args=arguments, daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()

    def _listen(
        self, loop: asyncio.AbstractEventLoop, receive: Callable[[Notification], None]
    ) -> None:
        while not self._stopped.is_set():
            try:
                self._relay(lambda notification: loop.call_soon_threadsafe(receive, notification))
            except Exception as failure:
                log.debug("Not listening to the database: %s", cause_of(failure))
                self._stopped.wait(0.5)

    def _relay(self, deliver: Callable[[Notification], object]) -> None:
        pooled = self._engine.raw_connection()
        connection = pooled.driver_connection
        pooled.detach()
        assert connection is not None
        with connection:
            connection.autocommit = True
            connection.execute(f"LISTEN {CHANNEL}")
            while not self._stopped.is_set():
                for message in connection.notifies(timeout=1):
                    with suppress(ValueError, TypeError):
                        notification = Notification(**json.loads(message.payload))
                        if notification.process != self._process:
                            deliver(notification)


def _payloads(items: Sequence[T]) -> list[Sequence[T]]:
    return [items[at : at + TABLES_A_PAYLOAD] for at in range(0, len(items), TABLES_A_PAYLOAD)]


def _row(notification: Notification) -> tuple[str, str]:
    return CHANNEL, json.dumps(vars(notification))
