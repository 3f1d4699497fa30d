"""Bots play outside the request loop, from what their seat knows, and never hold a table up."""

import asyncio
import os
import time
from functools import partial

import psutil
import pytest

from tablee.server.workers.pool import WorkerPool
from tablee.tables.errors import JobFailed
from tablee.tables.jobs import Priority
from tablee.tables.limits import Limits
from tests.server.club import ok, texts, until


def is_over(frame):
    return frame["status"] == "over"


def test_a_waiting_bot_goes_last_and_still_cannot_see_the_secret(server):
    table = server.table("parlour", ["human", "bot:peeking", "bot:random"], {"rounds": 1})
    assert table.when(lambda frame: 2 not in frame["to_move"])["to_move"] == [0, 1]
    table.play(0, "right")
    assert texts(table.when(is_over))[0].startswith("shown right left")


def test_a_game_master_leaves_one_decision_to_a_bot(server):
    table = server.table(options={"gm": True})
    assert ok(table.order(0, "delegate"))["decision"] is None
    table.when(lambda frame: frame["to_move"] == [1, 2])
    table.play_round()
    table.play(0, "left")


def test_bots_alone_keep_their_pace(server):
    began = time.monotonic()
    server.table("parlour", ["bot:random"] * 2, {"rounds": 2}, pace=0.1).when(is_over)
    assert time.monotonic() - began >= 0.39


def against(server, bot):
    """The last line of a game of one round."""
    table = server.table("parlour", ["human", f"bot:{bot}"], {"rounds": 1})
    table.play(0, "left")
    return texts(table.when(is_over))[-1]


def test_a_bot_has_a_deadline_and_one_that_dies_or_cheats_a_legal_fallback(launch):
    server = launch(bot_seconds=0.2, worker_grace_seconds=60)
    for bot, cause in [("dying", "died"), ("cheating", "not a legal move")]:
        assert against(server, bot) in {"shown left left", "shown left right"}
        until(lambda cause=cause: cause in "".join(server.output))
    assert against(server, "punctual") == "shown left right"
    assert "punctual" not in "".join(server.output)


def test_a_hung_worker_is_killed_and_no_other_table_waits(launch):
    server = launch(bot_seconds=0.2, worker_grace_seconds=2)
    hung = server.table("parlour", ["human", "bot:hanging"])
    other = server.table("pig", ["human", "human"])
    for turn in range(6):
        other.play(turn % 2, "hold")
    hung.when(lambda frame: frame["to_move"] == [0])
    until(lambda: "no answer" in "".join(server.output))
    assert psutil.Process(server.process.pid).children() == []


def test_tables_of_bots_alone_cannot_take_every_worker(launch, tmp_path):
    server = launch(bot_seconds=600, workers=2)
    latch = tmp_path / "latch"
    busy = [
        server.table("parlour", ["bot:held"] * 2, {"rounds": 1, "latch": str(latch)})
        for _ in range(6)
    ]
    until(latch.with_suffix(".thinking").exists)
    people = server.table("parlour", ["human", "bot:random"], {"rounds": 1})
    people.play(0, "left")
    people.when(is_over)
    assert not any(is_over(table.look()) for table in busy)
    latch.touch()
    for table in busy:
        table.when(is_over)


def test_workers_come_on_demand_and_leave_when_idle(launch):
    server = launch(worker_idle_seconds=1)
    process = psutil.Process(server.process.pid)
    assert process.children() == []
    table = server.table("parlour", ["human", "bot:random"])
    until(process.children)
    until(lambda: not process.children())
    assert process.memory_info().rss < 150e6
    table.play(0, "left")
    table.when(lambda frame: frame["view"]["round"] == 1 and frame["to_move"] == [0])


def test_no_kind_of_job_waits_for_another_and_each_tells_its_faults():
    async def scenario(workers):
        others = set(psutil.Process().children())
        run = partial(workers.run, seconds=99, priority=Priority.HINT)
        assert await run(os.getpid) != os.getpid()
        with pytest.raises(ValueError, match="invalid literal"):
            await run(int, "x")
        with pytest.raises(JobFailed, match="ZeroDivisionError"):
            await run(divmod, 1, 0)

        abandoned = [asyncio.create_task(run(time.sleep, 99)) for _ in range(3)]
        await asyncio.sleep(0.05)
        for kind in set(Priority) - {Priority.HINT}:
            assert await run(abs, -2, priority=kind) == 2
        assert len(set(psutil.Process().children()) - others) == 2
        for task in abandoned:
            task.cancel()
        assert await run(abs, -3) == 3

    async def with_workers():
        workers = WorkerPool(Limits(workers=2))
        async with workers.running():
            await scenario(workers)

    asyncio.run(with_workers())
