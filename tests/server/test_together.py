"""Friends at one table: invitations, the lobby, chat, presence, resigning and handing over."""

from xml.etree import ElementTree

from tests.server.club import ok, refused, texts


def connected(frame):
    return [player["connected"] for player in frame["players"]]


def test_guests_join_by_invitation_and_bots_fill_the_rest(server):
    table = server.table("parlour", ["human", "open", "open"], names=["Ana", None, None])
    lobby = table.look(0)
    assert (lobby["status"], lobby["to_move"], lobby["moves"]) == ("lobby", [], [])
    refused(table.send(0, "left", "any"), 409, "not started")
    assert table.join(table.invitations[1], "  Bo \r\n Peep ") == 1
    refused(table.post(None, "/join", {"invitation": table.invitations[1]}), 403, "already used")
    refused(table.get(table.invitations[2]), 401)
    refused(table.post(0, "/start", {}), 403, "host")
    refused(table.post("host", "/start", {"bot": "oracle"}), 422, "random")

    started = ok(table.post("host", "/start", {"bot": "random"}))
    assert [each["name"] for each in started["players"]] == ["Ana", "Bo Peep", "Player 3"]
    assert [each["kind"] for each in started["players"]] == ["human", "human", "bot"]
    assert texts(started) == ["Bo Peep joins the table."]
    assert texts(table.look(lang="fr")) == ["Bo Peep rejoint la table."]
    refused(table.post(None, "/join", {"invitation": table.invitations[2]}), 403)
    table.when(lambda frame: frame["to_move"] == [0, 1])
    assert ok(table.post("host", "/start"))["players"][2]["bot"] == "random"


def test_a_seat_may_stay_open_for_someone_who_comes_late(server):
    table = server.table("parlour", ["human", "open"])
    assert ok(table.post("host", "/start", {"bot": None}))["players"][1]["kind"] == "open"
    table.play(0, "left")
    table.join(table.invitations[1], "Late")
    assert texts(table.play(1, "right"))[-1] == "shown left right"


def test_a_new_invitation_revokes_the_old_token_in_front_of_all(server):
    table = server.table("pig", ["human", "human"], names=["Ana", "Bo"])
    lost = table.tokens[1]
    refused(table.post(0, "/invitations", {"seat": 1}), 403)
    refused(table.post("host", "/invitations", {"seat": 2}), 422, "0 to 1")
    with table.watch(1) as socket:
        socket.next()
        first = ok(table.post("host", "/invitations", {"seat": 1}))["invitation"]
        assert socket.close_code() == 4401
    refused(table.get(lost), 401, "revoked")
    assert "new invitation" in texts(table.look())[-1]
    second = ok(table.post("host", "/invitations", {"seat": 1}))["invitation"]
    refused(table.post(None, "/join", {"invitation": first}), 403)
    table.join(second)
    assert table.look(1)["players"][1]["name"] == "Bo"


def test_a_guest_may_take_over_from_a_bot(server):
    table = server.table("pig", ["human", "bot:random"])
    table.join(ok(table.post("host", "/invitations", {"seat": 1}))["invitation"], "Bo")
    assert table.play(0, "hold")["players"][1]["bot"] is None
    table.play(1, "hold")


def test_a_bot_finishes_for_whoever_resigns_among_three(server):
    table = server.table(options={"rounds": 1})
    resigned = ok(table.order(2, "resign"))
    assert (resigned["status"], resigned["decision"]) == ("playing", None)
    assert (resigned["players"][2]["resigned"], resigned["players"][2]["bot"]) == (True, "skilled")
    refused(table.order(2, "reclaim"), 409, "resigned")
    table.play(0, "left")
    table.play(1, "left")
    table.when(lambda frame: frame["status"] == "over")
    assert texts(table.look())[0].startswith("Player 3 resigns")


def test_the_connected_players_hand_a_seat_to_a_bot_and_its_owner_takes_it_back(server):
    table = server.table()
    with table.watch(0) as first, table.watch(1):
        with table.watch(2):
            first.when(lambda frame: all(connected(frame)))
            refused(table.order(0, "handover 2"), 409, "connected")
        first.when(lambda frame: connected(frame) == [True, True, False])
        refused(table.order(0, "handover 0"), 422, "1, 2")
        absent = ok(table.order(0, "handover 2"))["players"][2]
        assert (absent["votes"], absent["bot"]) == ([0], None)
        assert ok(table.say(2, "I am here"))["players"][2]["votes"] == []
        ok(table.order(0, "handover 2"))
        assert ok(table.order(1, "handover 2"))["players"][2]["bot"] == "skilled"
        first.when(lambda frame: frame["to_move"] == [0, 1])
    refused(table.order(2, "undo"), 409, "reclaim")
    assert ok(table.order(2, "reclaim"))["players"][2]["bot"] is None
    table.play_round()
    table.play(2, "left")


def test_a_seat_is_connected_while_any_of_its_sockets_is(server):
    table = server.table()
    with table.watch(None) as spectator, table.watch(1):
        version = spectator.when(lambda frame: connected(frame)[1])["version"]
        with table.watch(1) as second:
            second.next()
        with table.watch(2):
            frame = spectator.next()
    assert (connected(frame), frame["version"], frame["log"]) == ([False, True, True], version, [])


def test_chat_reaches_everyone_once(server):
    table = server.table()
    for _ in range(2):
        ok(table.say(1, " good   luck ", key="once"))
    assert table.look()["log"] == [{"text": "good luck", "seat": 1, "chat": True, "version": 2}]
    refused(table.say(None, "boo"), 401)
    refused(table.say(1, " "), 422, "empty")
    refused(table.say(1, "psst", to=2), 422, "game master")


def test_an_invitation_has_a_qr_code(server):
    response = server.http.post("/api/qr", json={"text": "http://table.test/t/1#<script>"})
    assert response.headers["content-type"] == "image/svg+xml"
    assert [each.tag[-4:] for each in ElementTree.fromstring(response.text)] == ["path"] * 2
    refused(server.http.post("/api/qr", json={"text": "x" * 5000}), 422, "at most")


def test_hints_wait_for_every_person_who_still_plays(server):
    assert server.table("pig", ["human", "bot:random"]).look()["hints"]["allowed"]
    table = server.table()
    ok(table.order(0, "hints on"))
    assert ok(table.order(1, "Hints  ON"))["hints"] == {"allowed": False, "agreed": [0, 1]}
    assert ok(table.order(2, "resign"))["hints"] == {"allowed": True, "agreed": [0, 1]}
    assert ok(table.order(0, "hints off"))["hints"] == {"allowed": False, "agreed": [1]}
    assert texts(table.look())[-1] == "Player 1 turns hints off."
    refused(table.order(0, "hints maybe"), 422, "on or off")
