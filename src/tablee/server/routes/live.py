"""The WebSocket, which pushes a table to one viewer at each change."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, Field
from pydantic_core import to_json

from tablee.engine.validation import read_json, validated
from tablee.engine.wire import Json
from tablee.server.hall import Hall
from tablee.server.refusals import Damaged, Invalid, Missing, Refused, TooMany
from tablee.server.room import Room
from tablee.server.routes.calls import LARGEST_VERSION, language
from tablee.server.tables.frames import Reading, frame
from tablee.server.tokens import digest

GREETING_SECONDS = 10
LONGEST_REASON = 123  # In bytes: all that a closing frame can hold.

router = APIRouter()


class Greeting(BaseModel):
    token: str | None = None
    since: int | None = Field(default=None, ge=0, le=LARGEST_VERSION)


@router.websocket("/api/tables/{id}/live")
async def live(socket: WebSocket, id: str, lang: str = "en") -> None:
    """A refusal closes it with 4000 plus its HTTP status."""
    if not _is_from_our_pages(socket):
        await socket.close()
        return
    state = socket.app.state
    with suppress(WebSocketDisconnect, TimeoutError):
        await socket.accept()
        try:
            state.rations.request(socket.scope)
            with state.rations.socket(socket.scope):
                await _serve(socket, state.hall, id, language(lang))
        except Refused as refusal:
            status = Missing.status if isinstance(refusal, Damaged) else refusal.status
            reason = str(refusal).encode(errors="replace")[:LONGEST_REASON].decode(errors="ignore")
            async with asyncio.timeout(GREETING_SECONDS):
                await socket.close(4000 + status, reason)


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
        raise TooMany(f"a table has at most {hall.limits.spectators} spectators")
    with hall.watching(room, viewer) as changed:
        leaving = asyncio.create_task(_until_closed(socket))
        leaving.add_done_callback(lambda _: changed.set())
        feed = _Feed(hall, room, token, Reading(lang, greeting.since))
        try:
            while not leaving.done():
                changed.clear()
                # While a send waits, changes pile up behind it and leave as one push.
                if (push := feed.next()) is not None:
                    async with asyncio.timeout(hall.limits.stalled_socket_seconds):
                        await socket.send_text(push)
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
        return validated(Greeting, read_json(text, "the first message"))
    except ValueError as fault:
        raise Invalid(str(fault)) from None


async def _until_closed(socket: WebSocket) -> None:
    while (await socket.receive())["type"] != "websocket.disconnect":
        pass


class _Feed:
    """What one socket has been sent, so that it is sent only what is new."""

    def __init__(self, hall: Hall, room: Room, token: str | None, reading: Reading) -> None:
        self._hall = hall
        self._room = room
        self._token = token
        self._reading = reading
        self._shown: tuple[int, frozenset[int]] | None = None
        self._layers: set[tuple[str, str, str]] = set()

    def next(self) -> str | None:
        """None when the viewer has nothing to learn: even an empty push would tell of a secret."""
        self._room.check()
        table = self._room.table
        viewer = table.viewer_of(self._token)
        version, connected = table.version(viewer), self._hall.presence.of(table.id)
        if self._shown == (version, connected):
            return None
        body = frame(table, viewer, self._reading, connected)
        self._shown, self._reading = (version, connected), Reading(self._reading.lang, version)
        return to_json(body | {"scene": self._thinned(body["scene"])}).decode()

    def _thinned(self, scene: Json) -> Json:
        had, self._layers = self._layers, set()
        panes = []
        for pane in scene["panes"]:
            layers = []
            for layer in pane["layers"]:
                key = (pane["id"], layer["id"], layer["hash"])
                self._layers.add(key)
                layers.append({"id": layer["id"], "hash": layer["hash"]} if key in had else layer)
            panes.append(pane | {"layers": layers})
        return scene | {"panes": panes}
