"""Routes for the coach: a hint during a game, and a review and its puzzles after it."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from tablee.server.routes.context import LANG_QUERY, Context, json_response
from tablee.tables.requests import OfSeat, Try

router = APIRouter(prefix="/api/tables/{id}")


@router.get("/hint", openapi_extra=LANG_QUERY)
async def hint(id: str, context: Context) -> Response:
    return json_response(await context.while_connected(context.tables.hint(id, context.caller)))


@router.get("/review", openapi_extra=LANG_QUERY)
async def review(id: str, context: Context) -> Response:
    return json_response(await context.while_connected(context.tables.review(id, context.caller)))


@router.get("/puzzles", openapi_extra=LANG_QUERY)
async def puzzles(id: str, asked: Annotated[OfSeat, Query()], context: Context) -> Response:
    found = context.tables.puzzles(id, asked.seat, context.caller)
    return json_response(await context.while_connected(found))


@router.get("/attempt", openapi_extra=LANG_QUERY)
async def attempt(id: str, asked: Annotated[Try, Query()], context: Context) -> Response:
    judged = context.tables.attempt(id, asked, context.caller)
    return json_response(await context.while_connected(judged))
