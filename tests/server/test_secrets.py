"""What a seat has not seen is not in its data."""

import asyncio
import json
from functools import cache
from itertools import combinations
from random import Random

import pytest

from tablee.contract.subject import advance, choices, draw, few
from tablee.engine.catalogue import installed
from tablee.engine.record import Step
from tablee.server.storage.database import open_database
from tablee.server.storage.sql_journal import SqlJournal
from tablee.server.storage.transactions import Transactions
from tablee.tables import records
from tablee.tables.appends import append_of_table
from tablee.tables.entries import Seat, Setup
from tablee.tables.limits import Limits
from tablee.tables.table import Table as StoredTable
from tablee.tables.tokens import digest, new_table_id
from tests.server.club import Table, ok, refused, sql, texts
from tests.server.parlour import Parlour

GAMES = {kind.name: kind for kind in (*installed(), Parlour)}
KNOWN_TO_HAVE_TWINS = {"parlour", "sacramentum"}


@cache
def twins(name):
    """Some pairs of games that differ in their last step, each with a viewer who cannot tell.

    The first pair does not differ at all, so that a game with no secret is checked too.
    """
    kind, dice = GAMES[name], Random(1)
    game = kind(kind.samples[0])
    state, steps, found = game.start(), [], []
    while state.result is None and len(steps) < 150:
        for mover, moves in choices(state):
            children = [(state.copy(), move) for move in few(moves, 3)]
            after = [(it, advance(it, mover, m), Step.of(state, mover, m)) for it, m in children]
            for pair in combinations([each for each in after if each[0].to_move], 2):
                for viewer in [*range(game.players), None]:
                    told = [[e for e in events if e.visible_to(viewer)] for _, events, _ in pair]
                    views = (child.view(viewer) for child, _, _ in pair)
                    if viewer != mover and told[0] == told[1] and next(views) == next(views):
                        found.append((viewer, [[*steps, step] for _, _, step in pair]))
        if state.to_move:
            same = (state.to_move[0], [list(steps)] * 2)
        seat, move = draw(state, dice)
        steps.append(Step.of(state, seat, move))
        advance(state, seat, move)
    return game, [same, *few(found, 4)]


def planted(server, game, steps):
    """A live table with this past. Its dice are chosen, so it is written straight to storage."""
    tokens = [f"seat{seat}" for seat in range(game.players)]
    seats = tuple(Seat("human", token=digest(token)) for token in tokens)
    setup = Setup(game.name, game.rules, game.settings(), seats)
    table = StoredTable(new_table_id(), digest("the host"), setup, game)
    append = append_of_table(records.with_steps(table, steps), Limits())

    async def plant():
        transactions = Transactions(open_database(server.database))
        assert await SqlJournal(transactions, Limits()).append(append)
        transactions.close()

    asyncio.run(plant())
    return Table(server, table.id, "the host", tokens)


def all_that_is_sent(table, viewer):
    """With the table's id and the decision, which is made from it, left out."""
    decision = table.look(viewer)["decision"] or "none"
    offered = [each["move"] for each in table.look(viewer)["moves"][:2]]
    answers = [
        *(
            table.get(viewer, **query)
            for query in ({}, {"lang": "fr"}, {"since": 0}, {"before": 3})
        ),
        *(table.get(viewer, "/preview", move=move) for move in (*offered, "nonsense")),
        table.get(viewer, "/replay"),
        table.send(viewer, "nonsense", decision),
        table.order(viewer, "nonsense"),
    ]
    if viewer is None or viewer != table.look()["master"]:
        answers.append(table.get(viewer, "/record"))
    assert all(answer.status_code < 500 for answer in answers)
    sent = [f"{answer.status_code} {answer.text}" for answer in answers]
    with table.watch(viewer, since=0) as socket:
        sent.append(json.dumps(socket.next()))
    return [each.replace(table.id, "").replace(decision, "") for each in sent]


@pytest.mark.parametrize("name", GAMES)
def test_games_that_differ_only_in_a_secret_are_sent_alike(server, name):
    game, cases = twins(name)
    assert len(cases) > 1 or name not in KNOWN_TO_HAVE_TWINS
    for viewer, pasts in cases:
        one, other = (all_that_is_sent(planted(server, game, past), viewer) for past in pasts)
        assert one == other


def test_what_a_game_master_does_in_secret_leaves_no_trace(server):
    table = server.table(options={"gm": True})
    table.play(2, "left")
    with table.watch(2) as socket:
        socket.next()
        before = [table.look(2), table.look()]
        for command in ("note the butler did it", "roll", "note again", "undo", "undo"):
            ok(table.order(0, command))
        ok(table.say(0, "you hear a noise", to=1))
        ok(table.say(1, "I hide", to=0))
        assert [table.look(2), table.look()] == before
        ok(table.say(0, "aloud"))
        pushed = socket.next()
    assert (texts(pushed), pushed["reset"]) == (["aloud"], False)
    assert pushed["version"] == before[0]["version"] + 1
    assert texts(table.look(1)) == ["you hear a noise", "I hide", "aloud"]
    assert "noted the butler did it" in texts(table.look(0))


def test_a_long_mission_and_the_record_are_the_game_masters_alone(server):
    script = "the treasure is under the stairs " * 20_000
    options = {"gm": True, "rounds": 1, "script": script}
    table = server.table("parlour", ["human", "human", "bot:random"], options)
    ok(table.order(0, "note the stairs creak"))
    recorded = ok(table.get(0, "/record"))["options"]
    assert (recorded["script"], recorded["person_in_first_seat"]) == (script, True)
    table.play(0, "left")
    table.play(1, "left")
    table.when(lambda frame: frame["status"] == "over")
    for who in (1, "host", None):
        refused(table.get(who, "/record"), 403, "game master")
        assert "stairs" not in table.get(who).text
        assert ok(table.get(who, "/replay"))["steps"] == 3
    assert ok(table.get(0, "/replay"))["steps"] == 4


def test_tokens_are_neither_stored_nor_logged(server):
    table = server.table("parlour", ["human", "open"])
    table.join(table.invitations[1])
    ok(table.post("host", "/start"))
    table.play_round()
    with table.watch(0) as socket:
        sent = json.dumps(socket.next())
    rows = sql(server.database, "SELECT * FROM tables WHERE id = :id", id=table.id)
    rows += sql(server.database, "SELECT * FROM journal WHERE table_id = :id", id=table.id)
    stored = str([tuple(row) for row in rows])
    for secret in (*table.tokens, table.host, table.invitations[1]):
        assert len(secret) >= 32
        assert secret not in stored + sent + "".join(server.output)
        assert digest(secret) in stored
        assert digest(secret) not in sent
        refused(table.get(digest(secret)), 401)
