"""Routes for a game in progress: look, move, command, chat."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from pydantic import Field

from tablee.engine.state import LONGEST_COMMAND
from tablee.engine.wire import preview_json
from tablee.server.refusals import Invalid, reason
from tablee.server.routes.calls import (
    READING,
    WORDED,
    Body,
    Caller,
    Key,
    SeatNumber,
    json_response,
    one_line,
)
from tablee.server.tables import acts, commands
from tablee.server.tables.table import Change, Table

LONGEST_MOVE = 1000

router = APIRouter(prefix="/api/tables/{id}")


class Move(Body):
    move: str = Field(max_length=LONGEST_MOVE)
    decision: Key


class Command(Body):
    command: str = Field(max_length=LONGEST_COMMAND, examples=["undo"])
    key: Key


class Message(Body):
    text: str = Field(min_length=1, examples=["Good luck!"])
    key: Key
    to: SeatNumber | None = None


@router.post("/moves", openapi_extra=READING)
async def move(id: str, body: Move, call: Caller) -> Response:
    def propose(table: Table) -> Change | None:
        return acts.play(table, table.seat_of(call.token), body.decision, body.move)

    return call.answer(await call.hall.write(id, propose))


@router.get("", openapi_extra=READING)
async def look(id: str, call: Caller) -> Response:
    return call.answer(await call.hall.read(id))


@router.post("/commands", openapi_extra=READING)
async def command(id: str, body: Command, call: Caller) -> Response:
    def propose(table: Table) -> Change | None:
        seat, connected = table.seat_of(call.token), call.hall.presence.of(id)
        return commands.command(table, seat, body.key, body.command, connected)

    return call.answer(await call.hall.write(id, propose))


@router.post("/chat", openapi_extra=READING)
async def chat(id: str, body: Message, call: Caller) -> Response:
    text = one_line(body.text, reason("a_message"), call.hall.limits.chat_length)
    if not text:
        raise Invalid(reason("empty_message"))

    def propose(table: Table) -> Change | None:
        return commands.chat(table, table.seat_of(call.token), body.key, text, body.to)

    return call.answer(await call.hall.write(id, propose))


@router.get("/preview", openapi_extra=WORDED)
async def preview(
    id: str, move: Annotated[str, Query(max_length=LONGEST_MOVE)], call: Caller
) -> Response:
    table = await call.hall.read(id)
    presenter = table.presenter(table.seat_of(call.token), call.reading.lang)
    table.check_started()
    return json_response(preview_json(presenter, table.state, move))
