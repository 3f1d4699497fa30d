"""The executor for Dask distributed, whose scheduler gives a lost worker's games to another."""

import logging
from typing import Any

from tablee.engine.errors import quoted
from tablee.lab.executors import RemoteExecutor, WorkersLost, play_chunk
from tablee.lab.runner import Chunk

CONNECT_TIMEOUT_SECONDS: float = 5
WORKER_TIMEOUT_SECONDS: float = 10


class DaskExecutor(RemoteExecutor):
    chunk_seconds = 0.5

    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError:
            raise ValueError("a cluster needs Dask: pip install 'tablee[cluster]'") from None
        self._dask: Any = distributed
        # With no address, Dask would start a cluster of its own, or take one from its settings.
        if not address.strip():
            raise ValueError("a cluster is its scheduler's address, such as tcp://HOST:8786")
        logging.getLogger("distributed").setLevel(logging.CRITICAL)
        try:
            self._client = self._dask.Client(
                address.strip(), timeout=CONNECT_TIMEOUT_SECONDS, set_as_default=False
            )
        except Exception as failure:
            raise ValueError(f"cannot reach a cluster at {quoted(address)}: {failure}") from failure
        try:
            self._client.wait_for_workers(1, timeout=WORKER_TIMEOUT_SECONDS)
            self._client.run(exec, "import tablee.lab.executors")
            self.workers = max(1, len(self._client.nthreads()))
        except Exception as failure:
            self.close()
            reason = "has no worker" if isinstance(failure, TimeoutError) else f"fails: {failure}"
            raise ValueError(f"the cluster at {quoted(address)} {reason}") from failure

    def submit(self, payload: bytes, first: int, stop: int) -> Any:
        try:
            return self._client.submit(play_chunk, payload, first, stop, pure=False)
        except Exception as failure:
            raise WorkersLost(f"the cluster is lost: {failure}") from failure

    def collect(self, future: Any) -> Chunk:
        from concurrent.futures import CancelledError

        try:
            chunk: Chunk = future.result()
        except (CancelledError, OSError, self._dask.KilledWorker) as failure:
            raise WorkersLost(f"the cluster is lost: {failure}") from failure
        except (ImportError, AttributeError) as failure:
            raise ValueError(f"a worker lacks this game or bot: {failure}") from failure
        return chunk

    def close(self) -> None:
        self._client.close()
