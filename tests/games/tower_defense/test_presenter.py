"""What a player is shown: gestures, refusals, the log, the reasons of a hint, and the road."""

import math
import random
import re
from itertools import combinations

import pytest

import tablee
from tablee.engine.presenter import Reader
from tablee.engine.scene import Offer, Refusal
from tablee.games.tower_defense.table.road import CARD, road_of
from tests.games.tower_defense.scenes import play, position, random_steps


def presenter(state, lang="en"):
    return state.game.presenter(Reader.of(state.game, (*state.to_move, None)[0], lang))


def gestures(state, kind):
    offered = presenter(state).offers(state, state.to_move[0])
    return [each for each in offered if isinstance(each, kind)]


def markup(state):
    panes = presenter(state).scene(state.view(None)).panes
    return "".join(layer.markup for pane in panes for layer in pane.layers)


def test_a_stack_is_picked_as_a_whole_and_its_moves_are_told_apart():
    offers = gestures(position("turn 8 | path 5/2/1 | showing 2 2"), Offer)
    assert [each.label for each in offers if each.picks == ["square-1-0", "square-3-0"]] == [
        "Advance the 2 by 2, alone",
        "Advance the 2 by 2, carrying the 1",
    ]


@pytest.mark.parametrize(
    ("scene", "picks", "reason"),
    [
        ("path 5m 1 | showing 1 5", "square-1", "The 5 has already moved"),
        ("showing 1 5", "square-2", "No coin shows 2"),
        ("showing 1 5", "square-1", "holds a soldier as low, or lower"),
        ("showing 1 2 5", "reserve-2 square-2", "only climb on a more valuable"),
        ("showing 1 5", "square-3 square-4", "a 1 for the soldier, and a 1 for the number"),
        ("turn 8 | showing 1 5", "reserve-1", "No soldier enters after turn 7"),
        ("path 1 1 1 | showing 1 5", "reserve-1", "no 1 left"),
        ("total 4", "square-1", "5 damage to hurt the 5 on top, and you have 4"),
        ("phase dare | total 4", "square-3", "Stop throwing first"),
    ],
)
def test_a_refusal_says_why(scene, picks, reason):
    refusals = {tuple(each.picks): each.reason for each in gestures(position(scene), Refusal)}
    assert reason in refusals[tuple(f"{pick}-0" for pick in picks.split())]


def test_the_log_of_a_round():
    state = position("turn 1")
    steps = ("blank", "2 5", "enter 2@5", "5", "1 1", "stop", "wound 1@4", "kill 1@4", "swap")
    assert [line.text for line in presenter(state).lines(play(state, *steps))] == [
        "Turn 1: the attack",
        "Throw 1: all blank.",
        "Throw 2 shows 2 and 5.",
        "A 2 enters on square 5.",
        "Throw 3 shows only a 5: no pair.",
        "Every soldier marches one square.",
        "A 1 joins the attacker’s hand.",
        "Turn 1: the defence",
        "The garrison adds 2: 2 damage in all.",
        "The defender stops at 2 damage.",
        "The 1 on square 4 is wounded.",
        "The 1 on square 4 is killed.",
        "The defender swaps a 1 for a 2: the garrison is 1, 1 and 2.",
    ]


@pytest.mark.parametrize(
    ("scene", "move", "reason"),
    [
        (
            f"path {'. ' * 10} 5 | total 5",
            "wound 5@11",
            "wounds the 5, 2 squares from the castle",
        ),
        (f"path {'. ' * 11} 2 | castle 2 | showing 1 2", "advance 2@12+1", "razes the castle"),
        ("path 1 . 5 | showing 1 2", "advance 1@1+2", "shields the 5"),
        ("path 2 | phase dare | total 1", "throw", "2 damage, to wound the 2: a chance of 88%"),
        ("path 2 | phase dare | total 4", "stop", "enough to kill the 2"),
    ],
)
def test_a_hint_gives_its_reason_in_the_games_words(scene, move, reason):
    state = position(scene)
    (seat,) = state.to_move
    assert reason in presenter(state).reason(state, seat, state.parse(seat, move))


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_every_move_has_a_reason(lang):
    state = tablee.load("tower-defense", lasting_damage=True).start()
    for _ in random_steps(state, random.Random(4)):
        for seat in state.to_move:
            assert all(presenter(state, lang).reason(state, seat, m) for m in state.moves(seat))


@pytest.mark.parametrize("players", [1, 3])
def test_each_cue_finds_its_piece_after_the_cues_before_it(players):
    state = tablee.load("tower-defense", players=players, length=6).start()
    art = (state.game.folder() / "static" / "art.svg").read_text("utf-8")
    drawn = markup(state)
    for events in random_steps(state, random.Random(5)):
        for line in presenter(state).lines(events):
            for cue in line.cues:
                assert cue.kind == "show" or f'id="{cue.target}"' in drawn
                drawn += cue.markup or ""
        assert all(f'id="{name}"' in art for name in set(re.findall('href="#(.*?)"', drawn)))
        drawn = markup(state)


def test_the_castle_crumbles_as_it_loses_points():
    stages = [
        re.search(r"castle-(\d)\"></use", markup(position(f"castle {n}")))[1] for n in range(10)
    ]
    assert "".join(stages) == "4332221100"


@pytest.mark.parametrize("length", range(5, 21))
def test_no_two_squares_overlap_and_all_are_on_the_card(length):
    squares = [road_of(length).square(number + 1) for number in range(length)]
    assert min(math.dist(*two) for two in combinations(squares, 2)) > 2 * 37
    assert all(50 < x < CARD[0] - 50 and 210 < y < 600 for x, y in squares)
