"""What the routes share: who is calling, in which language, and how they are answered."""

import asyncio
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from fastapi import Depends, Request, Response
from fastapi.security import HTTPBearer
from pydantic import BaseModel, ConfigDict, Field
from pydantic_core import to_json

from tablee.engine.catalogue import find
from tablee.engine.errors import quoted, reason_of
from tablee.engine.game import Game
from tablee.server.hall import Hall
from tablee.server.language import language
from tablee.server.refusals import Invalid, Missing, Stranger, reason
from tablee.server.tables.frames import Reading, frame
from tablee.server.tables.table import Table
from tablee.server.tokens import digest

T = TypeVar("T")

LARGEST_VERSION = 2**31

_VERSION_SCHEMA = {"type": "integer", "minimum": 0, "maximum": LARGEST_VERSION}
_LANG = {"name": "lang", "in": "query", "schema": {"type": "string"}}
WORDED = {"parameters": [_LANG]}
READING = {
    "parameters": [
        _LANG,
        {"name": "since", "in": "query", "schema": _VERSION_SCHEMA},
        {"name": "before", "in": "query", "schema": _VERSION_SCHEMA},
    ]
}
"""The OpenAPI description of `Call.reading`. FastAPI's own parsing would slow every move."""

_VERSION = re.compile("[0-9]{1,12}")
# Control codes, overrides of the writing direction, and what XML cannot hold.
_NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufffe\uffff]")

Key = Annotated[str, Field(min_length=1, max_length=100)]
SeatNumber = Annotated[int, Field(ge=0, le=99)]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", allow_inf_nan=False)


@dataclass(frozen=True)
class Call:
    request: Request
    hall: Hall
    token: str | None
    """The digest of the caller's token."""
    reading: Reading

    def count_new_table(self) -> None:
        self.request.app.state.rations.table(self.request.scope)

    def answer(self, table: Table) -> Response:
        connected = self.hall.presence.of(table.id)
        return json_response(frame(table, table.viewer_of(self.token), self.reading, connected))

    def nickname(self, name: str | None) -> str | None:
        return one_line(name or "", reason("a_name"), self.hall.limits.name_length) or None


class _Caller(HTTPBearer):
    async def __call__(self, request: Request) -> Call:  # type: ignore[override]
        header = request.headers.get("authorization")
        scheme, _, token = (header or "").strip().partition(" ")
        if header is not None and scheme.lower() != "bearer":
            raise Stranger(reason("bearer"))
        offered = None if header is None else digest(token.strip())
        return Call(request, request.app.state.hall, offered, _reading(request))


def _reading(request: Request) -> Reading:
    def version(name: str) -> int | None:
        given = request.query_params.get(name)
        if given is not None and not _VERSION.fullmatch(given):
            raise Invalid(reason("version", name=name, given=quoted(given)))
        return None if given is None else int(given)

    return Reading(language(request), version("since"), version("before"))


Caller = Annotated[Call, Depends(_Caller(scheme_name="token"))]


def known_game(name: str) -> type[Game[Any]]:
    """The game that a path names."""
    try:
        return find(name)
    except ValueError as fault:
        raise Missing(reason_of(fault)) from None


def json_response(content: Any, status: int = 200, **headers: str) -> Response:
    return Response(to_json(content), status, headers, "application/json")


def one_line(text: str, what: str, longest: int) -> str:
    """A user's text, with its spaces tidied."""
    line = " ".join(text.lstrip("\ufeff").split())
    if len(line) > longest:
        raise Invalid(reason("long_text", what=what, most=longest, given=len(line)))
    if found := _NOT_TEXT.search(line):
        raise Invalid(reason("control_character", what=what, given=quoted(found[0])))
    return line


async def unhurried(steps: Iterable[T]) -> list[T]:
    """Let the other tables play between the steps of a long record."""
    done = []
    for step in steps:
        done.append(step)
        await asyncio.sleep(0)
    return done
