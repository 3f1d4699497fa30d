"""Rules 20 and 21: objectives, the chain of scenes, Downtime, and what is carried along."""

import pytest

from tests.games.punch.sandbox import (
    at,
    battleground,
    can,
    game,
    notations,
    play,
    roll,
    scene,
    seen,
    told,
)

MARA = "contractor mara at=0,0"
WON, LOST = (0.0, 1.0), (1.0, 0.0)


def test_reach_takes_every_contractor_in_action():
    goal = [{"kind": "reach", "zone": [2, 0, 2, 2]}]
    state = scene(
        f"{MARA} | contractor ilya at=0,1 | contractor nour at=9,9 wound=3", objectives=goal
    )
    play(state, "move 2,0", "end")
    assert state.result is None
    play(state, "move 2,1")
    assert state.result == WON


def test_hold_counts_rounds_running_with_no_enemy_in_the_zone():
    goal = [{"kind": "hold", "zone": [0, 0, 3, 1], "count": 2}]
    state = scene(MARA, objectives=goal)
    play(state, "end", "move 0,1", "end", "move 0,0", "end")
    assert (state.result, state.battle.progress) == (None, (1,))
    play(state, "end")
    assert state.result == WON
    state = scene(f"{MARA} | npc g at=2,0 facing=e", objectives=goal)
    play(state, "end")
    assert state.battle.progress == (0,)


def test_destroy_takes_successful_checks_at_contact():
    state = scene(MARA, ["2.#"], objectives=[{"kind": "destroy", "at": [2, 0], "count": 2}])
    assert not can(state, "work 1")
    play(state, "move 1,0", "work 1", "roll", 4, "work 1", "roll", 3, "end", "work 1", "roll")
    assert state.result is None
    play(state, 6)
    assert state.result == WON


RESCUE = {
    "npcs": [{"id": "odile", "kind": "civilian", "at": [1, 0], "captive": True}],
    "objectives": [{"kind": "rescue", "npcs": ["odile"], "zone": [0, 8, 2, 2]}],
}


def test_rescue_frees_a_captive_who_follows_to_the_zone():
    state = scene(f"{MARA} | captive odile at=1,0", **RESCUE)
    play(state, "free odile", "move 0,3")
    assert (at(state, "odile"), state.result) == ((0, 2), None)
    play(state, "run 0,8")
    assert state.result == WON


def test_a_dead_captive_loses_the_battleground():
    state = scene(f"battle mines=1,1 | {MARA} | captive odile at=1,0 wound=3", **RESCUE)
    assert told(play(state, "move 1,1"), "ended")[0]["reason"] == "captive_dead"
    assert state.result == LOST


def test_a_captive_who_is_down_after_first_aid_can_no_longer_be_rescued():
    mined = f"battle mines=1,1 | {MARA} | captive odile at=1,0 wound=2"
    assert not told(play(scene(mined, **RESCUE), "move 1,1"), "ended")
    state = scene(f"{mined} treated", **RESCUE)
    assert told(play(state, "move 1,1"), "ended")[0]["reason"] == "captive_down"
    assert state.result == LOST


def test_eliminate_takes_the_named_npcs_only():
    state = scene(
        f"{MARA} | npc boss at=5,0 | npc g at=6,0",
        npcs=[{"id": "boss", "kind": "guard", "at": [5, 0]}],
        objectives=[{"kind": "eliminate", "npcs": ["boss"]}],
    )
    play(state, "attack boss", "roll", 3)
    assert state.result == WON


def test_survive_is_met_after_its_round_even_when_that_is_the_last():
    state = scene(MARA, objectives=[{"kind": "survive", "count": 2}], limit=2)
    play(state, "end")
    assert state.result is None
    play(state, "end")
    assert state.result == WON


@pytest.mark.parametrize(("gm", "result"), [("bot", LOST), ("person", None)])
def test_the_limit_is_thirty_rounds_with_no_person_as_gm(gm, result):
    goal = [{"kind": "reach", "zone": [9, 9, 1, 1]}]
    state = scene(f"battle round=29 | {MARA}", options={"gm": gm}, objectives=goal)
    play(state, "end", *["next"] * (gm == "person"))
    assert state.result is None
    play(state, "end")
    assert state.result == result


def test_the_team_loses_with_nobody_in_action():
    state = scene(f"battle mines=1,0 | {MARA} wound=2")
    play(state, "move 1,0")
    assert state.result == LOST


def campaign(**options):
    scout = {
        "id": "scout",
        "label": "Scout",
        "tag": "notice",
        "success": {
            "text": "A plan",
            "planning": 1,
            "reveal": [[20, 0, 5, 5]],
            "handouts": ["map"],
        },
        "failure": {"text": "A dog", "complications": 1, "next": "lost"},
    }
    second = battleground(
        id="second",
        fog=True,
        plan={"walls": [[10, 0, 10, 12]]},
        mines=[[21, 1], [28, 8]],
        npcs=[
            {"id": "near", "kind": "guard", "at": [22, 2]},
            {"id": "far", "kind": "guard", "at": [28, 9]},
        ],
    )
    return game(
        {"kind": "introduction", "id": "intro", "title": "Intro", "next": "yard"},
        battleground(objectives=[{"kind": "survive"}], on_win="camp", on_loss="intro"),
        {"kind": "downtime", "id": "camp", "title": "Camp", "next": "second", "picks": 1}
        | {"choices": [scout, {"id": "nap", "label": "Nap", "difficulty": None}]},
        second,
        handouts=[{"id": "map", "title": "Map"}],
        team=["mara", "suzon", "ilya"],
        **options,
    )


def at_camp():
    return campaign().position(
        "story scene=yard | battle actor=mara | contractor mara at=0,0 wound=2 armour=false "
        "| contractor suzon at=1,0 wound=3 | contractor ilya at=2,0 wound=4"
    )


def test_rule_21_downtime_heals_one_level_and_wounds_carry_on():
    state = at_camp()
    play(state, "end", "continue")
    assert state.story.scene == "second"
    assert [(each.wound, each.standing) for each in state.members("team")] == [
        (1, True),
        (2, True),
        (4, False),
    ]
    assert state.figures["mara"].armour


def test_rule_21_a_fitting_asset_is_a_free_die_and_success_earns_and_reveals():
    state = at_camp()
    play(state, "end", "choose mara scout")
    assert roll(state)["green"] == 2
    assert told(play(state, 1, 4), "handout")[0]["id"] == "map"
    assert (state.story.planning, notations(state)) == (1, {"continue"})
    play(state, "continue")
    assert ("near" in seen(state), "far" in seen(state)) == (True, False)
    assert [mine["at"] for mine in state.view(1)["battle"]["mines"]] == [[21, 1]]


def test_a_failed_choice_may_turn_the_story():
    state = at_camp()
    play(state, "end", "choose mara scout", 1, 3, "continue")
    assert (state.story.complications, state.result) == (1, LOST)


@pytest.mark.parametrize(("gm", "result"), [("bot", LOST), ("person", None)])
def test_with_no_person_as_gm_no_scene_is_played_twice(gm, result):
    text = "story scene=yard played=intro;yard | contractor mara at=0,0 wound=3"
    assert campaign(gm=gm).position(text).result == result


def test_with_no_gm_the_page_turns_when_every_player_is_ready():
    state = campaign(players=3).start()
    state.play(2, state.parse(2, "continue"))
    assert (state.story.scene, state.to_move) == ("intro", (1,))
    play(state, "continue")
    assert state.story.scene == "yard"


def test_a_wave_arrives_alert_at_the_start_of_its_round():
    late = {"id": "late", "kind": "guard", "at": [20, 0], "arrives": 2}
    state = game(battleground(npcs=[late]), team=["mara"]).start()
    play(state, "spread")
    assert "late" not in seen(state)
    play(state, "end", 1, 6)
    assert (state.battle.round, state.actor.id) == (2, "late")


def test_a_battleground_that_is_lost_before_it_starts_waits_for_the_gm():
    retry = game(battleground(on_loss="yard"), gm="person", team=["mara"])
    state = retry.position("contractor mara at=0,0 wound=4")
    assert (state.story.played, notations(state)) == (("yard",), {"next", "win", "lose"})


def test_nobody_starts_on_a_square_that_a_wall_cuts_in_two():
    npcs = [{"id": "g", "kind": "guard", "at": [4, 4]}]
    field = battleground(plan={"walls": [[0, 0, 9, 9]]}, start=[[2, 2]], npcs=npcs)
    state = game(field, team=["mara"]).start()
    assert (at(state, "mara"), at(state, "g")) == ((3, 2), (5, 4))
