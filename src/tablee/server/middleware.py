"""What every request passes first: the rate, size and shape limits, and the security headers."""

import codecs
from typing import Any

from pydantic_core import from_json
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tablee.server.language import language
from tablee.server.rate_limits import RateLimits
from tablee.tables.errors import Invalid, RequestError, TooLarge, reason
from tablee.tables.limits import Limits
from tablee.web.pages import CONTENT_POLICY

BODY = "tablee.body"
"""The key of the scope that holds a request's body, once it is read and checked."""
UPLOADS = "/api/uploads/"
"""The routes under this path stream their bodies, and limit them."""
SECURITY_HEADERS = (
    (b"content-security-policy", CONTENT_POLICY.encode()),
    (b"referrer-policy", b"no-referrer"),
    (b"x-content-type-options", b"nosniff"),
    (b"x-frame-options", b"DENY"),
)
_NOT_CACHED = (b"cache-control", b"no-store")
_ERROR_HEADERS = {
    401: {"WWW-Authenticate": "Bearer"},
    429: {"Retry-After": "5"},
    503: {"Retry-After": "2"},
}


def error_response(refusal: RequestError, request: HTTPConnection) -> JSONResponse:
    line = refusal.message(language(request))
    return JSONResponse({"detail": line}, refusal.status, _ERROR_HEADERS.get(refusal.status))


class LimitsMiddleware:
    def __init__(self, app: ASGIApp, limits: Limits, rate_limits: RateLimits) -> None:
        self._app = app
        self._limits = limits
        self._rate_limits = rate_limits

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        is_api = scope["path"].startswith("/api/")

        async def send_secured(message: Message) -> None:
            if message["type"] == "http.response.start":
                given = dict(headers := list(message.get("headers", ())))
                wanted = (*SECURITY_HEADERS, _NOT_CACHED) if is_api else SECURITY_HEADERS
                message["headers"] = headers + [each for each in wanted if each[0] not in given]
            await send(message)

        try:
            if is_api:
                self._rate_limits.request(scope)
            if not scope["path"].startswith(UPLOADS):
                receive = await self._buffered(scope, receive)
        except RequestError as refusal:
            await error_response(refusal, HTTPConnection(scope))(scope, receive, send_secured)
        else:
            await self._app(scope, receive, send_secured)

    async def _buffered(self, scope: Scope, receive: Receive) -> Receive:
        headers, most = dict(scope["headers"]), self._limits.body_bytes
        body, more = bytearray(), True
        announced = int(headers.get(b"content-length", 0))
        while more and max(announced, len(body)) <= most:
            message = await receive()
            if message["type"] != "http.request":
                raise Invalid(reason("body_cut"))
            body += message.get("body", b"")
            more = message.get("more_body", False)
        if max(announced, len(body)) > most:
            raise TooLarge(reason("body_size", most=most))
        content = scope[BODY] = bytes(body).removeprefix(codecs.BOM_UTF8)
        if content:
            self._check_json(content, headers.get(b"content-type", b""))
        unread: list[Message] = [{"type": "http.request", "body": content}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        return receive_again

    def _check_json(self, content: bytes, media_type: bytes) -> None:
        # A browser sends this type to another site only after a CORS preflight, which we refuse.
        if media_type.partition(b";")[0].strip().lower() != b"application/json":
            raise Invalid(reason("body_type"))
        try:
            level: list[Any] = [from_json(content, allow_inf_nan=False)]
        except ValueError as fault:
            raise Invalid(reason("body_not_json", cause=str(fault))) from None
        if content.count(b"{") + content.count(b"[") < self._limits.nesting:
            return
        for _ in range(self._limits.nesting):
            inner = (each.values() if isinstance(each, dict) else each for each in level)
            level = [
                item
                for items in inner
                if not isinstance(items, str | int | float | None)
                for item in items
                if isinstance(item, dict | list)
            ]
            if not level:
                return
        raise Invalid(reason("body_depth", most=self._limits.nesting))
