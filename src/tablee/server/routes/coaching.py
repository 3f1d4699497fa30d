"""Routes for the coach: a hint during a game, and a review after it."""

import pickle

from fastapi import APIRouter, Response

from tablee.engine.presenter import Reader
from tablee.server.refusals import Conflict, Forbidden
from tablee.server.routes.calls import Caller, json_response, language
from tablee.server.tables.frames import replay_steps
from tablee.server.tables.records import record_of
from tablee.server.workers import coaching
from tablee.server.workers.thinking import pack

HINT_SECONDS = 10
REVIEW_SECONDS = 10
"""For weighing decisions. The job as a whole gets four times as long."""

router = APIRouter(prefix="/api/tables/{id}")


@router.get("/hint")
async def hint(id: str, call: Caller, lang: str = "en") -> Response:
    table = await call.hall.read(id)
    seat = table.seat_of(call.token)
    if not table.hints_allowed:
        raise Forbidden("between people, hints are off until every player agrees to them")
    decision = table.decision(seat)
    if decision is None:
        raise Conflict("a hint is for the seat that is to move")
    known = pack(table.state.imagine(seat, 0), pickle.dumps(table.game))
    reader = Reader(seat, language(lang), table.players())
    advice = await call.hall.workers.run(coaching.hint, known, reader, seconds=HINT_SECONDS)
    return json_response(advice | {"decision": decision})


@router.get("/review")
async def review(id: str, call: Caller, lang: str = "en") -> Response:
    table = await call.hall.read(id)
    if table.status != "over":
        raise Conflict("a game is reviewed once it is over")
    record, key = record_of(table, call.token), ("review", language(lang))
    acts = replay_steps(table, table.viewer_of(call.token))
    told = table.drawn.get(key)
    if told is None:
        job = (record, language(lang), REVIEW_SECONDS)
        told = await call.hall.workers.run(coaching.review, *job, seconds=4 * REVIEW_SECONDS)
        table.drawn[key] = told
    # The page moves by the steps of this viewer's replay, which leaves hidden acts out.
    points = [
        point | {"step": sum(act < point["act"] for act in acts)}
        for point in told["turning_points"]
    ]
    chances = [told["chances"][act] for act in acts]
    return json_response(told | {"chances": chances, "turning_points": points})
