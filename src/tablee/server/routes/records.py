"""Routes that give a table's record, and that open a record as a table to replay."""

from typing import Any

from fastapi import APIRouter, Response
from pydantic_core import to_json

from tablee.engine.record import Player, Record
from tablee.server.refusals import TooLarge, reason
from tablee.server.routes.calls import Call, Caller, json_response, one_line, unhurried
from tablee.server.tables import lobby, records
from tablee.server.tokens import digest, new_token
from tablee.server.workshop import cabinet, shipping, unpacking

LONGEST_NAME = 200

router = APIRouter(prefix="/api")


@router.get("/tables/{id}/record")
async def record(id: str, call: Caller) -> Response:
    table = await call.hall.read(id)
    disposition = {"Content-Disposition": f'attachment; filename="{table.game.name}-{id[:6]}.json"'}
    return json_response(records.record_of(table, call.token).as_json(), 200, **disposition)


@router.get("/tables/{id}/archive")
async def archive(id: str, call: Caller) -> Response:
    """The record: in a zip with its pictures, if it has any."""
    table = await call.hall.read(id)
    content = to_json(records.record_of(table, call.token).as_json(), indent=1)
    formats = await call.hall.store.run(lambda db: cabinet.lent(db, id))
    return await shipping.export(call.hall, f"{table.game.name}-{id[:6]}", content, formats)


@router.post("/records", status_code=201)
async def open_record(body: dict[str, Any], call: Caller) -> Response:
    host = new_token()
    new = await _table_of(Record.from_json(body), digest(host), call)
    await call.hall.create(new)
    return json_response({"id": new.table.id, "host": host}, 201)


@router.post("/uploads/records", status_code=201)
async def open_archive(call: Caller) -> Response:
    """The body is a record's file: its zip, or JSON too long for `POST /api/records`."""
    hall, host, most = call.hall, new_token(), call.hall.limits.workshop_bytes
    async with shipping.received(call.request, most) as file:
        seconds = shipping.UNPACKING_SECONDS
        found = await hall.workers.run(unpacking.record, file, most, seconds=seconds)
        new = await _table_of(Record.from_json(found.content), digest(host), call)
        wanted = new.table.game.pictures()
        cuts = [cut for cut in found.cuts if cut.picture.hash in wanted]
        try:
            await shipping.store(call.request, digest(host), cuts)
            await hall.create(new)
            await shipping.lend_from_owner(hall, digest(host), new.table)
        finally:
            await hall.store.run(lambda db: cabinet.release(db, digest(host)))
    return json_response({"id": new.table.id, "host": host, "game": new.table.game.name}, 201)


async def _table_of(given: Record, host: str, call: Call) -> lobby.NewTable:
    most = call.hall.limits.journal_entries
    if len(given.events) >= most:
        raise TooLarge(reason("long_record", most=most))
    given = given.model_copy(update={"players": [_tidied(player) for player in given.players]})
    table = records.closed_table(given, host)
    call.count_new_table()
    await unhurried(given.playback(table.game.start()))
    entries = await unhurried(records.reenact(table, given.events))
    return lobby.NewTable(table, entries)


def _tidied(player: Player) -> Player:
    name, bot = (
        one_line(text or "", reason("a_name"), LONGEST_NAME) for text in (player.name, player.bot)
    )
    return Player(name=name or None, bot=bot or None)
