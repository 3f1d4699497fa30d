"""Records that hold control codes and the like still replay, and their text comes out inert."""

import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

import tablee
from tablee.cli import main
from tablee.engine.presenter import Reader
from tablee.engine.record import Record
from tablee.engine.text import NOT_TEXT, map_strings
from tablee.engine.wire import line_json, offers_json, scene_json
from tablee.games.punch.files import Character

HERE = Path(__file__).parent
SHEET = json.loads((HERE / "character.json").read_bytes())
UNCLEAN = "\x00\x1b\uffff\u202e"
STACK = "\u0301" * 12


def punch_record(*commands, name="Ada"):
    options = {"gm": "person", "mission": "blank", "team": [SHEET | {"name": name}]}
    return {
        "format": 1,
        "game": "punch",
        "rules": 2,
        "options": options,
        "players": [{"name": f"G{UNCLEAN}M"}, {"name": f"Bo{STACK}"}],
        "events": [{"seat": 0, "command": command} for command in commands],
    }


def shown(data):
    """Every string that either seat is sent to show, at each step."""
    record = Record.from_json(data)
    game = record.load_game()
    state, sent, strings = game.start(), [], []
    for events in record.playback(state):
        for seat in range(game.players):
            presenter = game.presenter(Reader(seat, "en", tuple(record.players)))
            sent += [scene_json(presenter, state.view(seat)), offers_json(presenter, state)]
            sent += map(line_json, presenter.lines(events))
    map_strings(lambda text: strings.append(text) or text, sent)
    return "\n".join(strings)


def printed(capsys, tmp_path, command, data):
    (tmp_path / "record.json").write_text(json.dumps(data), "utf-8")
    with pytest.raises(SystemExit) as ended:
        main([command, str(tmp_path / "record.json")])
    assert ended.value.code == 0
    return capsys.readouterr().out


def assert_inert(text):
    assert NOT_TEXT.findall(text) == []
    assert STACK not in text


def test_a_name_in_the_options_keeps_its_id_and_is_shown_clean():
    # The id is the name's first run of letters, which a control code ends.
    data = punch_record("scene blank-battleground", "wound zo", name=f"Zo{UNCLEAN}ra{STACK}")
    last = tablee.replay(data)[-1]
    assert [(each["id"], each["wound"]) for each in last.view(1)["figures"]] == [("zo", 1)]
    assert "Zora" in shown(data)
    assert_inert(shown(data))
    ElementTree.fromstring(last.game.picture(last))


def test_a_name_brought_through_json_escapes_keeps_its_id_and_is_cleaned():
    sheet = json.dumps(SHEET | {"name": f"Zo{UNCLEAN}ra"})
    data = punch_record(f"bring ada: {sheet}", "scene blank-battleground", "wound zo")
    (figure,) = tablee.replay(data)[-1].view(1)["figures"]
    assert (figure["id"], figure["name"], figure["wound"]) == ("zo", "Zora", 1)
    assert_inert(shown(data))


def test_an_opened_file_is_cleaned():
    assert Character.read(json.dumps(SHEET | {"name": f"Zo{UNCLEAN}ra"})).name == "Zora"


def test_a_name_of_control_codes_alone_still_opens():
    sheet = json.dumps(SHEET | {"name": UNCLEAN})
    assert_inert(shown(punch_record(f"bring ada: {sheet}", "scene blank-battleground")))


def test_narration_is_inert_at_the_table_and_in_a_terminal(capsys, tmp_path):
    data = punch_record(f"say: Ru{UNCLEAN}n{STACK}", f"say: {UNCLEAN}")
    for text in (shown(data), printed(capsys, tmp_path, "replay", data)):
        assert "Run" in text
        assert_inert(text)


@pytest.mark.parametrize("command", ["replay", "review"])
def test_a_players_name_is_inert_in_a_terminal(capsys, tmp_path, command):
    data = json.loads((HERE / "records" / "pig.json").read_bytes())
    data["players"] = [{"name": f"A{UNCLEAN}na\ud83d"}, {"name": f"Bo{STACK}"}]
    text = printed(capsys, tmp_path, command, data)
    assert "Ana" in text
    assert_inert(text)


def test_a_characters_name_is_inert_when_playing_in_a_terminal(capsys, monkeypatch):
    monkeypatch.setattr("builtins.input", lambda prompt: "quit")
    team = json.dumps([SHEET | {"name": f"Zo{UNCLEAN}ra"}])
    with pytest.raises(SystemExit):
        main(["play", "punch", "--seed", "1", "--set", f"team={team}"])
    text = capsys.readouterr().out
    assert "Zora" in text
    assert_inert(text)


def test_half_an_emoji_in_a_command_can_be_stored_and_is_told_as_before():
    data = punch_record("say: \ud83d", "say: Hi \ud83d")
    record = Record.from_json(data)
    stored = json.dumps(record.as_json(), ensure_ascii=False).encode()
    assert Record.read(stored) == Record.read(record.model_dump_json()) == record
    told = record.playback(record.load_game().start())
    assert [events[0].data["words"] for events in told] == ["?", "Hi ?"]


def test_half_an_emoji_in_the_options_can_be_stored():
    assert "A?" in Record.from_json(punch_record(name="A\ud83d")).model_dump_json()
