"""Who does the work: this process, spawned workers or a Dask cluster. Games come back in order."""

import io
import signal
import threading
from collections import deque
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

from tablee.engine.bot import Bot, RandomBot
from tablee.engine.errors import quoted
from tablee.lab.plan import Plan, count_of
from tablee.lab.runner import Runner, Stretch

MOST_WORKERS = 256
LONGEST_STRETCH = 20_000
STRETCHES_AHEAD = 4
"""For each worker: enough to keep it busy while an earlier stretch is awaited."""

_one_at_a_time = threading.Lock()


class Crew:
    """This process alone."""

    stretch_seconds = 0.1

    def play(self, runner: Runner, first: int, stop: int) -> Generator[Stretch, None, None]:
        size = 1
        while first < stop:
            stretch = runner.play(first, min(first + size, stop))
            yield stretch
            first += size
            size = self.next_size(stretch)

    def next_size(self, last: Stretch) -> int:
        games = len(last.steps)
        fitting = int(games * self.stretch_seconds / max(last.seconds, 1e-9))
        return max(1, min(fitting, 8 * games, LONGEST_STRETCH))

    def close(self) -> None:
        """Stop the work in hand, and let the workers go."""


class RemoteCrew(Crew):
    """Other processes. The number of stretches under way is bounded, and so is memory."""

    stretch_seconds = 0.2
    workers: int

    def submit(self, parcel: bytes, first: int, stop: int) -> Any:
        """A future for `play_parcel`."""
        raise NotImplementedError

    def collect(self, future: Any) -> Stretch:
        raise NotImplementedError

    def play(self, runner: Runner, first: int, stop: int) -> Generator[Stretch, None, None]:
        parcel = _pack(runner.plan)
        pending: deque[Any] = deque()
        size = 1
        while first < stop or pending:
            while first < stop and len(pending) < STRETCHES_AHEAD * self.workers:
                # The last stretches are short, so that the workers end together.
                end = first + max(1, min(size, (stop - first) // self.workers))
                pending.append(self.submit(parcel, first, end))
                first = end
            stretch = self.collect(pending.popleft())
            size = self.next_size(stretch)
            yield stretch


class Pool(RemoteCrew):
    """loky spawns workers that need no `if __name__` guard in the caller's script."""

    IDLE_SECONDS = 120
    """A worker whose parent was killed leaves after this long."""

    def __init__(self, workers: int) -> None:
        from loky import ProcessPoolExecutor  # type: ignore[import-untyped]

        self.workers = workers
        self._executor = ProcessPoolExecutor(
            workers,
            timeout=self.IDLE_SECONDS,
            initializer=signal.signal,
            initargs=(signal.SIGINT, signal.SIG_IGN),
        )

    def submit(self, parcel: bytes, first: int, stop: int) -> Any:
        with self._minding_the_workers():
            return self._executor.submit(play_parcel, parcel, first, stop)

    def collect(self, future: Any) -> Stretch:
        with self._minding_the_workers():
            stretch: Stretch = future.result()
        return stretch

    def close(self) -> None:
        self._executor.shutdown(kill_workers=True)

    @contextmanager
    def _minding_the_workers(self) -> Iterator[None]:
        from loky import BrokenProcessPool

        try:
            yield
        except BrokenProcessPool as failure:
            raise CrewLost("a worker died: it was killed, or a bot crashed it") from failure


class CrewLost(ValueError):
    """The workers are gone. The games that came back are still good."""


@contextmanager
def hire(workers: object = 1, cluster: object = None) -> Iterator[Crew]:
    count = count_of(workers, "workers", MOST_WORKERS)
    crew: Crew
    if cluster is None:
        crew = Crew() if count == 1 else Pool(count)
    elif count > 1:
        raise ValueError("give workers or a cluster, not both")
    elif not isinstance(cluster, str):
        raise ValueError(f"a cluster is its scheduler's address, not {quoted(cluster)}")
    else:
        from tablee.lab.cluster import Cluster

        crew = Cluster(cluster)
    try:
        yield crew
    finally:
        crew.close()


def play_parcel(parcel: bytes, first: int, stop: int) -> Stretch:
    """What a worker runs. Its threads, if it has several, share its bots."""
    with _one_at_a_time:
        return _unpack(parcel).play(first, stop)


@lru_cache(maxsize=2)
def _unpack(parcel: bytes) -> Runner:
    import cloudpickle  # type: ignore[import-untyped]

    return Runner(cloudpickle.loads(parcel))


def _pack(plan: Plan) -> bytes:
    """cloudpickle sends a class that was defined in a notebook along with its object."""
    import cloudpickle

    class Packer(cloudpickle.Pickler):  # type: ignore[misc]
        def reducer_override(self, value: Any) -> Any:
            if isinstance(value, RandomBot):
                return type(value), (value.game, 0)
            if isinstance(value, Bot):
                fields: Any = value.__getstate__()
                fields = {**fields, **getattr(value, "__dict__", {})}
                # Streams cannot be pickled, and need not be: each game seeds them again.
                del fields["streams"]
                return _rebuild, (type(value), fields)
            return super().reducer_override(value)

    parcel = io.BytesIO()
    try:
        Packer(parcel).dump(plan)
    except Exception as failure:
        raise ValueError(f"these bots cannot be sent to other processes: {failure}") from failure
    return parcel.getvalue()


def _rebuild(kind: Any, fields: dict[str, Any]) -> object:
    """Pickle alone would lose the fields that a Python subclass adds to a compiled class."""
    bot = kind.__new__(kind)
    Bot.__init__(bot, fields["game"], 0)
    for name, value in fields.items():
        setattr(bot, name, value)
    return bot
