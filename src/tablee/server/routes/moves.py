"""Routes for a game in progress: look, move, command, chat."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from tablee.server.routes.context import FRAME_QUERY, LANG_QUERY, Context, json_response
from tablee.tables.requests import LONGEST_MOVE, Chat, Command, Move

router = APIRouter(prefix="/api/tables/{id}")


@router.post("/moves", openapi_extra=FRAME_QUERY)
async def move(id: str, body: Move, context: Context) -> Response:
    return json_response(await context.tables.move(id, body, context.caller))


@router.get("", openapi_extra=FRAME_QUERY)
async def look(id: str, context: Context) -> Response:
    return json_response(await context.tables.get(id, context.caller))


@router.post("/commands", openapi_extra=FRAME_QUERY)
async def command(id: str, body: Command, context: Context) -> Response:
    return json_response(await context.tables.command(id, body, context.caller))


@router.post("/chat", openapi_extra=FRAME_QUERY)
async def chat(id: str, body: Chat, context: Context) -> Response:
    return json_response(await context.tables.chat(id, body, context.caller))


@router.get("/preview", openapi_extra=LANG_QUERY)
async def preview(
    id: str, move: Annotated[str, Query(max_length=LONGEST_MOVE)], context: Context
) -> Response:
    return json_response(await context.tables.preview(id, move, context.caller))
