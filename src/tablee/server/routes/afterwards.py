"""Routes for a finished game: its replay, its rematch, and playing on from it."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from pydantic import Field

from tablee.server.refusals import Conflict, Missing, Stranger, reason
from tablee.server.routes.calls import (
    LARGEST_VERSION,
    WORDED,
    Body,
    Caller,
    Key,
    SeatNumber,
    json_response,
    unhurried,
)
from tablee.server.tables import lobby, records
from tablee.server.tables.entries import Entry
from tablee.server.tables.frames import act_at, replay_frame, replay_steps
from tablee.server.tables.seating import STAND_IN
from tablee.server.tables.table import Change, Table
from tablee.server.tokens import digest, new_token
from tablee.server.workshop import shipping

router = APIRouter(prefix="/api")


class Fork(Body):
    step: int = Field(ge=0, le=LARGEST_VERSION)
    seat: SeatNumber
    bot: Key = STAND_IN


@router.get("/tables/{id}/replay", openapi_extra=WORDED)
async def replay(
    id: str, call: Caller, step: Annotated[int, Query(ge=0, le=LARGEST_VERSION)] = 0
) -> Response:
    table = await call.hall.read(id)
    return json_response(replay_frame(table, table.viewer_of(call.token), call.reading.lang, step))


@router.post("/tables/{id}/rematch")
async def rematch(id: str, call: Caller) -> Response:
    table = await call.hall.read(id)
    if call.token is None:
        raise Stranger(reason("needs_seat_or_host"))
    table.viewer_of(call.token)
    offered = table.rematch
    if offered is not None:
        try:
            return json_response({"id": (await call.hall.read(offered)).id})
        except Missing:
            pass
    new = lobby.rematch(table)
    call.count_new_table()

    def propose(table: Table) -> Change | None:
        entry = Entry("rematch", table.viewer_of(call.token), table=new.table.id)
        return Change(entry) if table.rematch == offered else None

    agreed = (await call.hall.write(id, propose, new)).rematch
    if agreed == new.table.id:
        await shipping.lend_from_table(call.hall, table, new.table.id)
    return json_response({"id": agreed})


@router.post("/tables/{id}/play-on", status_code=201)
async def play_on(id: str, body: Fork, call: Caller) -> Response:
    old = await call.hall.read(id)
    act = act_at(replay_steps(old, old.viewer_of(call.token)), body.step)
    records.check_may_read(old, call.token)
    host, token = new_token(), new_token()
    table = lobby.practice_table(old, body.seat, digest(token), body.bot, digest(host))
    call.count_new_table()
    entries = await unhurried(records.reenact(table, old.history.steps(act + 1)))
    if table.status == "over":
        raise Conflict(reason("over_at_step"))
    await call.hall.create(lobby.NewTable(table, entries))
    await shipping.lend_from_table(call.hall, old, table.id)
    tokens = [token if seat.token else None for seat in table.seats]
    return json_response({"id": table.id, "tokens": tokens, "host": host}, 201)
