"""The route for a table's pictures, of which each viewer gets only what they may see."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Response

from tablee.engine.documents import WHOLE
from tablee.server.routes.context import Context
from tablee.server.workshop import transfers
from tablee.tables.errors import NotFound, reason
from tablee.tables.requests import LARGEST_VERSION

Hash = Annotated[str, Path(pattern=r"^[0-9a-f]{64}$")]
TileName = Annotated[str, Path(pattern=rf"^({WHOLE}|[0-9]-[0-9]{{1,2}}-[0-9]{{1,2}})$")]

router = APIRouter(prefix="/api")


def tile_response(tile: bytes | None) -> Response:
    if tile is None:
        raise NotFound(reason("no_picture"))
    return Response(tile, media_type="image/jpeg")


@router.get("/tables/{id}/pictures/{hash}/{tile}")
async def picture(
    id: str,
    hash: Hash,
    tile: TileName,
    context: Context,
    step: Annotated[int | None, Query(ge=0, le=LARGEST_VERSION)] = None,
) -> Response:
    """With `step`, as it was seen at that step of the replay."""
    visible = await context.tables.visible_parts(id, hash, step, context.caller)
    return tile_response(await transfers.table_tile(context.services, id, hash, tile, visible))
