"""Set a table up: its seats, its invitations, its start and its rematch."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from tablee.bots.roster import roster
from tablee.engine.errors import listed, quoted
from tablee.engine.game import Game
from tablee.engine.state import plain
from tablee.server.refusals import Conflict, Forbidden, Invalid, reason
from tablee.server.tables.acts import act
from tablee.server.tables.entries import Entry, Seat, Setup
from tablee.server.tables.seating import moved_round
from tablee.server.tables.table import Change, Table
from tablee.server.tokens import digest, matches, new_table_id, new_token


@dataclass(frozen=True)
class NewTable:
    """A table that is not yet stored, and the entries that it has already taken in."""

    table: Table
    entries: Sequence[Entry]


def new_seat(game: Game[Any], wanted: str, name: str | None) -> tuple[Seat, str | None]:
    """The seat, and the token or invitation that opens it."""
    kind, colon, bot = plain(wanted).partition(":")
    secret = new_token()
    if kind == "human" and not colon:
        return Seat("human", name, token=digest(secret)), secret
    if kind == "open" and not colon:
        return Seat("open", name, invitation=digest(secret)), secret
    if kind.strip() == "bot" and colon:
        return Seat("bot", name, _known_bot(game, bot)), None
    raise Invalid(reason("seat_kind", given=quoted(wanted)))


def found(host: str, setup: Setup, game: Game[Any]) -> NewTable:
    """With no open seat, the game starts at once."""
    table = Table(new_table_id(), host, setup, game)
    if any(seat.kind == "open" for seat in setup.seats):
        return NewTable(table, [])
    opening = act(table, Entry("start"), [])
    table.absorb(opening)
    return NewTable(table, [opening.entry])


def start(table: Table, bot: str | None) -> Change | None:
    """With no bot, the empty seats stay open, and the game waits when it is their turn."""
    if table.status != "lobby":
        return None
    needed = bot is not None and any(seat.kind == "open" for seat in table.seats)
    return act(table, Entry("start", bot=_known_bot(table.game, bot or "") if needed else None), [])


def join(table: Table, invitation: str, name: str | None, token: str) -> Change:
    invited = [n for n, seat in enumerate(table.seats) if matches(invitation, seat.invitation)]
    if not invited:
        raise Forbidden(reason("invitation"))
    return Change(Entry("join", invited[0], text=name, secret=token))


def invite(table: Table, seat: int, invitation: str) -> Change:
    _check_seat(table, seat)
    _check_not_closed(table)
    if table.seats[seat].resigned:
        raise Conflict(reason("seat_resigned"))
    return Change(Entry("invite", seat, secret=invitation))


def rematch(table: Table) -> NewTable:
    _check_not_closed(table)
    if table.status != "over":
        raise Conflict(reason("early_rematch"))
    game = type(table.game)(table.game.settings())
    seats = moved_round(table.seats, game.master)
    return found(
        table.host, replace(table.setup, rules=game.rules, seats=seats, rewound=False), game
    )


def practice_table(old: Table, person: int, token: str, bot: str, host: str) -> Table:
    """For one person against bots, in the same game as `old`. It is still empty."""
    _check_seat(old, person)
    seats = [Seat("bot", bot=_known_bot(old.game, bot))] * len(old.seats)
    seats[person] = Seat("human", old.seats[person].name, token=token)
    setup = replace(old.setup, seats=tuple(seats), practice=True, closed=False, rewound=True)
    return Table(new_table_id(), host, setup, old.game)


def _check_seat(table: Table, seat: int) -> None:
    if seat >= len(table.seats):
        raise Invalid(reason("no_seat", last=len(table.seats) - 1, given=seat))


def _check_not_closed(table: Table) -> None:
    if table.setup.closed:
        raise Conflict(reason("closed"))


def _known_bot(game: Game[Any], name: str) -> str:
    bots = roster(type(game))
    if plain(name) not in bots:
        raise Invalid(reason("unknown_bot", given=quoted(name), game=game.name, valid=listed(bots)))
    return plain(name)
