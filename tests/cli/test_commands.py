"""The commands as a person types them: their answers, and one line for each mistake."""

import json
import os
import shlex
import subprocess
import sys

import pytest

from tablee.cli import COMMANDS, main
from tablee.cli.values import read_value, read_variations


@pytest.fixture
def tablee(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))

    def run(line, status=0):
        with pytest.raises(SystemExit) as ending:
            main(shlex.split(line))
        output = capsys.readouterr()
        assert ending.value.code == status, output.err
        return json.loads(output.out) if "--json" in line and status != 2 else output

    return run


def test_help_lists_every_command(tablee):
    listing = tablee("--help").out
    assert all(command in listing for command in COMMANDS)
    assert "--rotate" in tablee("simulate --help").out
    assert "--garrison" in tablee("odds tower-defense --help").out


@pytest.mark.parametrize(("line", "port"), [("", 8), ("--port 9", 9), ("serve --port 7", 7)])
def test_with_no_command_it_serves(tablee, monkeypatch, line, port):
    def serve(port: int = 8):
        print(port)

    monkeypatch.setattr("tablee.cli.serve.serve", serve)
    assert tablee(line).out == f"{port}\n"


def test_games(tablee):
    assert "One die" in tablee("games").out
    pig = next(game for game in tablee("games --json") if game["name"] == "pig")
    assert pig["bots"] == ["random", "novice", "skilled", "master"]
    assert pig["options"]["goal"]["values"] == "1 to 1000"
    assert "length" in tablee("games tower-defense").out


def test_games_says_how_to_set_each_variant(tablee):
    assert "The variant titans: --set titans=true\n" in tablee("games cyclades").out


def test_a_number_of_players_brings_what_that_many_seats_would(tablee):
    found = tablee(
        "simulate cyclades --games 1 --seed 1 --set players=6 --set without=harpy --json"
    )
    assert len(found["seats"]) == 6
    assert found["options"]["teams"] and found["options"]["without"] == ["harpy"]


def test_simulate_gives_the_promised_keys(tablee):
    found = tablee(
        "simulate pig --bots random,Skilled --games 40 --seed 1 --set goal=30 --rotate --json"
    )
    assert (found["games"], found["unfinished"], found["options"]) == (40, 0, {"goal": 30})
    assert found["steps"] > 400 and found["seconds"] > 0
    for rate in found["seats"] + found["bots"]:
        assert rate["ci95"][0] <= rate["win_rate"] <= rate["ci95"][1]
    assert found["bots"][1]["win_rate"] > 0.7


def test_a_saved_game_replays_and_is_the_one_that_record_prints(tablee, tmp_path):
    batch = "simulate pig --games 3 --seed 1 --set goal=10"
    tablee(f"{batch} --save games --csv games.csv")
    assert len((tmp_path / "games.csv").read_text("utf-8").splitlines()) == 4
    saved = json.loads((tmp_path / "games" / "pig-000002.json").read_bytes())
    assert json.loads(tablee(f"{batch} --record 2").out) == saved
    assert tablee("replay games/pig-000002.json --json")["result"] == saved["result"]
    winner = saved["result"].index(1) + 1
    assert tablee("replay games/pig-000002.json").out.endswith(f"Player {winner} wins.\n")
    assert f"Joueur {winner}" in tablee("replay games/pig-000002.json --lang fr").out
    for command in ("replay", "review"):
        line = f"{command} games/pig-000002.json --lang"
        assert tablee(f"{line} FR").out == tablee(f"{line} fr").out
    assert "unknown language" in tablee("replay games/pig-000002.json --lang de", status=2).err


def test_a_bot_in_the_working_folder_that_fails_every_game(tablee, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    source = "class Mine:\n    def choose(self, state, seat):\n        return 1 / 0\n"
    (tmp_path / "my_first_bot.py").write_text(source, "utf-8")
    output = tablee("simulate pig --bots my_first_bot:Mine,random --games 2 --seed 4", status=1)
    assert "2 games failed, first game 1 of seed 4: ZeroDivisionError" in output.out
    assert tablee(f"replay {output.err.split()[-1]} --json")["result"] is None


def test_sweep(tablee):
    found = tablee("sweep sacramentum --vary hp=[1,5],[2,2] --games 60 --seed 1 --json")
    assert found["most_even"] == {"hp": [2, 2]} and len(found["cells"]) == 2


def test_odds_takes_its_flags_from_the_game(tablee):
    found = tablee("odds tower-defense --garrison 1,1,1 --need 2 --json")
    assert (found["stop_at"], found["chance"]) == (12, pytest.approx(53 / 64))
    assert "0.828125" in tablee("odds tower-defense --garrison 1,1,1 --need 2").out


def test_odds_has_the_short_flag_for_help_too(tablee):
    assert tablee("odds cyclades -h").out == tablee("odds cyclades --help").out


def test_a_long_default_is_not_spelt_out_and_bundled_choices_are(tablee):
    shown = tablee("games punch").out
    assert "built in" in shown and "last-ferry" in shown and "{format" not in shown


def test_the_same_games_under_any_hash_seed():
    def rows(hash_seed):
        code = (
            "import tablee\n"
            "from tablee.engine.catalogue import installed\n"
            "for kind in installed():\n"
            "    game = kind()\n"
            "    print(tablee.simulate(game, ['random'] * game.players, 2, 1).rows())\n"
        )
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        return subprocess.check_output([sys.executable, "-c", code], env=environment)

    assert rows("1") == rows("2")


def test_listing_games_loads_neither_the_web_stack_nor_plotting():
    command = [sys.executable, "-X", "importtime", "-m", "tablee", "games"]
    lines = subprocess.run(command, capture_output=True, encoding="utf-8").stderr.splitlines()
    loaded = {line.split("|")[-1].strip() for line in lines}
    assert "pydantic" in loaded
    assert not loaded & {"fastapi", "sqlalchemy", "matplotlib", "scipy", "numpy", "distributed"}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("simulat", "unknown command 'simulat'"),
        ("--prot 9", "--prot"),
        ("simulate", "GAME"),
        ("simulate chess", "unknown game 'chess'; valid: "),
        ("simulate pig --games many", "--games"),
        ("simulate pig --games -1", "games must be from 1"),
        ("simulate pig --bots random", "pig takes 2 players, not 1"),
        ("simulate pig --bots random,", "unknown bot ''"),
        ("simulate pig --set goal", "--set takes KEY=VALUE"),
        ("simulate pig --set gaol=5", "unknown option 'gaol'; valid: goal"),
        ("simulate pig --set goal=NaN", "goal must be"),
        ("simulate pig --set goal=5 --set goal=6", "gives 'goal' twice"),
        ("simulate pig --set goal=@none.json", "cannot read none.json"),
        ("simulate pig --record 1", "needs the --seed"),
        ("simulate pig --save file", "cannot save in file: it is a file"),
        ("simulate pig --save file/games", "cannot save in file"),
        ("simulate pig --save games --report none/a.html", "cannot write none"),
        ("simulate pig --csv .", "cannot write ."),
        ("simulate pig --csv a --report a", "both name a"),
        ("sweep pig", "--vary"),
        ("sweep pig --vary goal=", "no list of values for 'goal'"),
        ("sweep pig --vary goal=1..999", "150 settings at most"),
        ("sweep pig --vary goal=1..999999999", "a range goes upwards"),
        ("sweep pig --vary goal=5,6 --set goal=7", "both give goal"),
        ("replay none.json", "cannot read none.json"),
        ("replay file", "the record is not JSON"),
        ("odds", "the game is missing"),
        ("odds pig", "pig has no odds; these do: "),
        ("odds tower-defense --garrison 1,1,3", "garrison"),
        ("odds tower-defense --castle 3", "--castle"),
        ("games chess --json", "unknown game"),
        ("new 'a/b'", "a game's name is"),
        ("new tide file/tide", "file"),
    ],
)
def test_a_mistake_is_one_line_and_changes_nothing(tablee, tmp_path, line, cause):
    (tmp_path / "file").write_text("words", "utf-8")
    output = tablee(line, status=2)
    assert output.out == "" and output.err.count("\n") == 1 and cause in output.err
    assert [path.name for path in tmp_path.iterdir()] == ["file"]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        (" 12 ", 12),
        ("4, 3", [4, 3]),
        ("[4,3]", [4, 3]),
        ("rolled", "rolled"),
        ("false", False),
        ("[axe,round]", ["axe", "round"]),
        ('{"a": [1, 2], "b": ","}', {"a": [1, 2], "b": ","}),
    ],
)
def test_values(text, value):
    assert read_value(text) == value


def test_a_value_from_a_file_with_a_byte_order_mark(tmp_path):
    (tmp_path / "map.json").write_text('{"name":\r\n"Égée"}', "utf-8-sig")
    assert read_value(f"@{tmp_path / 'map.json'}") == {"name": "Égée"}


def test_variations():
    assert read_variations(["Length=5..7,10", "hp=[4,3],rolled"]) == {
        "length": [5, 6, 7, 10],
        "hp": [[4, 3], "rolled"],
    }
