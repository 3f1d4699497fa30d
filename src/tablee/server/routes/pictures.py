"""The route for a table's pictures, of which each viewer gets only what they may see."""

import asyncio
from collections.abc import Sequence
from typing import Annotated

from fastapi import APIRouter, Path, Query, Response

from tablee.engine.documents import EVERYTHING, TILE, WHOLE, Box, overlap
from tablee.server.refusals import Missing, reason
from tablee.server.routes.calls import LARGEST_VERSION, Caller
from tablee.server.tables.entries import Viewer
from tablee.server.tables.frames import act_at, replay_steps
from tablee.server.tables.table import Table
from tablee.server.workshop import cabinet, cutting

Hash = Annotated[str, Path(pattern=r"^[0-9a-f]{64}$")]
TileName = Annotated[str, Path(pattern=rf"^({WHOLE}|[0-9]-[0-9]{{1,2}}-[0-9]{{1,2}})$")]

router = APIRouter(prefix="/api")


def tile_response(tile: bytes | None) -> Response:
    if tile is None:
        raise Missing(reason("no_picture"))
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
        raise Missing(reason("no_picture"))
    found = await call.hall.store.run(
        lambda db: cabinet.part(db, hash, tile) if hash in cabinet.lent(db, id) else None
    )
    if found and not all_of_it:
        found = await asyncio.to_thread(cutting.veil, found, covers, shown)
    return tile_response(found)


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
