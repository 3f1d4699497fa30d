"""Whoever has read one of the four games knows where to look in the others."""

import pytest

import tablee

SHAPE = [
    "game.py",
    "options.py",
    "odds.py",
    "rules/state.py",
    "notation",
    "bots/players.py",
    "analysis/analyst.py",
    "analysis/measures.py",
    "table/presenter.py",
    "words/en.toml",
    "static/art.svg",
    "lesson.toml",
]


@pytest.mark.parametrize("name", ["tower-defense", "sacramentum", "cyclades", "punch"])
def test_a_game_has_the_shape_that_the_architecture_page_gives(name):
    game = tablee.load(name)
    assert [part for part in SHAPE if not (game.folder() / part).exists()] == []
    assert any(kind.__module__.endswith(".rules.state") for kind in type(game.start()).__mro__)
