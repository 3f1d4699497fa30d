"""Moves over HTTP: decisions, repeats, races, and the log."""

from concurrent.futures import ThreadPoolExecutor

import tablee
from tests.server.club import ok, refused, texts

TWO = ("human", "human")


def test_a_new_table_gives_each_seat_what_opens_it(server):
    table = server.table("parlour", ["human", "open", " Bot:Random "])
    assert [token is not None for token in table.tokens] == [True, False, False]
    assert [each is not None for each in table.invitations] == [False, True, False]
    players = table.look()["players"]
    assert [(each["kind"], each["bot"]) for each in players] == [
        ("human", None),
        ("open", None),
        ("bot", "random"),
    ]


def test_only_the_seat_to_move_is_offered_moves(server):
    table = server.table("pig", TWO)
    mine = table.look(0)
    assert (mine["seat"], mine["to_move"], mine["status"]) == (0, [0], "playing")
    assert {each["move"] for each in mine["moves"]} == {"roll", "hold"}
    for other in (1, None, "host"):
        assert (table.look(other)["decision"], table.look(other)["moves"]) == (None, [])


def test_a_move_and_its_dice_are_one_version(server):
    table = server.table("pig", TWO, names=["Ana", None])
    before = table.look(0)
    after = ok(table.send(0, "  ROLL ", before["decision"], since=before["version"], lang="fr"))
    assert after["version"] == before["version"] + 1 == after["last_move"]
    [line] = after["log"]
    assert line["cues"]
    assert line["text"] == texts(table.look(0, lang="fr"))[0] != texts(table.look(0))[0]
    assert texts(table.look(0))[0].startswith("Ana rolls")


def test_a_move_sent_twice_plays_once(server):
    table = server.table("pig", TWO)
    decision = table.look(0)["decision"]
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda _: ok(table.send(0, "roll", decision)), range(8)))
    assert {len(answer["log"]) for answer in answers} == {1}
    refused(table.send(0, "hold", decision), 409, "another move")


def test_a_repeat_is_accepted_after_the_end(server):
    table = server.table("pig", TWO)
    decision = table.look(0)["decision"]
    ok(table.send(0, "hold", decision))
    end = ok(table.order(0, "resign", key="k"))
    assert (end["result"], end["players"][0]["resigned"]) == ([0, 1], True)
    assert ok(table.send(0, "hold", decision)) == ok(table.order(0, "resign", key="k")) == end
    refused(table.order(0, "undo", key="k"), 409, "already used")
    refused(table.order(1, "resign"), 409, "over")


def test_a_refused_move_changes_nothing(server):
    table = server.table("pig", TWO)
    before = table.look(0)
    refused(table.send(0, "fly", before["decision"]), 422, "hold, roll")
    refused(table.send(0, "roll", "made up"), 409)
    refused(table.send(1, "roll", before["decision"]), 409)
    refused(table.send(0, "roll", server.table("pig", TWO).look(0)["decision"]), 409)
    refused(table.send("guess", "roll", before["decision"]), 401)
    refused(table.send(None, "roll", before["decision"]), 401)
    refused(table.send("host", "roll", before["decision"]), 403)
    refused(table.order(0, "dance"), 422, "no command")
    refused(table.get("guess"), 401)
    assert table.look(0) == before


def test_choices_made_at_once_are_all_accepted(server):
    table = server.table(options={"rounds": 5})
    with ThreadPoolExecutor(3) as pool:
        for _ in range(5):
            decisions = [table.look(seat)["decision"] for seat in range(3)]
            assert len(set(decisions)) == 3
            for answer in pool.map(table.send, range(3), ["left", "right", "left"], decisions):
                ok(answer)
    assert texts(table.look()) == ["shown left right left"] * 5


def test_a_ruling_renews_only_the_decision_that_it_changes(server):
    table = server.table(options={"gm": True})
    old = [table.look(seat)["decision"] for seat in range(3)]
    ok(table.order(0, "ban 1"))
    refused(table.send(1, "left", old[1]), 409)
    ok(table.send(2, "left", old[2]))
    assert [each["move"] for each in table.look(1)["moves"]] == ["left"]


def test_a_game_takes_commands_after_its_end(server):
    table = server.table(options={"rounds": 1})
    table.play_round()
    assert texts(ok(table.order(2, "bow")))[-1] == "bowed 2"
    assert ok(table.get(path="/record"))["events"][-1] == {"seat": 2, "command": "bow"}


def test_the_log_pages_back_and_loses_no_line(server):
    table = server.table("pig", TWO)
    for turn in range(130):
        table.play(turn % 2, "hold")
    newest = table.look()
    older = table.look(before=newest["log"][0]["version"])
    assert (len(newest["log"]), newest["more"]) == (100, True)
    assert (len(older["log"]), older["more"]) == (30, False)
    assert [line["version"] for line in older["log"] + newest["log"]] == list(range(2, 132))
    assert not any("cues" in line for line in newest["log"])
    assert len(table.look(since=1)["log"]) == 130
    assert table.look(since=newest["version"])["log"] == []
    assert table.look(since=newest["version"] + 1)["reset"]


def test_a_preview_is_for_the_seat_to_move(server):
    table = server.table("pig", TWO)
    assert ok(table.get(0, "/preview", move="roll")) in table.look(0)["moves"]
    refused(table.get(0, "/preview", move="fly"), 422)
    refused(table.get(1, "/preview", move="roll"), 422, "not to move")
    refused(table.get(None, "/preview", move="roll"), 401)


def test_live_tables_do_not_share_their_dice(server):
    tables = [server.table("pig", ["bot:random"] * 2, {"goal": 40}) for _ in range(2)]
    rolls = []
    for table in tables:
        end = table.when(lambda frame: frame["status"] == "over")
        record = ok(table.get(path="/record"))
        assert list(tablee.replay(record)[-1].result) == end["result"]
        rolls.append([step["chance"] for step in record["events"] if "chance" in step])
    assert rolls[0] != rolls[1]
