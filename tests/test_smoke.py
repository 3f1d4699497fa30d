"""A short pass through each library that Tablée uses. `make lowest` runs it on the oldest ones."""

import json
import re
import subprocess
import sys
from contextlib import suppress
from random import Random

import httpx
import psutil
import pytest
from websockets.sync.client import connect

import tablee
from tablee.adapters import openspiel, pettingzoo
from tablee.cli import main
from tests.games.punch.maps import two_rooms

GAMES = ["pig", "sacramentum", "tower-defense", "cyclades", "punch"]


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    database = tmp_path_factory.mktemp("smoke") / "tablee.db"
    command = [sys.executable, "-m", "tablee", "serve", "--no-browser", "--port=0"]
    with psutil.Popen([*command, "--db", database], stdout=subprocess.PIPE, text=True) as server:
        try:
            url = next(
                found[1] for line in server.stdout if (found := re.search(r"(http://\S+)", line))
            )
            with httpx.Client(base_url=url, trust_env=False, timeout=60) as client:
                yield client
        finally:
            for process in [*server.children(recursive=True), server]:
                with suppress(psutil.NoSuchProcess):
                    process.kill()


@pytest.mark.parametrize("name", GAMES)
def test_a_game_loads_and_refuses_a_wrong_option(name):
    assert tablee.load(name).start().view(None)["result"] is None
    with pytest.raises(ValueError, match="no_such"):
        tablee.load(name, no_such=1)


def test_the_lab_plays_in_workers_and_writes_a_report(tmp_path, capsys):
    batch = "simulate pig --set goal=10 --games 40 --seed 1 --workers 2 --report"
    with pytest.raises(SystemExit) as ended:
        main([*batch.split(), str(tmp_path / "report.html")])
    assert ended.value.code == 0
    assert "random" in capsys.readouterr().out
    assert "<svg" in (tmp_path / "report.html").read_text("utf-8")


def test_the_adapters_start_a_game():
    assert openspiel.load("sacramentum").new_initial_state().legal_actions()
    env = pettingzoo.env("pig")
    env.reset(seed=1)
    assert env.last()[0]["action_mask"].any()


@pytest.mark.parametrize(
    "path",
    ["/", "/healthz", "/api/games", "/openapi.json", "/rules/pig?lang=fr", "/static/icon.svg"],
)
def test_a_page_is_served(client, path):
    assert client.get(path).status_code == 200


def test_an_invitation_gets_its_qr_code(client):
    assert "<svg" in client.post("/api/qr", json={"text": "A link"}).text


def test_a_bad_request_gets_one_line(client):
    answer = client.post("/api/tables", json={"game": "pig", "seats": 3})
    assert answer.status_code == 422 and "seats" in answer.json()["detail"]


def test_a_game_against_a_bot_is_pushed_to_its_end(client):
    wish = {"game": "pig", "options": {"goal": 10}, "seats": ["bot:novice", "human"]}
    table = client.post("/api/tables", json=wish).json()
    path, token = f"/api/tables/{table['id']}", table["tokens"][1]
    headers, choices = {"Authorization": f"Bearer {token}"}, Random(1)
    with connect(
        str(client.base_url.copy_with(scheme="ws", path=f"{path}/live")), proxy=None
    ) as live:
        live.send(json.dumps({"token": token, "since": 0}))
        played = None
        while (push := json.loads(live.recv(60)))["status"] != "over":
            if push["decision"] not in (None, played):
                played = push["decision"]
                move = {"move": choices.choice(push["moves"])["move"], "decision": played}
                client.post(f"{path}/moves", json=move, headers=headers).raise_for_status()
    assert list(tablee.replay(client.get(f"{path}/record").json())[-1].result) == push["result"]


def test_a_map_is_imported(client):
    answer = client.post(
        "/api/uploads/workshops/punch?name=rooms.dd2vtt&scale=1.5",
        content=two_rooms(),
        headers={"Authorization": f"Bearer {'0123456789abcdef' * 2}"},
    )
    assert answer.json()["content"]["picture"]["width"] == 768
