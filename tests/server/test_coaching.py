"""The coach over HTTP: who gets a hint or a review, and when."""

import asyncio
from contextlib import asynccontextmanager

import httpx

from tablee.server.app import create_app
from tablee.server.settings import Settings
from tablee.server.tables.entries import Entry
from tablee.server.tables.table import Change
from tablee.server.workers.pool import JobFailed
from tests.server.club import bearer, ok, refused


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


@asynccontextmanager
async def resigned(folder):
    """A finished table, in a server of this process, whose workers a test can replace."""
    app = create_app(Settings(str(folder / "tablee.db")))
    client = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://club.test")
    async with app.state.hall.opened(), client:
        wish = {"game": "pig", "seats": ["human"] * 2, "options": {"goal": 5}}
        table = (await client.post("/api/tables", json=wish)).json()
        order, seat = {"command": "resign", "key": "k"}, bearer(table["tokens"][0])
        ok(await client.post(f"/api/tables/{table['id']}/commands", json=order, headers=seat))
        yield client, app.state.hall, table["id"]


def test_a_review_is_kept_unless_the_table_changed_while_it_was_made(tmp_path):
    jobs = []

    async def review_three_times():
        async with resigned(tmp_path) as (client, hall, id):

            async def run(job, *arguments, seconds):
                jobs.append(job)
                if len(jobs) == 1:
                    await hall.write(id, lambda _: Change(Entry("hints_on", 0)))
                return job(*arguments)

            hall.workers.run = run
            for _ in range(3):
                ok(await client.get(f"/api/tables/{id}/review"))

    asyncio.run(review_three_times())
    assert len(jobs) == 2


def test_why_a_job_failed_is_told_to_the_operator_alone(tmp_path, caplog):
    async def run(job, *arguments, seconds):
        raise JobFailed("KeyError: 'moat'")

    async def review():
        async with resigned(tmp_path) as (client, hall, id):
            hall.workers.run = run
            return await client.get(f"/api/tables/{id}/review")

    response = asyncio.run(review())
    refused(response, 503, "try again")
    assert "moat" in caplog.text and "moat" not in response.text
