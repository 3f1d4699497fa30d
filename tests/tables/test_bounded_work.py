"""No table can stall another, or fill the storage: the work and the bytes are counted."""

import asyncio
from contextlib import suppress

import pytest

from tablee.engine.record import Record, Step
from tablee.tables.entries import Entry, write_entry
from tablee.tables.errors import JobFailed, TooManyRequests
from tablee.tables.jobs import Priority
from tablee.tables.journal import Append
from tablee.tables.requests import Caller, PlayOn, Quota
from tests.server.club import texts
from tests.tables.driver import Table, refused, until

ENDLESS = {"rounds": 10**6}


async def resigned(tables):
    table = await Table.create(tables, "pig", ["human"] * 2, options={"goal": 5})
    await table.command(0, "resign")
    return table


async def test_those_who_ask_for_a_review_share_one_job_that_stops_when_all_leave(service, jobs):
    async with service() as tables:
        table = await resigned(tables)
        jobs.released.clear()
        asking = [asyncio.create_task(tables.review(table.id, Caller())) for _ in range(4)]
        await until(lambda: jobs.threaded.count("_prepare_review") == 4)
        await until(lambda: jobs.started)
        for task in asking[:3]:
            task.cancel()
        await table.look()
        assert (jobs.started, jobs.cancelled) == ([("review", Priority.REVIEW)], [])
        asking[3].cancel()
        await until(lambda: jobs.cancelled)
        jobs.released.set()
        assert await tables.review(table.id, Caller()) == await tables.review(table.id, Caller())
        assert len(jobs.started) == 2
        await tables.rematch(table.id, table.caller(1))
        await tables.review(table.id, Caller())
        assert len(jobs.started) == 2


async def test_a_review_is_made_again_once_the_record_has_changed(service, jobs):
    async with service() as tables:
        table = await Table.create(tables, seats=["human"] * 2, options={"rounds": 1})
        await table.play_round()
        before = await tables.review(table.id, Caller())
        await table.command(0, "bow")
        after = await tables.review(table.id, Caller())
        assert len(after["chances"]) == len(before["chances"]) + 1


async def test_a_job_that_failed_is_run_again(service, jobs, monkeypatch):
    async def fail(*arguments, **settings):
        raise JobFailed("the worker died")

    async with service() as tables:
        table = await resigned(tables)
        with monkeypatch.context() as patch, pytest.raises(JobFailed):
            patch.setattr(jobs, "run", fail)
            await tables.review(table.id, Caller())
        assert (await tables.review(table.id, Caller()))["exact"]


async def test_only_a_quick_games_rules_run_on_the_loop_and_no_table_loads_there(service, jobs):
    async with service() as tables:
        quick, slow = await Table.create(tables, "pig", ["human"] * 2), await Table.create(tables)
        jobs.threaded.clear()
        await quick.play(0, "hold")
        assert jobs.threaded == []
        await slow.play(0, "left")
        assert jobs.threaded == ["frame", "propose", "frame"]
    async with service() as quick.service:
        await quick.look()
        assert jobs.threaded[3:] == ["_load_table"]


async def test_an_undo_replays_nothing(service, monkeypatch):
    async with service() as tables:
        table = await Table.create(tables, options={"gm": True})
        for number in range(40):
            await table.command(0, f"note {number}")
        monkeypatch.setattr(Step, "play", lambda *_: pytest.fail("a step was replayed"))
        for _ in range(3):
            frame = await table.command(0, "undo")
        assert [line for line in texts(frame) if "noted" in line][-1] == "noted 36"
        monkeypatch.undo()
        for _ in range(10):
            await table.command(0, "undo")
        assert (await table.record(0))["events"][-1]["command"] == "note 26"


async def test_a_padded_command_is_stored_plain_and_its_key_plays_once(service):
    async with service() as tables:
        table = await Table.create(tables, options={"gm": True})
        padding = " \t\xa0\n" * 12_000
        sent = [f"hints{padding}on", f"note a{padding}b\xa0!{padding}", "note " + "word " * 100]
        for text in sent:
            await table.command(0, text, key=text[:6])
        stored = await table.stored()
        assert [len(entry) < 200 for entry in stored] == [True, True, True, False]
        assert stored[3].count("word") == 100
        assert (await table.record(0))["events"][0]["command"] == "note a\n\nb\xa0!"
    async with service() as table.service:
        for text in sent:
            await table.command(0, text, key=text[:6])
            with refused(409, "already used"):
                await table.command(0, text + "s", key=text[:6])
        assert await table.stored() == stored


async def test_the_key_of_a_command_stored_whole_still_plays_once(service):
    async with service() as tables:
        table, text = await Table.create(tables), "hints" + " " * 500 + "on"
        old = write_entry(Entry("hints_on", 0, key="k", text=text))
        await tables.journal.append(Append(table.id, 1, [old]))
        await table.command(0, text, key="k")
        assert len(await table.stored()) == 2


async def repeat_until_refused(action):
    with suppress(TooManyRequests):
        for _ in range(200):
            await action()
        pytest.fail("it was never refused")


@pytest.mark.parametrize("flood", ["hints", "chat", "undo", "bytes"])
async def test_no_seat_can_fill_a_journal(service, flood):
    async def move_and_undo():
        await table.play(0, "left")
        await table.command(0, "undo")

    floods = {
        "hints": lambda: table.command(0, "hints on"),
        "chat": lambda: table.say(0, "hello"),
        "undo": move_and_undo,
        "bytes": lambda: table.command(0, "note " + "x" * 3000),
    }
    limits = {"journal_entries": 40, "journal_bytes": 20_000}
    async with service(**limits) as tables:
        table = await Table.create(tables, options={"gm": True, "rounds": 2})
        await repeat_until_refused(floods[flood])
    async with service(**limits) as table.service:
        stored = await table.stored()
        assert len(stored) <= 22 and sum(map(len, stored)) <= 10_500
        if flood != "undo":
            with refused(429, "you can still move, or resign"):
                await floods[flood]()
        await table.say(1, "there is room for me")
        await table.play_round()
        await table.play_round()
        assert (await table.record(0))["result"]


@pytest.mark.parametrize("players", [2, 3])
async def test_a_game_whose_journal_is_full_is_ended_and_saved(service, players):
    async with service(journal_entries=10) as tables:
        table = await Table.create(tables, seats=["human"] * players, options=ENDLESS)
        await repeat_until_refused(table.play_round)
        await table.command(1, "resign")
    async with service(journal_entries=10) as table.service:
        assert (await table.look())["status"] == "over"
        assert players == 2 or "journal is full" in (await table.look(0))["scene"]["prompt"]
        record = await table.record()
        assert len(record["events"]) == (8 if players == 2 else 7)
        assert (await table.service.open_record(record, Caller()))["id"]
        assert (await table.service.rematch(table.id, table.caller(0)))["id"]


async def test_a_bot_answers_past_a_full_journal_so_that_its_rival_is_told(service):
    async def hold():
        await table.when(lambda frame: frame["decision"], 0)
        await table.play(0, "left")

    async with service(journal_entries=61) as tables:
        table = await Table.create(tables, seats=["human", "bot:peeking"], options=ENDLESS)
        await repeat_until_refused(hold)
        with refused(429, "resign to end the game"):
            await table.play(0, "left")
        assert (await table.command(0, "resign"))["result"] == (0, 1)


async def test_bots_alone_end_a_game_that_fills_its_journal(service):
    async with service(journal_entries=10) as tables:
        table = await Table.create(tables, seats=["bot:random"] * 2, options=ENDLESS)
        await table.when(lambda frame: frame["status"] == "over")
        assert len((await table.record())["events"]) == 8
        assert not await tables.journal.waiting_on_bots(4e9)


def record_of(events=(), **options):
    record = {"format": 1, "game": "parlour", "rules": 1, "options": {"players": 2} | options}
    return record | {"players": [{}, {}], "events": list(events)}


async def test_a_record_past_a_limit_is_refused_before_it_is_read(service, monkeypatch):
    async with service() as tables:
        with refused(413, "options have at most"):
            await tables.open_record(record_of(script="x" * 1_000_000), Caller())
        monkeypatch.setattr(Record, "from_json", lambda _: pytest.fail("it was validated"))
        with refused(413, "options have at most"):
            await tables.open_record(record_of(script="x" * 10_000_000), Caller())
        with refused(413, "fewer than 200000 events"):
            await tables.open_record(record_of([{}] * 200_000), Caller())


async def test_a_stored_table_with_huge_options_opens_but_is_not_copied(service):
    async with service() as tables:
        opened = await tables.open_record(record_of(script="x" * 5000), Caller())
    async with service(options_bytes=1000) as tables:
        assert (await Table(tables, **opened).look())["status"] == "over"
        with refused(413, "options"):
            await tables.play_on(opened["id"], PlayOn(step=0, seat=0), Caller())


async def test_a_long_record_is_stored_whole(service):
    moves = [{"seat": number % 2, "move": "left"} for number in range(2500)]
    async with service() as tables:
        opened = await tables.open_record(record_of(moves, **ENDLESS), Caller())
        assert (await Table(tables, **opened).record())["events"] == moves
    async with service(journal_bytes=10_000) as tables:
        with refused(413, "once stored"):
            await tables.open_record(record_of(moves, **ENDLESS), Caller())


async def test_every_new_table_counts_against_its_makers_quota(service):
    class Counting(Quota):
        def count_bytes(self, size):
            sizes.append(size)

    sizes = []
    async with service() as tables:
        table = await Table.create(tables, options={"rounds": 1, "script": "x" * 5000})
        await table.play_round()
        caller = Caller(table.caller(0).token, quota=Counting())
        await tables.rematch(table.id, caller)
        await tables.play_on(table.id, PlayOn(step=0, seat=0), caller)
        await tables.open_record(await table.record(), caller)
    assert [5000 < size < 6500 for size in sizes] == [True] * 3
