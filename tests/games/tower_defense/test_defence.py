"""The defender's turn and the end: rules 16 to 22."""

import pytest

from tests.games.tower_defense.scenes import board, notations, path, play, position


def ways_to_spend(state):
    """Every path that is left once no more damage can be dealt."""
    if board(state)["phase"] != "strike":
        return {path(state)}
    ends = set()
    for move in notations(state) - {"done"}:
        further = state.copy()
        play(further, move)
        ends |= ways_to_spend(further)
    return ends


def test_throws_add_up_until_the_defender_stops():
    state = position("phase fire | garrison 1 2 2")
    play(state, "2")
    assert (state.to_move, notations(state)) == ((1,), {"throw", "stop"})
    play(state, "throw", "1 2", "throw", "2 2", "stop")
    assert (board(state)["phase"], board(state)["total"]) == ("strike", 9)


@pytest.mark.parametrize("total", [0, 7])
def test_three_blanks_end_the_turn_with_no_damage(total):
    state = position(f"phase fire | total {total}")
    play(state, "blank")
    assert (path(state), board(state)["turn"], board(state)["total"]) == ("5 2 1", 2, 0)


@pytest.mark.parametrize("total", [0, 4])
def test_three_values_add_a_castle_point_and_end_the_throwing(total):
    state = position(f"phase fire | total {total}")
    play(state, "1 1 1")
    after = board(state)
    assert (after["phase"], after["total"]) == ("strike", total + 3)
    assert (after["castle"], after["reserve"]) == (9, [1, 5, 5])


def test_the_garrison_throws_at_an_empty_path():
    state = position("path . | phase fire")
    play(state, "1", "throw", "1 1 1")
    assert (board(state)["castle"], board(state)["turn"]) == (9, 2)


def test_a_point_is_gained_even_with_no_coin_for_it():
    state = position("path 1 1 1 | phase fire")
    play(state, "1 1 1")
    assert "castle 9 | bare 1" in str(state)
    assert board(state)["reserve"][0] == 0


@pytest.mark.parametrize(("soldier", "left", "ones"), [(2, "9 | added 1", 2), (5, "6 | garr", 3)])
def test_points_with_no_coin_go_first_then_the_added_coins(soldier, left, ones):
    state = position(f"path . . . . {soldier} | castle 11 | added 2 | bare 1 | thrown 2", length=5)
    assert board(state)["reserve"][0] == 1
    play(state, "blank")
    assert f"castle {left}" in str(state)
    assert board(state)["reserve"][0] == ones


def test_the_published_five_damage():
    assert ways_to_spend(position("path 5 2 1 | total 5")) == {"5 2w", "5w 2 1", "5 . 1w"}


def test_the_published_five_damage_with_lasting_damage():
    assert ways_to_spend(position("path 5 2 1 | total 5", lasting_damage=True)) >= {
        "5 2w-1",
        "5-1 2w",
        "5w 2 1",
        "5 . 1w",
        "5-1 . 1",
    }


def test_a_soldier_is_wounded_then_killed_and_returns_to_the_reserve():
    state = position("total 11")
    play(state, "wound 5@1")
    assert (path(state), board(state)["total"]) == ("5w 2 1", 6)
    play(state, "kill 5@1")
    assert (path(state), board(state)["reserve"]) == (". 2 1", [2, 5, 6])


def test_damage_short_of_a_wound_is_lost():
    state = position("path 5 | phase dare | total 4")
    play(state, "stop", "blank", "blank", "blank", "1", "stop")
    assert (path(state), board(state)["turn"]) == (". 5", 3)


def test_lasting_damage_stays_and_travels_with_its_soldier():
    state = position("path 5 | total 4", lasting_damage=True)
    play(state, "hit 5@1-4", "blank", "blank", "blank", "1 1", "stop")
    assert (path(state), notations(state)) == (". 5-4", {"wound 5@2", "done"})
    play(state, "wound 5@2", "hit 5@2-1")
    assert path(state) == ". 5w-1"


def test_only_the_top_of_a_stack_can_be_hurt():
    state = position("path 5/2/1w | total 9")
    assert notations(state) == {"kill 1@1", "done"}
    play(state, "kill 1@1")
    assert notations(state) == {"wound 2@1", "done"}


def test_the_garrison_climbs_its_ladder_one_swap_for_each_kill():
    state = position("path . | phase swap | kills 7")
    rungs = []
    while board(state)["phase"] == "swap":
        play(state, "swap")
        rungs.append("".join(map(str, board(state)["garrison"])))
    assert rungs == ["112", "122", "222", "225", "255", "555"]
    assert board(state)["reserve"] == [6, 6, 3]


def test_swaps_come_after_the_damage_and_one_not_taken_is_lost():
    state = position("path 2w 1w 1w | total 4")
    play(state, "kill 1@2", "kill 1@3")
    assert notations(state) == {"kill 2@1", "done"}
    play(state, "done", "swap")
    assert notations(state) == {"swap", "done"}
    play(state, "done")
    assert (board(state)["garrison"], board(state)["kills"]) == ([1, 1, 2], 0)


@pytest.mark.parametrize(("endless", "phase"), [(False, "throw"), (True, "swap")])
def test_a_swap_needs_its_coin_in_the_reserve(endless, phase):
    state = position("path 2 2 2 2 2 2 1w | total 1", endless_reserve=endless)
    play(state, "kill 1@7")
    assert board(state)["phase"] == phase


@pytest.mark.parametrize(("castle", "result"), [(5, (1.0, 0.0)), (6, (0.0, 1.0))])
@pytest.mark.parametrize("steps", [("1 5", "advance 5@5+1"), ("blank",) * 3])
def test_the_last_soldier_wins_only_by_razing_the_castle(castle, result, steps):
    state = position(f"turn 8 | path . . . . 5 | castle {castle}", length=5)
    play(state, *steps)
    assert state.result == result


def test_an_empty_path_wins_at_the_start_of_turn_eight_and_not_before():
    state = position("turn 6 | path . | phase fire")
    play(state, "blank", "blank", "blank", "blank")
    assert (state.result, board(state)["turn"]) == (None, 7)
    play(state, "blank")
    assert state.result == (0.0, 1.0)


def test_killing_the_last_soldier_wins_at_once_from_turn_eight():
    state = position("turn 8 | path 2w | total 9")
    play(state, "kill 2@1")
    assert state.result == (0.0, 1.0)
