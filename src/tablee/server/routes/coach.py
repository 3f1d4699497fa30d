"""Routes for the coach: a hint during a game, and a review after it."""

from fastapi import APIRouter, Response

from tablee.server.routes.context import LANG_QUERY, Context, json_response

router = APIRouter(prefix="/api/tables/{id}")


@router.get("/hint", openapi_extra=LANG_QUERY)
async def hint(id: str, context: Context) -> Response:
    return json_response(await context.while_connected(context.tables.hint(id, context.caller)))


@router.get("/review", openapi_extra=LANG_QUERY)
async def review(id: str, context: Context) -> Response:
    return json_response(await context.while_connected(context.tables.review(id, context.caller)))
