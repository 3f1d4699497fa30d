"""Hints and reviews: who may have one, and the job that everyone who asks for it shares."""

import pickle
from bisect import bisect_left
from functools import partial

from pydantic_core import to_json

from tablee.engine.presenter import Reader
from tablee.engine.wire import Json
from tablee.tables import coach_jobs
from tablee.tables.bot_job import pack_state
from tablee.tables.errors import Conflict, Forbidden, reason
from tablee.tables.frames import replay_steps
from tablee.tables.jobs import Jobs, Priority, SharedJob
from tablee.tables.live_table import LiveTable
from tablee.tables.records import check_may_read, record_of
from tablee.tables.requests import Caller
from tablee.tables.table import Table

HINT_SECONDS = 10
REVIEW_SECONDS = 8
"""For weighing decisions. The job as a whole gets five times as long."""


async def hint(live: LiveTable, jobs: Jobs, caller: Caller) -> Json:
    job, decision, known, reader = await live.compute(_prepare_hint, caller)
    run = partial(jobs.run, seconds=HINT_SECONDS, priority=Priority.HINT)
    return await job.result(lambda: run(coach_jobs.hint, known, reader)) | {"decision": decision}


async def review(live: LiveTable, jobs: Jobs, caller: Caller) -> Json:
    async def start() -> Json:
        # As JSON, which is quick to pickle however long the game was.
        record = await live.compute(lambda it: to_json(record_of(it, caller).as_json()), slow=True)
        job = (record, caller.query.lang, REVIEW_SECONDS)
        return await jobs.run(
            coach_jobs.review, *job, seconds=5 * REVIEW_SECONDS, priority=Priority.REVIEW
        )

    shared, acts = await live.compute(_prepare_review, caller, slow=True)
    found = await shared.result(start)

    def placed(points: list[Json]) -> list[Json]:
        return [_with_steps(point, acts) for point in points]

    return found | {
        "chances": [found["chances"][act] for act in acts],
        "turning_points": placed(found["turning_points"]),
        "reports": [
            report | {key: placed(report[key]) for key in ("mistakes", "deciders")}
            for report in found["reports"]
        ],
    }


def _with_steps(point: Json, acts: list[int]) -> Json:
    """The page moves by the steps of this viewer's replay, which leaves hidden acts out."""
    act = point["act"]
    if "played" not in point:
        return point | {"step": bisect_left(acts, act)}
    first = act if point["cause"] == "mistake" else act - len(point["played"]["moves"]) + 1
    return point | {"step": bisect_left(acts, act), "from_step": bisect_left(acts, first) - 1}


def _prepare_hint(table: Table, caller: Caller) -> tuple[SharedJob[Json], str, bytes, Reader]:
    seat = table.seat_of(caller.token)
    if not table.hints_allowed:
        raise Forbidden(reason("hints_off"))
    decision = table.decision(seat)
    if decision is None:
        raise Conflict(reason("hint_out_of_turn"))
    known = pack_state(table.state.imagine(seat, 0), pickle.dumps(table.game))
    reader = Reader(seat, caller.query.lang, table.players())
    return table.cache.setdefault(("hint", reader), SharedJob()), decision, known, reader


def _prepare_review(table: Table, caller: Caller) -> tuple[SharedJob[Json], list[int]]:
    if table.status != "over":
        raise Conflict(reason("early_review"))
    check_may_read(table, caller)
    acts = replay_steps(table, table.viewer_of(caller.token))
    return table.reviews.setdefault(caller.query.lang, SharedJob()), acts
