"""The set-up and the attacker's turn: rules 1 to 15."""

import pytest

import tablee
from tests.games.tower_defense.scenes import board, notations, path, play, position

QUIET_ROUND = ("blank",) * 4


def test_the_set_up():
    state = tablee.load("tower-defense").start()
    start = board(state)
    assert path(state) == "5 2 1"
    assert (start["castle"], start["garrison"], start["hand"]) == (8, [1, 1, 1], [1, 2, 5])
    assert start["reserve"] == [2, 5, 5]
    assert (start["attacker"], start["defender"], start["phase"]) == (0, 1, "throw")


@pytest.mark.parametrize("length", [4, 21])
def test_the_path_has_five_to_twenty_squares(length):
    with pytest.raises(ValueError, match=f"length must be from 5 to 20, not {length}"):
        tablee.load("tower-defense", length=length)


def test_each_coin_shows_at_even_odds():
    state = position("turn 2")
    ways = {state.notation(tablee.CHANCE, outcome): weight for outcome, weight in state.chances()}
    assert sum(ways.values()) == 2**4
    assert (ways["blank"], ways["1"], ways["1 1"], ways["1 2 5"], ways["5"]) == (1, 2, 1, 2, 1)


def test_the_published_throw_of_a_one_and_a_five():
    assert notations(position("path . . 5 . . 1 | showing 1 5")) == {
        "advance 1@6+5",
        "advance 5@3+1",
        "enter 5@1",
        "enter 1@5",
        "done",
    }


def test_nothing_enters_without_a_coin_in_the_reserve():
    scene = "path . . . . . 1 1 1 | showing 1 2"
    assert "enter 1@2" not in notations(position(scene))
    assert "enter 1@2" in notations(position(scene, endless_reserve=True))


def test_entering_takes_a_coin_from_the_reserve():
    state = position("showing 2 5")
    play(state, "enter 2@5")
    assert (path(state), board(state)["reserve"]) == ("5 2 1 . 2m", [2, 4, 5])


def test_two_equal_coins_pair_but_one_coin_does_not_pair_with_itself():
    assert notations(position("turn 3 | path . . . 2 | showing 2 2")) == {
        "enter 2@2",
        "advance 2@4+2",
        "done",
    }
    assert "enter 2@2" not in notations(position("path . . . 2 | showing 1 2"))


def test_each_coin_serves_in_one_pair():
    state = position("turn 4 | path . | showing 1 2 5 5")
    play(state, "enter 5@1")
    assert notations(state) == {"enter 5@2", "enter 2@5", "done"}


def test_a_throw_that_allows_no_move_is_shown_but_not_asked_about():
    state = position("turn 8 | path 1")
    events = play(state, "5", "2 5")
    throws = [event.data for event in events if event.kind == "throw"]
    assert [(each["after"]["showing"], each["playable"]) for each in throws] == [
        ([5], False),
        ([2, 5], False),
    ]
    assert (state.to_move, board(state)["throws_made"]) == ((), 2)


@pytest.mark.parametrize("value", [1, 2, 5])
@pytest.mark.parametrize("stack", ["1", "2", "5", "5/2", "5/1", "5w"])
def test_a_soldier_lands_only_on_a_higher_top_coin(value, stack):
    fits = value < int(stack.rstrip("w")[-1])
    moves = notations(position(f"turn 7 | path . {stack} {value} . {stack} | showing 1 2 2 5"))
    assert (f"advance {value}@3+2" in moves) == fits
    moves = notations(position(f"turn 7 | path . {stack} | showing 1 2 2 5"))
    assert (f"enter {value}@2" in moves) == fits


def test_squares_passed_over_do_not_matter():
    assert "advance 5@1+5" in notations(position("turn 4 | path 5 5 2 1 1 | showing 5 5"))


@pytest.mark.parametrize(
    ("move", "after"),
    [
        ("advance 2@3+2", ". . 5/1 . 2wm"),
        ("carry 2@3+2", ". . 5 . 2wm/1m"),
        ("advance 5@3+2", ". . 2w/1 . 5m"),
        ("carry 5@3+2", ". . . . 5m/2wm/1m"),
    ],
)
def test_a_soldier_leaves_its_stack_alone_or_with_all_above_it(move, after):
    state = position("turn 3 | path . . 5/2w/1 | showing 2 2 5")
    play(state, move)
    assert path(state) == after


def test_it_is_the_carrier_that_must_fit():
    moves = notations(position("turn 3 | path 2/1 2 5 | showing 1 2 2"))
    assert "carry 2@1+2" in moves
    assert "carry 2@1+1" not in moves


def test_with_carry_always_nobody_is_left_behind():
    moves = notations(position("turn 8 | path 5/1 | showing 1 5", carry_always=True))
    assert moves == {"carry 5@1+1", "advance 1@1+5", "done"}
    assert "advance 5@1+1" not in notations(
        position("path . . 5/1m | showing 1 5", carry_always=True)
    )


@pytest.mark.parametrize("first", ["enter 1@1", "advance 1@3+1", "carry 5@3+1"])
def test_a_soldier_moves_once_a_turn(first):
    state = position("turn 2 | path . . 5/1 | showing 1 1 5")
    play(state, first, "1 2")
    ones = {move for move in notations(state) if move.startswith("advance 1")}
    assert ones == ({"advance 1@3+2"} if first == "enter 1@1" else set())


def test_a_soldier_that_has_moved_cannot_be_carried():
    assert notations(position("turn 8 | path 5/2/1m | showing 2 5")) == {
        "advance 5@1+2",
        "advance 2@1+5",
        "done",
    }


@pytest.mark.parametrize(
    ("move", "castle", "reserve"),
    [
        ("advance 5@5+1", 3, [3, 5, 6]),
        ("advance 5@5+5", 3, [3, 5, 6]),
        ("carry 5@5+1", 1, [3, 6, 6]),
    ],
)
def test_reaching_or_passing_the_castle_deals_the_soldiers_value(move, castle, reserve):
    state = position("turn 4 | path . . . . 5w/2 | showing 1 5 5", length=5)
    play(state, move)
    assert (board(state)["castle"], board(state)["reserve"]) == (castle, reserve)


def test_the_longest_path_ends_at_the_castle_too():
    state = position(f"path {'. ' * 18} 2 5/1 | thrown 2", length=20)
    play(state, "blank")
    assert (path(state), board(state)["castle"]) == (". " * 19 + "2", 2)


def test_everyone_marches_after_the_third_throw():
    state = position("path 5/2m 5w . 1 2/1", length=5)
    play(state, "blank", "blank")
    assert path(state) == "5/2m 5w . 1 2/1"
    play(state, "blank")
    assert (path(state), board(state)["castle"]) == (". 5/2 5w . 1", 5)
    assert board(state)["phase"] == "fire"


def test_the_counter_joins_the_hand_for_six_turns():
    state = position("turn 1", length=20)
    hands = []
    for _ in range(9):
        hands.append("".join(map(str, board(state)["hand"])))
        play(state, *QUIET_ROUND)
    assert hands[:6] == ["125", "1125", "11225", "112255", "1112255", "11122255"]
    assert hands[6:] == ["111222555"] * 3


def test_nobody_enters_from_turn_eight():
    assert "enter 2@5" in notations(position("turn 7 | showing 2 5"))
    assert not [move for move in notations(position("turn 8 | showing 2 5")) if "enter" in move]


def test_the_main_numbers_are_options():
    state = position("turn 3", castle=20, throws=1, last_entry=2)
    play(state, "2 5")
    assert notations(state) == {"advance 2@2+5", "done"}
    play(state, "done")
    assert (board(state)["phase"], board(state)["castle"]) == ("fire", 20)
