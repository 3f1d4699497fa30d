"""Set a table up: its seats, its invitations, its start and its rematch."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from pydantic_core import to_json

from tablee.bots.roster import roster
from tablee.engine.catalogue import load_for_seats
from tablee.engine.errors import listed, quoted
from tablee.engine.game import Game
from tablee.engine.state import plain
from tablee.engine.text import clean_json
from tablee.engine.wire import Json
from tablee.tables.entries import Entry, Seat, Setup
from tablee.tables.errors import Conflict, Forbidden, Invalid, TooLarge, reason
from tablee.tables.limits import Limits
from tablee.tables.moves import play_steps
from tablee.tables.requests import CreateTable, PlayOn, one_line
from tablee.tables.seating import rotated
from tablee.tables.table import Change, Table
from tablee.tables.tokens import digest, matches, new_table_id, new_token


@dataclass(frozen=True)
class NewTable:
    """A table that is not yet stored, and the entries that were already applied to it."""

    table: Table
    entries: Sequence[Entry]


def create(body: CreateTable, limits: Limits) -> tuple[NewTable, Json]:
    """The table, and the secrets that its creator is given."""
    if len(to_json(body.options)) > limits.options_bytes:
        raise TooLarge(reason("large_options", most=limits.options_bytes))
    names = [None] * len(body.seats) if body.names is None else body.names
    if len(names) != len(body.seats):
        raise Invalid(reason("names", wanted=len(body.seats), given=len(names)))
    people = [not plain(wanted).startswith("bot") for wanted in body.seats]
    game = load_for_seats(body.game, clean_json(body.options), len(body.seats), people)
    seated = [
        _new_seat(game, wanted, nickname(name, limits))
        for wanted, name in zip(body.seats, names, strict=True)
    ]
    seats, host = tuple(seat for seat, _ in seated), new_token()
    setup = Setup(game.name, game.rules, game.settings(), seats, body.pace, body.practice)
    new = new_table(digest(host), setup, game)
    return new, {
        "id": new.table.id,
        "tokens": [secret if seat.kind == "human" else None for seat, secret in seated],
        "host": host,
        "invitations": [secret if seat.kind == "open" else None for seat, secret in seated],
    }


def nickname(name: str | None, limits: Limits) -> str | None:
    return one_line(name or "", reason("a_name"), limits.name_length) or None


def check_options_size(game: Game[Any], limits: Limits) -> None:
    """A record spells out every default, which its table's creator did not have to send."""
    if len(game.options.model_dump_json(exclude_defaults=True).encode()) > limits.options_bytes:
        raise TooLarge(reason("large_options", most=limits.options_bytes))


def _new_seat(game: Game[Any], wanted: str, name: str | None) -> tuple[Seat, str | None]:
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


def new_table(host: str, setup: Setup, game: Game[Any]) -> NewTable:
    """With no open seat, the game starts at once."""
    table = Table(new_table_id(), host, setup, game)
    if any(seat.kind == "open" for seat in setup.seats):
        return NewTable(table, [])
    opening = play_steps(table, Entry("start"), [])
    table.apply(opening)
    return NewTable(table, [opening.entry])


def start(table: Table, bot: str | None) -> Change | None:
    """With no bot, the empty seats stay open, and the game waits when it is their turn."""
    if table.status != "lobby":
        return None
    needed = bot is not None and any(seat.kind == "open" for seat in table.seats)
    return play_steps(
        table, Entry("start", bot=_known_bot(table.game, bot or "") if needed else None), []
    )


def join(table: Table, invitation: str, name: str | None, token: str) -> Change:
    invited = [n for n, seat in enumerate(table.seats) if matches(invitation, seat.invitation)]
    if not invited:
        raise Forbidden(reason("invitation"))
    return Change(Entry("join", invited[0], text=name, secret=token))


def invite(table: Table, seat: int, invitation: str) -> Change:
    check_seat(table, seat)
    _check_not_closed(table)
    if table.seats[seat].resigned:
        raise Conflict(reason("seat_resigned"))
    return Change(Entry("invite", seat, secret=invitation))


def rematch(table: Table, limits: Limits) -> NewTable:
    _check_not_closed(table)
    if table.status != "over":
        raise Conflict(reason("early_rematch"))
    check_options_size(table.game, limits)
    game = type(table.game)(table.game.settings())
    seats = rotated(table.seats, game.master)
    return new_table(
        table.host, replace(table.setup, rules=game.rules, seats=seats, rewound=False), game
    )


def practice_table(old: Table, wish: PlayOn, token: str, host: str, limits: Limits) -> Table:
    """For one person against bots, in the same game as `old`. It is still empty."""
    check_seat(old, wish.seat)
    newcomer = Seat("bot", bot=_known_bot(old.game, wish.bot))
    kept = roster(type(old.game)) if wish.same_bots else {}
    seats = [
        Seat("bot", seat.name, seat.bot) if seat.bot in kept else newcomer for seat in old.seats
    ]
    seats[wish.seat] = Seat("human", old.seats[wish.seat].name, token=token)
    setup = replace(old.setup, seats=tuple(seats), practice=True, closed=False, rewound=True)
    check_options_size(old.game, limits)
    return Table(new_table_id(), host, setup)


def check_seat(table: Table, seat: int) -> None:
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
