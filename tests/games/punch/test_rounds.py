"""Rules 9 to 12: movement, doors, initiative and stealth."""

import pytest

from tests.games.punch.sandbox import at, can, notations, play, roll, scene, seen, told

MARA = "contractor mara at=0,0"
FIGHT = "battle alarm combat"


def order(state, seat=1):
    return [(each["who"]["id"], each["total"]) for each in state.view(seat)["battle"]["initiative"]]


def test_rules_9_and_12_a_short_move_is_six_metres_and_a_diagonal_costs_one_and_a_half():
    squares = {"1,0", "2,0", "3,0", "0,1", "1,1", "2,1", "0,2", "1,2", "2,2", "0,3"}
    assert notations(scene(MARA), "move") == {f"move {square}" for square in squares}


def test_rule_9_a_move_covers_at_least_one_square():
    assert notations(scene(MARA, scale=50), "move") == {"move 1,0", "move 0,1", "move 1,1"}


def test_rule_12_a_run_is_eighteen_metres_more_and_is_the_action():
    state = scene(MARA)
    assert (can(state, "run 12,0"), can(state, "run 13,0")) == (True, False)
    play(state, "move 3,0")
    assert (can(state, "run 12,0"), can(state, "run 13,0")) == (True, False)
    assert not notations(state, "move")
    state = scene(MARA)
    play(state, "run 9,0")
    assert (can(state, "move 12,0"), can(state, "search")) == (True, False)


def test_one_passes_a_friend_but_not_an_enemy_and_stops_on_neither():
    state = scene(f"{MARA} | contractor ilya at=1,0 | npc g at=4,0 facing=e", height=1)
    assert notations(state, "move") | notations(state, "run") == {"move 2,0", "move 3,0"}


def test_walking_into_a_hidden_enemy_finds_it():
    state = scene(f"{MARA} | npc g at=2,0 hidden", height=1)
    assert told(play(state, "move 3,0"), "stopped")[0]["by"] == "enemy"
    assert (at(state, "mara"), "g" in seen(state)) == ((1, 0), True)


def test_rule_12_a_door_is_free_once_a_round_and_a_lock_takes_a_complex_action():
    doors = [{"line": [1, 0, 1, 1]}, {"line": [0, 1, 1, 1], "locked": True}, {"line": [3, 0, 3, 1]}]
    state = scene(MARA, plan={"doors": doors})
    assert notations(state, "open") == {"open 1,0.5"}
    play(state, "open 1,0.5")
    assert not can(state, "close 1,0.5")
    play(state, "unlock 0.5,1")
    assert roll(state)["difficulty"] == "complex"
    play(state, "roll", 4)
    assert (can(state, "move 0,1"), can(state, "search")) == (True, False)


def test_rule_12_changing_weapon_is_the_action():
    state = scene(f"{MARA} | npc g at=5,0 facing=e")
    play(state, "draw pistol")
    assert (state.figures["mara"].held, can(state, "attack g")) == ("pistol", False)


def fight(*dice):
    """Mara's missed shot starts it, against two guards who share a die, and a veteran."""
    state = scene(
        f"{MARA} | contractor ilya at=0,1 | npc g at=5,0 facing=e | npc h at=5,1 facing=e "
        "| npc v kind=veteran at=5,2 facing=e",
        terrain=["", "v"],
        entry=[20, 0],
    )
    play(state, "attack g", "roll", 1, "end", *dice)
    return state


def test_rule_11_initiative_adds_surprise_and_vantage_and_ties_go_to_contractors():
    state = fight(2, 3, 4, 5)
    assert order(state) == [("ilya", 6), ("v", 5), ("mara", 4), ("g", 4), ("h", 4)]
    assert state.actor.id == "ilya"


def test_rule_11_the_die_is_kept_and_a_wound_costs_a_place():
    state = fight(4, 5, 1, 5)
    play(state, "attack v", "roll", 1, "end", "attack v", "roll", 6, "roll", 1, "end")
    events = play(state, "end", "end", "end")
    assert order(state) == [("ilya", 6), ("mara", 4), ("v", 3), ("g", 1), ("h", 1)]
    changes = {
        each["who"]["id"]: each["changes"] for each in told(events, "initiative")[0]["order"]
    }
    assert (changes["v"], changes["mara"], changes["g"]) == ({"wounds": -2}, {"surprise": -2}, {})


def test_rule_11_with_newcomers_everyone_rolls_again_next_round():
    state = fight(1, 1, 1, 6)
    state.story.complications = 1
    play(state, "reinforce")
    assert len(order(state)) == 5
    play(state, *["end"] * 5, 6, 1, 4, 3)
    assert [total for _, total in order(state)] == [6, 4, 4, 4, 4, 3, 2]


@pytest.mark.parametrize(
    ("guard", "needs"),
    [
        ("at=16,0 facing=w", "complex"),
        ("at=17,0 facing=w", None),
        ("at=5,0 facing=e", None),
        ("at=5,3 facing=n", "complex"),
        ("at=5,3 facing=s", None),
        ("at=2,0 facing=w", "heroic"),
    ],
)
def test_rule_11_an_unaware_npc_sees_thirty_metres_ahead(guard, needs):
    state = scene(f"story planning=1 | {MARA} | npc g {guard}")
    play(state, "move 1,0")
    assert (roll(state) or {}).get("difficulty") == needs


def test_rule_11_one_sneak_check_lasts_the_round_and_standing_still_takes_one_too():
    state = scene(f"{MARA} | npc g at=15,0 facing=w")
    play(state, "move 1,0", "roll", 4, "run 6,0")
    assert (state.battle.round, state.battle.alarm) == (2, False)
    play(state, "end")
    assert roll(state)["purpose"] == "sneak"
    events = play(state, "roll", 3)
    assert told(events, "alarm") == [{"surprise": None}]
    assert roll(state)["purpose"] == "initiative"


def test_rule_11_crossing_a_line_of_sight_counts():
    state = scene(f"{MARA} | npc g at=4,8 facing=n", plan={"walls": [[0, 1, 4, 1], [5, 1, 30, 1]]})
    play(state, "run 9,0", "roll", 1)
    assert state.figures["g"].alert
    assert seen(state, 0)["mara"]["at"] == [4, 0]


def test_rule_11_a_shot_is_heard_within_fifty_metres_and_a_knife_is_not():
    others = "npc g at=1,0 facing=e | npc near at=25,0 facing=e | npc far at=26,0 facing=e"
    state = scene(f"{MARA} held=pistol | {others}")
    events = play(state, "attack g", "roll", 3)
    assert [state.figures[name].alert for name in ("near", "far")] == [True, False]
    assert told(events, "alarm") == [{"surprise": "team"}]
    state = scene(f"battle actor=nour | contractor nour at=0,0 held=knife | {others}")
    play(state, "attack g", "roll", 3)
    assert (state.figures["g"].in_action, state.battle.alarm) == (False, False)


def test_rule_11_a_patrol_walks_its_round_and_raises_the_alarm_at_a_body():
    state = scene(
        "contractor mara at=0,11 | npc body at=9,0 wound=3 | npc g at=29,0 patrol=20,0;29,0"
    )
    play(state, "end")
    assert (at(state, "g"), state.battle.alarm) == ((26, 0), False)
    events = play(state, "end")
    assert (at(state, "g"), told(events, "alerted")[0]["cause"]) == ((23, 0), "body")


def test_rule_11_an_alert_npc_sees_all_round_and_warns_those_within_fifteen_metres():
    state = scene(
        f"{FIGHT} | {MARA} rank=[6,0,0,0] | npc g at=20,0 facing=e alert rank=[5,0,0,0] "
        "| npc near at=27,0 facing=e | npc far at=28,0 facing=e"
    )
    play(state, "end")
    assert [state.figures[name].alert for name in ("near", "far")] == [True, False]
    assert can(state, "attack mara")
