"""Teams of two: how they win, and what partners may do to each other (rules 51 and 52)."""

from functools import partial

import pytest

from tests.games.cyclades.playing import (
    GREAT_ISLAND,
    load,
    notations,
    own,
    play,
    position,
    seen,
    titan_turn,
    told,
    why_not,
)

turn = partial(titan_turn, teams=True)


def called(creature, text=""):
    state = turn("zeus", f"recruits 1 | track {creature} - - | {text}", hades=True, heroes=True)
    play(state, f"call {creature}")
    return state


def end_cycle(state):
    return play(state, "end", "horn e")


@pytest.mark.parametrize(
    ("options", "teams"),
    [({"players": 4, "teams": True}, [[0, 2], [1, 3]]), ({"players": 6}, [[0, 3], [1, 4], [2, 5]])],
)
def test_51_four_may_play_in_teams_and_six_must_with_52_partners_opposite(options, teams):
    state = load(titans=True, **options).start()
    assert (seen(state, "teams"), seen(state, "needed")) == (teams, 3)


@pytest.mark.parametrize(
    ("partners", "needed", "result"),
    [("", None, None), ("metropolis", None, (0.5, 0, 0.5, 0)), ("metropolis", 4, None)],
)
def test_51_a_team_needs_three_metropolises_or_the_options_number(partners, needed, result):
    text = f"a 0 1 metropolis | b 0 1 metropolis | d 2 1 {partners}"
    state = turn("ares", text, metropolises=needed)
    end_cycle(state)
    assert state.result == result


def test_51_once_a_team_holds_three_the_cycle_is_the_last_whatever_follows():
    text = "a 0 1 undead metropolis | d 2 1 metropolis | e 1 0 metropolis"
    state = turn("hades", text, hades=True)
    assert told(play(state, "march a-e undead"), "last_cycle") == [{"seats": [0, 2]}]
    play(state, "build necropolis a", "end")
    assert state.result == (0.5, 0, 0.5, 0)


def test_51_a_founding_makes_the_cycle_the_last_too():
    state = turn("athena", "a 0 1 metropolis | d 2 1 metropolis | philosophers 3 0 0 0")
    assert not seen(state, "last_cycle")
    play(state, "recruit philosopher")
    assert seen(state, "last_cycle")


@pytest.mark.parametrize(
    ("text", "result", "by"),
    [
        ("f 1 1 metropolis | gold 30 0 30 0", (0, 0.5, 0, 0.5), "most_metropolises"),
        ("gold 9 4 0 5", (0, 0.5, 0, 0.5), "gold"),
        ("gold 6 9 5 0", (0.5, 0, 0.5, 0), "gold"),
        ("gold 9 4 0 4", (0.25,) * 4, "shared"),
    ],
)
def test_51_the_most_metropolises_win_then_the_partners_gold_together(text, result, by):
    # Apollo gives 1 to each of seats 1, 2 and 3.
    state = turn("ares", f"last_cycle 1 | a 0 1 metropolis | k 3 1 metropolis | {text}")
    (won,) = told(end_cycle(state), "won")
    assert (state.result, won["by"]) == (result, by)


def test_52_a_player_who_is_out_still_wins_with_the_team():
    state = turn("ares", "last_cycle 1 | a 0 1 metropolis | d - | g -")
    end_cycle(state)
    assert state.result == (0.5, 0, 0.5, 0)


def test_52_a_partners_gold_is_seen_and_an_enemys_is_not():
    state = turn("ares", "gold 1 2 3 4 | counted 1 9 9 9")
    purses = [[each["gold"] for each in state.view(seat)["players"]] for seat in (0, 3, None)]
    assert purses == [[1, None, 3, None], [None, 2, None, 4], [None] * 4]
    assert own(state.imagine(0), "gold") == [1, 9, 3, 9]


def test_52_gold_is_not_pooled_and_a_partner_may_be_outbid():
    text = f"{GREAT_ISLAND} | gold 9 9 3 9 | bids ares:0:1 | apollo 1"
    state = position(text, players=4, titans=True, teams=True)
    assert notations(state, "bid ares") == {"bid ares 2", "bid ares 3"}
    play(state, "bid ares 2")
    assert state.to_move == (0,)


def test_52_troops_never_go_to_a_partners_territory():
    assert why_not(turn("ares", "d 2 0"), "march", origin="a", place="d") == ("partner", 0)
    assert why_not(called("pegasus"), "fly", origin="a", place="g") == ("partner", 0)
    state = turn("ares", "e 1 3 | battle e:3 | never_retreat 1")
    play(state, "roll 1 1")
    assert why_not(state, "retreat", place="d") == ("partner", 0)


def test_52_fleets_never_enter_or_cross_a_partners_space():
    state = turn("poseidon", "fleets E7:0:1 D6:2:1 D7:2:1")
    assert not notations(state, "sail")
    assert why_not(state, "recruit", place="D6") == ("partner", 0)
    state = turn("poseidon", "fleets E7:1:2 D6:3:1 | battle E7:2")
    play(state, "roll 1 1")
    assert notations(state, "retreat") == {"retreat D7"}


@pytest.mark.parametrize(
    ("creature", "text", "verb", "target"),
    [
        ("satyr", "philosophers 0 1 1 1", "rob", {"victim": 2}),
        ("dryad", "priests 0 1 1 1", "rob", {"victim": 2}),
        ("griffin", "", "rob", {"victim": 2}),
        ("harpy", "", "remove", {"place": "d"}),
        ("giant", "d 2 1 port | e 1 1 port", "destroy", {"place": "d"}),
        ("siren", "fleets A1:1:1 A2:2:1 A3:3:1", "lure", {"place": "A2"}),
        ("erinyes", "d 2 1 horn | e 1 1 horn", "steal", {"origin": "d"}),
        ("cerberus", "", "place", {"place": "d"}),
    ],
)
def test_52_a_partner_is_neither_attacked_nor_robbed(creature, text, verb, target):
    assert why_not(called(creature, text), verb, **target) == ("partner", 0)


def test_52_empusa_and_cerberus_leave_a_partner_the_gold():
    assert seen(called("empusa", "d 2 1 necropolis:4"), "necropolis")["gold"] == 4
    assert own(turn("ares", "d 2 1 cerberus:0", heroes=True), "income") == [1, 0, 3 + 1, 1]


def test_52_the_kraken_and_polyphemus_spare_nobody():
    state = called("kraken", "fleets A1:2:2")
    play(state, "place A1")
    assert seen(state, "fleets") == {}
    state = called("polyphemus", "fleets E7:2:1 D7:0:1")
    play(state, "place e")
    assert seen(state, "fleets") == {"D7": [0, 1]}


def test_52_a_partners_fleets_serve_in_a_chain():
    state = turn("ares", "fleets C6:0:1 D7:2:1 D8:2:1")
    assert told(play(state, "march a-n 1"), "marched")[0]["path"] == ["C6", "D7", "D8"]
    state = turn("ares", "fleets C6:0:1 D7:1:1 D8:2:1")
    assert why_not(state, "march", origin="a", place="n") == ("no_chain", 0)


def test_52_a_partners_ports_add_nothing():
    state = turn("poseidon", "e 1 1 port | f 3 1 port port | fleets E7:1:1 | battle E7:1")
    assert seen(state, "battle")["bonus"] == 1


@pytest.mark.parametrize(("partners", "allowed"), [("metropolis", True), ("", False)])
def test_52_rule_24_counts_the_teams_metropolises(partners, allowed):
    state = turn("ares", f"b 0 1 metropolis | d 2 1 {partners} | e 1 0 metropolis | f -")
    assert ("march a-e 1" in notations(state)) == allowed
