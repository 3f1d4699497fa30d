"""`tablee new` in a clean environment: the game is installed, and then has all that ours have."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tablee.starter import write_starter
from tests.browser.driver import Server

ROOT = Path(__file__).parents[2]
PINS = ROOT / "constraints.txt"
STRICT = ("-W", "error::tablee.contract.ContractWarning")


def test_a_new_game_gets_the_table_the_bots_the_lab_and_the_contract(tmp_path):
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    python = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin") / "python"

    def run(*command):
        done = subprocess.run(
            command,
            cwd=tmp_path,
            env=environment | {"TABLEE_NO_COMPILE": "1"},
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def install(*packages):
        pins = ["--constraint", PINS] if PINS.exists() else []
        run(sys.executable, "-m", "uv", "pip", "install", "--python", python, *pins, *packages)

    # A build leaves files beside its source, so it is given a copy.
    built = shutil.ignore_patterns("__pycache__", "*.egg-info")
    shutil.copytree(ROOT / "src", tmp_path / "source" / "src", ignore=built)
    for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, tmp_path / "source")
    run(sys.executable, "-m", "venv", "--without-pip", "env")
    install("./source", "pytest")
    tablee = (python, "-m", "tablee")
    run(*tablee, "new", "High Tide")
    install("./high-tide")

    assert " passed" in run(python, "-m", "pytest", "high-tide", *STRICT)
    assert "high-tide" in [game["name"] for game in json.loads(run(*tablee, "games", "--json"))]
    batch = ["--bots", "novice,random", "--games", "200", "--seed", "1", "--rotate", "--json"]
    report = json.loads(run(*tablee, "simulate", "high-tide", *batch, "--set", "stones=8"))
    assert report["bots"][0]["ci95"][0] > 0.5

    server = Server(tmp_path)
    server.command[0] = python
    with server, httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client:
        assert "High Tide" in client.get("/").text
        seats = {"game": "high-tide", "seats": ["human", "bot:skilled"]}
        table = client.post("/api/tables", json=seats).json()
        client.headers["Authorization"] = f"Bearer {table['tokens'][0]}"
        asked = client.get(f"/api/tables/{table['id']}").json()
        move = {"move": "take 1", "decision": asked["decision"]}
        answer = client.post(f"/api/tables/{table['id']}/moves", json=move).json()
    assert any(line["text"].endswith("takes 1 stone.") for line in answer["log"])

    follow_the_guide(tmp_path / "high-tide")
    install("--editable", "./high-tide")
    assert " passed" in run(python, "-m", "pytest", "high-tide")
    run(*tablee, "simulate", "high-tide", "--games", "20", "--seed", "1", "--save", "games")
    assert any(b'"move": "tide"' in path.read_bytes() for path in tmp_path.glob("games/*.json"))


def follow_the_guide(package):
    """Each diff of the guide fits one place of the package."""
    files = [*package.glob("tablee_high_tide/**/*.py"), *package.glob("t*/words/*.toml")]
    files.append(package / "tests" / "test_rules.py")
    guide = (ROOT / "docs" / "new-game.md").read_text("utf-8")
    for diff in re.findall(r"```diff\n(.*?)\n```", guide, re.DOTALL):
        old, new = (
            "\n".join(line[1:] for line in diff.splitlines() if line[0] != other) + "\n"
            for other in "+-"
        )
        (file,) = [each for each in files if old in each.read_text("utf-8")]
        file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("", "a game's name is"),
        ("../up", "a game's name is"),
        ("7-wonders", "starts with a letter"),
        ("x" * 31, "up to 30"),
        ("Pig", "a game named pig is installed already"),
    ],
)
def test_a_bad_name_writes_nothing(tmp_path, name, message):
    with pytest.raises(ValueError, match=message):
        write_starter(name, tmp_path / "game")
    assert list(tmp_path.iterdir()) == []


def test_nothing_is_written_over(tmp_path):
    (tmp_path / "README.md").write_text("mine", "utf-8")
    with pytest.raises(ValueError, match="exists already"):
        write_starter("tide", tmp_path)
    assert (tmp_path / "README.md").read_text("utf-8") == "mine"
