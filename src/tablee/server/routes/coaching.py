"""Routes for the coach: a hint during a game, and a review after it."""

import pickle

from fastapi import APIRouter, Response

from tablee.engine.presenter import Reader
from tablee.server.refusals import Conflict, Forbidden, reason
from tablee.server.routes.calls import WORDED, Caller, json_response
from tablee.server.tables.frames import replay_steps
from tablee.server.tables.records import record_of
from tablee.server.workers import coaching
from tablee.server.workers.thinking import pack

HINT_SECONDS = 10
REVIEW_SECONDS = 10
"""For weighing decisions. The job as a whole gets four times as long."""

router = APIRouter(prefix="/api/tables/{id}")


@router.get("/hint", openapi_extra=WORDED)
async def hint(id: str, call: Caller) -> Response:
    table = await call.hall.read(id)
    seat = table.seat_of(call.token)
    if not table.hints_allowed:
        raise Forbidden(reason("hints_off"))
    decision = table.decision(seat)
    if decision is None:
        raise Conflict(reason("hint_out_of_turn"))
    known = pack(table.state.imagine(seat, 0), pickle.dumps(table.game))
    reader = Reader(seat, call.reading.lang, table.players())
    advice = await call.hall.workers.run(coaching.hint, known, reader, seconds=HINT_SECONDS)
    return json_response(advice | {"decision": decision})


@router.get("/review", openapi_extra=WORDED)
async def review(id: str, call: Caller) -> Response:
    table = await call.hall.read(id)
    if table.status != "over":
        raise Conflict(reason("early_review"))
    record, key = record_of(table, call.token), ("review", call.reading.lang)
    acts = replay_steps(table, table.viewer_of(call.token))
    drawn = table.drawn
    told = drawn.get(key)
    if told is None:
        job = (record, call.reading.lang, REVIEW_SECONDS)
        told = await call.hall.workers.run(coaching.review, *job, seconds=4 * REVIEW_SECONDS)
        drawn[key] = told
    # The page moves by the steps of this viewer's replay, which leaves hidden acts out.
    points = [
        point | {"step": sum(act < point["act"] for act in acts)}
        for point in told["turning_points"]
    ]
    chances = [told["chances"][act] for act in acts]
    return json_response(told | {"chances": chances, "turning_points": points})
