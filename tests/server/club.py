"""A real server in its own process, and tables played over HTTP as a client would."""

import json
import os
import re
import subprocess
import sys
import threading
import time
import uuid
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import pytest
from sqlalchemy import text
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tablee.server.storage import database as storage

ROOT = Path(__file__).parents[2]
PATIENCE = 60
TABLEE = (sys.executable, "-m", "tablee")


def until(condition):
    """The first true answer. The wait is long only so that a busy machine passes."""
    deadline = time.monotonic() + PATIENCE
    while not (answer := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return answer


def tablee(*arguments):
    command = [*TABLEE, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=PATIENCE)


def sql(database, statement, **values):
    engine = storage.connect(storage.locate(database))
    try:
        with engine.begin() as connection:
            result = connection.execute(text(statement), values)
            return result.all() if result.returns_rows else None
    finally:
        engine.dispose()


def bearer(token):
    return {} if token is None else {"Authorization": f"Bearer {token}"}


def texts(frame):
    return [line["text"] for line in frame["log"]]


class Server:
    """`plug_ins` is a folder that registers the game Parlour."""

    def __init__(self, database, plug_ins, *flags, **limits):
        self.database = database
        limits = {"sweep_seconds": 0.2} | limits
        self.flags = [*flags, *(f"--limit={name}={value}" for name, value in limits.items())]
        path = [str(plug_ins), str(ROOT), *filter(None, [os.environ.get("PYTHONPATH")])]
        self.environment = os.environ | {"PYTHONPATH": os.pathsep.join(path)}
        # The tests start dozens of servers, and each would compile every library afresh.
        self.environment.pop("PYTHONDONTWRITEBYTECODE", None)
        self.output = []
        self.http = httpx.Client(timeout=PATIENCE, trust_env=False)
        self.start()

    def start(self):
        self.process = subprocess.Popen(
            [*TABLEE, "serve", "--no-browser", "--port=0", "--db", self.database, *self.flags],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            env=self.environment,
        )
        for line in self.process.stdout:
            self.output.append(line)
            if found := re.search(r"open at (\S+)", line):
                self.url = self.http.base_url = found[1]
                threading.Thread(target=self._read, args=[self.process.stdout], daemon=True).start()
                return
        raise AssertionError("".join(self.output))

    def _read(self, stream):
        with stream:
            for line in stream:
                self.output.append(line)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.terminate()
        self.process.wait(PATIENCE)

    def create(self, game="parlour", seats=("human",) * 3, options=None, **more):
        body = {"game": game, "seats": seats, "options": options or {}, **more}
        return self.http.post("/api/tables", json=body)

    def table(self, *arguments, **more):
        response = self.create(*arguments, **more)
        assert response.status_code == 201, response.text
        return Table(self, **response.json())


class Table:
    """A `who` is a seat's number, "host", None for a spectator, or any other token."""

    def __init__(self, server, id, host, tokens=(), invitations=()):
        self.server, self.id, self.host = server, id, host
        self.tokens, self.invitations = list(tokens), list(invitations)
        self.path = f"/api/tables/{id}"

    def on(self, server):
        return Table(server, self.id, self.host, self.tokens, self.invitations)

    def token(self, who):
        return self.tokens[who] if isinstance(who, int) else self.host if who == "host" else who

    def get(self, who=None, path="", **query):
        return self.server.http.get(self.path + path, params=query, headers=bearer(self.token(who)))

    def post(self, who, path, body=None, **query):
        headers = bearer(self.token(who))
        return self.server.http.post(self.path + path, json=body, params=query, headers=headers)

    def delete(self, who):
        return self.server.http.delete(self.path, headers=bearer(self.token(who)))

    def look(self, who=None, **query):
        return ok(self.get(who, **query))

    def send(self, who, move, decision, **query):
        return self.post(who, "/moves", {"move": move, "decision": decision}, **query)

    def play(self, seat, move):
        return ok(self.send(seat, move, self.look(seat)["decision"]))

    def order(self, who, command, key=None):
        return self.post(who, "/commands", {"command": command, "key": key or uuid.uuid4().hex})

    def say(self, who, text, **more):
        return self.post(who, "/chat", {"text": text, "key": uuid.uuid4().hex, **more})

    def join(self, invitation, name=None):
        joined = ok(self.post(None, "/join", {"invitation": invitation, "name": name}))
        self.tokens[joined["seat"]] = joined["token"]
        return joined["seat"]

    def when(self, condition, who=None):
        return until(lambda: condition(frame := self.look(who)) and frame)

    def play_round(self):
        for seat in self.look()["to_move"]:
            self.play(seat, "left")

    def connect(self, query="", **settings):
        url = f"ws{self.server.url.removeprefix('http')}{self.path}/live{query}"
        return connect(url, proxy=None, max_size=None, close_timeout=1, **settings)

    @contextmanager
    def watch(self, who=None, since=None, **settings):
        with self.connect(**settings) as connection:
            # A full server closes the socket before it is greeted.
            with suppress(ConnectionClosed):
                connection.send(json.dumps({"token": self.token(who), "since": since}))
            yield Socket(connection)


class Socket:
    def __init__(self, connection):
        self.connection = connection

    def next(self):
        return json.loads(self.connection.recv(PATIENCE))

    def when(self, condition):
        while not condition(frame := self.next()):
            pass
        return frame

    def close_code(self):
        with pytest.raises(ConnectionClosed) as closed:
            self.when(lambda _: False)
        return closed.value.rcvd.code


def ok(response):
    assert response.status_code == 200, response.text
    return response.json()


def refused(response, status, words=""):
    assert response.status_code == status, response.text
    detail = response.json()["detail"]
    assert words in detail
    assert "\n" not in detail
