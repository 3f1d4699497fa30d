"""Send slow jobs to the page, which runs them in the bots' worker or in the coach's."""

import asyncio
import itertools
import pickle
from collections.abc import Callable
from typing import Any, TypeVar, cast

from tablee.tables.errors import JobFailed
from tablee.tables.job_calls import read_answer
from tablee.tables.jobs import Priority

T = TypeVar("T")

Post = Callable[[dict[str, Any]], None]

BOTS = (Priority.BOT_MOVE, Priority.BOTS_ALONE)


class WorkerJobs:
    def __init__(self, post: Post, grace: float) -> None:
        self._post = post
        self._grace = grace
        self._ids = itertools.count()
        self._answers: dict[int, asyncio.Future[bytes | None]] = {}

    async def run(
        self, function: Callable[..., T], *arguments: Any, seconds: float, priority: Priority
    ) -> T:
        id, call = next(self._ids), pickle.dumps((function, arguments))
        job = {"id": id, "queue": "bots" if priority in BOTS else "coach"}
        self._answers[id] = asyncio.get_running_loop().create_future()
        order = {"priority": int(priority), "seconds": seconds + self._grace}
        self._post({"type": "job", "call": call} | job | order)
        try:
            answer = await self._answers[id]
        except asyncio.CancelledError:
            self._post({"type": "cancel-job"} | job)
            raise
        finally:
            del self._answers[id]
        if answer is None:
            raise JobFailed("the worker died or hung, twice")
        return cast(T, read_answer(answer))

    async def in_thread(self, function: Callable[..., T], *arguments: Any) -> T:
        """Pyodide has no threads. The page stays responsive, as this is a worker already."""
        return function(*arguments)

    def finish(self, id: int, answer: bytes | None) -> None:
        if id in self._answers and not self._answers[id].done():
            self._answers[id].set_result(answer)
