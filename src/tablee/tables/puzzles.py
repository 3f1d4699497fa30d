"""A review's mistakes as puzzles: which can be retried, and the board as a try goes on.

Nothing is stored. A try is played on what its seat knew then, with the secrets drawn afresh.
"""

import pickle
from functools import partial

from tablee.coach.puzzles import Attempt
from tablee.engine.presenter import Reader
from tablee.engine.state import State
from tablee.engine.wire import Json, line_json, offers_json, preview_json, scene_json
from tablee.tables import coach_jobs, coaching
from tablee.tables.bot_job import pack_state
from tablee.tables.errors import Invalid, reason
from tablee.tables.jobs import Jobs, Priority, SharedJob
from tablee.tables.live_table import LiveTable
from tablee.tables.lobby import check_seat
from tablee.tables.requests import Caller, Try
from tablee.tables.table import Table

SEARCH_SECONDS = 15
"""For the deeper search of all a seat's mistakes. The job as a whole gets three times as long."""


async def puzzles(live: LiveTable, jobs: Jobs, seat: int, caller: Caller) -> Json:
    mistakes = await _mistakes(live, jobs, seat, caller)

    async def search() -> Json:
        packed = [await live.compute(_pack, each, slow=True) for each in mistakes]
        run = partial(jobs.run, seconds=3 * SEARCH_SECONDS, priority=Priority.REVIEW)
        return {"held": packed and await run(coach_jobs.check_puzzles, packed, SEARCH_SECONDS)}

    # Each language has its own review, and one that ran out of time may hold other mistakes.
    shared = live.table.reviews.setdefault(f"{caller.query.lang} {seat}", SharedJob())
    checked = list(zip(mistakes, (await shared.result(search))["held"], strict=True))
    return {
        "puzzles": [each for each, held in checked if held],
        "doubtful": [each["act"] for each, held in checked if held is False],
        "unchecked": [each["act"] for each, held in checked if held is None],
    }


async def attempt(live: LiveTable, jobs: Jobs, asked: Try, caller: Caller) -> Json:
    mistakes = await _mistakes(live, jobs, asked.seat, caller)
    mistake = next((each for each in mistakes if each["act"] == asked.act), None)
    if mistake is None:
        raise Invalid(reason("no_puzzle", act=asked.act, seat=asked.seat))
    reader = Reader(asked.seat, caller.query.lang, live.table.players())
    board = await live.compute(_board, asked, reader, slow=True)
    if not board["finished"]:
        return board

    async def judge() -> Json:
        job = (await live.compute(_pack, mistake, slow=True), reader, asked.line())
        seconds = 2 * coaching.HINT_SECONDS
        return await jobs.run(coach_jobs.judge, *job, seconds=seconds, priority=Priority.HINT)

    # Only a seat's latest try is kept, since there is no end to those that could be sent.
    cache, key = live.table.cache, ("attempt", reader)
    if key not in cache or cache[key][0] != asked:
        cache[key] = (asked, SharedJob())
    shared: SharedJob[Json] = cache[key][1]
    return board | await shared.result(judge)


async def _mistakes(live: LiveTable, jobs: Jobs, seat: int, caller: Caller) -> list[Json]:
    check_seat(live.table, seat)
    mistakes: list[Json] = (await coaching.review(live, jobs, caller))["reports"][seat]["mistakes"]
    return mistakes


def _known(table: Table, act: int, seat: int) -> State:
    return table.history.after(act).imagine(seat, 0)


def _pack(table: Table, mistake: Json) -> coach_jobs.PackedPuzzle:
    known = _known(table, mistake["act"], mistake["seat"])
    played, better = ([it["move"] for it in mistake[key]["moves"]] for key in ("played", "better"))
    return pack_state(known, pickle.dumps(table.game)), mistake["seat"], played, better


def _board(table: Table, asked: Try, reader: Reader) -> Json:
    tried = Attempt(_known(table, asked.act, asked.seat), reader, asked.line())
    presenter = table.presenter(asked.seat, reader.lang)
    shown, events = (tried.line[-1].known, []) if tried.reveals else (tried.state, tried.events)
    view = shown.view(asked.seat)
    moves, refusals = ([], []) if tried.finished else offers_json(presenter, shown)
    board = {
        "finished": tried.finished,
        "view": view,
        "scene": scene_json(presenter, view),
        "moves": moves,
        "refusals": refusals,
        "log": [line_json(line) for line in presenter.lines(events)],
    }
    if asked.preview is not None:
        board["preview"] = preview_json(presenter, shown, asked.preview)
    return board
