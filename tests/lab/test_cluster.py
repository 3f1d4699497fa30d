"""A real Dask scheduler and two workers, on loopback."""

import json
import socket
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest
from distributed import Client

import tablee
from tablee.lab import cluster

PIG = tablee.load("pig", goal=40)
BOTS = ["novice", "random"]
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@pytest.fixture
def dask(tmp_path):
    """Starts one of Dask's programs, which is killed when the test ends."""
    with ExitStack() as stack:

        def start(program, *flags):
            command = [sys.executable, "-m", f"distributed.cli.dask_{program}", *LOOPBACK, *flags]
            process = subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.DEVNULL)
            stack.callback(process.wait)
            stack.callback(process.kill)
            return process

        yield start


@pytest.fixture
def scheduler(dask, tmp_path):
    card = tmp_path / "scheduler.json"
    process = dask("scheduler", "--port", "0", "--scheduler-file", str(card))
    while process.poll() is None and not (card.exists() and card.read_bytes().endswith(b"}")):
        time.sleep(0.1)
    return process, json.loads(card.read_bytes())["address"]


def test_a_batch_outlives_a_killed_worker_and_keeps_its_games_if_the_scheduler_dies(
    dask, scheduler, monkeypatch
):
    process, address = scheduler
    with monkeypatch.context() as patch, pytest.raises(ValueError, match="has no worker"):
        patch.setattr(cluster, "WORKER_TIMEOUT_SECONDS", 0.2)
        tablee.simulate(PIG, BOTS, 1, 1, cluster=address)

    workers = [dask("worker", address, "--no-nanny", "--nthreads", "2") for _ in range(2)]
    with Client(address, set_as_default=False) as client:
        client.wait_for_workers(2)
    killed_at = []

    def kill_a_worker(done, total):
        if done > 100 and not killed_at:
            workers[0].kill()
            killed_at.append(done)

    remote = tablee.simulate(
        PIG, BOTS, 4000, 1, rotate=True, cluster=address, progress=kill_a_worker
    )
    local = tablee.simulate(PIG, BOTS, 4000, 1, rotate=True)
    assert killed_at[0] < 2000 and workers[0].wait() != 0
    assert remote.rows() == local.rows()
    assert (remote.bots, remote.seats, remote.stopped) == (local.bots, local.seats, None)

    def kill_the_scheduler(done, total):
        if done > 5:
            process.kill()

    cut = tablee.simulate(
        PIG, BOTS, 10**8, 1, rotate=True, cluster=address, progress=kill_the_scheduler
    )
    assert "the cluster is lost" in cut.stopped
    assert cut.rows()[:5] == local.rows()[:5]


def test_an_unreachable_cluster_is_refused_before_anything_is_written(tmp_path, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_TIMEOUT_SECONDS", 0.3)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        with pytest.raises(ValueError, match=f"cannot reach a cluster at '{address}'"):
            tablee.simulate(PIG, BOTS, 1, 1, cluster=address, save=tmp_path / "games")
    assert list(tmp_path.iterdir()) == []
