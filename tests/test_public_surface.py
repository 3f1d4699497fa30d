"""All that docs/reference.md lists is still there."""

import re
from pathlib import Path

import pytest
from fastapi.routing import APIWebSocketRoute

import tablee
from tablee.cli import COMMANDS, main
from tablee.engine.record import Record, Step
from tablee.games.punch.files import Character, Mission, Plan, Tables
from tablee.server.app import ROUTERS

PAGE = (Path(__file__).parent.parent / "docs" / "reference.md").read_text("utf-8")
MODELS = {
    "Record": Record,
    "Event of a record": Step,
    "Mission": Mission,
    "Character": Character,
    "Plan": Plan,
    "House tables": Tables,
}


def table(heading):
    """Each row's first cell, and the names in its second."""
    section = PAGE.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    rows = [line.split("|") for line in section.splitlines() if line.startswith("|")][2:]
    assert rows
    return {row[1].strip(" `"): set(re.findall(r"`([^`]+)`", row[2])) for row in rows}


@pytest.mark.parametrize("owner", table("Python"))
def test_python_names(owner):
    game = tablee.load("pig")
    state = game.start()
    found = {
        "tablee": tablee,
        "tablee:Game": game,
        "tablee:State": state,
        "tablee:Bot": tablee.bot("random", game),
        "tablee:Event": tablee.Event("rolled", {}),
    }[owner]
    assert {name for name in table("Python")[owner] if not hasattr(found, name)} == set()


@pytest.mark.parametrize("usage", table("Commands"))
def test_commands_and_their_flags(usage, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")
    with pytest.raises(SystemExit) as ended:
        main([*(word for word in usage.split()[1:] if word.islower()), "--help"])
    assert ended.value.code == 0
    shown = re.sub(r"\x1b\[[\d;]*m", "", capsys.readouterr().out)
    assert table("Commands")[usage] - set(re.findall(r"--[a-z-]+", shown)) == set()


def test_no_export_or_command_is_left_off_the_page():
    assert set(tablee.__all__) == table("Python")["tablee"]
    assert set(COMMANDS) == {usage.split()[1] for usage in table("Commands")}


def test_routes():
    served = {
        f"{method} {re.sub(r'{[a-z]+}', '*', route.path)}"
        for router in ROUTERS
        for route in router.routes
        for method in (["WS"] if isinstance(route, APIWebSocketRoute) else route.methods)
    }
    listed = {re.sub(r"/[A-Z]+", "/*", each) for row in table("HTTP").values() for each in row}
    assert listed - served == set()


@pytest.mark.parametrize("file", table("Files"))
def test_fields_of_files(file):
    assert table("Files")[file] - MODELS[file].model_json_schema()["properties"].keys() == set()
