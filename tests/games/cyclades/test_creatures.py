"""The thirteen creatures that are not figures, and rule 31."""

import pytest

from tests.games.cyclades.playing import (
    called,
    garrison,
    island,
    notations,
    own,
    play,
    position,
    seen,
    told,
    turn,
    why_not,
)


@pytest.mark.parametrize(("creature", "cards"), [("satyr", "philosophers"), ("dryad", "priests")])
def test_the_satyr_and_the_dryad_take_a_card(creature, cards):
    state = called(creature, f"{cards} 0 1 2")
    assert notations(state) == {"rob 1", "rob 2"}
    play(state, "rob 2")
    assert (own(state, cards), seen(state, "discards")) == ([1, 1, 1], [creature])


def test_a_stolen_fourth_philosopher_founds_a_metropolis():
    assert seen(called("satyr", "philosophers 3 1 0"), "step") == "found"


def test_the_griffin_takes_half_rounded_down():
    state = called("griffin", "gold 2 7 0")
    play(state, "rob 1")
    assert own(state, "gold") == [3, 4, 0]


def test_the_fates_pay_the_income_of_the_board_as_it_is_now():
    state = turn("ares", "track fates - -")
    play(state, "march g-f 1", "call fates")
    assert own(state, "gold")[0] == 5 - 1 - 2 + 4


def test_the_sphinx_buys_any_pieces_at_two_gold_each():
    state = called("sphinx", "priests 1 0 0 | philosophers 2 0 0")
    play(state, "sell troop a", "sell fleet C2", "sell priest", "sell philosopher")
    assert notations(state) == {"done", "sell troop g", "sell fleet G5", "sell philosopher"}
    play(state, "done")
    assert (own(state, "gold")[0], garrison(state, "a")) == (3 + 8, (0, 0))


def test_the_harpy_removes_an_enemy_troop_and_the_island_keeps_its_owner():
    state = called("harpy", "e 1 0")
    assert notations(state) == {"remove b", "remove c", "remove h"}
    play(state, "remove b")
    assert garrison(state, "b") == (1, 0)


def test_the_giant_destroys_a_building_and_never_a_metropolis():
    state = called("giant", "b 1 1 metropolis | h 2 1 port temple")
    assert notations(state) == {"done", "destroy port h", "destroy temple h"}
    play(state, "destroy temple h")
    assert island(state, "h")["buildings"] == ["port"]


def test_the_cyclops_changes_an_own_building_and_may_complete_the_four():
    state = called("cyclops", "g 0 1 port port fortress temple | b 1 1 port")
    assert len(notations(state, "change")) == 3 * 3
    play(state, "change port-university g", "metropolis g")
    assert island(state, "g")["buildings"] == []


def test_the_siren_replaces_a_lone_enemy_fleet():
    state = called("siren", "fleets C2:0:1 D4:1:2 F1:1:1 F4:2:1")
    assert notations(state) == {"lure F1", "lure F4"}
    assert why_not(state, "lure") == ("not_alone", 0)
    play(state, "lure F1")
    assert (seen(state, "fleets")["F1"], own(state, "fleets")) == ([0, 1], [2, 2, 1])


def test_with_eight_in_play_the_sirens_fleet_comes_from_the_board():
    state = called("siren", "fleets C2:0:7 G5:0:1 F1:1:1")
    play(state, "take G5")
    assert seen(state, "fleets") == {"C2": [0, 7], "F1": [0, 1]}


def test_the_sylph_shares_ten_steps_among_groups():
    state = called("sylph", "fleets F1:0:2 K2:0:1")
    play(state, "sail F1-A2 2")
    assert seen(state, "turn")["steps"] == 10 - 6
    play(state, "sail K2-G5 1")
    assert (seen(state, "step"), own(state, "gold")[0]) == ("act", 3)


def test_under_the_sylph_a_battle_stops_that_group_only():
    state = called("sylph")
    play(state, "sail C2-D4 1", "roll 3 0")
    assert not notations(state, "sail D4")
    assert why_not(state, "sail", origin="D4") == ("fought", 0)
    play(state, "sail G5-D4 1")
    assert notations(state, "sail D4-D5") == {"sail D4-D5 1"}


def test_under_the_sylph_a_group_that_retreats_is_stopped_too():
    state = called("sylph", "fleets C2:0:2 D3:1:2 G5:0:1 | never_retreat 1")
    play(state, "sail C2-D3 2", "roll 1 1", "retreat C2")
    assert {text[:7] for text in notations(state, "sail")} == {"sail G5"}


def test_pegasus_needs_no_fleet_and_no_ares():
    state = called("pegasus", "a 0 3 | fleets -")
    play(state, "fly a-h 2", "roll 1 1")
    assert (garrison(state, "a"), garrison(state, "h")) == ((0, 1), (0, 2))
    assert seen(state, "step") == "act"


def test_pegasus_spares_a_last_island():
    state = called("pegasus", "e -")
    assert why_not(state, "fly", origin="a", place="b") == ("last_island", 0)


def test_the_chimera_uses_a_discard_and_then_all_are_shuffled():
    state = called("chimera", "discards fates harpy")
    assert notations(state) == {"call fates", "call harpy"}
    play(state, "call fates")
    assert (own(state, "gold")[0], seen(state, "discards"), seen(state, "deck")) == (5, [], 17)


def test_the_chimera_is_shuffled_in_even_with_no_discard():
    assert seen(called("chimera"), "deck") == 17


def test_the_chimera_discarded_unbought_shuffles_the_discards():
    swapped = turn("zeus", "recruits 1 | track - chimera - | discards harpy")
    play(swapped, "swap chimera")
    left = position("track chimera - - | discards harpy")
    play(left, "apollo", "apollo", "apollo", "horn a")
    assert len(notations(swapped)) == len(notations(left)) == 17


def test_the_kraken_sinks_every_fleet_and_swims_a_space_for_each_gold():
    state = called("kraken", "gold 3 5 5 | fleets D4:1:3 D3:0:1 C2:2:1")
    play(state, "place D4")
    assert notations(state) == {"done", "place D3", "place D5", "place E4"}
    play(state, "place D3")
    assert (seen(state, "fleets"), notations(state)) == ({"C2": [2, 1]}, {"done"})


def test_the_kraken_bars_its_space_until_it_is_next_called():
    state = turn("poseidon", "kraken E1 | e 0 1 | fleets F1:0:1 | track kraken - -")
    assert not notations(state, "sail")
    assert why_not(state, "recruit", place="E1") == ("kraken", 0)
    play(state, "call kraken", "place K2", "done")
    assert "sail F1-E1 1" in notations(state)


@pytest.mark.parametrize("creature", ["satyr", "dryad", "giant", "cyclops", "siren", "sylph"])
def test_31_a_creature_with_no_target_may_still_be_called(creature):
    state = turn("ares", f"track {creature} - - | fleets -")
    assert told(play(state, f"call {creature}"), "no_target")
    assert (seen(state, "step"), own(state, "gold")[0]) == ("act", 3)


def test_31_denying_the_giant_costs_no_building_of_ones_own():
    state = called("giant", "g 0 1 port")
    play(state, "done")
    assert island(state, "g")["buildings"] == ["port"]
