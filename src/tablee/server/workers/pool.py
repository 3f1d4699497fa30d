"""Run slow jobs in spawned processes, started on demand and let go when idle."""

import asyncio
import heapq
import itertools
import pickle
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from enum import IntEnum
from typing import Any, TypeVar, cast

from tablee.server.workers import worker
from tablee.server.workers.worker import SIZE

T = TypeVar("T")


class Priority(IntEnum):
    PEOPLE_WAIT = 0
    """A bot's move at a table with people. One worker is kept for these alone."""
    AID = 1
    """Something that a person asked for: a hint, a review, the check of a picture."""
    BOTS_ALONE = 2


class JobFailed(Exception):
    """The worker died, hung, or met something other than a ValueError."""


class _Worker:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self.process = process
        self.idle_since = time.monotonic()

    @classmethod
    async def spawn(cls) -> "_Worker":
        pipe = asyncio.subprocess.PIPE
        command = (sys.executable, "-P", "-m", worker.__name__)
        return cls(await asyncio.create_subprocess_exec(*command, stdin=pipe, stdout=pipe))

    async def call(self, message: bytes, seconds: float) -> bytes:
        calls, answers = self.process.stdin, self.process.stdout
        assert calls is not None and answers is not None
        async with asyncio.timeout(seconds):
            calls.write(SIZE.pack(int(seconds) + 5) + SIZE.pack(len(message)) + message)
            await calls.drain()
            (size,) = SIZE.unpack(await answers.readexactly(SIZE.size))
            return await answers.readexactly(size)

    async def stop(self) -> None:
        with suppress(ProcessLookupError):
            self.process.kill()
        await self.process.wait()


class Workers:
    def __init__(self, size: int, grace: float) -> None:
        self._size = size
        self._grace = grace
        self._idle: list[_Worker] = []
        self._running: list[Priority] = []
        self._queue: list[tuple[Priority, int, asyncio.Future[None]]] = []
        self._arrivals = itertools.count()

    async def run(
        self,
        function: Callable[..., T],
        *arguments: Any,
        seconds: float,
        priority: Priority = Priority.AID,
    ) -> T:
        """Call a module-level function in a worker. Its module should be quick to import.

        A ValueError comes back as one. A job that outlasts `seconds` by the grace is killed.
        """
        message = pickle.dumps((function, arguments))
        turn = asyncio.get_running_loop().create_future()
        heapq.heappush(self._queue, (priority, next(self._arrivals), turn))
        self._admit()
        try:
            await turn
            outcome, value = pickle.loads(await self._call(message, seconds + self._grace))
        finally:
            if not turn.cancelled():
                self._running.remove(priority)
                self._admit()
        if outcome != "done":
            raise (ValueError if outcome == "refused" else JobFailed)(value)
        return cast(T, value)

    async def release(self, idle_for: float = 0) -> None:
        """Stop the workers that have had no job for this many seconds."""
        while self._idle and self._idle[0].idle_since <= time.monotonic() - idle_for:
            await self._idle.pop(0).stop()

    def _admit(self) -> None:
        while self._queue and len(self._running) < self._size:
            priority, _, turn = self._queue[0]
            lesser = sum(each != Priority.PEOPLE_WAIT for each in self._running)
            if priority != Priority.PEOPLE_WAIT and lesser >= self._size - 1:
                return
            heapq.heappop(self._queue)
            if not turn.cancelled():
                self._running.append(priority)
                turn.set_result(None)

    async def _call(self, message: bytes, seconds: float) -> bytes:
        self._idle = [each for each in self._idle if each.process.returncode is None]
        try:
            hired = self._idle.pop() if self._idle else await _Worker.spawn()
        except OSError as failure:
            raise JobFailed(f"no worker could be started: {failure}") from None
        try:
            answer = await hired.call(message, seconds)
        except BaseException as failure:
            await hired.stop()
            if isinstance(failure, TimeoutError):
                raise JobFailed(f"the worker gave no answer in {seconds:g} s") from None
            if isinstance(failure, OSError | EOFError | RuntimeError):
                raise JobFailed("the worker died") from None
            raise
        hired.idle_since = time.monotonic()
        self._idle.append(hired)
        return answer
