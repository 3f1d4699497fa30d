"""Routes for a finished game: its record, its replay, its rematch, and playing on from it."""

import asyncio
from collections.abc import Iterable
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Query, Response
from pydantic import Field

from tablee.engine.record import Player, Record
from tablee.server.refusals import Conflict, Missing, Stranger, TooLarge
from tablee.server.routes.calls import (
    LARGEST_VERSION,
    Body,
    Call,
    Caller,
    Key,
    SeatNumber,
    json_response,
    language,
    one_line,
)
from tablee.server.tables import lobby, records
from tablee.server.tables.entries import Entry
from tablee.server.tables.frames import act_at, replay_frame, replay_steps
from tablee.server.tables.seating import STAND_IN
from tablee.server.tables.table import Change, Table
from tablee.server.tokens import digest, new_token
from tablee.server.workshop import shipping

T = TypeVar("T")

LONGEST_NAME = 200

router = APIRouter(prefix="/api")


class Fork(Body):
    step: int = Field(ge=0, le=LARGEST_VERSION)
    seat: SeatNumber
    bot: Key = STAND_IN


@router.get("/tables/{id}/record")
async def record(id: str, call: Caller) -> Response:
    table = await call.hall.read(id)
    disposition = {"Content-Disposition": f'attachment; filename="{table.game.name}-{id[:6]}.json"'}
    return json_response(records.record_of(table, call.token).as_json(), 200, **disposition)


@router.get("/tables/{id}/replay")
async def replay(
    id: str,
    call: Caller,
    step: Annotated[int, Query(ge=0, le=LARGEST_VERSION)] = 0,
    lang: str = "en",
) -> Response:
    table = await call.hall.read(id)
    return json_response(replay_frame(table, table.viewer_of(call.token), language(lang), step))


@router.post("/tables/{id}/rematch")
async def rematch(id: str, call: Caller) -> Response:
    table = await call.hall.read(id)
    if call.token is None:
        raise Stranger("this needs a seat's token, or the host's")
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
    entries = await _unhurried(records.reenact(table, old.history.steps(act + 1)))
    if table.status == "over":
        raise Conflict("the game is over at that step: choose an earlier one")
    await call.hall.create(lobby.NewTable(table, entries))
    await shipping.lend_from_table(call.hall, old, table.id)
    tokens = [token if seat.token else None for seat in table.seats]
    return json_response({"id": table.id, "tokens": tokens, "host": host}, 201)


@router.post("/records", status_code=201)
async def open_record(body: dict[str, Any], call: Caller) -> Response:
    host = new_token()
    new = await table_of_record(Record.read(body), digest(host), call)
    await call.hall.create(new)
    return json_response({"id": new.table.id, "host": host}, 201)


async def table_of_record(given: Record, host: str, call: Call) -> lobby.NewTable:
    most = call.hall.limits.journal_entries
    if len(given.events) >= most:
        raise TooLarge(f"a record has fewer than {most} events")
    given = given.model_copy(update={"players": [_tidied(player) for player in given.players]})
    table = records.closed_table(given, host)
    call.count_new_table()
    await _unhurried(given.playback(table.game.start()))
    entries = await _unhurried(records.reenact(table, given.events))
    return lobby.NewTable(table, entries)


def _tidied(player: Player) -> Player:
    name, bot = (one_line(text or "", "a name", LONGEST_NAME) for text in (player.name, player.bot))
    return Player(name=name or None, bot=bot or None)


async def _unhurried(steps: Iterable[T]) -> list[T]:
    """Let the other tables play between the steps of a long record."""
    done = []
    for step in steps:
        done.append(step)
        await asyncio.sleep(0)
    return done
