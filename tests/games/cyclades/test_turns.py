"""Recruiting, building, calling and moving (rules 3, 13 to 15 and 17 to 20)."""

import pytest

from tests.games.cyclades.playing import (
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


@pytest.mark.parametrize(
    ("god", "move", "prices"),
    [
        ("poseidon", "recruit fleet A1", [0, 1, 2, 3]),
        ("ares", "recruit troop a", [0, 2, 3, 4]),
        ("zeus", "recruit priest", [0, 4]),
        ("athena", "recruit philosopher", [0, 4]),
    ],
)
def test_13_a_gift_and_then_more_at_rising_prices(god, move, prices):
    state = turn(god, "gold 20 5 5")
    events = play(state, *[move] * len(prices))
    assert [each["paid"] for each in told(events, "recruited")] == prices
    assert own(state, "gold")[0] == 20 - sum(prices)
    assert not notations(state, "recruit")
    assert why_not(state, "recruit") == ("sold_out", 0)


@pytest.mark.parametrize(
    ("god", "building"),
    [("poseidon", "port"), ("ares", "fortress"), ("zeus", "temple"), ("athena", "university")],
)
def test_13_each_god_has_a_building_at_two_gold(god, building):
    state = turn(god)
    play(state, f"build {building} g", f"build {building} g")
    assert island(state, "g")["buildings"] == [building] * 2
    assert why_not(state, "build") == ("gold", 1)


def test_13_the_gift_may_be_put_off():
    state = turn("ares", "gold 1 5 5")
    play(state, "march g-f 1")
    assert seen(state, "turn")["gift"]
    play(state, "recruit troop f")
    assert garrison(state, "f") == (0, 2)


@pytest.mark.parametrize(("had", "has", "gift"), [(2, 3, False), (3, 3, True)])
def test_13_a_card_is_given_unasked_unless_it_would_found_a_metropolis(had, has, gift):
    state = position(f"gods athena zeus ares poseidon | philosophers {had} 0 0")
    play(state, "bid athena 1", "apollo", "apollo")
    assert (own(state, "philosophers")[0], seen(state, "turn")["gift"]) == (has, gift)


def test_13_zeus_swaps_a_creature_for_the_top_card_at_the_same_price():
    state = turn("zeus", "recruits 1 | track harpy giant -")
    assert notations(state, "swap") == {"swap harpy", "swap giant"}
    play(state, "swap giant", "draw fates")
    assert (seen(state, "track"), seen(state, "discards")) == (["harpy", "fates", None], ["giant"])
    assert told(play(state, "call fates"), "called")[0]["paid"] == 3
    assert own(state, "gold")[0] == 5 - 1 - 3 + 2


def test_13_a_power_is_its_own_gods():
    state = turn("athena", "track harpy - -")
    assert {text.split()[0] for text in notations(state)} == {"end", "recruit", "build", "call"}
    assert why_not(state, "march", origin="g") == ("wrong_god", 0)


@pytest.mark.parametrize(("god", "text"), [("ares", "a 0 7"), ("poseidon", "fleets C2:0:8")])
def test_3_no_more_than_eight_troops_or_fleets(god, text):
    state = turn(god, text)
    assert not notations(state, "recruit")
    assert why_not(state, "recruit") == ("limit", 8)


def test_14_a_troop_goes_on_an_own_island():
    assert notations(turn("ares"), "recruit") == {"recruit troop a", "recruit troop g"}


def test_14_a_fleet_goes_beside_an_own_island_where_no_enemy_is():
    state = turn("poseidon", "g - | fleets C2:0:1 B2:1:1")
    assert notations(state, "recruit") == {f"recruit fleet {sea}" for sea in ("A1", "C1", "C2")}
    assert why_not(state, "recruit", place="B2") == ("enemy_fleet", 0)
    assert why_not(state, "recruit", place="F7") == ("no_coast", 0)


def test_14_a_building_needs_a_free_site():
    state = turn("ares", "a 0 1 port")
    assert notations(state, "build") == {"build fortress g"}
    assert why_not(state, "build", place="a") == ("no_site", 0)


@pytest.mark.parametrize(("once", "paid"), [(False, [1, 1, 2]), (True, [1, 2, 4])])
def test_15_temples_lower_a_creatures_price(once, paid):
    text = "gold 9 5 5 | g 0 1 temple temple | track satyr dryad fates"
    state = turn("ares", text, temples_once=once)
    events = play(state, "call satyr", "call dryad", "call fates")
    assert [each["paid"] for each in told(events, "called")] == paid
    assert seen(state, "track") == [None] * 3
    play(state, "end", "horn b")
    assert own(state, "discount")[0] == 2


def test_15_a_creature_too_dear_says_how_much_is_short():
    assert why_not(turn("ares", "gold 1 5 5 | track - - harpy"), "call") == ("gold", 3)


def test_17_and_20_an_empty_island_is_taken_and_the_one_left_is_kept():
    state = turn("ares")
    events = play(state, "march g-f 1")
    assert (garrison(state, "g"), garrison(state, "f")) == ((0, 0), (0, 1))
    assert not told(events, "battle")


def test_18_fleets_sail_up_to_three_spaces_for_one_gold():
    state = turn("poseidon", "fleets F1:0:2")
    reached = {"E1", "D1", "E2", "C1", "F3"}
    assert notations(state, "sail") == {f"sail F1-{sea} {n}" for sea in reached for n in (1, 2)}
    assert why_not(state, "sail", place="C2") == ("too_far", 3)
    (sailed,) = told(play(state, "sail F1-F3 1"), "sailed")
    assert (sailed["path"], sailed["paid"]) == (["F1", "E1", "E2", "F3"], 1)
    assert seen(state, "fleets") == {"F1": [0, 1], "F3": [0, 1]}


def test_18_a_group_drops_and_gathers_fleets_on_its_way():
    state = turn("poseidon", "gold 1 5 5 | fleets F1:0:2 E2:0:2")
    play(state, "sail F1-E1 2", "sail E1-E2 1")
    assert {text[:7] for text in notations(state, "sail")} == {"sail E2"}
    play(state, "sail E2-F3 3")
    assert seen(state, "fleets") == {"E1": [0, 1], "F3": [0, 3]}
    assert not notations(state, "sail")


def test_18_another_action_ends_the_move():
    state = turn("poseidon", "gold 1 5 5")
    play(state, "sail C2-C1 1", "recruit fleet A1")
    assert not notations(state, "sail")


def test_18_an_enemys_space_is_not_crossed_and_ends_the_move():
    state = turn("poseidon", "gold 1 5 5 | fleets F1:0:1 E1:1:1")
    assert notations(state, "sail") == {"sail F1-E1 1"}
    play(state, "sail F1-E1 1", "roll 3 0")
    assert seen(state, "fleets") == {"E1": [0, 1]}
    assert not notations(state, "sail")


def test_19_troops_follow_an_unbroken_chain_of_their_own_fleets():
    state = turn("ares", "a 0 2 | g 0 0 | fleets C1:0:1 D1:0:1 E1:0:1 F3:1:1 G3:0:1")
    assert notations(state, "march") == {f"march a-{to} {n}" for to in "ce" for n in (1, 2)}
    assert why_not(state, "march", origin="a", place="f") == ("no_chain", 0)


def test_19_a_chain_does_not_cross_an_island_but_a_troop_may_march_twice():
    state = turn("ares", "c 0 0 | d - | fleets C2:0:1 E4:0:1")
    assert not notations(state, "march a-d")
    play(state, "march a-c 1", "march c-d 1")
    assert (garrison(state, "d"), own(state, "gold")[0]) == ((0, 1), 3)


def test_20_buildings_and_horns_are_taken_and_fortresses_alone_do_not_fight():
    state = turn("ares", "b 1 0 fortress fortress horn")
    play(state, "march a-b 1")
    assert garrison(state, "b") == (0, 1)
    assert own(state, "buildings")[0]["fortress"] == 2
    assert own(state, "income")[:2] == [4, 1]
