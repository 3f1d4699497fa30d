"""Routes that set a table up and take it down: create, invite, join, start, delete."""

import io
from typing import Any

import segno
from fastapi import APIRouter, Response
from pydantic import Field
from pydantic_core import to_json

from tablee.engine.catalogue import load_for_seats
from tablee.engine.state import plain
from tablee.server.refusals import Invalid, TooLarge, reason
from tablee.server.routes.calls import READING, Body, Caller, Key, SeatNumber, json_response
from tablee.server.tables import lobby
from tablee.server.tables.entries import Setup
from tablee.server.tables.seating import STAND_IN
from tablee.server.tables.table import Change, Table
from tablee.server.tokens import digest, new_token
from tablee.server.workshop import shipping

MOST_SEATS = 100
LONGEST_LINK = 400

router = APIRouter(prefix="/api")


class Wish(Body):
    game: str
    options: dict[str, Any] = Field(default_factory=dict)
    seats: list[str] = Field(max_length=MOST_SEATS, examples=[["human", "bot:skilled"]])
    names: list[str | None] | None = Field(default=None, max_length=MOST_SEATS)
    pace: float = Field(default=0, ge=0, le=30)
    practice: bool = False


class Guest(Body):
    invitation: Key
    name: str | None = None


class Start(Body):
    bot: Key | None = STAND_IN


class Vacancy(Body):
    seat: SeatNumber


class Link(Body):
    text: str = Field(min_length=1)


@router.post("/tables", status_code=201)
async def create(body: Wish, call: Caller) -> Response:
    most = call.hall.limits.options_bytes
    if len(to_json(body.options)) > most:
        raise TooLarge(reason("large_options", most=most))
    names = [None] * len(body.seats) if body.names is None else body.names
    if len(names) != len(body.seats):
        raise Invalid(reason("names", wanted=len(body.seats), given=len(names)))
    people = [not plain(wanted).startswith("bot") for wanted in body.seats]
    game = load_for_seats(body.game, body.options, len(body.seats), people)
    seated = [
        lobby.new_seat(game, wanted, call.nickname(name))
        for wanted, name in zip(body.seats, names, strict=True)
    ]
    call.count_new_table()
    seats, host = tuple(seat for seat, _ in seated), new_token()
    setup = Setup(game.name, game.rules, game.settings(), seats, body.pace, body.practice)
    new = lobby.found(digest(host), setup, game)
    await call.hall.create(new)
    await shipping.lend_from_owner(call.hall, call.token, new.table)
    tokens = [secret if seat.kind == "human" else None for seat, secret in seated]
    invitations = [secret if seat.kind == "open" else None for seat, secret in seated]
    created = {"id": new.table.id, "tokens": tokens, "host": host, "invitations": invitations}
    return json_response(created, 201)


@router.delete("/tables/{id}", status_code=204)
async def delete(id: str, call: Caller) -> None:
    await call.hall.delete(id, call.token)


@router.post("/tables/{id}/join")
async def join(id: str, body: Guest, call: Caller) -> Response:
    invitation, name, token = digest(body.invitation.strip()), call.nickname(body.name), new_token()
    table = await call.hall.write(id, lambda it: lobby.join(it, invitation, name, digest(token)))
    return json_response({"seat": table.seat_of(digest(token)), "token": token})


@router.post("/tables/{id}/start", openapi_extra=READING)
async def start(id: str, call: Caller, body: Start | None = None) -> Response:
    def propose(table: Table) -> Change | None:
        table.check_host(call.token)
        return lobby.start(table, (body or Start()).bot)

    return call.answer(await call.hall.write(id, propose))


@router.post("/tables/{id}/invitations")
async def invite(id: str, body: Vacancy, call: Caller) -> Response:
    invitation = new_token()

    def propose(table: Table) -> Change:
        table.check_host(call.token)
        return lobby.invite(table, body.seat, digest(invitation))

    await call.hall.write(id, propose)
    return json_response({"invitation": invitation})


@router.post("/qr")
def qr_code(body: Link) -> Response:
    if len(body.text.encode()) > LONGEST_LINK:
        raise Invalid(reason("long_link", most=LONGEST_LINK))
    picture = io.BytesIO()
    # Any mask scans, and trying all eight would hold up the tables for several times as long.
    code = segno.make_qr(body.text, error="m", mask=2)
    code.save(picture, kind="svg", xmldecl=False, omitsize=True, light="#fff")
    return Response(picture.getvalue(), media_type="image/svg+xml")
