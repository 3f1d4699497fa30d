"""Hiring, paying and sacrificing heroes (rules 41 to 44). Their battles are tested apart."""

from functools import partial

import pytest

import tablee
from tests.games.cyclades import playing
from tests.games.cyclades.playing import (
    garrison,
    island,
    load,
    notations,
    own,
    play,
    play_until,
    seen,
    special,
    titan_turn,
    told,
    why_not,
)

position = partial(playing.position, heroes=True)
turn = partial(playing.turn, heroes=True)
called = partial(playing.called, heroes=True)
FOUR_ISLANDS = "a 0 1 achilles | d 0 0 | f 0 0"
NO_ISLAND_FREE = "a 0 1 penthesilea metropolis | g 0 1 metropolis"


def test_41_six_heroes_and_three_creatures_join_the_deck_and_empusa_with_hades():
    modules = [{}, {"hades": True}, {"heroes": True}, {"heroes": True, "hades": True}]
    assert [seen(load(**each).start(), "deck") for each in modules] == [17, 17, 26, 27]


def test_41_a_hero_is_hired_as_a_creature_is_called_onto_an_own_island():
    state = turn("ares", "track - - hector | g 0 7 temple")
    play(state, "call hector")
    assert notations(state) == {"place a", "place g"}
    play(state, "place g")
    assert seen(state, "heroes") == [{"hero": "hector", "seat": 0, "island": "g", "new": True}]
    assert (own(state, "gold")[0], own(state, "troops")[0]) == (5 - 3, 8)
    assert seen(state, "discards") == []


def test_41_zeus_cannot_replace_a_hero():
    state = turn("zeus", "track midas harpy -")
    assert notations(state, "swap") == {"swap harpy"}
    assert why_not(state, "swap", what="midas") == ("hero", 0)


def test_41_a_hero_moves_as_a_troop_does():
    assert why_not(turn("zeus", "a 0 0 midas"), "march", origin="a") == ("wrong_god", 0)
    state = turn("ares", "a 0 0 midas | b 1 0")
    play(state, "march a-b midas")
    assert (garrison(state, "b"), special(state, "b")) == ((0, 0), ["midas"])


def test_41_a_hero_who_slides_off_is_discarded_and_the_chimera_cannot_use_one():
    state = turn("ares", "track midas - -")
    play(state, "end", "horn b")
    assert (seen(state, "discards"), seen(state, "departed")) == (["midas"], [])
    state = called("chimera", "discards midas harpy fates")
    assert notations(state) == {"call harpy", "call fates"}
    assert why_not(state, "call", what="midas") == ("hero", 0)


def test_42_after_income_each_hero_is_paid_2_or_leaves_the_game():
    state = position("step gods | gold 0 0 0 | a 0 1 achilles midas | b 1 1 hector")
    play_until(state, "upkeep")
    play(state, "keep achilles")
    assert (notations(state), why_not(state, "keep")) == ({"release midas"}, ("gold", 2))
    play(state, "release midas")
    assert (state.to_move, notations(state)) == ((1,), {"keep hector", "release hector"})
    play(state, "release hector")
    assert (own(state, "gold"), special(state, "a")) == ([0, 2, 2], ["achilles"])
    assert (seen(state, "departed"), seen(state, "discards")) == (["midas", "hector"], [])
    assert (seen(state, "step"), state.to_move) == ("bid", (0,))


def test_42_a_hero_who_is_killed_leaves_the_game():
    state = turn("ares", "b 1 0 midas | a 0 8 | g 0 0")
    play(state, "march a-b 8", "roll 1 1")
    assert (seen(state, "heroes"), seen(state, "departed")) == ([], ["midas"])


def test_43_no_sacrifice_with_apollo():
    state = position(f"{FOUR_ISLANDS} | apollo 0 1 2 | turn apollo")
    assert notations(state) == {f"horn {letter}" for letter in "adfg"}


def test_43_no_sacrifice_in_the_cycle_of_the_hiring_even_with_a_second_marker():
    text = "gold 40 5 | track midas - - | bids ares:0:1 poseidon:0:1 | turn poseidon"
    state = position(f"{text} | a 0 1", players=2)
    play(state, "call midas", "place a")
    assert why_not(state, "sacrifice") == ("just_hired", 0)
    play(state, "end")
    assert why_not(state, "sacrifice") == ("just_hired", 0)
    play(state, "end")
    play_until(state, "bid")
    assert seen(state, "heroes") == [{"hero": "midas", "seat": 0, "island": "a", "new": False}]


def test_43_a_sacrifice_ends_a_sail_and_is_never_offered_in_a_battle():
    state = turn("poseidon", "a 0 1 hector | priests 2 0 0")
    play(state, "sail C2-C1 1", "sacrifice hector 2")
    assert (seen(state, "turn")["sailing"], seen(state, "turn")["steps"]) == (None, 0)
    state = turn("ares", "a 0 3 hector | b 1 3 | priests 2 0 0")
    play(state, "march a-b 3 hector", "roll 0 0", "stay")
    assert notations(state) == {"stay", "hold", "retreat a"}


def test_43_only_ones_own_hero_is_sacrificed():
    assert not notations(turn("ares", "b 1 1 midas | gold 20 20 20"), "sacrifice")


@pytest.mark.parametrize("hero", ["achilles", "midas", "ulysses"])
def test_43_no_sacrifice_for_a_metropolis_that_could_stand_nowhere(hero):
    text = f"a 0 1 {hero} metropolis | d 0 0 metropolis | f 0 0 metropolis | gold 20 5 5"
    state = turn(
        "ares", f"{text} | g 0 1 necropolis port temple | e 0 0 metropolis fortress", hades=True
    )
    assert why_not(state, "sacrifice") == ("no_metropolis_site", 0)


def test_achilles_founds_a_metropolis_with_four_islands():
    assert why_not(turn("ares", "a 0 1 achilles | d 0 0"), "sacrifice") == ("few_islands", 4)
    state = turn("ares", FOUR_ISLANDS)
    play(state, "sacrifice achilles", "metropolis d")
    assert (own(state, "metropolises")[0], own(state, "gold")[0]) == (1, 5)
    assert (special(state, "a"), seen(state, "departed")) == ([], ["achilles"])


def test_achilles_needs_seven_territories_with_titans():
    six = "a 0 1 achilles | c 0 0 | h 0 0 | i 0 0 | j 0 0"
    assert why_not(titan_turn("ares", six, heroes=True), "sacrifice") == ("few_islands", 7)
    assert "sacrifice achilles" in notations(titan_turn("ares", f"{six} | m 0 0", heroes=True))


def test_midas_founds_a_metropolis_for_15_gold():
    assert why_not(turn("ares", "a 0 1 midas | gold 14 5 5"), "sacrifice") == ("gold", 1)
    state = turn("ares", "a 0 1 midas | gold 15 5 5")
    play(state, "sacrifice midas", "metropolis g")
    assert (island(state, "g")["metropolis"], own(state, "gold")[0]) == (True, 0)


def test_ulysses_gives_three_different_buildings_for_a_metropolis():
    state = turn("ares", "a 0 1 ulysses | g 0 1 port port temple")
    assert why_not(state, "sacrifice") == ("few_buildings", 3)
    state = turn("ares", "a 0 1 ulysses port | g 0 1 port temple university")
    play(state, "sacrifice ulysses")
    assert notations(state) == {"give port a", "give port g"}
    play(state, "give port a", "metropolis a")
    assert (island(state, "g")["buildings"], own(state, "metropolises")[0]) == (["port"], 1)


@pytest.mark.parametrize(("given", "left", "philosophers"), [(2, 3, 1), (5, 0, 2)])
def test_hector_turns_two_priests_into_a_philosopher_or_five_into_two(given, left, philosophers):
    state = turn("ares", "a 0 1 hector | priests 5 0 0")
    play(state, f"sacrifice hector {given}")
    assert (own(state, "priests")[0], own(state, "philosophers")[0]) == (left, philosophers)


def test_hector_needs_the_priests():
    state = turn("ares", "a 0 1 hector | priests 4 0 0")
    assert notations(state, "sacrifice") == {"sacrifice hector 2"}
    assert why_not(state, "sacrifice") == ("few_priests", 5)


def test_hectors_philosophers_found_a_metropolis_and_a_fifth_is_kept():
    state = turn("ares", "a 0 1 hector | priests 5 0 0 | philosophers 3 0 0")
    play(state, "sacrifice hector 5", "metropolis a")
    assert (own(state, "philosophers")[0], own(state, "metropolises")[0]) == (1, 1)


def test_penthesilea_puts_a_metropolis_off_the_map_which_is_a_temple_and_wins():
    state = turn("athena", "a 0 1 penthesilea | g 0 1 metropolis | philosophers 3 0 0")
    assert why_not(state, "sacrifice") == ("not_founding", 0)
    play(state, "recruit philosopher")
    assert notations(state) == {"metropolis a", "sacrifice penthesilea"}
    play(state, "sacrifice penthesilea")
    assert (seen(state, "far_metropolis"), island(state, "a")["metropolis"]) == (0, False)
    assert (own(state, "discount")[0], seen(state, "heroes"), seen(state, "departed")) == (
        2,
        [],
        [],
    )
    play(state, "end", "horn b")
    assert state.result == (1, 0, 0)


@pytest.mark.parametrize(("choice", "count"), [("sacrifice penthesilea", 3), ("done", 2)])
def test_penthesilea_is_offered_with_no_island_free_and_may_be_declined(choice, count):
    state = turn("athena", f"{NO_ISLAND_FREE} | philosophers 3 0 0")
    play(state, "recruit philosopher", choice)
    assert (own(state, "metropolises")[0], own(state, "philosophers")[0]) == (count, 0)


def test_penthesilea_is_not_declined_when_another_sacrifice_needs_her():
    state = turn("ares", f"{NO_ISLAND_FREE} midas | gold 15 5 5")
    play(state, "sacrifice midas")
    assert (own(state, "metropolises")[0], seen(state, "heroes")) == (3, [])


def test_penthesilea_is_not_offered_in_the_cycle_of_her_hiring():
    state = turn("athena", "a 0 1 penthesilea | arrived penthesilea | philosophers 3 0 0")
    play(state, "recruit philosopher")
    assert notations(state) == {"metropolis a", "metropolis g"}


def test_penthesileas_metropolis_is_never_taken_and_goes_when_her_owner_is_out():
    text = "g 0 1 metropolis | e - | far_metropolis 1"
    state = turn("ares", f"{text} | b 1 0")
    assert why_not(state, "march", origin="a", place="b") == ("last_island", 0)
    state = turn("ares", f"{text} | b 1 0 metropolis")
    play(state, "march a-b 1")
    assert (own(state, "metropolises"), seen(state, "far_metropolis")) == ([2, 0, 0], None)


def test_perseus_flies_the_other_units_of_his_island_anywhere():
    state = turn("zeus", "a 0 2 perseus hector | h 2 0")
    play(state, "sacrifice perseus")
    assert not notations(state, "fly g") | notations(state, "done")
    play(state, "muster a", "add hector", "cancel", "fly a-h 1 hector")
    assert (garrison(state, "h"), special(state, "h")) == ((0, 1), ["hector"])
    assert (garrison(state, "a"), own(state, "gold")[0], seen(state, "step")) == ((0, 1), 5, "act")


@pytest.mark.parametrize(
    ("text", "reason"), [("a 0 0 perseus", "alone"), ("a 0 2 perseus medusa:1", "medusa")]
)
def test_perseus_is_not_sacrificed_when_nobody_could_fly(text, reason):
    assert why_not(turn("zeus", text), "sacrifice") == (reason, 0)


def test_44_perseus_flies_nobody_to_chirons_island_or_to_a_last_island():
    state = turn("zeus", "a 0 1 perseus | h 2 1 chiron:2 | e -")
    play(state, "sacrifice perseus")
    assert why_not(state, "fly", place="h") == ("chiron", 0)
    assert why_not(state, "fly", place="b") == ("last_island", 0)


@pytest.mark.parametrize(
    ("text", "allowed"),
    [
        ("a 0 1 metropolis | g 0 1 metropolis port temple | b 1 0 fortress university", True),
        ("a 0 1 midas | g 0 1 metropolis | b 1 0 metropolis | gold 20 5 5", False),
    ],
)
def test_44_rule_24_counts_no_sacrifice(text, allowed):
    state = turn("ares", f"{text} | e -", hades=True, metropolises=3)
    assert ("march a-b 1" in notations(state)) == allowed


@pytest.mark.parametrize(("site", "allowed"), [("", True), ("necropolis", False)])
def test_44_rule_24_counts_no_site_on_the_necropoliss_island(site, allowed):
    mine = "a 0 1 metropolis penthesilea | g 0 1 metropolis port temple"
    theirs = f"b - | e 1 0 {site} university | h 0 0 metropolis fortress"
    state = turn("ares", f"{mine} | {theirs} | fleets H2:0:1 G3:0:1", hades=True, metropolises=4)
    play(state, "recruit troop h")
    assert ("march h-e 1" in notations(state)) == allowed


def test_the_harpy_takes_no_hero_and_the_sphinx_buys_none():
    state = called("harpy", "b 1 0 hector | e 1 1 midas")
    assert why_not(state, "remove", place="b") == ("not_ordinary", 0)
    play(state, "remove e")
    assert (garrison(state, "e"), special(state, "e")) == ((1, 0), ["midas"])
    state = called("sphinx", "a 0 0 hector | fleets -")
    assert notations(state) == {"done", "sell troop g"}


def test_pegasus_carries_a_hero_and_medusa_holds_one():
    state = called("pegasus", "a 0 1 hector | g 0 0 midas medusa:1")
    assert why_not(state, "fly", origin="g") == ("medusa", 0)
    events = play(state, "muster a", "add hector", "fly a-d hector")
    assert (special(state, "d"), told(events, "marched")[0]["paid"]) == (["hector"], 0)


def test_perseus_is_not_sacrificed_with_no_island_to_fly_to():
    islets = {
        "rows": ["a . b", ". . . ."],
        "islands": {"a": "Ios", "b": "Anafi"},
        "starts": [[{"islands": [letter], "fleets": []} for letter in "ab"]],
    }
    game = tablee.load("cyclades", players=2, heroes=True, map=islets)
    state = game.position("a 0 1 perseus | bids ares:0:1 | turn ares")
    assert why_not(state, "sacrifice") == ("nowhere", 0)
