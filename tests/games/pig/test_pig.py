"""Pig's rules, its solution and its bots."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tablee
from tablee.engine.analysis import Measure
from tablee.games.pig import solution

PIG = tablee.load("pig")


def play(state, *steps):
    events = []
    for step in steps:
        if state.to_move:
            events += state.play(state.mover, state.parse(state.mover, step))
        else:
            events += state.resolve(int(step))
    return events


def after(position, *steps):
    state = PIG.position(position)
    play(state, *steps)
    return state


def test_rolls_add_up_and_holding_banks_them():
    state = after("banked 10 30", "roll", 4, "roll", 6, "hold")
    assert str(state) == "banked 20 30 | roller 1 | stake 0"


def test_a_one_loses_the_stake_and_the_turn():
    state = after("banked 10 30 | roller 1 | stake 18", "roll", 1)
    assert str(state) == "banked 10 30 | roller 0 | stake 0"


def test_with_the_goal_within_the_total_one_must_hold_and_wins():
    state = after("banked 90 99 | stake 7", "roll", 3)
    assert state.result is None
    assert [state.notation(0, move) for move in state.moves(0)] == ["hold"]
    play(state, "hold")
    assert state.result == (1, 0)


def test_the_first_player_wins_as_often_as_published():
    assert PIG.analyst().chances(PIG.start())[0] == pytest.approx(0.5306, abs=5e-5)


def test_a_race_to_two_points_by_hand():
    # The first to roll anything but a 1 wins: p = 5/6 + (1 - p)/6.
    game = tablee.load("pig", goal=2)
    assert game.analyst().chances(game.start())[0] == pytest.approx(6 / 7)


def value(state):
    return state.result[0] if state.result else state.game.analyst().chances(state)[0]


@given(st.integers(0, 99), st.integers(0, 99), st.integers(0, 99), st.integers(0, 1))
def test_each_value_follows_from_the_next_by_the_rules(first, second, stake, roller):
    stake %= 102 - (first, second)[roller]
    position = f"banked {first} {second} | roller {roller} | stake {stake}"
    state = PIG.position(position)
    values = [value(after(position, state.notation(roller, move))) for move in state.moves(roller)]
    assert value(state) == pytest.approx((max, min)[roller](values), abs=1e-9)
    if len(values) == 2:
        faces = [value(after(position, "roll", face)) for face in range(1, 7)]
        assert values[1] == pytest.approx(sum(faces) / 6, abs=1e-9)


def move_of(name, position, game=PIG, deadline=None):
    state, bot = game.position(position), tablee.bot(name, game, 1)
    if deadline is not None:
        bot.deadline = deadline
    return state.notation(0, bot.choose(state, 0))


def test_master_goes_for_broke_where_skilled_holds():
    position = "banked 40 99 | stake 30"
    assert (move_of("skilled", position), move_of("master", position)) == ("hold", "roll")


def test_master_out_of_time_plays_as_skilled():
    solved = list(solution._kept)
    solution._kept.clear()
    try:
        assert move_of("master", "banked 40 99 | stake 30", deadline=0.0) == "hold"
    finally:
        solution._kept[:] = solved


def test_a_long_race_is_estimated_and_says_so():
    game = tablee.load("pig", goal=1000)
    chances = [value(game.position(f"banked {mine} 500")) for mine in (0, 400, 500, 600, 998)]
    assert chances == sorted(set(chances)) and chances[-1] > 0.99
    assert not game.analyst().exact and PIG.analyst().exact
    assert [move_of("master", f"stake {n}", game) for n in (10, 30)] == ["roll", "hold"]


@pytest.mark.parametrize(
    "bots", [("novice", "random"), ("skilled", "novice"), ("master", "skilled")], ids="-".join
)
def test_each_level_beats_the_one_below(bots):
    games = 2000 if "master" in bots else 100
    result = tablee.simulate(tablee.load("pig", goal=40), bots, games, 1, rotate=True)
    assert result.bots[0].ci95[0] > 0.5


def test_measures():
    game = tablee.load("pig", goal=8)
    state = game.start()
    events = play(state, "roll", 1, "roll", 6, "hold", "roll", 5, "roll", 4, "hold")
    measures = list(game.measures(events, state))
    assert Measure("Length in rounds", 2) in measures
    assert Measure("Points banked at a time", "By the winner", 9) in measures
    assert Measure("How games end", "A close race") in measures
