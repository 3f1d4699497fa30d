"""Stored playthroughs: their expected text is the code's own earlier output.

They show a change of behaviour as a diff. Run on both builds, they also prove that compiled and
uncompiled code play the same games. After a change that is meant, write them again:

    python -m tablee.contract.playthrough tests/contract/playthroughs
"""

from pathlib import Path

import pytest

from tablee.contract.playthrough import playthrough
from tablee.engine.catalogue import installed

FOLDER = Path(__file__).parent / "playthroughs"
OURS = [kind.name for kind in installed() if kind.__module__.startswith("tablee.games.")]


@pytest.mark.parametrize("name", OURS)
def test_a_game_plays_as_its_stored_playthrough(name):
    stored = (FOLDER / f"{name}.txt").read_text("utf-8")
    assert playthrough(name).splitlines() == stored.splitlines()
