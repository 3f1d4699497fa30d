"""No string is missing: in any language, or from what the pages ask for."""

import re
from pathlib import Path

import pytest

import tablee
from tablee.coach.lesson import lesson_of, play_through
from tablee.contract.words import catalogs_agree
from tablee.engine.catalogue import find
from tablee.engine.presenter import Reader
from tablee.engine.translation import LANGUAGES, read_catalog, words_of

PACKAGE = Path(tablee.__file__).parent
WEB = PACKAGE / "web"


@pytest.mark.parametrize("lang", LANGUAGES[1:])
@pytest.mark.parametrize("part", ["web", "server", "coach", "engine", "games/sacramentum"])
def test_a_catalog_has_the_keys_and_placeholders_of_the_english_one(part, lang):
    catalogs_agree(PACKAGE / part, lang)


@pytest.mark.parametrize(
    ("files", "call"),
    [
        ("static/js/**/*.js", r'\bsay\(\s*"([^"]+)"'),
        ("templates/*.html", r"\bwords\('([^']+)'[,)]"),
    ],
)
def test_every_key_that_a_page_names_exists(files, call):
    named = {key for path in WEB.glob(files) for key in re.findall(call, path.read_text("utf-8"))}
    assert len(named) > 10
    assert named - read_catalog(WEB, "en").keys() == set()


def test_a_game_with_no_dutch_reads_wholly_in_english():
    folder = find("tower-defense").folder()
    assert words_of(folder, "nl").entries == words_of(folder, "en").entries
    assert words_of(folder, "nl").all_of(["Ana", "Bo"]) == "Ana and Bo"


def test_sacramentum_is_taught_and_told_in_dutch():
    kind = find("sacramentum")
    lesson = lesson_of(kind)
    turns = list(play_through(kind, lesson))
    texts = [each for t in turns for each in (t.chapter.title, t.exercise.ask, t.exercise.after)]
    assert all(text.get("nl") for text in [lesson.farewell, *texts] if text)
    game = kind()
    lines = game.presenter(Reader.of(game, 0, "nl")).lines(turns[1].events)
    assert "Rood slaat hoog, en raakt: Blauw verdedigde laag." in [line.text for line in lines]
