"""Hidden gold, and what the table can count (rule 2)."""

import pytest

import tablee
from tests.games.cyclades.playing import called, notations, own, play, position, seen, told, turn


def purses(state, seat, key="gold"):
    return [player[key] for player in state.view(seat)["players"]]


def test_gold_is_seen_by_its_owner_alone():
    state = position("gold 1 2 3")
    assert (purses(state, 1), purses(state, None)) == ([None, 2, None], [None] * 3)
    assert purses(position("gold 1 2 3", open_gold=True), None) == [1, 2, 3]


def test_a_player_may_switch_on_the_count():
    state = position("gold 1 2 3 | counted 1 7 3")
    assert purses(state, 0, "counted") == [None] * 3
    (event,) = state.command(0, "count on")
    assert (purses(state, 0, "counted"), purses(state, 2, "counted")) == ([1, 7, 3], [None] * 3)
    assert not event.visible_to(2)
    state.command(0, "count off")
    assert purses(state, 0, "counted") == [None] * 3


@pytest.mark.parametrize("level", ["novice", "skilled", "master"])
def test_games_that_differ_in_a_purse_look_and_play_alike(level):
    twins = [position(f"gold 3 {gold} 2 | counted 3 2 2") for gold in (0, 30)]
    assert twins[0].view(0) == twins[1].view(0)
    assert str(twins[0].imagine(0, 1)) == str(twins[1].imagine(0, 1))
    assert len({tablee.bot(level, twin.game, 1).choose(twin, 0) for twin in twins}) == 1


def test_the_griffins_victim_is_named_blind_and_only_the_take_is_told():
    state = called("griffin", "gold 2 0 9 | counted 2 0 1")
    assert notations(state) == {"rob 1", "rob 2"}
    (event,) = play(state, "rob 2")
    assert event.data == {"seat": 0, "victim": 2, "what": "gold", "count": 4}
    assert event.reveals
    assert own(state.imagine(0), "gold")[2] in (4, 5)


def test_with_open_gold_the_griffin_reveals_nothing():
    assert not play(called("griffin", open_gold=True), "rob 1")[0].reveals


def test_a_bid_corrects_the_count():
    state = position("gods ares zeus athena poseidon | gold 9 5 5 | counted 2 5 5")
    play(state, "bid ares 8")
    assert own(state.imagine(1), "gold")[0] == 8


def test_an_empty_purse_is_not_given_away_by_a_skipped_step():
    bidding = position("gold 5 0 5")
    play(bidding, "apollo")
    acting = turn("ares", "gold 0 5 5")
    play(acting, "recruit troop a")
    assert (notations(bidding), notations(acting)) == ({"apollo"}, {"end"})


def test_with_open_gold_those_steps_are_skipped():
    bidding = position("gold 5 0 5", open_gold=True)
    assert [each["seat"] for each in told(play(bidding, "apollo"), "apollo")] == [0, 1]
    acting = turn("ares", "gold 0 5 5", open_gold=True)
    play(acting, "recruit troop a")
    assert seen(acting, "step") == "horn"
