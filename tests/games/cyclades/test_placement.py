"""Free placement: the opening auction, the first pieces and the first cycle (rules 32 to 34)."""

import pytest

from tests.games.cyclades.playing import (
    garrison,
    island,
    load,
    notations,
    own,
    play,
    play_until,
    position,
    seen,
    special,
    told,
    why_not,
)

FIRST_PIECES = ("recruit troop a", "recruit troop b", "recruit fleet C2", "recruit fleet D4")


def opening(players=3, **options):
    state = load(players=players, free_placement=True, **options).start()
    play(state, "order " + " ".join(map(str, range(players))))
    return state


def placing(god):
    """Seat 0 is about to place first, with this god."""
    others = [each for each in ("zeus", "athena", "ares", "poseidon") if each != god]
    state = opening()
    play(state, " ".join(["gods", god, *others]), f"bid {god} 1", f"bid {others[0]} 1", "apollo")
    return state


def test_32_the_board_starts_empty_and_each_has_7_gold():
    state = load(free_placement=True).start()
    assert {each["owner"] for each in seen(state, "islands").values()} == {None}
    assert (seen(state, "fleets"), own(state, "gold"), seen(state, "cycle")) == ({}, [7] * 3, 0)


def test_32_the_gold_is_5_without_free_placement_and_an_option_in_both():
    assert own(load().start(), "gold") == [5] * 3
    assert own(load(free_placement=True, gold=1).start(), "gold") == [1] * 3


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_32_one_god_fewer_than_players_is_open_and_each_has_one_marker(players):
    state = opening(players, titans=players == 6)
    play_until(state, "bid")
    assert sum(god["open"] for god in seen(state, "gods")) == players - 1
    assert (seen(state, "waiting"), seen(state, "track")) == (list(range(players)), [None] * 3)


def test_32_apollo_has_one_place_and_the_bids_are_paid():
    state = opening()
    play(state, "gods ares zeus athena poseidon", "apollo", "bid ares 2")
    assert why_not(state, "apollo") == ("apollo_taken", 0)
    play(state, "bid ares 7")
    assert notations(state) == {f"bid zeus {amount}" for amount in range(1, 8)}
    play(state, "bid zeus 3")
    assert (own(state, "gold"), state.to_move) == ([7, 4, 0], (2,))


def test_33_two_free_islands_then_two_free_spaces_that_touch_them():
    state = placing("zeus")
    play(state, "recruit troop a")
    assert why_not(state, "recruit", place="a") == ("not_free", 0)
    play(state, "recruit troop d")
    coasts = ["A1", "B2", "C1", "C2", "D4", "D5", "E4", "E6", "F5", "F6"]
    assert notations(state) == {f"recruit fleet {sea}" for sea in coasts}
    play(state, "recruit fleet C2")
    assert why_not(state, "recruit", place="C2") == ("not_free", 0)
    play(state, "recruit fleet D4")
    assert notations(state) == {f"recruit troop {letter}" for letter in "bcefgh"}
    play(state, "recruit troop b", "recruit troop h")
    assert why_not(state, "recruit", place="D4") == ("enemy_fleet", 0)


@pytest.mark.parametrize(("place", "held"), [("a", (0, 2)), ("h", (0, 1))])
def test_33_ares_adds_a_troop_which_may_take_a_third_island(place, held):
    state = placing("ares")
    play(state, *FIRST_PIECES, f"recruit troop {place}")
    assert (garrison(state, place), state.to_move) == (held, (1,))


def test_33_poseidon_adds_a_fleet_which_may_join_another():
    state = placing("poseidon")
    play(state, *FIRST_PIECES, "recruit fleet C2")
    assert seen(state, "fleets") == {"C2": [0, 2], "D4": [0, 1]}


@pytest.mark.parametrize(("god", "cards"), [("zeus", (1, 0)), ("athena", (0, 1))])
def test_33_zeus_adds_a_priest_and_athena_a_philosopher(god, cards):
    state = placing(god)
    play(state, *FIRST_PIECES)
    assert (own(state, "priests")[0], own(state, "philosophers")[0]) == cards


def test_33_apollo_adds_a_horn_and_no_gold():
    state = placing("zeus")
    play_until(state, "horn")
    assert notations(state) == {"horn e", "horn f"}
    play(state, "horn e")
    assert (island(state, "e")["horns"], own(state, "gold")[2]) == (1, 7)


def test_33_a_piece_with_no_room_is_lost_and_45_kronos_adds_a_titan():
    state = opening(titans=True)
    play(state, "gods kronos ares zeus athena poseidon", "bid kronos 1", "bid ares 1", "apollo")
    events = play(state, "recruit troop d", "recruit troop i")  # Both are inland.
    assert told(events, "no_room") == [{"seat": 0, "piece": "fleet"}] * 2
    assert notations(state) == {"recruit titan d", "recruit titan i"}
    play(state, "recruit titan i")
    assert special(state, "i") == ["titan"]


def test_34_cycle_1_fills_the_track_rolls_the_threat_shuffles_every_god_and_pays_nothing():
    state = opening(hades=True)
    play(state, "gods ares zeus athena poseidon", "bid zeus 1", "apollo", "bid ares 2")
    events = play_until(state, "gods")
    kinds = [event.kind for event in events]
    assert kinds[kinds.index("cycle") :] == ["cycle", "drawn", "drawn", "drawn", "threat"]
    assert len(state.chances()) == 24
    play_until(state, "bid")
    assert (seen(state, "cycle"), own(state, "gold")) == (1, [6, 7, 5])
    assert seen(state, "order") == [1, 0, 2]


def test_34_income_is_paid_from_cycle_2():
    state = position("a 0 1 | b 1 1 | e 2 1 | cycle 2 | step gods", free_placement=True)
    play_until(state, "bid")
    assert own(state, "gold") == [7 + 2, 7 + 1, 7]


def test_34_two_players_bid_in_the_reverse_order_twice_on_three_gods():
    state = opening(2)
    play(state, "gods ares zeus athena poseidon", "bid ares 1", "apollo")
    play_until(state, "bid")
    assert seen(state, "order") == [1, 0, 1, 0]
    assert sum(god["open"] for god in seen(state, "gods")) == 3


def test_34_a_slow_start_counts_from_cycle_1():
    state = opening(slow_start=True)
    play(state, "gods ares zeus athena poseidon", "bid zeus 1", "apollo", "bid ares 2")
    play_until(state, "bid")
    assert seen(state, "track") == [None, None, "chimera"]
