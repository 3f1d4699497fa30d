"""Routes for a table's pictures: what each viewer may see of them, and records that hold them."""

import asyncio
from collections.abc import Sequence
from typing import Annotated

from fastapi import APIRouter, Path, Query, Response
from pydantic_core import to_json

from tablee.engine.documents import EVERYTHING, TILE, WHOLE, Box, overlap
from tablee.engine.record import Record
from tablee.server.refusals import Missing
from tablee.server.routes.afterwards import table_of_record
from tablee.server.routes.calls import LARGEST_VERSION, Caller, json_response
from tablee.server.tables import records
from tablee.server.tables.entries import Viewer
from tablee.server.tables.frames import act_at, replay_steps
from tablee.server.tables.table import Table
from tablee.server.tokens import digest, new_token
from tablee.server.workshop import cabinet, cutting, shipping, unpacking

Hash = Annotated[str, Path(pattern=r"^[0-9a-f]{64}$")]
TileName = Annotated[str, Path(pattern=rf"^({WHOLE}|[0-9]-[0-9]{{1,2}}-[0-9]{{1,2}})$")]

router = APIRouter(prefix="/api")


def tile_response(tile: bytes | None) -> Response:
    if tile is None:
        raise Missing(cabinet.NO_SUCH_PICTURE)
    return Response(tile, media_type="image/jpeg")


@router.get("/tables/{id}/pictures/{hash}/{tile}")
async def picture(
    id: str,
    hash: Hash,
    tile: TileName,
    call: Caller,
    step: Annotated[int | None, Query(ge=0, le=LARGEST_VERSION)] = None,
) -> Response:
    """With `step`, as it was seen at that step of the replay."""
    table, covers = await call.hall.read(id), _covered_by(tile)
    boxes = _seen(table, table.viewer_of(call.token), hash, step)
    shown = [part for box in boxes if (part := overlap(box, covers))]
    all_of_it = covers in shown
    if not all_of_it and (tile == WHOLE or not shown):
        raise Missing(cabinet.NO_SUCH_PICTURE)
    found = await call.hall.store.run(
        lambda db: cabinet.part(db, hash, tile) if hash in cabinet.lent(db, id) else None
    )
    if found and not all_of_it:
        found = await asyncio.to_thread(cutting.veil, found, covers, shown)
    return tile_response(found)


@router.get("/tables/{id}/archive")
async def archive(id: str, call: Caller) -> Response:
    """The record: in a zip with its pictures, if it has any."""
    table = await call.hall.read(id)
    content = to_json(records.record_of(table, call.token).as_json(), indent=1)
    formats = await call.hall.store.run(lambda db: cabinet.lent(db, id))
    return await shipping.export(call.hall, f"{table.game.name}-{id[:6]}", content, formats)


@router.post("/uploads/records", status_code=201)
async def open_archive(call: Caller) -> Response:
    """The body is a record's file: its zip, or JSON too long for `POST /api/records`."""
    hall, host, most = call.hall, new_token(), call.hall.limits.workshop_bytes
    async with shipping.received(call.request, most) as file:
        seconds = shipping.UNPACKING_SECONDS
        found = await hall.workers.run(unpacking.record, file, most, seconds=seconds)
        new = await table_of_record(Record.read(found.content), digest(host), call)
        wanted = new.table.game.pictures()
        cuts = [cut for cut in found.cuts if cut.picture.hash in wanted]
        try:
            await shipping.store(call.request, digest(host), cuts)
            await hall.create(new)
            await shipping.lend_from_owner(hall, digest(host), new.table)
        finally:
            await hall.store.run(lambda db: cabinet.release(db, digest(host)))
    return json_response({"id": new.table.id, "host": host, "game": new.table.game.name}, 201)


def _covered_by(tile: str) -> Box:
    if tile == WHOLE:
        return EVERYTHING
    level, x, y = map(int, tile.split("-"))
    side = TILE << level
    return x * side, y * side, (x + 1) * side, (y + 1) * side


def _seen(table: Table, viewer: Viewer, hash: str, step: int | None) -> Sequence[Box]:
    if hash not in table.game.pictures():
        return ()
    if step is not None:
        past = table.history.after(act_at(replay_steps(table, viewer), step) + 1)
        return table.game.seen_of(hash, past.view(viewer))
    key = ("picture", viewer, hash)
    if key not in table.drawn:
        table.drawn[key] = {"boxes": table.game.seen_of(hash, table.state.view(viewer))}
    boxes: Sequence[Box] = table.drawn[key]["boxes"]
    return boxes
