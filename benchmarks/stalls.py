"""Measure what the heaviest legal requests cost the other tables: `python -m benchmarks.stalls`.

While each runs, a duel is played and `/healthz` is polled, 20 times a second each.
"""

import asyncio
import io
import json
import tempfile
import time
import uuid
import zipfile
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from statistics import median
from typing import Any

import httpx

from benchmarks import heavy_missions
from benchmarks.load import ms, verdict
from benchmarks.traffic import Server, Table, table_server

LONGEST_WAIT = 0.25


class Seats:
    """A table that is played over HTTP alone."""

    def __init__(self, http: httpx.AsyncClient, made: dict[str, Any]) -> None:
        self.http, self.path, self.tokens = http, f"/api/tables/{made['id']}", made["tokens"]

    @classmethod
    async def create(cls, http: httpx.AsyncClient, game: str, seats: list[str], **more: Any):
        made = await http.post("/api/tables", json={"game": game, "seats": seats, **more})
        return cls(http, made.raise_for_status().json())

    async def ask(self, seat: int, path: str = "", body: Any = None) -> httpx.Response:
        method, token = "POST" if body else "GET", self.tokens[seat]
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return await self.http.request(method, self.path + path, json=body, headers=headers)

    async def play(self, seat: int, move: str) -> float:
        decision = (await self.ask(seat)).json()["decision"]
        return await timed(self.ask(seat, "/moves", {"move": move, "decision": decision}))

    def command(self, seat: int, text: str) -> Awaitable[httpx.Response]:
        return self.ask(seat, "/commands", {"command": text, "key": uuid.uuid4().hex})


async def timed(request: Awaitable[httpx.Response], status: int = 200) -> float:
    began, response = time.perf_counter(), await request
    if response.status_code != status:
        raise RuntimeError(f"{response.url} gave {response.status_code}: {response.text[:200]}")
    return time.perf_counter() - began


def patrols(options: dict[str, Any]):
    async def run(http: httpx.AsyncClient, server: Server) -> str:
        table = await Seats.create(http, "punch", ["human"] * 2, options=options)
        usual = await table.play(*heavy_missions.OPENING[0])
        rounds = [[await table.play(*it) for it in heavy_missions.END_OF_ROUND] for _ in range(4)]
        slowest = max(end for end, _ in rounds)
        return f"the slowest round {ms(slowest)}, {slowest / usual:.1f} times a usual move"

    return run


async def paints(http: httpx.AsyncClient, server: Server) -> str:
    table = await Seats.create(
        http, "punch", ["human"] * 2, options=heavy_missions.walled_options()
    )
    times, memory = [], []
    for number in range(40):
        times.append(await timed(table.command(0, heavy_missions.paint_command(number))))
        memory.append(server.megabytes())
    undo = await timed(table.command(0, "undo"))
    growth = f"from {memory[4]:.0f} MB after 5 to {memory[-1]:.0f} MB"
    return f"{growth}; a paint {ms(median(times))}, an undo {undo / median(times):.1f} times that"


async def reviews(http: httpx.AsyncClient, server: Server) -> str:
    game = await Seats.create(http, "cyclades", ["bot:skilled"] * 4)
    while (await game.ask(0)).json()["status"] != "over":
        await asyncio.sleep(0.5)
    other = await Seats.create(http, "tower-defense", ["human", "bot:novice"])
    for _ in range(4):
        with suppress(TimeoutError):
            await asyncio.wait_for(game.ask(0, "/review"), 1.5)
    during = asyncio.create_task(timed(game.ask(0, "/review")))
    hint = await timed(other.ask(0, "/hint"))
    return f"a hint beside a fifth {ms(hint)}, which itself takes {ms(await during)}"


def upload(record: dict[str, Any], status: int):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        start = {"format": 1, "game": "pig", "rules": 1, "options": {}, "players": [{}, {}]}
        archive.writestr("game.json", json.dumps(start | {"events": []} | record))

    async def run(http: httpx.AsyncClient, server: Server) -> str:
        before = server.process.memory_info().rss
        sent = http.post("/api/uploads/records", content=file.getvalue())
        answer = asyncio.ensure_future(sent)
        seconds = await timed(answer, status)
        growth = (server.process.memory_info().rss - before) / 1e6
        if status == 201:
            path = f"/api/tables/{answer.result().json()['id']}"
            for address in (path, f"{path}/record"):
                await timed(http.get(address))
            host = {"Authorization": f"Bearer {answer.result().json()['host']}"}
            await timed(http.delete(path, headers=host), 204)
        return f"{status} in {ms(seconds)}, and the server grew by {growth:.0f} MB"

    return run


async def padding(http: httpx.AsyncClient, server: Server) -> str:
    table = await Seats.create(http, "pig", ["human"] * 2)
    times = [await timed(table.command(0, "hints on".center(100_000))) for _ in range(300)]
    return f"{ms(median(times))} each"


def holds(count: int) -> list[dict[str, Any]]:
    return [{"seat": number % 2, "move": "hold"} for number in range(count)]


async def longest_wait(ask: Callable[[], Awaitable[object]], work: asyncio.Future[str]) -> float:
    longest = 0.0
    while not work.done():
        began = time.perf_counter()
        await ask()
        longest = max(longest, time.perf_counter() - began)
        await asyncio.sleep(0.05)
    return longest


async def measure(server: Server, scenario: Callable[..., Awaitable[str]]) -> tuple[str, float]:
    address = f"http://127.0.0.1:{server.port}"
    async with httpx.AsyncClient(base_url=address, timeout=300, trust_env=False) as http:
        duel = await Table.create(server, "pig", 2, {"goal": 1000})
        await duel.open_sockets()
        await duel.move()
        work = asyncio.ensure_future(scenario(http, server))
        asks = (duel.move, lambda: timed(http.get("/healthz")))
        waits = await asyncio.gather(*(longest_wait(ask, work) for ask in asks))
        await duel.close()
        return work.result(), max(waits)


async def main() -> None:
    scenarios = {
        "40 patrols on 100 by 100": patrols(heavy_missions.patrol_options(100, 40)),
        "200 patrols on 300 by 300": patrols(heavy_missions.patrol_options(300, 200)),
        "The same, in a labyrinth": patrols(heavy_missions.maze_options("labyrinth")),
        "40 paints and an undo, at the wall limit": paints,
        "Four Cyclades reviews, each left after 1.5 s": reviews,
        "A zip with 10 MB of options": upload({"options": {"goal": "9" * 10**7}}, 413),
        "A zip with 200,000 events": upload({"events": holds(200_000)}, 413),
        "A zip with 199,000 events, opened, saved, deleted": upload(
            {"events": holds(199_000)}, 201
        ),
        "300 commands padded to 100,000 characters": padding,
    }
    for name, scenario in scenarios.items():
        with tempfile.TemporaryDirectory() as folder, table_server(Path(folder, "db")) as server:
            found, wait = await measure(server, scenario)
        met = verdict(wait < LONGEST_WAIT)
        print(f"{name}: {found}\n  the others' longest wait: {ms(wait)} (under 250 ms: {met})")


if __name__ == "__main__":
    asyncio.run(main())
