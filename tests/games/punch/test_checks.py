"""Rules 3 to 8: checks, Bonus Dice, red dice, Complications and Planning dice."""

from fractions import Fraction
from itertools import product

import pytest

from tablee.games.punch import Punch
from tests.games.punch.sandbox import battleground, can, game, notations, play, roll, scene, told

GUARD = "npc g at=5,0 facing=e"
FIGHT = "battle alarm combat"


def odds(**query):
    declared = Punch.odds()
    return declared.answer(declared.query(**query))


def test_the_figures_of_the_sheet():
    assert odds(difficulty="standard")["fraction"] == "2/3"
    assert odds(difficulty="complex", bonus_dice=2)["success"] == 7 / 8


@pytest.mark.parametrize(
    ("difficulty", "green", "red"), [("standard", 3, 4), ("complex", 4, 5), ("heroic", 6, 7)]
)
def test_odds_count_every_throw(difficulty, green, red):
    throws = list(product(range(1, 7), repeat=3))
    wins = sum(max(a, b) >= green or c >= red for a, b, c in throws)
    answer = odds(difficulty=difficulty, bonus_dice=1, red_dice=1)
    assert Fraction(answer["fraction"]) == Fraction(wins, len(throws))


@pytest.mark.parametrize(
    ("options", "needs"), [("", 3), ("devastating", 4), ("devastating burst", 6)]
)
@pytest.mark.parametrize("face", range(1, 7))
def test_rule_3_one_die_against_the_difficulty(options, needs, face):
    state = scene(f"contractor mara at=0,0 dice=[1,0,0,0] | {GUARD}")
    events = play(state, f"attack g {options}", "roll", face)
    assert told(events, "rolled")[0]["success"] == (face >= needs)


def test_rule_4_bonus_dice_are_declared_first_and_spent_and_any_one_succeeds():
    state = scene(f"contractor mara at=0,0 dice=[3,2,0,0] | {GUARD}")
    play(state, "attack g")
    assert notations(state) == {"roll", "die 1"}
    events = play(state, "die 1", "die 1", "roll", 6, 1, 2)
    assert told(events, "rolled")[0]["green"] == [6, 1, 2]
    assert not state.figures["g"].in_action
    assert state.figures["mara"].dice == (1, 2, 0, 0)


def test_rule_5_six_dice_are_spread_by_every_player_at_once():
    state = game(battleground(), team=["mara", "ilya"], players=3).start()
    assert state.to_move == (1, 2)
    state.play(2, state.parse(2, "spread"))
    play(state, *["assign mara 1"] * 4, "ready mara pistol", "assign mara 4", "assign mara 4")
    assert [each.dice for each in state.members("team")] == [(4, 0, 0, 2), (2, 2, 2)]
    assert (state.actor.id, state.actor.held) == ("mara", "pistol")


def test_rule_6_a_weakness_costs_the_action_under_an_alert_eye_and_feeds_assets_already_set():
    mara = "contractor mara at=0,0 chosen=[0,3]"
    assert not can(scene(f"{mara} | {GUARD}"), "weakness")
    state = scene(f"{FIGHT} | {mara} | {GUARD} alert")
    play(state, "weakness")
    assert notations(state) == {"spread", "assign mara 1", "assign mara 4"}
    play(state, "assign mara 4", "assign mara 4")
    assert state.figures["mara"].dice == (0, 0, 0, 2)
    assert not can(state, "attack g")
    assert not can(scene(f"{FIGHT} | {mara} weakness_played | {GUARD} alert"), "weakness")


@pytest.mark.parametrize(("options", "needs"), [("", 4), ("devastating", 5)])
@pytest.mark.parametrize("face", [3, 4, 5])
def test_rule_7_a_red_die_needs_more_and_its_miss_earns_a_complication(options, needs, face):
    state = scene(f"contractor mara at=0,0 | {GUARD}")
    events = play(state, f"attack g {options}", "red", 1, face)
    assert told(events, "rolled")[0]["success"] == (face >= needs)
    assert state.story.complications == (face < needs)


def test_rule_7_a_red_miss_counts_even_when_the_green_die_succeeds():
    state = scene(f"contractor mara at=0,0 | {GUARD}")
    play(state, "attack g", "red", 6, 1)
    assert state.story.complications == 1


def test_rule_7_one_red_die_once_the_asset_is_empty_and_never_when_heroic():
    state = scene(f"story planning=1 | contractor mara at=0,0 dice=[1,0,0,0] | {GUARD}")
    play(state, "attack g")
    assert not can(state, "red")
    play(state, "die 1", "red")
    assert notations(state) == {"roll", "planning"}
    state = scene(f"story planning=1 | contractor mara at=0,0 | {GUARD}")
    play(state, "attack g devastating burst")
    assert notations(state) == {"roll", "planning"}


def spending():
    return scene(
        f"story complications=1 | {FIGHT} actor=g | contractor mara at=0,0 rank=[1,0,0,0] "
        f"| {GUARD} alert rank=[6,0,0,0]",
        entry=[20, 5],
    )


def test_rule_7_a_point_buys_two_extras_at_the_entry():
    state = spending()
    play(state, "reinforce")
    extras = [each for each in state.members("opposition") if each.id != "g"]
    assert [state.site.metres(each.at, state.site.square((20, 5))) for each in extras] == [0, 2]
    assert not can(state, "reinforce")


def test_rule_7_a_point_buys_a_jam_that_takes_an_action_to_clear():
    state = spending()
    play(state, "jam mara", "end")
    assert not can(state, "attack g")
    play(state, "clear")
    assert (state.figures["mara"].jammed, state.battle.acted) == ((), True)


def test_rule_7_a_point_buys_a_reroll_for_an_npc():
    state = spending()
    play(state, "attack mara", 1, "reroll", 3)
    assert (roll(state)["purpose"], state.story.complications) == ("defence", 0)


def test_rule_8_a_planning_die_helps_any_roll_and_says_what_was_prepared():
    state = scene(f"story planning=2 | contractor mara at=0,0 | {GUARD}")
    play(state, "search", "planning")
    events = state.command(1, "prepared: A mirror on a stick")
    assert told(events, "planned")[0]["words"] == "A mirror on a stick"
    assert (roll(state)["green"], state.story.planning) == (3, 0)
