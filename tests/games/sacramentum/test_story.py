"""A campaign's story, its way to win, and the marks of a bout."""

import tablee
from tablee.engine.event import Event
from tablee.engine.presenter import Reader

GAME = tablee.load("sacramentum", mode="campaign")


def presenter(game=GAME):
    return game.presenter(Reader.of(game, 0))


def bout(red, blue, *happenings):
    sent = [{"name": name, "rank": "seasoned", "life": 4} for name in (red, blue)]
    told = [Event(kind, {"seat": seat, "life": life}) for kind, seat, life in happenings]
    return [Event("bout", {"number": 1, "candidates": sent}), *told]


COMEBACK = [
    *bout("Verus", "Priscus", ("fell", 0, 4)),
    *bout("Felix", "Astur", ("died", 0, 0)),
    *bout("Aper", "Lupus", ("fell", 1, 4)),
    *bout("Verus", "Lupus", ("died", 1, 0)),
    *bout("Celer", "Ferox", ("bid", 0, 3), ("bled", 0, 2), ("bled", 1, 3), ("fell", 1, 3)),
]


def test_a_campaign_is_told_from_its_bouts():
    assert presenter().story(COMEBACK) == (
        "Red’s school trailed 0 to 2, and won 3 bouts to 2. "
        "Verus fell in bout 1, and came back to win bout 4. "
        "Felix and Lupus died along the way. "
        "In the last bout, Celer drove Ferox off the walkway, with 2 life points left."
    )


def test_a_campaign_that_was_given_up_and_a_single_duel_have_no_story():
    assert presenter().story(COMEBACK[:8]) == ""
    assert presenter(tablee.load("sacramentum")).story([Event("fell", {"seat": 0})]) == ""


def test_how_to_win_a_campaign_counts_its_bouts():
    assert presenter().scene(GAME.start().view(0)).goal.startswith("Win 3 bouts")


def test_a_step_and_a_wound_mark_something_that_the_next_scene_draws():
    game = tablee.load("sacramentum", hp=[3, 3])
    state, shown = game.start(), presenter(game)
    events = state.play(0, state.parse(0, "bid")) + state.play(1, state.parse(1, "roll"))
    events += state.resolve(state.parse(tablee.CHANCE, "1-6"))
    marks = [mark for line in shown.lines(events) for mark in line.marks]
    assert marks == ["wounded-0", "advanced-1"]
    drawn = "".join(layer.markup for layer in shown.scene(state.view(0)).panes[0].layers)
    assert all(f'id="{mark}"' in drawn for mark in marks)
