"""What the routes share: who is calling, in which language, and how they are answered."""

import re
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Depends, Request, Response
from fastapi.security import HTTPBearer
from pydantic import BaseModel, ConfigDict, Field
from pydantic_core import to_json
from starlette.datastructures import QueryParams

from tablee.engine.errors import quoted
from tablee.engine.translation import LANGUAGES
from tablee.server.hall import Hall
from tablee.server.refusals import Invalid, Stranger
from tablee.server.tables.frames import Reading, frame
from tablee.server.tables.table import Table
from tablee.server.tokens import digest

LARGEST_VERSION = 2**31

_VERSION_SCHEMA = {"type": "integer", "minimum": 0, "maximum": LARGEST_VERSION}
READING = {
    "parameters": [
        {"name": "lang", "in": "query", "schema": {"type": "string"}},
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
        return one_line(name or "", "a name", self.hall.limits.name_length) or None


class _Caller(HTTPBearer):
    async def __call__(self, request: Request) -> Call:  # type: ignore[override]
        header = request.headers.get("authorization")
        scheme, _, token = (header or "").strip().partition(" ")
        if header is not None and scheme.lower() != "bearer":
            raise Stranger("a token is sent as Authorization: Bearer TOKEN")
        offered = None if header is None else digest(token.strip())
        return Call(request, request.app.state.hall, offered, _reading(request.query_params))


def language(asked: str) -> str:
    """`fr-CA` reads French. A language that the table does not speak reads English."""
    lang = asked.strip().lower().replace("_", "-").partition("-")[0]
    return lang if lang in LANGUAGES else LANGUAGES[0]


def _reading(query: QueryParams) -> Reading:
    def version(name: str) -> int | None:
        given = query.get(name)
        if given is not None and not _VERSION.fullmatch(given):
            raise Invalid(f"{name} is a version: a whole number from 0 up, not {quoted(given)}")
        return None if given is None else int(given)

    return Reading(language(query.get("lang", "")), version("since"), version("before"))


Caller = Annotated[Call, Depends(_Caller(scheme_name="token"))]


def json_response(content: Any, status: int = 200, **headers: str) -> Response:
    return Response(to_json(content), status, headers, "application/json")


def one_line(text: str, what: str, longest: int) -> str:
    """A user's text, with its spaces tidied."""
    line = " ".join(text.lstrip("\ufeff").split())
    if len(line) > longest:
        raise Invalid(f"{what} has at most {longest} characters, not {len(line)}")
    if found := _NOT_TEXT.search(line):
        raise Invalid(f"{what} cannot hold the control character {quoted(found[0])}")
    return line
