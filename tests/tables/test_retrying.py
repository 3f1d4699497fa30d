"""Puzzles, a replay's log and playing on, through the service."""

import asyncio

import tablee
from tablee.games.sacramentum.analysis.analyst import DuelAnalyst
from tablee.tables.jobs import Priority
from tablee.tables.requests import Caller, PlayOn, Try
from tests.coach.test_coach import BLUNDER_THEN_LUCK, record_of
from tests.tables.driver import Table, refused, until


async def opened(tables, record):
    return Table(tables, **await tables.open_record(record.as_json(), Caller()))


async def test_a_mistake_is_retried_and_nothing_is_stored(service):
    async with service() as tables:
        table = await opened(tables, BLUNDER_THEN_LUCK)
        host, stored = table.caller("host"), await table.stored()
        [puzzle] = (await tables.puzzles(table.id, 0, host))["puzzles"]
        assert (puzzle["act"], puzzle["from_step"]) == (1, 0)
        assert (await tables.puzzles(table.id, 1, host))["puzzles"] == []
        start = await tables.attempt(table.id, Try(seat=0, act=1), host)
        assert [offer["move"] for offer in start["moves"]] == ["roll", "hold"]
        judged = await tables.attempt(table.id, Try(seat=0, act=1, moves="roll"), host)
        assert judged["verdict"] == "good" and judged["moves"] == []
        assert "86%" in judged["text"] and "14%" in judged["text"]
        with refused(422, "no mistake of seat 1 at act 1"):
            await tables.attempt(table.id, Try(seat=1, act=1), host)
        with refused(422, "0 to 1"):
            await tables.puzzles(table.id, 2, host)
        with refused(422, "fly"):
            await tables.attempt(table.id, Try(seat=0, act=1, moves="fly"), host)
        assert await table.stored() == stored


async def test_puzzles_wait_for_the_end(service):
    async with service() as tables:
        table = await Table.create(tables, "pig", ["human"] * 2)
        await table.play(0, "hold")
        with refused(409, "once it is over"):
            await tables.attempt(table.id, Try(seat=0, act=1), table.caller(0))


async def test_a_puzzle_is_the_same_whatever_the_rival_had_chosen(service, monkeypatch):
    def weigh(self, known, seat, bots):
        moves = sorted(known.moves(seat), key=lambda move: "low" in known.notation(seat, move))
        return list(zip(moves, (0.6, 0.5, 0.4), strict=True))

    # No card is a mistake against best play, so here the low one is made one.
    monkeypatch.setattr(DuelAnalyst, "weigh", weigh)
    game, boards = tablee.load("sacramentum", hp=(1, 1), length=3, bids=False), []
    tries = [Try(seat=1, act=2, moves=move) for move in ("", "defend high", "defend middle")]
    async with service() as tables:
        for secret in ("attack high", "attack middle"):
            table = await opened(tables, record_of(game, "6-1", (0, secret), (1, "defend low")))
            boards.append(
                [await tables.attempt(table.id, it, table.caller("host")) for it in tries]
            )
    assert boards[0] == boards[1]
    assert [board["log"] for board in boards[0]] == [[], [], []]


async def test_the_deeper_search_is_shared_and_stops_when_all_leave(service, jobs):
    async with service() as tables:
        table = await opened(tables, BLUNDER_THEN_LUCK)
        await tables.review(table.id, table.caller("host"))
        jobs.released.clear()
        asking = [
            asyncio.create_task(tables.puzzles(table.id, 0, table.caller("host"))) for _ in range(3)
        ]
        await until(lambda: jobs.threaded.count("_prepare_review") == 4 and jobs.started[1:])
        assert jobs.started[1:] == [("check_puzzles", Priority.REVIEW)]
        for task in asking:
            task.cancel()
        await until(lambda: jobs.cancelled == ["check_puzzles"])


async def test_a_replays_log_stops_at_its_step(service):
    async with service() as tables:
        table = await opened(tables, BLUNDER_THEN_LUCK)
        steps = [await tables.replay(table.id, step, Caller()) for step in range(5)]
        assert [len(step["history"]) for step in steps] == [0, 1, 2, 3, 4]
        assert steps[2]["history"][-1]["text"].startswith("Bo rolls a 1")


async def test_a_replay_shows_another_seats_side(service):
    async with service() as tables:
        table = await opened(tables, BLUNDER_THEN_LUCK)
        scenes = [(await tables.replay(table.id, 0, Caller(), seat))["scene"] for seat in (0, 1)]
        assert ["Waiting" in scene["prompt"] for scene in scenes] == [False, True]


async def test_playing_on_keeps_the_tables_own_bots(service):
    async with service() as tables:
        table = await Table.create(tables, "pig", ["human", "bot:random"])
        await table.command(0, "resign")
        for same, bot in ((True, "random"), (False, "skilled")):
            wish = PlayOn(step=0, seat=0, same_bots=same)
            fork = Table(tables, **await tables.play_on(table.id, wish, table.caller(0)))
            assert [each["bot"] for each in (await fork.look())["players"]] == [None, bot]
