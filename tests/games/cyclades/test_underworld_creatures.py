"""The creatures that come with the heroes: the Erinyes, Cerberus, Charon and Empusa."""

from functools import partial

from tests.games.cyclades import playing
from tests.games.cyclades.playing import (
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

position = partial(playing.position, heroes=True, hades=True)
turn = partial(playing.turn, heroes=True, hades=True)
called = partial(playing.called, heroes=True, hades=True)


def test_the_erinyes_move_one_placed_horn_to_an_own_island():
    state = called("erinyes", "b 1 1 horn:2 | g 0 1 horn")
    assert notations(state) == {"steal b-a", "steal b-g", "steal g-a", "done"}
    assert why_not(state, "steal", origin="c") == ("no_placed_horn", 0)
    play(state, "steal b-a")
    assert (island(state, "a")["horns"], island(state, "b")["horns"]) == (2 + 1, 1 + 1)
    assert seen(state, "step") == "act"


def test_44_chiron_keeps_off_the_erinyes():
    state = called("erinyes", "b 1 1 horn chiron:1 | c 2 1 horn")
    assert why_not(state, "steal", origin="b") == ("chiron", 0)


def test_cerberus_collects_the_islands_income_but_not_the_necropoliss_gold():
    state = called("cerberus", "b 1 1 horn:2 necropolis:4")
    play(state, "place b", "end", "horn e")
    play_until(state, "bid")
    # Each had 5. Seat 0 paid 2, the others had 1 from Apollo, and seat 1 a horn on e.
    assert own(state, "gold") == [3 + 2 + 3, 6 + 1 + 1 + 4, 6 + 2]


def test_cerberus_collects_for_the_fates_too():
    mine = called("fates", "b 1 1 cerberus:0")
    theirs = called("fates", "a 0 1 cerberus:1")
    assert (own(mine, "gold")[0], own(theirs, "gold")[0]) == (3 + 2 + 1, 3)


def test_cerberus_changes_nothing_on_a_neutral_island_or_ones_own():
    for place in ("d - cerberus:0", "a 0 1 cerberus:0"):
        assert own(position(place), "income") == [2, 2, 2]


def test_cerberus_stays_until_his_callers_first_turn_of_the_next_cycle():
    text = "track cerberus - - | bids ares:0:1 poseidon:0:1 | turn poseidon"
    state = position(text, players=2)
    play(state, "call cerberus", "place d", "end", "end")
    play_until(state, "bid")
    assert seen(state, "figures") == {"cerberus": ["d", 0]}
    play(state, "apollo", "apollo", "apollo", "apollo")
    assert seen(state, "figures") == {"cerberus": ["d", 0]}
    play(state, min(notations(state, "horn")))
    assert (seen(state, "figures"), "cerberus" in seen(state, "discards")) == ({}, True)


def test_cerberus_and_another_figure_destroy_each_other():
    state = called("cerberus", "b 1 1 chiron:1 | held chiron")
    play(state, "place b")
    assert (seen(state, "figures"), seen(state, "discards")) == ({}, ["chiron", "cerberus"])


def test_charon_hires_a_departed_hero_for_nothing_more():
    state = called("charon", "departed midas penthesilea | discards hector")
    assert notations(state) == {"call midas", "call penthesilea"}
    play(state, "call midas", "place g")
    assert (special(state, "g"), own(state, "gold")[0]) == (["midas"], 3)
    assert (seen(state, "departed"), seen(state, "heroes")[0]["new"]) == (["penthesilea"], True)


def test_charon_never_brings_back_a_penthesilea_who_was_sacrificed():
    state = turn("athena", "a 0 1 penthesilea | philosophers 3 0 0 | track charon - -")
    events = play(state, "recruit philosopher", "sacrifice penthesilea", "call charon")
    assert told(events, "no_target") == [{"seat": 0, "creature": "charon"}]


def test_the_chimera_may_call_charon():
    state = called("chimera", "discards charon | departed midas")
    play(state, "place a")
    assert (special(state, "a"), seen(state, "deck")) == (["midas"], 27 - 1)


def test_empusa_takes_the_necropoliss_gold():
    state = called("empusa", "b 1 1 necropolis:4")
    assert (own(state, "gold")[:2], seen(state, "necropolis")["gold"]) == ([3 + 4, 5], 0)


def test_44_chiron_keeps_off_empusa():
    state = called("empusa", "b 1 1 necropolis:4 chiron:1")
    assert (own(state, "gold")[0], seen(state, "necropolis")["gold"]) == (3, 4)


def test_empusa_may_be_called_with_no_necropolis():
    assert (own(called("empusa"), "gold")[0], seen(called("empusa"), "step")) == (3, "act")
