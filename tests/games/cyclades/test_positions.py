"""Positions with the expansions: what a copy or a pickle keeps, and what is refused."""

import copy
import pickle

import pytest

from tablee.games.cyclades.game import Cyclades
from tests.games.cyclades.playing import GREAT_ISLAND, merged, play, position, titan_turn, turn

HADES = {"hades": True, "heroes": True}
TEAMS = {"players": 4, "titans": True, "teams": True, **HADES}
TWINS = [copy.copy, copy.deepcopy, lambda state: pickle.loads(pickle.dumps(state))]
ARMIES = (
    "a 0 2 undead titan midas perseus | e 1 4 hector necropolis:3 | b 0 1 cerberus:1 | threat 4"
    " | hired perseus hector midas | arrived hector cerberus | departed ulysses | far_metropolis 2"
    " | titan_moves 2 | last_cycle 1 | choosing_losses 0 | recruits 5 | fleets D6:0:1:1 | i 0 0"
)
ATTACK = ("march a-e 2 undead titan perseus midas",)


def everything(state):
    seats = range(state.game.players)
    return str(state), [(state.view(seat), state.moves(seat)) for seat in seats], state.chances()


@pytest.mark.parametrize("twin_of", TWINS, ids=["copy", "deepcopy", "pickle"])
@pytest.mark.parametrize(
    ("moves", "step"),
    [
        (["sail D6-C6 1 undead"], "act"),
        (["muster a", "add titan"], "muster"),
        (["sacrifice perseus"], "flight"),
        ([*ATTACK, "roll 0 2"], "reroll"),
        ([*ATTACK, "roll 0 2", "reroll"], "recast"),
        ([*ATTACK, "roll 0 2", "accept"], "lose"),
        ([*ATTACK, "roll 0 2", "accept", "lose troop"], "withdraw"),
        (["end", "horn e"], "over"),
    ],
)
def test_a_twin_keeps_everything(twin_of, moves, step):
    state = titan_turn("hades", ARMIES, **TEAMS)
    play(state, *moves)
    assert state.view(None)["step"] == step
    assert everything(twin_of(state)) == everything(state)


@pytest.mark.parametrize("twin_of", TWINS, ids=["copy", "deepcopy", "pickle"])
def test_a_twin_keeps_the_standing_orders_a_resignation_and_the_rules_version(twin_of):
    state = Cyclades({"players": 2, "without": ["harpy"], **HADES}, 1).start()
    for seat, order in [(0, "retreat never"), (1, "losses ask"), (1, "count on"), (0, "resign")]:
        state.command(seat, order)
    twin = twin_of(state)
    assert (twin.game, everything(twin)) == (state.game, everything(state))
    view = twin.view(1)
    assert (view["resigned"], view["result"], view["counting"]) == (0, [0, 1], True)
    assert [each["never_retreats"] for each in view["players"]] == [True, False]
    assert [each["chooses_losses"] for each in view["players"]] == [False, True]


def test_playing_on_a_copy_leaves_the_original_alone():
    state = titan_turn("hades", ARMIES, **TEAMS)
    before = everything(state)
    play(state.copy(), "build necropolis a", "sail D6-C6 undead", *ATTACK, "roll 3 0")
    assert everything(state) == before


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("a 0 1 achilles", "what is on island a must be one of"),
        ("threat 3", "threat"),
        ("track cerberus - -", "track must be one of"),
        ("fleets C2:0:1:1", "is written SPACE:SEAT:NUMBER,"),
        ("battle b:1 titan", "cannot include 'titan' without an expansion"),
        ("cycle 0", "cycle"),
    ],
)
def test_the_base_game_refuses_an_expansions_words(text, complaint):
    with pytest.raises(ValueError, match=complaint):
        turn("ares", text)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("a 0 1 undead", "undead need Hades' cycle"),
        ("a 0 1 titan:2 | b 0 0 titan:2", "seat 0 has more than 3 titans"),
        ("a 0 1 titan titan", "name titan twice"),
        ("a 0 1 midas | e 1 1 midas", "the card midas twice"),
        ("a 0 1 midas | departed midas", "the card midas twice"),
        ("a 0 1 midas | hired hector", "hired must name each hero on the board"),
        ("departed harpy", "only heroes depart"),
        ("a 0 1 necropolis | b 0 1 necropolis", "necropolis cannot also be on island b"),
        ("a 0 1 necropolis metropolis", "island a cannot hold 'metropolis'"),
        ("a 0 1 penthesilea | far_metropolis 0", "Penthesilea has not been sacrificed"),
        ("threat 9", "threat must be from 0 to 8"),
        ("gift_built 1", "only Kronos gives a building"),
        ("battle d:1", "cannot attack themself, or a partner"),
        ("battle e:1 | dice 1 1", "only Midas rolls again"),
        ("fleets A1:1:1 | battle A1:1 titan", "only fleets fight at sea"),
        ("battle e:1 | losing 2", "seat 2 has no unit to lose"),
        ("muster a:2", "those units cannot muster there"),
        ("muster e:1", "that muster is not yours"),
        ("a 0 1 titan medusa:1 | muster a:0 | target a", "no unit could fly from that muster"),
        ("a 0 1 midas | unpaid midas", "before the offerings"),
        ("step deploy", "step deploy is in cycle 0"),
    ],
)
def test_a_position_that_cannot_be_played_on_says_why(text, complaint):
    with pytest.raises(ValueError, match=complaint):
        titan_turn("ares", text, **TEAMS)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("cycle 0 | apollo 0 1", "Apollo has one place in cycle 0"),
        ("cycle 0 | gold 7 0 7 7", "bids need gold"),
        (merged(GREAT_ISLAND, "cycle 0"), "do not follow the order of placing"),
    ],
)
def test_so_does_one_in_the_opening(text, complaint):
    with pytest.raises(ValueError, match=complaint):
        position(text, **TEAMS)
