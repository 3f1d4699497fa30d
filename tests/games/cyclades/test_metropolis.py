"""Founding and capturing metropolises (rules 25 and 26)."""

from tablee.games.cyclades.view import defence
from tests.games.cyclades.playing import island, notations, own, play, told, turn, why_not


def test_25_four_philosophers_are_given_up_at_once():
    state = turn("athena", "philosophers 3 0 0")
    play(state, "recruit philosopher")
    assert notations(state) == {"metropolis a", "metropolis g"}
    play(state, "metropolis g")
    assert (own(state, "philosophers")[0], own(state, "metropolises")[0]) == (0, 1)


def test_25_four_different_buildings_on_any_islands_are_given_up():
    state = turn("athena", "recruits 1 | a 0 1 port | g 0 1 port fortress temple")
    play(state, "build university g")
    assert notations(state) == {"give port a", "give port g"}
    play(state, "give port a", "metropolis a")
    assert (island(state, "a")["metropolis"], island(state, "g")["buildings"]) == (True, ["port"])


def test_25_conquered_buildings_count():
    state = turn("ares", "g 0 1 port fortress temple | b 1 0 university")
    play(state, "march a-b 1")
    assert notations(state) == {"metropolis a", "metropolis b", "metropolis g"}


def test_25_the_fourth_building_needs_a_site():
    state = turn("athena", "a 0 1 port | g 0 1 fortress temple temple temple")
    assert why_not(state, "build") == ("no_site", 0)


def test_25_an_island_holds_one_metropolis():
    state = turn("athena", "philosophers 3 0 0 | a 0 1 metropolis")
    play(state, "recruit philosopher")
    assert island(state, "g")["metropolis"]


def test_25_with_no_island_free_they_are_lost():
    state = turn("athena", "philosophers 3 0 0 | a 0 1 metropolis | g -")
    assert told(play(state, "recruit philosopher"), "metropolis")[0]["island"] is None
    assert (own(state, "philosophers")[0], own(state, "metropolises")[0]) == (0, 1)


def test_26_buildings_that_no_longer_fit_go_at_the_owners_choice():
    state = turn("athena", "philosophers 3 0 0 | g 0 1 port port temple")
    play(state, "recruit philosopher", "metropolis g")
    assert notations(state) == {"destroy port g", "destroy temple g"}
    play(state, "destroy port g")
    assert island(state, "g")["buildings"] == ["port", "temple"]
    assert notations(state, "build") == {"build university a"}


def test_26_it_covers_the_only_site_of_an_islet():
    state = turn("athena", "philosophers 3 0 0 | a 0 1 port")
    play(state, "recruit philosopher", "metropolis a")
    assert (island(state, "a")["buildings"], island(state, "a")["free_sites"]) == ([], 0)


def test_26_it_is_a_port_a_fortress_and_a_temple():
    state = turn("ares", "b 1 1 metropolis")
    assert defence(state, "b")["bonus"] == defence(state, "D4")["bonus"] == 1
    assert own(state, "discount") == [0, 1, 0]


def test_26_it_does_not_count_toward_another():
    state = turn("athena", "a 0 1 metropolis")
    play(state, "build university g")
    assert own(state, "metropolises")[0] == 1


def test_26_it_can_be_captured():
    state = turn("ares", "b 1 1 metropolis")
    play(state, "march a-b 1", "roll 3 1")
    assert own(state, "metropolises") == [1, 0, 0]
