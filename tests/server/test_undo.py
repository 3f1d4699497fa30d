"""Undo never crosses dice, a revealed secret or another's decision, but at practice or for a GM."""

from tests.server.club import ok, refused, texts, until

TWO = ("human", "human")


def test_a_plain_move_is_taken_back(server):
    table = server.table("pig", TWO, names=["Ana", "Bo"])
    start = table.look(0)
    ok(table.say(1, "hello"))
    held = table.play(0, "hold")
    theirs = table.look(1)["decision"]
    assert (held["can_undo"], table.look(1)["can_undo"]) == (True, False)
    refused(table.order(1, "undo"), 409, "not yours")
    back = ok(table.order(0, "undo"))
    assert (back["view"], back["version"]) == (start["view"], held["version"] + 1)
    assert texts(back) == ["hello", "Ana takes a move back."]
    assert table.look(0, since=held["version"])["reset"]
    assert not table.look(0, since=back["version"])["reset"]

    assert back["decision"] != start["decision"]
    assert ok(table.send(0, "hold", start["decision"])) == back
    table.play(0, "hold")
    refused(table.send(1, "hold", theirs), 409)
    ok(table.order(1, "resign"))
    record = ok(table.get(path="/record"))
    assert (len(record["events"]), record["rewound"]) == (2, False)


def test_dice_are_not_rolled_again(server):
    table = server.table("pig", TWO, practice=True)
    rolled = table.play(0, "roll")
    assert (rolled["can_undo"], rolled["practice"]) == (False, False)
    refused(table.order(0, "undo"), 409, "chance")


def test_a_secret_choice_is_taken_back_until_another_chooses_or_it_is_shown(server):
    table = server.table()
    theirs = table.look(1)["decision"]
    table.play(0, "left")
    ok(table.order(0, "undo"))
    table.play(0, "right")
    ok(table.send(1, "left", theirs))
    refused(table.order(0, "undo"), 409, "not yours")
    assert not table.play(2, "left")["can_undo"]
    refused(table.order(2, "undo"), 409, "secret")
    assert texts(table.look())[-1] == "shown right left left"


def test_practice_goes_back_past_dice_and_bots_and_the_record_says_so(server):
    table = server.table("pig", ["human", "bot:random"], {"goal": 1000}, practice=True)
    start = table.look(0)
    assert (start["practice"], start["can_undo"]) == (True, False)
    for move in ("hold", "roll"):
        table.play(0, move)
        assert table.when(lambda frame: frame["decision"], 0)["can_undo"]
        assert ok(table.order(0, "undo"))["view"] == start["view"]
    refused(table.order(0, "undo"), 409)
    ok(table.order(0, "resign"))
    record = ok(table.get(path="/record"))
    assert (record["events"], record["rewound"]) == ([{"seat": 0, "command": "resign"}], True)


def test_a_game_master_undoes_anything_however_far_back(server):
    table = server.table(options={"gm": True, "rounds": 24})
    views = []
    for turn in range(72):
        views.append(table.look(1)["view"])
        table.play(turn % 3, "right")
    assert table.look()["status"] == "over"
    for view in reversed(views[-12:]):
        ok(table.order(0, "undo"))
        assert table.look(1)["view"] == view
    record = ok(table.get(0, "/record"))
    assert (len(record["events"]), record["rewound"]) == (60, True)


def test_a_bots_late_answer_is_dropped(server, tmp_path):
    latch = tmp_path / "latch"
    table = server.table("parlour", ["human", "bot:held"], {"gm": True, "latch": str(latch)})
    until(latch.with_suffix(".thinking").exists)
    ok(table.order(0, "note first"))
    ok(table.order(0, "ban 1"))
    latch.touch()
    table.when(lambda frame: frame["to_move"] == [0])
    assert texts(table.play(0, "left"))[-1] == "shown left left"


def test_a_bots_answer_does_not_land_after_an_undo(server, tmp_path):
    latch = tmp_path / "latch"
    latch.touch()
    options = {"latch": str(latch)}
    table = server.table("parlour", ["human", "bot:held"], options, practice=True)
    table.when(lambda frame: frame["to_move"] == [0])
    latch.unlink()
    latch.with_suffix(".thinking").unlink()
    table.play(0, "left")
    until(latch.with_suffix(".thinking").exists)
    assert ok(table.order(0, "undo"))["to_move"] == [0]
    latch.touch()
    table.play(0, "right")
    assert table.when(lambda frame: frame["to_move"] == [0])["view"]["round"] == 1
    ok(table.order(0, "resign"))
    moves = [step.get("move") for step in ok(table.get(path="/record"))["events"]]
    assert moves == ["right", "right", "right", None]
