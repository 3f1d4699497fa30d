"""The service's `Jobs` on a server: worker processes, started on demand and stopped when idle."""

import asyncio
import bisect
import os
import pickle
import sys
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from typing import Any, TypeVar, cast

from tablee.server.workers import worker
from tablee.server.workers.worker import SIZE
from tablee.tables.errors import JobFailed
from tablee.tables.job_calls import read_answer
from tablee.tables.jobs import Priority
from tablee.tables.limits import Limits

T = TypeVar("T")


THREADS = 16
"""For slow rules. They share one core, and are many so that no table waits for a thread."""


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


class WorkerPool:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._size = max(2, min(limits.workers, os.cpu_count() or 1))
        self._threads = ThreadPoolExecutor(THREADS, "rules")
        self._idle: list[_Worker] = []
        self._running: list[Priority] = []
        self._queue: list[tuple[Priority, asyncio.Future[None]]] = []

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        stopping = asyncio.create_task(self._keep_stopping_idle())
        try:
            yield
        finally:
            stopping.cancel()
            self._threads.shutdown(wait=False, cancel_futures=True)
            await self._stop_idle(0)

    async def run(
        self, function: Callable[..., T], *arguments: Any, seconds: float, priority: Priority
    ) -> T:
        """The function's module should be quick to import. A job that overruns is killed."""
        turn = asyncio.get_running_loop().create_future()
        message = pickle.dumps((function, arguments))
        bisect.insort(self._queue, (priority, turn), key=lambda each: each[0])
        self._admit()
        try:
            await turn
            answer = await self._call(message, seconds + self._limits.worker_grace_seconds)
        finally:
            if not turn.cancelled():
                self._running.remove(priority)
                self._admit()
        return cast(T, read_answer(answer))

    async def in_thread(self, function: Callable[..., T], *arguments: Any) -> T:
        future = asyncio.get_running_loop().run_in_executor(self._threads, function, *arguments)
        try:
            return await asyncio.shield(future)
        except asyncio.CancelledError:
            # A thread cannot be stopped, and the caller's lock must outlast it.
            await asyncio.gather(future, return_exceptions=True)
            raise

    async def _keep_stopping_idle(self) -> None:
        while True:
            await asyncio.sleep(self._limits.sweep_seconds)
            await self._stop_idle(self._limits.worker_idle_seconds)

    async def _stop_idle(self, seconds: float) -> None:
        while self._idle and self._idle[0].idle_since <= time.monotonic() - seconds:
            await self._idle.pop(0).stop()

    def _admit(self) -> None:
        queue, self._queue = self._queue, []
        for priority, turn in queue:
            if turn.cancelled():
                continue
            if self._has_room(priority):
                self._running.append(priority)
                turn.set_result(None)
            else:
                self._queue.append((priority, turn))

    def _has_room(self, priority: Priority) -> bool:
        """One job of each kind may always run, so that no kind waits for the end of another's."""
        reserved = 0 if priority == Priority.BOT_MOVE else 1
        return priority not in self._running or len(self._running) < self._size - reserved

    async def _call(self, message: bytes, seconds: float) -> bytes:
        self._idle = [each for each in self._idle if each.process.returncode is None]
        try:
            chosen = self._idle.pop() if self._idle else await _Worker.spawn()
        except OSError as failure:
            raise JobFailed(f"no worker could be started: {failure}") from None
        try:
            answer = await chosen.call(message, seconds)
        except BaseException as failure:
            await chosen.stop()
            if isinstance(failure, TimeoutError):
                raise JobFailed(f"the worker gave no answer in {seconds:g} s") from None
            if isinstance(failure, OSError | EOFError | RuntimeError):
                raise JobFailed("the worker died") from None
            raise
        chosen.idle_since = time.monotonic()
        self._idle.append(chosen)
        return answer
