"""Who plays each seat, and how an entry changes that."""

# Compiled with mypyc.

from dataclasses import replace

from tablee.engine.state import State
from tablee.tables.entries import Entry, Seat

Seats = tuple[Seat, ...]

STAND_IN = "skilled"
"""The bot that plays for someone who has left."""


def seats_after(seats: Seats, entry: Entry) -> Seats:
    return tuple(_after(seat, number, entry) for number, seat in enumerate(seats))


def _after(seat: Seat, number: int, entry: Entry) -> Seat:
    if entry.kind == "start" and entry.bot and seat.kind == "open":
        return Seat("bot", bot=entry.bot)
    if number == entry.other and entry.kind == "handover":
        return replace(seat, bot=entry.bot, votes=())
    if number == entry.other and entry.kind == "vote" and entry.seat is not None:
        return replace(seat, votes=tuple(sorted({*seat.votes, entry.seat})))
    if number != entry.seat:
        return seat
    match entry.kind:
        case "join":
            return Seat("human", entry.text or seat.name, token=entry.secret)
        case "invite":
            vacated = replace(seat, token=None, invitation=entry.secret)
            return vacated if seat.kind == "bot" else replace(vacated, kind="open")
        case "resign":
            return replace(seat, bot=entry.bot, resigned=True, votes=())
        case "hints_on" | "hints_off":
            return replace(seat, hints=entry.kind == "hints_on", votes=())
        case "reclaim":
            return replace(seat, bot=None, votes=())
    # A player who does something that the others can see is not absent.
    return replace(seat, votes=()) if seat.votes and not entry.hidden_from else seat


def bots_alone(seats: Seats) -> bool:
    return all(seat.bot for seat in seats)


def bot_to_move(seats: Seats, state: State, seat: int) -> str | None:
    """The bot that takes this seat's decision: the seat's own, or one that its person named."""
    return (seats[seat].bot or state.stand_in(seat)) if seat in state.to_move else None


def next_bot(seats: Seats, state: State) -> int | None:
    """The seat for which a bot should move now."""
    bots = {seat: bot_to_move(seats, state, seat) for seat in state.to_move}
    movers = [seat for seat, bot in bots.items() if bot not in state.game.waiting_bots] or bots
    return next((seat for seat in movers if bots[seat]), None)


def rotated(seats: Seats, master: int | None) -> Seats:
    """For a rematch: everyone takes the next seat, but a game master stays one."""
    fresh = [
        Seat(s.kind, s.name, s.bot if s.kind == "bot" else None, s.token, s.invitation)
        for s in seats
    ]
    moving = [seat for number, seat in enumerate(fresh) if number != master]
    moving = moving[-1:] + moving[:-1]
    if master is not None:
        moving.insert(master, fresh[master])
    return tuple(moving)
