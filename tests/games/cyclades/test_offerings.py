"""Bidding and paying (rules 9 to 11 and 29)."""

from tests.games.cyclades.playing import notations, own, play, position, seen, told, why_not

COLUMN = "gods zeus ares poseidon athena"


def test_the_published_example():
    blue, red, black, fourth = range(4)
    state = position(COLUMN, players=4)
    for seat, move in [
        (blue, "bid zeus 1"),
        (red, "bid zeus 3"),
        (blue, "bid ares 2"),
        (black, "bid ares 3"),
        (blue, "bid zeus 4"),
        (red, "bid ares 4"),
    ]:
        assert state.to_move == (seat,)
        play(state, move)
    assert state.to_move == (black,)
    assert not notations(state, "bid ares")
    play(state, "bid poseidon 1")
    assert state.to_move == (fourth,)


def test_9_a_bid_is_on_an_open_god_and_above_the_standing_one():
    state = position(f"{COLUMN} | bids zeus:0:3 | gold 5 4 5")
    assert notations(state) == {"apollo", "bid zeus 4", *(f"bid ares {n}" for n in range(1, 5))}
    assert why_not(state, "bid", what="athena") == ("closed", 0)


def test_9_a_bid_past_ten_is_entered_in_steps():
    state = position(f"{COLUMN} | gold 25 30 5")
    assert notations(state, "bid zeus 10") == {"bid zeus 10", "bid zeus 10+"}
    play(state, "bid zeus 10+")
    assert notations(state) == {"bid zeus 20+", *(f"bid zeus {n}" for n in range(11, 21))}
    play(state, "bid zeus 20+")
    assert notations(state) == {f"bid zeus {n}" for n in range(21, 26)}
    play(state, "bid zeus 24")
    assert notations(state, "bid zeus") == {f"bid zeus {n}" for n in range(25, 31)}


def test_10_the_outbid_player_must_go_elsewhere_at_once():
    state = position(COLUMN)
    events = play(state, "bid zeus 1", "bid zeus 2")
    assert told(events, "bid")[-1]["outbid"] == 0
    assert (state.to_move, seen(state, "waiting")) == ((0,), [0, 2])
    assert why_not(state, "bid", what="zeus") == ("outbid", 0)
    play(state, "apollo")
    assert state.to_move == (2,)


def test_11_priests_take_one_off_each_down_to_one_and_are_kept():
    state = position("gods poseidon ares zeus athena | priests 2 4 0")
    play(state, "bid poseidon 5", "bid ares 2", "apollo")
    assert own(state, "gold") == [2, 4, 5]
    assert own(state, "priests") == [2, 4, 0]


def test_11_a_bid_that_could_not_be_paid_is_illegal():
    state = position(f"{COLUMN} | gold 2 5 5 | priests 1 0 0")
    assert notations(state, "bid zeus") == {"bid zeus 1", "bid zeus 2", "bid zeus 3"}
    penniless = position(f"{COLUMN} | gold 0 5 5 | priests 4 0 0")
    assert notations(penniless) == {"apollo"}
    assert why_not(penniless, "bid", what="zeus") == ("gold", 1)


def test_29_a_player_does_not_outbid_themself():
    state = position(f"{COLUMN} | order 0 0 1 1", players=2)
    play(state, "bid zeus 1")
    assert not notations(state, "bid zeus")
    assert why_not(state, "bid", what="zeus") == ("own_bid", 0)


def test_29_both_bids_are_paid_from_one_purse_and_each_priest_helps_once():
    state = position(f"{COLUMN} | order 0 0 1 1 | priests 2 0", players=2)
    play(state, "bid ares 4")
    assert notations(state, "bid poseidon") == {f"bid poseidon {n}" for n in (1, 2, 3)}
    play(state, "bid poseidon 3", "apollo", "apollo")
    assert own(state, "gold")[0] == 0


def test_29_each_bid_costs_at_least_one():
    state = position(f"{COLUMN} | order 0 0 1 1 | priests 6 0 | gold 1 5", players=2)
    play(state, "bid ares 1")
    assert notations(state) == {"apollo"}
