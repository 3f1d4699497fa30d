"""The pictures of a rules page share one copy of the game's art."""

import pytest

from tablee.engine.catalogue import find
from tablee.engine.translation import words_of
from tablee.web.cards import default_presenter
from tablee.web.pages import WEB
from tablee.web.rulebook import rulebook


@pytest.mark.parametrize("name", ["tower-defense", "sacramentum"])
def test_the_art_is_sent_once(name):
    kind = find(name)
    html = rulebook(kind, words_of(WEB, "en")).html
    assert html.count("<figure>") > 1
    assert html.count(default_presenter(kind, "en").defs()) == 1
