"""The WebSocket, which pushes a table to one viewer at each change."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from tablee.engine.errors import reason_of
from tablee.engine.validation import read_json, validated
from tablee.server.language import language
from tablee.server.routes.context import services_of
from tablee.tables.errors import Invalid, RequestError, closing_code, reason
from tablee.tables.requests import Caller, FrameQuery, Greeting
from tablee.tables.service import TableService
from tablee.tables.subscription import Subscription
from tablee.tables.tokens import digest

GREETING_SECONDS = 10
LONGEST_REASON = 123  # In bytes: all that a closing frame can hold.

router = APIRouter()


@router.websocket("/api/tables/{id}/live")
async def live(socket: WebSocket, id: str) -> None:
    if not _is_from_our_pages(socket):
        await socket.close()
        return
    services, lang = services_of(socket), language(socket)
    with suppress(WebSocketDisconnect, TimeoutError):
        await socket.accept()
        try:
            services.rate_limits.request(socket.scope)
            with services.rate_limits.socket(socket.scope):
                await _serve(socket, services.tables, id, lang)
        except RequestError as refusal:
            line = refusal.message(lang).encode()[:LONGEST_REASON].decode(errors="ignore")
            async with asyncio.timeout(GREETING_SECONDS):
                await socket.close(closing_code(refusal), line)


def _is_from_our_pages(socket: WebSocket) -> bool:
    """A request with no Origin is not a browser's, so no other site can have caused it."""
    origin, host = socket.headers.get("origin"), socket.headers.get("host", "").lower()
    ours = {f"http://{host}", f"https://{host}", services_of(socket).public_url}
    return origin is None or origin.lower() in ours


async def _serve(socket: WebSocket, tables: TableService, id: str, lang: str) -> None:
    greeting = await _greeting(socket)
    token = None if greeting.token is None else digest(greeting.token)
    caller = Caller(token, FrameQuery(lang, greeting.since, shared=greeting.shared))
    async with tables.subscribe(id, caller, greeting.changes) as subscription:
        closed = asyncio.create_task(_until_closed(socket))
        closed.add_done_callback(lambda _: subscription.stop())
        try:
            async with asyncio.timeout(None) as stalled:
                await _push(socket, subscription, tables.limits.stalled_socket_seconds, stalled)
        finally:
            closed.cancel()


async def _push(
    socket: WebSocket, subscription: Subscription, seconds: float, stalled: asyncio.Timeout
) -> None:
    loop = asyncio.get_running_loop()
    async for push in subscription:
        # The loop's own timer costs a fraction of what a timeout for each push would.
        timer = loop.call_later(seconds, stalled.reschedule, 0)
        try:
            await socket.send_text(push)
        finally:
            timer.cancel()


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
