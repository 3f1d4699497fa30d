"""Hades, his undead and the necropolis (rules 35 to 40)."""

from fractions import Fraction
from functools import partial

import pytest

from tests.games.cyclades import playing
from tests.games.cyclades.playing import (
    garrison,
    island,
    notations,
    own,
    play,
    play_until,
    seen,
    special,
    told,
    why_not,
)

position = partial(playing.position, hades=True)
turn = partial(playing.turn, hades=True)
called = partial(playing.called, hades=True)


def column(state):
    return [god["god"] for god in seen(state, "gods") if god["open"]]


def buried(state):
    return seen(state, "necropolis")["gold"]


@pytest.mark.parametrize(
    ("dice", "threat", "gods"),
    [
        ("2 1", 8, ["zeus", "ares", "athena"]),
        ("2 2", 0, ["zeus", "ares", "hades"]),
        ("3 3", 0, ["zeus", "ares", "hades"]),
    ],
)
def test_35_at_9_hades_covers_the_last_open_god_and_the_threat_is_spent(dice, threat, gods):
    state = position("step threat | threat 5", players=4)
    play(state, f"threat {dice}", "gods zeus ares athena poseidon")
    assert (seen(state, "threat"), column(state)) == (threat, gods)
    assert {text.split()[1] for text in notations(state, "bid")} == set(gods)


def test_35_he_cannot_come_in_cycle_1_and_comes_in_cycle_2_125_times_in_1296():
    def throws(threat):
        state = position(f"step threat | threat {threat}")
        for roll, ways in state.chances():
            (event,) = state.copy().resolve(roll)
            yield event.data, Fraction(ways, 36)

    first = list(throws(seen(playing.load(hades=True).start(), "threat")))
    assert not any(data["hades"] for data, _ in first)
    comings = [p * q for one, p in first for two, q in throws(one["threat"]) if two["hades"]]
    assert sum(comings) == Fraction(125, 1296)


def test_35_he_stays_one_cycle_and_the_gods_rotate_as_if_he_had_not_come():
    state = turn("hades", "gods zeus ares athena poseidon")
    play(state, "end")
    play_until(state, "bid")
    assert column(state) == ["athena", "poseidon"]


def test_36_an_undead_is_free_and_four_more_cost_1_2_3_4_in_any_mix():
    state, purses = turn("hades", "gold 20 5 5 | a 0 7"), []
    for piece in ("troop a", "fleet C1", "troop a", "troop g", "fleet C2"):
        play(state, f"recruit undead_{piece}")
        purses.append(own(state, "gold")[0])
    assert purses == [20, 19, 17, 14, 10]
    assert why_not(state, "recruit", what="undead_troop") == ("sold_out", 0)
    assert (own(state, "troops")[0], special(state, "a")) == (8, ["undead"] * 2)
    assert seen(state, "fleets")["C2"] == [0, 1, ["undead"]]


def test_36_they_are_placed_as_troops_and_fleets_are_and_creatures_may_be_called():
    state = turn("hades", "track fates - - | fleets C2:1:1")
    assert why_not(state, "recruit", what="undead_troop", place="b") == ("not_yours", 0)
    assert why_not(state, "recruit", what="undead_fleet", place="C2") == ("enemy_fleet", 0)
    assert why_not(state, "recruit", what="undead_fleet", place="E4") == ("no_coast", 0)
    assert "call fates" in notations(state)


def test_37_a_march_costs_1_and_must_include_an_undead():
    state = turn("hades", "a 0 2 undead | b 1 0")
    marches = {"march a-b undead", "march a-b 1 undead", "march a-b 2 undead"}
    assert notations(state, "march a-b") == marches
    assert why_not(state, "march", origin="g") == ("no_undead", 0)
    play(state, "muster a", "add troop")
    assert why_not(state, "march") == ("no_undead", 0)
    play(state, "add undead", "march a-b 1 undead")
    assert (garrison(state, "b"), special(state, "b")) == ((0, 1), ["undead"])
    assert (garrison(state, "a"), own(state, "gold")[0]) == ((0, 1), 4)


def test_37_each_step_of_a_sail_includes_an_undead():
    state = turn("hades", "fleets C1:0:0:1 C2:0:2 G5:0:1")
    assert why_not(state, "sail", origin="C2") == ("no_undead", 0)
    play(state, "sail C1-C2 undead")
    onward = {"sail C2-D4 undead", "sail C2-D4 1 undead", "sail C2-D4 2 undead"}
    assert notations(state, "sail C2-D4") == onward
    play(state, "sail C2-D4 2 undead")
    assert (seen(state, "fleets")["D4"], own(state, "gold")[0]) == ([0, 2, ["undead"]], 4)


def test_37_undead_and_ordinary_fleets_form_one_chain():
    state = turn("hades", "a 0 0 undead | fleets C2:0:1 D3:0:0:1 D4:0:1")
    assert "march a-d undead" in notations(state)


def test_38_the_undead_leave_with_the_cycle_and_their_islands_stay_taken():
    state = turn("hades", "a 0 1 undead:2 | b 1 0 | d 1 0 | fleets C2:0:1:1 A2:0:0:1")
    play(state, "march a-b undead", "end")
    assert special(state, "b") == ["undead"]
    events = play_until(state, "draw")
    assert told(events, "undead_left")[0]["count"] == 4
    assert (garrison(state, "b"), special(state, "a"), special(state, "b")) == ((0, 0), [], [])
    assert seen(state, "fleets") == {"C2": [0, 1]}


def test_38_they_leave_before_the_victory():
    state = turn("hades", "a 0 0 undead metropolis | g 0 1 metropolis")
    events = play(state, "end", "horn b")
    assert [event.kind for event in events][-2:] == ["undead_left", "won"]


def test_39_the_necropolis_costs_2_and_clears_a_metropolis():
    state = turn("hades", "g 0 1 metropolis port temple")
    assert notations(state, "build") == {"build necropolis a", "build necropolis g"}
    play(state, "build necropolis g")
    assert (own(state, "gold")[0], own(state, "metropolises")[0]) == (3, 0)
    assert (island(state, "g")["buildings"], island(state, "g")["metropolis"]) == (
        ["port", "temple"],
        False,
    )
    assert seen(state, "necropolis") == {"island": "g", "gold": 0}


def test_39_it_covers_sites_as_a_metropolis_does():
    state = turn("hades", "a 0 1 port | g 0 1 port fortress temple")
    play(state, "build necropolis g")
    assert notations(state) == {f"destroy {kind} g" for kind in ("port", "fortress", "temple")}
    play(state, "destroy temple g", "build necropolis a")
    assert (island(state, "a")["buildings"], island(state, "g")["free_sites"]) == ([], 2)


def test_39_building_it_again_moves_it_with_its_gold():
    state = turn("hades", "b 1 1 necropolis:3")
    play(state, "build necropolis a")
    assert seen(state, "necropolis") == {"island": "a", "gold": 3}
    assert island(state, "b")["free_sites"] == 2
    assert why_not(state, "build", place="a") == ("has_necropolis", 0)


def test_39_it_counts_toward_no_metropolis_and_bars_one_from_its_island():
    state = turn("athena", "a 0 1 necropolis | g 0 1 port fortress temple | d 0 1 | recruits 1")
    assert own(state, "discount")[0] == 1
    play(state, "build university g")
    assert notations(state) == {"metropolis d", "metropolis g"}
    assert why_not(state, "metropolis", place="a") == ("has_necropolis", 0)


@pytest.mark.parametrize("creature", ["giant", "cyclops"])
def test_39_the_giant_and_the_cyclops_cannot_touch_it(creature):
    state = called(creature, "a 0 1 necropolis")
    assert (seen(state, "step"), seen(state, "necropolis")["island"]) == ("act", "a")


def test_40_it_gains_1_for_each_ordinary_loss_in_battle_and_none_for_an_undead():
    state = turn("hades", "h 2 1 necropolis | b 1 3 | fleets - | battle b:2 undead")
    play(state, "roll 0 3")
    assert buried(state) == 0
    play(state, "roll 2 1")
    assert buried(state) == 2
    play(state, "roll 3 0")
    assert buried(state) == 3


@pytest.mark.parametrize(
    ("creature", "fleets", "move", "gold"),
    [
        ("harpy", "-", "remove b", 1),
        ("siren", "D4:1:1 F4:2:1", "lure D4", 1),
        ("kraken", "D4:1:3", "place D4", 3),
        ("kraken", "D4:0:2", "place D4", 2),
        ("polyphemus", "F1:1:2", "place e", 2),
        ("sphinx", "C2:0:1", "sell fleet C2", 0),
    ],
)
def test_40_it_gains_from_creatures_but_not_from_the_sphinx(creature, fleets, move, gold):
    state = called(creature, f"h 2 1 necropolis | fleets {fleets}")
    play(state, move)
    assert buried(state) == gold


def test_40_its_owner_takes_the_gold_at_the_next_income():
    state = position("step gods | b 1 1 necropolis:4")
    play_until(state, "bid")
    assert (own(state, "gold"), buried(state)) == ([7, 11, 7], 0)


def test_40_the_fates_do_not_collect_it():
    state = called("fates", "a 0 1 necropolis:4")
    assert (own(state, "gold")[0], buried(state)) == (5 - 2 + 2, 4)


def test_the_kraken_sinks_undead_fleets_too_for_no_gold():
    state = turn("hades", "track kraken - - | h 2 1 necropolis | fleets C2:0:1:2")
    play(state, "call kraken", "place C2")
    assert (seen(state, "fleets"), buried(state)) == ({}, 1)


def test_polyphemus_pushes_undead_fleets_with_their_stack():
    state = turn("hades", "track polyphemus - - | fleets C2:0:1:2")
    play(state, "call polyphemus", "place a")
    assert seen(state, "fleets") == {"D3": [0, 1, ["undead"] * 2]}


def test_the_sylph_moves_any_fleet_and_halts_the_undead_that_fought():
    state = turn("hades", "track sylph - - | fleets C2:0:1:1 D3:1:1")
    play(state, "call sylph")
    assert {"sail C2-C1 1", "sail C2-C1 1 undead"} <= notations(state)
    play(state, "muster C2", "add undead", "sail C2-D3 undead", "roll 3 0")
    assert why_not(state, "sail", origin="D3") == ("fought", 0)
    play(state, "sail C2-D3 1")
    assert notations(state, "sail D3-D4") == {"sail D3-D4 1"}


def test_the_sphinx_buys_no_undead():
    state = turn("hades", "track sphinx - - | a 0 0 undead | fleets C2:0:0:1")
    play(state, "call sphinx")
    assert notations(state) == {"done", "sell troop g"}


def test_the_siren_takes_only_an_ordinary_fleet_that_is_alone():
    state = called("siren", "hades 1 | fleets D4:1:0:1 D5:1:1:1 F1:1:1 F4:2:1")
    assert notations(state) == {"lure F1", "lure F4"}
    assert why_not(state, "lure", place="D4") == ("not_ordinary", 0)
    assert why_not(state, "lure", place="D5") == ("not_alone", 0)


def test_with_two_players_one_marker_may_take_hades_and_both_bids_are_paid():
    state = position("order 0 1 0 1 | gods ares zeus athena poseidon | hades 1", players=2)
    play(state, "bid hades 3", "apollo")
    assert why_not(state, "bid", what="hades") == ("own_bid", 0)
    play(state, "bid ares 2", "apollo")
    assert (own(state, "gold")[0], seen(state, "turns")[:2]) == (0, [[0, "ares"], [0, "hades"]])


def test_40_a_troop_lost_beside_a_hero_is_buried_and_the_hero_is_not():
    state = turn("ares", "h 2 1 necropolis | b 1 4 | fleets - | battle b:1 hector", heroes=True)
    play(state, "roll 0 3", "roll 0 3")
    assert (seen(state, "battle"), buried(state)) == (None, 1)


def test_with_all_8_fleets_in_play_no_undead_answers_the_siren():
    state = turn("hades", "track siren - - | fleets C1:0:0:1 C2:0:7 G5:0:1 D4:1:1")
    play(state, "call siren")
    assert notations(state) == {"take C2", "take G5"}
