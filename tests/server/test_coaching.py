"""The coach over HTTP: who gets a hint or a review, and when."""

import asyncio
import socket
from contextlib import ExitStack, asynccontextmanager

import httpx
import psutil

from tablee.server.app import create_app
from tablee.server.settings import Settings
from tablee.tables.errors import JobFailed
from tests.server.club import bearer, ok, refused, until


def test_a_hint_waits_for_everyone_and_tells_no_secret(launch):
    server, hints = launch(), []
    for side in ("left", "right"):
        table = server.table(seats=["human"] * 2, options={"rounds": 1})
        refused(table.get(1, "/hint"), 403, "until every player agrees")
        for seat in (0, 1):
            ok(table.order(seat, "hints on"))
        table.play(0, side)
        refused(table.get(0, "/hint"), 409, "the seat that is to move")
        refused(table.get(None, "/hint"), 401)
        hints.append(ok(table.get(1, "/hint")))
        assert hints[-1].pop("decision") == table.look(1)["decision"]
    assert hints[0] == hints[1]
    assert {advice["move"] for advice in hints[0]["advice"]} == {"left", "right"}


def test_a_review_waits_for_the_end_and_follows_the_replay(launch):
    table = launch().table("pig", ["human"] * 2, {"goal": 5})
    table.play(0, "hold")
    refused(table.get(0, "/review"), 409, "once it is over")
    ok(table.order(0, "resign"))
    review = ok(table.get(None, "/review"))
    assert len(review["chances"]) == ok(table.get(None, "/replay", step=0))["steps"] + 1
    assert review["chances"][-1] == [0, 1]
    first = review["turning_points"][0]
    assert (first["step"], first["cause"], first["seat"]) == (1, "mistake", 0)


def test_a_review_leaves_room_for_hints_and_stops_when_its_readers_leave(launch, tmp_path):
    server, latch = launch(), tmp_path / "latch"
    slow = server.table(seats=["human"] * 2, options={"rounds": 1, "latch": str(latch)})
    other = server.table("pig", ["human", "bot:random"], {"goal": 5})
    slow.play_round()
    address = httpx.URL(server.url)
    with ExitStack() as readers:
        for _ in range(4):
            reader = readers.enter_context(socket.create_connection((address.host, address.port)))
            reader.sendall(f"GET {slow.path}/review HTTP/1.1\r\nHost: club\r\n\r\n".encode())
        until(latch.with_suffix(".thinking").exists)
        [worker] = psutil.Process(server.process.pid).children()
        assert ok(other.get(0, "/hint"))["advice"]
    until(lambda: not worker.is_running())
    assert "Traceback" not in "".join(server.output)


@asynccontextmanager
async def resigned(folder):
    """A finished table, in a server of this process, whose workers a test can replace."""
    app = create_app(Settings(str(folder / "tablee.db")))
    client = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://club.test")
    async with app.state.services.running(), client:
        wish = {"game": "pig", "seats": ["human"] * 2, "options": {"goal": 5}}
        table = (await client.post("/api/tables", json=wish)).json()
        order, seat = {"command": "resign", "key": "k"}, bearer(table["tokens"][0])
        ok(await client.post(f"/api/tables/{table['id']}/commands", json=order, headers=seat))
        yield client, app.state.services, table["id"]


def test_why_a_job_failed_is_told_to_the_operator_alone(tmp_path, caplog):
    async def run(job, *arguments, **settings):
        raise JobFailed("KeyError: 'moat'")

    async def review():
        async with resigned(tmp_path) as (client, services, id):
            services.workers.run = run
            return await client.get(f"/api/tables/{id}/review")

    response = asyncio.run(review())
    refused(response, 503, "try again")
    assert "moat" in caplog.text and "moat" not in response.text
