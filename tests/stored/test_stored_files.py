"""Files that this release wrote, and that every later one must open.

Add to them, and never write them again: a rule that changes takes a new rules version.
"""

from pathlib import Path

import pytest

import tablee
from tablee.engine.catalogue import installed
from tablee.engine.presenter import Reader
from tablee.engine.record import Record
from tablee.games.punch.files import Character, Mission

HERE = Path(__file__).parent
RECORDS = sorted((HERE / "records").glob("*.json"))


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_a_record_replays_to_its_result_and_is_shown(path):
    record = Record.read(path)
    game = record.load_game()
    state = game.start()
    events = [event for step in record.playback(state) for event in step]
    assert list(state.result) == record.result
    presenter = game.presenter(Reader.of(game))
    assert presenter.lines(events)
    assert presenter.scene(state.view(None)).ending


def test_every_game_and_mode_has_a_record():
    stored = {(each.game, each.options.get("mode")) for each in map(Record.read, RECORDS)}
    for kind in installed():
        if kind.__module__.startswith("tablee."):
            mode = kind.options_model.model_json_schema()["properties"].get("mode", {})
            assert {(kind.name, each) for each in mode.get("enum", [None])} <= stored


def test_every_version_of_a_game_s_rules_has_a_record():
    stored = {(each.game, each.rules) for each in map(Record.read, RECORDS)}
    for kind in installed():
        if kind.__module__.startswith("tablee."):
            assert {(kind.name, each) for each in range(1, kind.rules_version + 1)} <= stored


def test_a_mission_and_a_character_open_and_can_be_played():
    mission = Mission.read((HERE / "mission.json").read_bytes())
    character = Character.read((HERE / "character.json").read_bytes())
    state = tablee.load("punch", mission=mission, team=[character]).start()
    assert state.view(0)["scene"]["id"] == mission.scenes[0].id
    assert character.name in str(state.view(1))
    assert state.moves(state.to_move[0])
