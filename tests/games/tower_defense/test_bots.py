"""The bots find what a player would, and the analyst's chances can be checked by hand."""

import random
from collections import Counter

import pytest

import tablee
from tablee.engine.analysis import HOW_IT_ENDED
from tests.games.tower_defense.scenes import play, position, random_steps

LAST_THROW = "turn 9 | thrown 3 | garrison 5 5 5"


def choice(name, state):
    (seat,) = state.to_move
    return state.notation(seat, tablee.bot(name, state.game, 1).choose(state, seat))


@pytest.mark.parametrize("name", ["skilled", "master"])
class TestTheStrongerBots:
    def test_carry_a_stack_in_to_raze_the_castle(self, name):
        state = position(f"{LAST_THROW} | path 2 . 5/1 | castle 6 | showing 1 2 5", length=5)
        assert choice(name, state) == "carry 5@3+2"

    def test_find_the_one_order_of_two_pairs_that_wins(self, name):
        state = position(f"{LAST_THROW} | path . . 5 . 2 | castle 7 | showing 1 2 2 5", length=5)
        play(state, choice(name, state))
        play(state, choice(name, state))
        assert state.result == (1.0, 0.0)

    def test_throw_on_while_the_soldier_at_the_gate_would_live(self, name):
        state = position("turn 9 | path . . . . 5 | castle 5 | phase dare | total 9", length=5)
        assert choice(name, state) == "throw"

    def test_stop_once_the_damage_wins(self, name):
        state = position("turn 9 | path . . 2w | castle 2 | phase dare | total 2", length=5)
        assert choice(name, state) == "stop"

    def test_kill_the_soldier_who_would_raze_the_castle(self, name):
        state = position(f"turn 9 | path 1 2 {'. ' * 9} 5w | castle 4 | total 5")
        assert choice(name, state) == "kill 5@12"


def test_the_novice_stops_sooner_than_it_should_but_never_for_nothing():
    state = position("path 5 2 1 | phase dare | total 4")
    assert (choice("novice", state), choice("skilled", state)) == ("stop", "throw")
    assert choice("novice", position("path 5 | phase dare | total 4")) == "throw"


def test_the_novice_beats_random_play():
    game = tablee.load("tower-defense")
    assert tablee.simulate(game, ["novice", "random"], 30, 1, rotate=True).bots[0].win_rate > 0.6


def test_a_last_stand_is_weighed_by_the_garrisons_odds():
    state = position("turn 9 | path . . . . 2w | castle 1 | phase dare | total 1", length=5)
    (throw, winning), (_, losing) = state.game.analyst().weigh(state, 1, [None, None])
    assert state.notation(1, throw) == "throw"
    assert (winning, losing) == pytest.approx((7 / 8, 0), abs=0.03)


def test_in_an_assault_the_master_throws_on_for_the_point_that_would_win():
    # Stopping saves the castle, with 3 points against 4. Only a critical success draws level.
    ours = "turn 9 | path 1w | castle 3 | phase dare | total 1"
    assert choice("master", position(ours)) == "stop"
    assert (
        choice("master", position(f"{ours} || turn 9 | path . | castle 4", mode="assault"))
        == "throw"
    )


def test_the_coach_knows_who_leads_a_race():
    near, far = (f"turn 9 | path {'. ' * gap} 5 5 5 | castle 1" for gap in (8, 0))
    state = position(f"{far} || {near}", mode="assault")
    assert state.game.analyst().chances(state)[0] > 0.75


@pytest.mark.parametrize("players", [1, 2, 3])
def test_chances_are_shares_and_measures_tell_one_ending(players):
    game = tablee.load("tower-defense", players=players, length=6)
    state, analyst, events = game.start(), game.analyst(), []
    for step, news in enumerate(random_steps(state, random.Random(2))):
        events += news
        if step % 7 == 0:
            chances = analyst.chances(state)
            assert all(0 <= chance <= 1 for chance in chances)
            assert players == 1 or sum(chances) == pytest.approx(1)
    charts = Counter(measure.chart for measure in game.measures(events, state))
    assert charts[HOW_IT_ENDED] == 1
    assert charts["The square on which soldiers die"] == sum(e.kind == "kill" for e in events)
