"""The bots do what a player would, in positions where that is plain."""

import pytest
from librt.random import Random

import tablee
from tablee.engine.match import play_match
from tablee.games.punch.bots.footing import Footing
from tablee.games.punch.bots.style import STYLES
from tests.games.punch.sandbox import at, battleground, game, scene

FIGHT = "battle alarm combat"


def turn(state, level="skilled"):
    """The actor's moves, with every die a 1."""
    bot, actor, played = tablee.bot(level, state.game, 0), state.battle.actor, []
    start = state.battle.round
    while state.result is None and (state.battle.actor, state.battle.round) == (actor, start):
        if state.to_move:
            move = bot.choose(state, state.mover)
            played.append(state.notation(state.mover, move))
            state.play(state.mover, move)
        else:
            state.resolve(1)
    return played


@pytest.mark.parametrize("level", ["skilled", "master"])
def test_an_npc_takes_cover(level):
    state = scene(
        f"{FIGHT} actor=g | contractor mara at=0,3 | npc g kind=soldier at=21,5 alert",
        terrain=["", "", "", "19.oc"],
    )
    assert any(move.startswith("attack mara") for move in turn(state, level))
    assert at(state, "g") == (20, 3)


def test_an_npc_flanks_a_contractor_in_cover():
    state = scene(
        f"{FIGHT} actor=g | contractor mara at=5,3 | npc g at=8,5 alert",
        terrain=["", "", "", "5.co"],
    )
    assert turn(state)[0].startswith("move")
    assert not state.ground.screened(state.figures["mara"].at, state.figures["g"].at)


def test_an_npc_goes_through_a_door_to_where_it_last_saw_someone():
    state = scene(
        f"{FIGHT} actor=g | contractor mara at=0,0 | npc g at=11,5 alert "
        "| saw opposition mara side=team name=Mara seat=1 at=2,5",
        plan={"walls": [[10, 0, 10, 5], [10, 6, 10, 12]], "doors": [{"line": [10, 5, 10, 6]}]},
    )
    assert "open 10,5.5" in turn(state)


@pytest.mark.parametrize(("entry", "spent"), [([20, 5], "reinforce"), (None, "jam mara")])
def test_the_gm_spends_complications(entry, spent):
    state = scene(
        f'story complications=1 | {FIGHT} stage=interlude actor="" | contractor mara at=0,0 '
        "| npc g at=9,0 alert",
        entry=entry,
    )
    assert state.notation(0, tablee.bot("skilled", state.game, 0).choose(state, 0)) == spent


def footing(state, level):
    known = state.imagine(state.mover)
    found = Footing(known, known.actor, STYLES[level])
    return lambda x, y: found.at(known.site.square((x, y)), False)


def test_only_the_master_fears_an_enemy_who_could_step_round_the_corner():
    state = scene(
        f"{FIGHT} | contractor mara at=8,0 | npc g kind=soldier at=12,0 alert",
        plan={"walls": [[11, 1, 11, 2], [0, 1, 11, 1], [0, 9, 30, 9]]},
    )
    round_the_corner, walled_off = (8, 3), (8, 10)
    skilled, master = footing(state, "skilled"), footing(state, "master")
    assert skilled(*round_the_corner) == skilled(*walled_off)
    assert master(*round_the_corner) < master(*walled_off)


def test_only_the_master_keeps_the_team_together_in_a_fight():
    state = scene(f"{FIGHT} | contractor mara at=9,0 | contractor ilya at=0,0")
    assert footing(state, "skilled")(3, 0) == footing(state, "skilled")(15, 0)
    assert footing(state, "master")(3, 0) > footing(state, "master")(15, 0)


def test_a_teammate_picks_up_the_fallen():
    state = scene("battle actor=tomas | contractor tomas at=0,0 | contractor mara at=3,0 wound=3")
    assert "aid mara" in turn(state)


def test_a_teammate_goes_round_a_sentry_rather_than_under_his_eyes():
    state = scene(
        "contractor mara at=0,4 | npc g at=16,4 facing=s",
        objectives=[{"kind": "reach", "zone": [29, 0, 1, 12]}],
    )
    turn(state)
    assert at(state, "mara")[1] < 4
    assert not state.battle.alarm


@pytest.mark.parametrize("level", ["novice", "skilled", "master"])
def test_a_team_explores_to_find_a_captive_whom_nobody_has_placed(level):
    cell = {"walls": [[14, 0, 14, 5], [14, 6, 14, 8]], "doors": [{"line": [14, 5, 14, 6]}]}
    field = battleground(
        width=20,
        height=8,
        fog=True,
        plan=cell,
        npcs=[{"id": "odile", "kind": "civilian", "at": [18, 0], "captive": True}],
        objectives=[{"kind": "rescue", "npcs": ["odile"], "zone": [0, 0, 3, 8]}],
    )
    state = game(field, team=["mara"]).start()
    play_match(state, [tablee.bot(level, state.game, 0)] * 2, Random(0), 1000, None)
    assert state.result == (0, 1)


def test_bots_play_a_whole_mission():
    state = tablee.load("punch", mission="salt-road", players=7).start()
    levels = ("novice", "skilled", *["master"] * 5)
    play_match(state, [tablee.bot(each, state.game, 1) for each in levels], Random(1), 5000, None)
    assert state.story.played == ("briefing", "causeway", "wells", "pumps", "coast")
    assert state.result == (0, *[1] * 6)
