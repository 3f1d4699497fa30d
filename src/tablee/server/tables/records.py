"""From a table to its record, and from a record to a table that can only be replayed."""

from collections.abc import Iterable, Iterator

from tablee.engine.record import Record, Step
from tablee.server.refusals import Conflict, Forbidden, reason
from tablee.server.tables.acts import act
from tablee.server.tables.entries import Entry, Kind, Seat, Setup
from tablee.server.tables.table import Table
from tablee.server.tokens import matches, new_table_id


def check_may_read(table: Table, token: str | None) -> None:
    """A record holds every secret, so it waits for the end, or is the game master's alone."""
    viewer = table.viewer_of(token)
    if table.human_master is not None:
        uploader = table.setup.closed and matches(token, table.host)
        if viewer != table.human_master and not uploader:
            raise Forbidden(reason("masters_record"))
    elif table.status != "over":
        raise Conflict(reason("early_record"))


def record_of(table: Table, token: str | None) -> Record:
    check_may_read(table, token)
    steps = table.history.steps()
    return Record.of(table.game, table.players(), steps, table.state.result, table.rewound)


def closed_table(record: Record, host: str) -> Table:
    """Still empty: `reenact` fills it."""
    game = record.load_game()
    seats = tuple(Seat("bot" if p.bot else "human", p.name, p.bot) for p in record.players)
    setup = Setup(
        game.name, game.rules, game.settings(), seats, closed=True, rewound=record.rewound
    )
    return Table(new_table_id(), host, setup, game)


def reenact(table: Table, steps: Iterable[Step]) -> Iterator[Entry]:
    """Play steps that are known to be sound on an empty table, one act at a time."""
    acts: list[tuple[Entry, list[Step]]] = [(Entry("start"), [])]
    for step in steps:
        if step.seat is not None:
            kind: Kind = "command" if step.move is None else "move"
            acts.append((Entry(kind, step.seat, bot=table.seats[step.seat].bot), []))
        acts[-1][1].append(step)
    for entry, its_steps in acts:
        # A record may stop with the dice in the air.
        change = act(table, entry, its_steps, roll=not table.setup.closed)
        table.absorb(change)
        yield change.entry
