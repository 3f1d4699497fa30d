"""Python classes on the engine's own, which must work whether or not those are compiled."""

import copy
import os
import pickle
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import tablee
from tablee.bots.search import SearchBot
from tests.lab.toys import Hands, HoldAt


@pytest.mark.parametrize("way", [copy.copy, copy.deepcopy, lambda s: pickle.loads(pickle.dumps(s))])
def test_a_plug_ins_state_keeps_both_kinds_of_field_when_copied(way):
    twin = way(Hands().position("1 None"))
    assert (twin.coin, twin.to_move) == (1, (1,))


def test_workers_play_the_same_games_with_bots_of_every_kind():
    class FromANotebook(HoldAt):
        pass

    game = tablee.load("pig", goal=12)
    bots = [FromANotebook(game, stake=4), SearchBot(game, effort=60)]
    here, there = (tablee.simulate(game, bots, 60, 1, rotate=True, workers=n) for n in (1, 2))
    assert there.rows() == here.rows() and here.finished == 60
    assert there.bots == here.bots


def test_the_first_releases_template_passes_its_own_tests_and_the_contract(tmp_path):
    """The stored package stands for users' games, so it is never edited."""
    package = shutil.copytree(Path(__file__).parents[1] / "stored" / "high-tide", tmp_path / "game")
    project = tomllib.loads((package / "pyproject.toml").read_text("utf-8"))["project"]
    ((name, target),) = project["entry-points"]["tablee.games"].items()
    installed = package / "tablee_high_tide-0.1.0.dist-info"
    installed.mkdir()
    (installed / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {project['name']}", "utf-8")
    (installed / "entry_points.txt").write_text(f"[tablee.games]\n{name} = {target}", "utf-8")
    folders = os.pathsep.join(filter(None, [str(package), os.environ.get("PYTHONPATH")]))
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "--verbose"],
        cwd=package,
        env=os.environ | {"PYTHONPATH": folders},
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert "test_the_last_stone_wins PASSED" in done.stdout
    assert "test_the_contract[high-tide-0-" in done.stdout
