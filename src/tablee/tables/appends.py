"""Turn a change, or a new table, into what the journal stores."""

# Compiled with mypyc.

import time

from tablee.engine.state import State
from tablee.tables.entries import write_entry, write_setup
from tablee.tables.journal import Append, BotTurn, Header, PictureLoan
from tablee.tables.limits import Limits
from tablee.tables.lobby import NewTable
from tablee.tables.seating import Seats, bots_alone, next_bot, seats_after
from tablee.tables.table import Change, Table


def append_of_change(table: Table, change: Change, limits: Limits) -> Append:
    entry, turn = change.entry, None
    if entry.kind != "close" and (entry.kind == "start" or table.status != "lobby"):
        seats, state = seats_after(table.seats, entry), change.state or table.state
        turn = None if table.closed else _bot_turn(table, seats, state, limits)
    clears = turn is not None or table.next_bot() is not None
    return Append(table.id, table.length, [write_entry(entry)], turn, clears)


def append_of_table(
    new: NewTable, limits: Limits, owner: str | None = None, older: str | None = None
) -> Append:
    """The table borrows its pictures from a workshop's `owner`, or from an `older` table."""
    table = new.table
    playing, hashes = table.status == "playing", table.game.pictures()
    return Append(
        table.id,
        after=0,
        entries=[write_entry(entry) for entry in new.entries],
        bot_turn=_bot_turn(table, table.seats, table.state, limits) if playing else None,
        header=Header(table.host, write_setup(table.setup)),
        pictures=PictureLoan(hashes, owner, older) if hashes else None,
    )


def _bot_turn(table: Table, seats: Seats, state: State, limits: Limits) -> BotTurn | None:
    """The process that writes an entry plays the bot's answer: the others wait until it is due."""
    if next_bot(seats, state) is None:
        return None
    alone = bots_alone(seats)
    return BotTurn(time.time() + limits.bot_seconds + table.setup.pace * alone, alone)
