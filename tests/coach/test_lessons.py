"""Every lesson is played through the real rules, in every language."""

import pytest

from tablee.coach.lesson import lesson_of, lessons_of, play_through
from tablee.engine.catalogue import installed
from tablee.web.lessons import lesson_step

TAUGHT = [kind for kind in installed() if lesson_of(kind)]
each_lesson = pytest.mark.parametrize(
    ("kind", "name"),
    [
        pytest.param(kind, name, id=f"{kind.name}-{name}")
        for kind in TAUGHT
        for name in lessons_of(kind)
    ],
)


def test_each_of_the_four_games_has_a_lesson():
    assert {"tower-defense", "sacramentum", "cyclades", "punch"} <= {kind.name for kind in TAUGHT}


@each_lesson
def test_each_step_offers_the_move_that_it_asks_for(kind, name):
    for number, turn in enumerate(play_through(kind, lesson_of(kind, name))):
        step = lesson_step(kind, number, "fr", name)
        offered = [offer["move"] for offer in step["before"]["moves"]]
        assert turn.before.notation(turn.chapter.seat, turn.move) in offered
        assert len({tuple(offer.get("picks", ())) for offer in step["before"]["moves"]}) == 1


@each_lesson
def test_a_lesson_is_whole_in_english_and_french(kind, name):
    lesson = lesson_of(kind, name)
    texts = [lesson.farewell, *(chapter.title for chapter in lesson.chapter)]
    texts += [lesson.title] if lesson.title else []
    for chapter in lesson.chapter:
        texts += [text for each in chapter.exercise for text in (each.ask, each.after) if text]
    assert [text for text in texts if not (text.get("en") and text.get("fr"))] == []


def test_a_lesson_that_a_game_does_not_have_is_refused():
    with pytest.raises(ValueError, match="has no lesson called 'chess'"):
        lesson_step(TAUGHT[0], 0, "en", "chess")


def test_a_step_past_the_end_is_refused():
    with pytest.raises(ValueError, match="step must be from 0 to"):
        lesson_step(TAUGHT[0], 999, "en")


@each_lesson
def test_a_choice_in_a_lesson_opens_on_the_move_that_is_asked_for(kind, name):
    for number in range(lesson_step(kind, 0, "en", name)["steps"]):
        step = lesson_step(kind, number, "en", name)
        offers = step["before"]["moves"]
        standing_out = [offer["move"] for offer in offers if len(offers) == 1 or offer["primary"]]
        assert standing_out == [step["asked"]["move"]]
