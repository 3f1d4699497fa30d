"""`tablee play`, and someone's own bot at the table."""

import io
import itertools
import json
import time

import httpx
import pytest

import tablee
from tablee.cli import main
from tests.browser.driver import Server

TIMID = """
class Timid:
    def choose(self, state, seat):
        return state.parse(seat, "hold")
"""


def run(arguments):
    with pytest.raises(SystemExit) as ended:
        main(arguments)
    return ended.value.code


@pytest.mark.parametrize(
    "table",
    [
        "pig --set goal=10",
        "sacramentum --seats dice,you --lang fr",
        "tower-defense --seats you,novice --set length=5",
        "cyclades --seats random,you,random --set metropolises=1",
    ],
)
def test_a_board_game_is_played_to_its_end_by_numbers(table, monkeypatch, tmp_path):
    answers = itertools.cycle(["2", "1", "1"])
    monkeypatch.setattr("builtins.input", lambda prompt: next(answers))
    assert run(["play", *table.split(), "--seed", "1", "--save", str(tmp_path / "game.json")]) == 0
    assert tablee.replay(tmp_path / "game.json")[-1].result is not None


def test_a_wrong_move_is_told_and_asked_again(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO("fly\nhint\n  HOLD \nquit\n"))
    assert run(["play", "pig", "--set", "goal=2", "--seats", "you,random"]) == 0
    told = capsys.readouterr().out
    assert "'fly' is not legal now" in told
    assert "86%  [roll]" in told
    assert "Player 1 banks 0 points" in told


def test_a_wrong_move_is_told_in_the_players_language(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO("vole\nquit\n"))
    assert run(["play", "pig", "--seats", "You,random", "--lang", "fr"]) == 0
    assert "'vole' n’est pas permis" in capsys.readouterr().out


def test_in_punch_a_bot_is_the_game_master_and_squares_are_typed(monkeypatch, capsys, tmp_path):
    told = []

    def answer(prompt):
        told.append(capsys.readouterr().out)
        return "quit" if "X,Y]" in told[-1] or len(told) > 200 else "1"

    monkeypatch.setattr("builtins.input", answer)
    assert run(["play", "punch", "--seed", "1", "--save", str(tmp_path / "game.json")]) == 0
    assert "X,Y]" in told[-1]
    players = json.loads((tmp_path / "game.json").read_text("utf-8"))["players"]
    assert [player["bot"] for player in players] == ["skilled", None]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("play pig --seats novice,novice", "names `you` once"),
        ("serve --bot timid", "NAME=package.module:Class"),
        ("serve --bot timid=nowhere:Timid", "cannot load the bot"),
    ],
)
def test_a_mistake_is_one_line(arguments, cause, capsys, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", "")
    assert run(arguments.split()) == 2
    assert cause in capsys.readouterr().err


def test_someones_own_bot_plays_at_the_table(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(TIMID, "utf-8")
    monkeypatch.chdir(tmp_path)
    with (
        Server(tmp_path, "--bot", "timid=mine:Timid") as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client,
    ):
        by_path = client.post("/api/tables", json={"game": "pig", "seats": ["bot:mine:Timid"] * 2})
        assert by_path.status_code == 422
        table = client.post("/api/tables", json={"game": "pig", "seats": ["bot:timid"] * 2}).json()
        while len(log := client.get(f"/api/tables/{table['id']}").json()["log"]) < 20:
            time.sleep(0.1)
    assert all("banks 0 points" in line["text"] for line in log)
