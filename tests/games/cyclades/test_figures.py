"""The Minotaur, Medusa, Chiron and Polyphemus, and rule 30."""

from tests.games.cyclades.playing import (
    called,
    garrison,
    notations,
    play,
    position,
    seen,
    told,
    turn,
    why_not,
)


def test_the_minotaur_adds_two_and_is_the_last_loss():
    state = turn("ares", "b 1 1 fortress minotaur:1 | held minotaur | fleets - | battle b:4")
    first, second = told(play(state, "roll 2 1", "roll 1 1"), "round")
    assert (first["totals"], first["minotaur"], first["after"]) == ([6, 5], True, {"b": [1, 0]})
    assert (second["totals"], second["losses"]) == ([5, 4], [0, 1])
    assert (garrison(state, "b"), seen(state, "discards")) == ((0, 4), ["minotaur"])


def test_the_minotaur_fights_alone_on_a_neutral_island():
    state = turn("ares", "f - minotaur:0")
    play(state, "march g-f 1", "roll 2 1")
    assert (garrison(state, "f"), seen(state, "figures")) == ((None, 0), {})


def test_the_minotaur_lets_its_islands_owner_in():
    state = turn("ares", "f 0 0 minotaur:1")
    play(state, "march g-f 1")
    assert garrison(state, "f") == (0, 1)


def test_the_minotaur_fights_on_after_the_troops_retreat():
    state = turn("ares", "b 1 2 minotaur:1 | battle b:5")
    play(state, "roll 1 1", "retreat d")
    assert (seen(state, "step"), seen(state, "battle")["defenders"]) == ("press", 0)


def test_no_troop_retreats_onto_a_neutral_island_with_the_minotaur():
    state = turn("ares", "b 1 3 | d - minotaur:1 | battle b:3")
    play(state, "roll 1 1")
    assert state.to_move == (0,)


def test_medusa_holds_troops_against_ares_and_pegasus():
    state = turn("ares", "a 0 2 medusa:1 | track pegasus - -")
    assert not notations(state, "march a")
    assert why_not(state, "march", origin="a") == ("medusa", 0)
    play(state, "call pegasus")
    assert not notations(state, "fly a")


def test_medusa_allows_an_attack_but_no_retreat():
    state = turn("ares", "a 0 3 | b 1 3 medusa:0")
    play(state, "march a-b 3", "roll 1 1")
    assert seen(state, "step") == "roll"


def test_chiron_keeps_off_pegasus_the_giant_and_the_harpy():
    text = "b 1 1 port chiron:1 | c 2 1 port"
    for creature, verb in (("pegasus", "fly a-"), ("giant", "destroy port "), ("harpy", "remove ")):
        state = called(creature, text)
        assert notations(state, f"{verb}c")
        assert not notations(state, f"{verb}b")
    assert "march a-b 1" in notations(turn("ares", text))


def test_pegasus_may_leave_chirons_island():
    assert "fly a-d 1" in notations(called("pegasus", "a 0 1 chiron:0"))


def test_polyphemus_pushes_whole_stacks_off_the_coast_or_sinks_them():
    state = called("polyphemus", "fleets A1:1:1 B2:0:2 C2:2:1 D3:1:1 B3:0:1")
    (sunk,) = told(play(state, "place a"), "sunk")
    assert sunk["place"] == "C2"
    assert notations(state) == {"push A1-A2", "push B2-A2", "push B2-B3"}
    play(state, "push A1-A2")
    assert seen(state, "fleets") == {"A2": [1, 1], "B3": [0, 3], "D3": [1, 1]}


def test_no_fleet_enters_or_is_built_round_polyphemus():
    state = turn("poseidon", "a 0 1 polyphemus:1 | fleets A2:0:1")
    assert notations(state, "sail") == {"sail A2-B3 1"}
    assert why_not(state, "recruit", place="C1") == ("polyphemus", 0)


def test_30_a_figure_goes_on_any_island_and_keeps_its_card():
    state = called("medusa")
    assert notations(state) == {f"place {letter}" for letter in "abcdefgh"}
    play(state, "place d")
    assert (seen(state, "figures"), seen(state, "discards")) == ({"medusa": ["d", 0]}, [])


def test_30_it_leaves_at_the_start_of_its_callers_turn_even_on_apollo():
    state = position("gods ares zeus poseidon athena | d - medusa:0 | held medusa")
    play(state, "apollo", "bid ares 1", "apollo")
    assert seen(state, "figures")
    play(state, "end")
    assert (seen(state, "figures"), seen(state, "discards")) == ({}, ["medusa"])


def test_30_with_two_players_the_other_markers_turn_ends_it():
    text = "gods ares poseidon zeus athena | bids ares:0:1 poseidon:0:1 | turn ares"
    state = position(f"{text} | track chiron - -", players=2)
    play(state, "call chiron", "place a", "end")
    assert seen(state, "figures") == {}


def test_30_two_figures_on_one_island_destroy_each_other():
    state = called("polyphemus", "a 0 1 chiron:1 | held chiron")
    play(state, "place a")
    assert (seen(state, "figures"), seen(state, "discards")) == ({}, ["chiron", "polyphemus"])
    assert "C2" in seen(state, "fleets")


def test_30_one_called_through_the_chimera_moves_when_its_card_is_called():
    state = called("chimera", "discards minotaur")
    play(state, "place a")
    assert seen(state, "deck") == 17
    state = called("minotaur", "b 1 1 minotaur:1")
    play(state, "place g")
    assert seen(state, "figures") == {"minotaur": ["g", 0]}


def test_30_one_called_through_the_chimera_leaves_its_card_in_the_deck():
    state = position("a 0 1 minotaur:0")
    play(state, "apollo", "apollo", "apollo")
    assert (seen(state, "figures"), seen(state, "deck")) == ({}, 17)
