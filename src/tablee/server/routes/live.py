"""The WebSocket, which pushes a table to one viewer at each change."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, Field
from pydantic_core import to_json

from tablee.engine.errors import reason_of
from tablee.engine.validation import read_json, validated
from tablee.server.hall import Hall
from tablee.server.language import language
from tablee.server.refusals import Damaged, Invalid, Missing, Refused, TooMany, reason
from tablee.server.routes.calls import LARGEST_VERSION
from tablee.server.tables.feed import Feed
from tablee.server.tables.frames import Reading
from tablee.server.tokens import digest

GREETING_SECONDS = 10
LONGEST_REASON = 123  # In bytes: all that a closing frame can hold.

router = APIRouter()


class Greeting(BaseModel):
    token: str | None = None
    since: int | None = Field(default=None, ge=0, le=LARGEST_VERSION)
    changes: bool = False
    """After the first push, send what changed in the view in place of all of it."""


@router.websocket("/api/tables/{id}/live")
async def live(socket: WebSocket, id: str) -> None:
    """A refusal closes it with 4000 plus its HTTP status."""
    if not _is_from_our_pages(socket):
        await socket.close()
        return
    state, lang = socket.app.state, language(socket)
    with suppress(WebSocketDisconnect, TimeoutError):
        await socket.accept()
        try:
            state.rations.request(socket.scope)
            with state.rations.socket(socket.scope):
                await _serve(socket, state.hall, id, lang)
        except Refused as refusal:
            status = Missing.status if isinstance(refusal, Damaged) else refusal.status
            line = refusal.told(lang).encode()[:LONGEST_REASON].decode(errors="ignore")
            async with asyncio.timeout(GREETING_SECONDS):
                await socket.close(4000 + status, line)


def _is_from_our_pages(socket: WebSocket) -> bool:
    """Only browsers send an origin, and only they can be led here by another site."""
    origin, host = socket.headers.get("origin"), socket.headers.get("host", "").lower()
    ours = {f"http://{host}", f"https://{host}", socket.app.state.public_url}
    return origin is None or origin.lower() in ours


async def _serve(socket: WebSocket, hall: Hall, id: str, lang: str) -> None:
    greeting = await _greeting(socket)
    token = None if greeting.token is None else digest(greeting.token)
    room = hall.room(id)
    viewer = (await room.refresh()).viewer_of(token)
    if viewer is None and list(room.watchers.values()).count(None) >= hall.limits.spectators:
        raise TooMany(reason("spectators", most=hall.limits.spectators))
    with hall.watching(room, viewer) as changed:
        leaving = asyncio.create_task(_until_closed(socket))
        leaving.add_done_callback(lambda _: changed.set())
        feed = Feed(token, Reading(lang, greeting.since), greeting.changes)
        try:
            while not leaving.done():
                changed.clear()
                # While a send waits, changes pile up behind it and leave as one push.
                room.check()
                if (push := feed.next(room.table, hall.presence.of(id))) is not None:
                    async with asyncio.timeout(hall.limits.stalled_socket_seconds):
                        await socket.send_text(to_json(push).decode())
                await changed.wait()
        finally:
            leaving.cancel()


async def _greeting(socket: WebSocket) -> Greeting:
    async with asyncio.timeout(GREETING_SECONDS):
        message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    try:
        text = message.get("text") or message.get("bytes") or ""
        return validated(Greeting, read_json(text, reason("the_greeting")))
    except ValueError as fault:
        raise Invalid(reason_of(fault)) from None


async def _until_closed(socket: WebSocket) -> None:
    while (await socket.receive())["type"] != "websocket.disconnect":
        pass
