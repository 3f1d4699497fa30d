"""How the service runs slow work away from its event loop."""

import asyncio
from collections.abc import Awaitable, Callable
from enum import IntEnum
from typing import Any, Generic, Protocol, TypeVar

T = TypeVar("T")


class Priority(IntEnum):
    """The lowest goes first."""

    BOT_MOVE = 0
    """At a table where people wait for it."""
    HINT = 1
    REVIEW = 2
    UPLOAD = 3
    BOTS_ALONE = 4


class Jobs(Protocol):
    async def run(
        self, function: Callable[..., T], *arguments: Any, seconds: float, priority: Priority
    ) -> T:
        """Call a module-level function in a worker, with arguments that can be pickled.

        A ValueError or a RequestError comes back as one. Any other fault raises JobFailed, as
        does running well past `seconds`. Cancelling the call stops the job.
        """

    async def in_thread(self, function: Callable[..., T], *arguments: Any) -> T:
        """Call a function on this process's objects while the loop goes on, if it has threads."""


class SharedJob(Generic[T]):
    """One run for everyone who waits. It stops when nobody does, and its result is kept."""

    def __init__(self) -> None:
        self._task: asyncio.Future[T] | None = None
        self._waiting = 0

    async def result(self, start: Callable[[], Awaitable[T]]) -> T:
        task = self._task = self._task or asyncio.ensure_future(start())
        self._waiting += 1
        try:
            return await asyncio.shield(task)
        finally:
            self._waiting -= 1
            if not self._waiting and (task.cancel() or task.cancelled() or task.exception()):
                self._task = None
