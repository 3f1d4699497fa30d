"""Battles, retreats, the last island and the odds (rules 21 to 24)."""

from fractions import Fraction

import pytest

import tablee
from tablee.games.cyclades.odds import battle_odds
from tablee.games.cyclades.view import defence
from tests.games.cyclades.playing import (
    garrison,
    load,
    notations,
    own,
    play,
    seen,
    told,
    turn,
    why_not,
)


def test_the_published_example():
    state = turn("ares", "a 0 3 | b 1 2 fortress | fleets C2:0:1")
    play(state, "march a-b 3", "roll 2 1")
    assert garrison(state, "b") == (1, 1)
    play(state, "stay", "roll 0 3")
    assert seen(state, "battle")["attackers"] == 2
    play(state, "stay", "roll 1 1")
    assert (garrison(state, "b"), own(state, "gold")[0]) == ((0, 1), 4)


def test_the_published_figures():
    assert battle_odds(3, 2, bonus=1).attacker == Fraction(36299, 62208)
    assert list(vars(battle_odds(1, 1)).values()) == [Fraction(n, 36) for n in (13, 13, 10)]


def test_the_odds_command_gives_the_three_ends():
    odds = load().odds()
    answer = odds.answer(odds.query(attack=1, defend=1))
    assert answer == {"attacker": 13 / 36, "defender": 13 / 36, "both_fall": 10 / 36}


def test_the_odds_are_those_of_the_game_itself():
    def chance(state):
        if not seen(state, "battle"):
            return Fraction(garrison(state, "b")[0] == 0)
        total = 0
        for roll, ways in state.chances():
            after = state.copy()
            after.resolve(roll)
            total += Fraction(ways, 36) * chance(after)
        return total

    state = turn("ares", "b 1 1 minotaur:1 | fleets - | battle b:3")
    assert chance(state) == battle_odds(3, 1, minotaur=True).attacker


def test_21_the_die_has_faces_0_1_1_2_2_3():
    state = turn("ares", "battle b:1")
    ways = {state.notation(tablee.CHANCE, roll): weight for roll, weight in state.chances()}
    faces = {0: 1, 1: 2, 2: 2, 3: 1}
    assert ways == {f"roll {a} {d}": faces[a] * faces[d] for a in faces for d in faces}


def test_21_the_faces_are_an_option():
    assert notations(turn("ares", "battle b:1", die=(5,) * 6)) == {"roll 5 5"}


def test_21_at_sea_the_defenders_own_ports_beside_the_space_count():
    text = "b 1 1 port fortress | d 1 0 metropolis | e 1 1 port | fleets C2:0:2 D4:1:1 D3:1:1"
    state = turn("poseidon", f"{text} | c 2 1 port")
    assert (defence(state, "D4")["bonus"], defence(state, "D3")["bonus"]) == (2, 1)
    (fought,) = told(play(state, "sail C2-D3 2", "roll 1 1"), "round")
    assert (fought["totals"], fought["losses"]) == ([3, 3], [1, 1])
    assert seen(state, "fleets")["D3"] == [0, 1]


LANDING = "a 0 0 | b 1 3 | battle b:3"


def test_22_the_defender_is_asked_first_and_then_the_attacker():
    state = turn("ares", LANDING)
    play(state, "roll 1 1")
    assert (state.to_move, notations(state)) == ((1,), {"stay", "hold", "retreat d"})
    play(state, "stay")
    assert (state.to_move, notations(state)) == ((0,), {"stay", "hold", "retreat a"})
    assert why_not(state, "retreat", place="c") == ("enemy_island", 0)
    play(state, "retreat a")
    assert (garrison(state, "a"), garrison(state, "b")) == ((0, 2), (1, 2))
    assert own(state, "gold") == [5, 5, 5]


def test_22_a_defender_who_retreats_takes_a_neutral_island_and_loses_their_own():
    state = turn("ares", LANDING)
    play(state, "roll 1 1", "retreat d")
    assert (garrison(state, "b"), garrison(state, "d")) == ((0, 2), (1, 2))


def test_22_fleets_retreat_next_door_where_there_is_no_battle():
    state = turn("poseidon", "fleets D4:1:2 D5:1:1 E4:2:1 | battle D4:2")
    play(state, "roll 1 1")
    assert notations(state, "retreat") == {"retreat D3", "retreat D5"}
    play(state, "retreat D5")
    assert seen(state, "fleets") == {"D4": [0, 1], "D5": [1, 2], "E4": [2, 1]}


def test_22_nobody_is_asked_who_has_nowhere_to_go():
    state = turn("ares", f"{LANDING} | fleets -")
    play(state, "roll 1 1")
    assert seen(state, "step") == "roll"


def test_holding_answers_for_this_battle_alone():
    state = turn("ares", f"{LANDING} | g 0 3 | f 1 3 | fleets C2:0:1 G5:0:1")
    play(state, "roll 1 1", "hold", "roll 1 1", "roll 1 1", "march g-f 3", "roll 1 1")
    assert seen(state, "step") == "press"


def test_a_standing_order_answers_the_question_that_is_waiting_and_the_next():
    state = turn("ares", LANDING)
    play(state, "roll 1 1")
    state.command(1, " Retreat  NEVER")
    play(state, "stay", "roll 1 1")
    assert state.to_move == (0,)
    state.command(1, "retreat ask")
    assert own(state, "never_retreats") == [False] * 3
    with pytest.raises(tablee.IllegalMove, match="valid: retreat never"):
        state.command(1, "retreat always")


def test_23_if_both_sides_fall_the_defender_keeps_the_island():
    state = turn("ares")
    events = play(state, "march a-b 1", "roll 2 2")
    assert garrison(state, "b") == (1, 0)
    assert told(events, "battle_over")[0]["winner"] == "nobody"


@pytest.mark.parametrize(
    ("mine", "theirs", "allowed"),
    [
        ("", "metropolis", False),
        ("metropolis", "", False),
        ("metropolis", "metropolis", True),
        ("metropolis port temple", "fortress university", True),
        ("metropolis port temple", "fortress port", False),
        ("port temple", "fortress university", False),
    ],
)
def test_24_a_last_island_is_invaded_only_to_win(mine, theirs, allowed):
    state = turn("ares", f"g 0 1 {mine} | b 1 0 {theirs} | e -")
    assert ("march a-b 1" in notations(state)) == allowed
    if not allowed:
        assert why_not(state, "march", origin="a", place="b") == ("last_island", 0)


def test_24_the_fleets_of_a_last_island_can_be_attacked():
    assert "sail C2-D4 1" in notations(turn("poseidon", "e -"))


def test_24_a_player_with_no_island_is_out():
    text = "g 0 1 metropolis | b 1 0 metropolis | e - | priests 0 2 0 | h 2 1 medusa:1"
    state = turn("ares", text)
    play(state, "march a-b 1")
    assert (own(state, "out")[1], own(state, "fleets")[1], own(state, "priests")[1]) == (True, 0, 0)
    assert (seen(state, "figures"), seen(state, "turns")) == ({}, [[0, "ares"], [2, "apollo"]])


@pytest.mark.parametrize(("players", "opened", "gods"), [(5, 4, 3), (4, 3, 2), (3, 2, 3)])
def test_24_gods_then_open_as_for_the_players_left(players, opened, gods):
    lost = [start.islands for start in load(players=players).archipelago.starts[players]][-1]
    text = f"{lost[0]} - | {lost[1]} - | fleets - | open {opened}"
    state = turn("ares", text, players=players)
    play(state, "end")
    while seen(state, "step") != "bid":
        play(state, min(notations(state)))
    assert sum(god["open"] for god in seen(state, "gods")) == gods
    assert (sorted(seen(state, "order")), seen(state, "needed")) == (list(range(players - 1)), 2)
