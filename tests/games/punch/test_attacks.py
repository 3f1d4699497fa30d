"""Rules 13 to 19: ranges, combat options, Defence, cover, wounds, mines and grenades."""

from fractions import Fraction

import pytest

from tablee.games.punch.rules import aim, wounds
from tests.games.punch.sandbox import at, can, notations, play, roll, scene, seen, told

MARA = "contractor mara at=0,0"
FIGHT = "battle alarm combat"
WEAPONS = {
    "hands": (1, "S----"),
    "knife": (2, "SH---"),
    "pistol": (2, "SSH--"),
    "shotgun": (3, "SSH--"),
    "smg": (2, "SSC--"),
    "rifle": (2, "CSSCH"),
    "machine-gun": (3, "HCSCH"),
    "sniper-rifle": (3, "HCSSC"),
}


def shot(state, weapon=""):
    return aim.shot(state, state.figures["mara"], state.figures["g"], weapon)


@pytest.mark.parametrize(
    ("scale", "squares", "band"),
    [
        (1, 2, "contact"),
        (1, 3, "short"),
        (1, 14, "short"),
        (1, 15, "distant"),
        (0.3, 50, "distant"),
        (1, 49, "distant"),
        (1, 50, "long"),
        (2, 49, "long"),
        (2, 50, "extreme"),
        (10, 49, "extreme"),
        (10, 50, None),
        (100, 1, "contact"),
    ],
)
def test_rule_13_ranges(scale, squares, band):
    state = scene(f"{MARA} | npc g at={squares},0", width=60, height=2, scale=scale)
    assert shot(state).band == band


@pytest.mark.parametrize("weapon", WEAPONS)
def test_the_table_of_weapons(weapon):
    damage, difficulties = WEAPONS[weapon]
    for squares, letter in zip((1, 2, 4, 11, 21), difficulties, strict=True):
        made = shot(scene(f"{MARA} | npc g at={squares},0", height=2, scale=5), weapon)
        assert ("-" if made.refused else "SCH"[made.difficulty]) == letter
        if not made.refused:
            assert made.damage == (1 if (weapon, squares) == ("shotgun", 4) else damage)


def test_a_standard_attack_on_an_alert_target_wounds_one_time_in_three():
    wounding = 0
    for hit in range(1, 7):
        for defence in range(1, 7):
            state = scene(f"{FIGHT} | {MARA} | npc g at=5,0 alert")
            assert aim.to_wound(state, shot(state)) == Fraction(1, 3)
            play(state, "attack g", "roll", hit)
            if state.chances():
                play(state, defence)
            wounding += state.figures["g"].wound > 0
    assert wounding == 12


def test_rule_14_double_and_disarm_are_heroic_at_standard_and_refused_at_complex():
    state = scene(f"story planning=1 | {MARA} | npc g at=5,0 | npc h at=5,1")
    play(state, "attack g disarm double", "also h")
    assert roll(state)["difficulty"] == "heroic"
    state = scene(f"{MARA} | npc g at=26,0 | npc h at=26,1")
    assert can(state, "attack g double")
    assert aim.refusal(state, shot(state), ("double", "disarm")) == "past_heroic"
    assert not can(state, "attack g double disarm")


def test_rule_14_nothing_is_added_to_a_heroic_attack():
    assert notations(scene(f"{MARA} held=pistol | npc g at=9,0"), "attack") == {"attack g"}


def test_rule_14_a_devastating_blow_is_one_level_higher():
    state = scene(f"{MARA} | npc g kind=veteran at=5,0")
    play(state, "attack g devastating", "roll", 4)
    assert state.figures["g"].wound == 3


def test_rule_14_a_burst_takes_three_targets_one_level_lower_and_needs_an_automatic():
    veterans = " | ".join(f"npc {name} kind=veteran at=5,{y}" for y, name in enumerate("ghij"))
    assert not can(scene(f"{MARA} held=pistol | {veterans}"), "attack g burst")
    state = scene(f"{MARA} | {veterans}")
    play(state, "attack g burst", "also h", "also j", "roll", 4)
    assert [state.figures[name].wound for name in "ghij"] == [1, 1, 0, 1]


def test_rule_14_one_roll_at_the_hardest_difficulty_and_a_defence_each():
    state = scene(f"story planning=1 | {FIGHT} | {MARA} | npc g at=5,0 alert | npc h at=26,0 alert")
    play(state, "attack g double")
    assert not can(state, "fire")
    play(state, "also h")
    assert roll(state)["difficulty"] == "heroic"
    play(state, "roll", 6, 4, 3)
    assert [state.figures[name].in_action for name in "gh"] == [True, False]


def test_rule_14_a_disarmed_target_drops_its_weapon_for_anyone_to_take():
    state = scene(f"{MARA} held=pistol | contractor ilya at=2,1 | npc g kind=soldier at=1,0")
    play(state, "attack g disarm", "roll", 4)
    assert (state.figures["g"].wound, state.figures["g"].held) == (0, "")
    state = state.game.position(
        str(state).replace("actor=mara", "actor=ilya").replace(" acted", "")
    )
    play(state, "take rifle")
    assert (state.figures["ilya"].held, state.battle.dropped) == ("rifle", ())


@pytest.mark.parametrize(("options", "needs"), [("", "standard"), ("blind", "complex")])
def test_rule_14_firing_from_cover_exposes_unless_it_is_blind(options, needs):
    state = scene(
        f"{FIGHT} | {MARA} rank=[6,0,0,0] | npc g at=5,0 alert rank=[1,0,0,0]", terrain=["co"]
    )
    play(state, f"attack g {options}", "roll", 1, "end")
    assert told(play(state, "attack mara"), "attack")[0]["difficulty"] == needs
    play(state, 1, "end")
    assert not state.figures["mara"].exposed


@pytest.mark.parametrize("face", [3, 4])
def test_rule_15_a_defence_needs_four_and_takes_bonus_dice(face):
    state = scene(f"{FIGHT} actor=g | {MARA} armour=false dice=[0,1,0,0] | npc g at=5,0 alert")
    play(state, "attack mara", 6)
    assert state.to_move == (1,)
    play(state, "die 2", "roll", 1, face)
    assert state.figures["mara"].wound == (0 if face >= 4 else 2)


def test_rule_15_an_attack_from_hiding_allows_no_defence():
    state = scene(f"{FIGHT} | {MARA} hidden | npc g at=5,0 alert", terrain=["h"])
    play(state, "attack g", "roll", 3)
    assert not state.figures["g"].in_action
    assert not state.figures["mara"].hidden


@pytest.mark.parametrize(("order", "dice"), [("none", 1), ("one", 2), ("every", 4)])
def test_rule_15_a_standing_order_answers_without_a_prompt(order, dice):
    state = scene(f"{FIGHT} actor=g | {MARA} dice=[2,3,0,0] | npc g at=5,0 alert")
    state.command(1, f"defence mara {order}")
    play(state, "attack mara", 6)
    assert (state.to_move, roll(state)["green"]) == ((), dice)


@pytest.mark.parametrize(
    ("square", "cover", "difficulty"),
    [
        ("0,1", "cover", 1),
        ("1,0", "cover", 1),
        ("6,6", "flanked", 0),
        ("12,1", "flanked", 0),
        ("0,2", "vantage", 0),
        ("5,0", "contact", 1),
    ],
)
def test_rule_16_cover_protects_across_its_obstacle_only(square, cover, difficulty):
    made = shot(scene(f"contractor mara at={square} | npc g at=6,1", terrain=["", "5.oc", "v"]))
    assert (made.cover, made.difficulty) == (cover, difficulty)


def test_rule_16_cover_stops_at_heroic():
    state = scene(f"{MARA} held=pistol | npc g at=9,0", terrain=["8.oc"])
    assert (shot(state).difficulty, can(state, "attack g")) == (2, True)


@pytest.mark.parametrize(
    ("terrain", "x", "refused"), [("5.s", 5, "sheltered"), ("s", 5, "in_shelter"), ("ss", 1, "")]
)
def test_rule_16_a_shelter_stops_attacks_both_ways_except_at_contact(terrain, x, refused):
    assert shot(scene(f"{MARA} | npc g at={x},0", terrain=[terrain])).refused == refused


@pytest.mark.parametrize(
    ("plan", "sight", "passage"),
    [
        ({"walls": [[2, 0, 2, 1]]}, False, False),
        ({"doors": [{"line": [2, 0, 2, 1]}]}, False, False),
        ({"doors": [{"line": [2, 0, 2, 1], "open": True}]}, True, True),
        ({"windows": [[2, 0, 2, 1]]}, True, False),
        ({"terrain": ["..o"]}, True, False),
        ({"terrain": ["..#"]}, False, False),
    ],
)
def test_rule_16_what_blocks_sight_and_movement(plan, sight, passage):
    state = scene(f"{MARA} | npc g at=9,0", height=1, plan=plan)
    assert ("g" in seen(state), can(state, "move 3,0")) == (sight, passage)


def test_rule_16_hiding_needs_a_place_that_no_enemy_sees_and_lasts_until_one_leaves():
    assert not can(scene(MARA), "hide")
    assert not can(scene(f"{MARA} | npc g at=5,0 facing=w", terrain=["h"]), "hide")
    state = scene(f"{MARA} | npc g at=5,0 facing=e", terrain=["h"])
    play(state, "hide")
    assert state.figures["mara"].hidden
    play(state, "move 0,1")
    assert not state.figures["mara"].hidden


def test_rule_16_a_search_finds_what_is_in_sight_within_ten_metres():
    state = scene(
        f"battle mines=5,0;6,0;0,3 | {MARA} | npc g at=3,1 hidden | npc h at=7,1 hidden",
        plan={"walls": [[0, 2, 9, 2]]},
    )
    assert (state.view(1)["battle"]["mines"], list(seen(state))) == ([], ["mara"])
    play(state, "search", "roll", 4)
    assert [mine["at"] for mine in state.view(1)["battle"]["mines"]] == [[5, 0]]
    assert list(seen(state)) == ["mara", "g"]


@pytest.mark.parametrize(
    ("who", "was", "damage", "becomes"),
    [
        ("v", 0, 2, 2),
        ("v", 1, 3, 3),
        ("v", 2, 2, 3),
        ("v", 2, 1, 3),
        ("v", 2, 0, 2),
        ("v", 0, 4, 4),
        ("v", 3, 1, 4),
        ("ilya", 0, 4, 3),
        ("ilya", 3, 4, 4),
        ("mara", 0, 2, 1),
        ("mara", 1, 1, 1),
        ("g", 0, 1, 3),
    ],
)
def test_rules_17_and_18_wounds(who, was, damage, becomes):
    state = scene(f"{MARA} | contractor ilya at=0,1 | npc v kind=veteran at=5,0 | npc g at=6,0")
    state.figures[who].wound = was
    wounds.suffer(state, state.figures[who], damage)
    assert state.figures[who].wound == becomes
    assert not state.figures[who].armour


def test_rule_18_dice_by_rank():
    state = scene(f"{MARA} | npc g at=3,0 | npc v kind=veteran at=4,0 | npc l kind=leader at=5,0")
    assert [state.figures[name].dice for name in "gvl"] == [(0,), (2,), (4,)]


def test_rule_18_the_seriously_wounded_act_but_do_not_run():
    state = scene(f"{MARA} wound=2 | npc g at=5,0")
    assert (can(state, "attack g"), can(state, "move 1,0")) == (True, True)
    assert not notations(state, "run")


def test_rule_18_first_aid_is_complex_at_contact_once_each_and_not_for_the_dead():
    state = scene(
        f"{MARA} | contractor ilya at=1,0 wound=3 | contractor nour at=1,1 wound=4 "
        "| contractor tomas at=0,1 wound=1 treated | contractor suzon at=2,0 wound=1"
    )
    assert notations(state, "aid") == {"aid ilya"}
    play(state, "aid ilya")
    assert roll(state)["difficulty"] == "complex"
    play(state, "roll", 4)
    assert (state.figures["ilya"].wound, state.figures["ilya"].treated) == (2, True)


def test_rule_19_a_mine_stops_a_move_and_hurts_within_three_metres_with_no_defence():
    state = scene(
        f"battle mines=2,0 | {MARA} armour=false | contractor ilya at=3,1 | contractor nour at=4,0"
    )
    play(state, "move 3,0")
    assert at(state, "mara") == (2, 0)
    assert [each.wound for each in state.members("team")] == [2, 2, 0]
    assert state.battle.mines == ()


def test_rule_19_a_grenade_reaches_five_metres_allows_a_defence_and_stops_at_walls():
    state = scene(
        f"{FIGHT} actor=suzon | contractor suzon at=0,0 | npc a at=6,0 alert | npc b at=8,1 alert "
        "| npc c at=9,0 alert | npc d at=6,2 alert",
        plan={"walls": [[5, 2, 7, 2]]},
    )
    assert not can(state, "throw grenade 1,0")
    play(state, "throw grenade 6,0", "roll", 3, 4, 3)
    assert [state.figures[name].in_action for name in "abcd"] == [True, False, True, True]
    assert state.figures["suzon"].weapons == ("smg", "grenade")


@pytest.mark.parametrize(("face", "lands"), [(3, [10, 4]), (4, [9, 7]), (1, [6, 2]), (7, [2, 4])])
def test_rule_19_a_missed_grenade_lands_eight_metres_off_or_at_a_wall(face, lands):
    state = scene("battle actor=suzon | contractor suzon at=0,5", plan={"walls": [[5, 2, 8, 2]]})
    play(state, "throw grenade 6,4", "roll", 2)
    assert len(state.chances()) == 8
    assert told(play(state, face), "blast")[0]["at"] == lands
