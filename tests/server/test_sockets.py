"""The WebSocket: what it pushes, whom it lets in, and what it does with a reader who stops."""

import json
import socket as sockets
from functools import reduce
from operator import getitem

import pytest
from websockets.exceptions import InvalidStatus

from tests.server.club import Socket, Table, ok, texts


def drawn(frame):
    return [layer["id"] for layer in frame["scene"]["panes"][0]["layers"] if "markup" in layer]


def test_a_push_holds_only_the_newer_log_and_the_changed_layers(server):
    table = server.table("parlour", ["human", "human"])
    with table.watch(None) as socket:
        assert "permessage-deflate" not in str(socket.connection.response.headers)
        assert socket.next() == table.look()
        table.play(0, "left")
        waiting = socket.next()
        assert (waiting["log"], drawn(waiting)) == ([], [])
        table.play(1, "right")
        shown = socket.next()
        assert (texts(shown), drawn(shown)) == (["shown left right"], ["round"])


def test_a_socket_that_keeps_up_gets_a_push_for_each_entry(server):
    table = server.table("parlour", ["open", "bot:random"], {"rounds": 20})
    with table.watch(None) as socket:
        assert socket.next()["status"] == "lobby"
        ok(table.post("host", "/start", {"bot": "random"}))
        versions = [socket.next()["version"] for _ in range(41)]
    assert versions == list(range(1, 42))


def test_a_socket_that_comes_back_catches_up(server):
    table = server.table("pig", ["human", "human"], names=["Ana", "Bo"])
    left_at = table.play(0, "hold")["version"]
    table.play(1, "hold")
    with table.watch(0, since=left_at, query="?lang=fr") as socket:
        frame = socket.next()
    assert texts(frame) == texts(table.look(lang="fr"))[1:]
    ok(table.send(0, "hold", frame["decision"]))


def test_a_socket_is_closed_with_its_reason(server):
    table = server.table()
    with table.watch("guess") as socket:
        assert socket.close_code() == 4401
    for id in ("0" * 20, "nonsense"):
        with Table(server, id, None).watch() as socket:
            assert socket.close_code() == 4404
    for greeting in ("{", "[]", '{"since": -1}', '{"token": 3}', b"\xff", "[" * 3000):
        with table.connect() as connection:
            connection.send(greeting)
            assert Socket(connection).close_code() == 4422
    with table.watch(0) as socket:
        socket.next()
        assert table.delete("host").status_code == 204
        assert socket.close_code() == 4404


def test_a_page_of_another_site_cannot_open_a_socket(launch):
    server = launch(None, "--public-url", "HTTPS://Club.test:443/")
    table = server.table()
    for origin in (server.url, "https://club.test"):
        with table.watch(origin=origin) as socket:
            assert socket.next()["id"] == table.id
    for origin in ("https://other.test", "http://club.test", "null", server.url + "0"):
        with pytest.raises(InvalidStatus, match="403"), table.watch(origin=origin):
            pass
    assert "https://club.test" in server.http.get(f"/t/{table.id}").text
    assert "Friends can join at https://club.test\n" in server.output


def test_a_socket_that_stops_reading_is_dropped_and_nobody_else_notices(launch):
    server = launch(stalled_socket_seconds=0.5)
    table = server.table(options={"gm": True})
    narrow = sockets.socket()
    narrow.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", server.http.base_url.port))
    with table.watch(0, sock=narrow, max_queue=1), table.watch(1) as healthy:
        frame = healthy.when(lambda frame: frame["players"][0]["connected"])
        for number in range(500):
            note = {"command": f"note {'x' * 90_000}", "key": str(number)}
            ok(table.post(0, "/commands", note, before=0))
            ok(table.say(2, f"message {number}"))
            frame = healthy.when(lambda frame: frame["log"])
            assert texts(frame) == [f"message {number}"]
            if not frame["players"][0]["connected"]:
                break
        assert not frame["players"][0]["connected"]


def test_a_reader_that_asks_for_changes_can_rebuild_each_view(server):
    table = server.table("cyclades", ["human"] * 3)
    with table.connect() as connection:
        connection.send(json.dumps({"token": table.token(0), "changes": True}))
        socket = Socket(connection)
        held = socket.next()
        for _ in range(12):
            mover = table.look()["to_move"][0]
            table.play(mover, table.look(mover)["moves"][0]["move"])
            now = table.look(0)
            while held["version"] < now["version"]:
                push = socket.next()
                assert "view" not in push
                assert len(json.dumps(push["changes"])) < len(json.dumps(now["view"])) / 2
                held["version"] = push["version"]
                for place, value in push["changes"]:
                    *way, last = ["view", *place]
                    reduce(getitem, way, held)[last] = value
            assert held["view"] == now["view"]
