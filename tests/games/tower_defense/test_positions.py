"""What holds in every position, and positions that are refused."""

import pickle
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tablee
from tests.games.tower_defense.scenes import board, notations, position, random_steps

VALUES = (1, 2, 5)
options = st.fixed_dictionaries(
    {
        "length": st.integers(5, 20),
        "throws": st.integers(1, 5),
        "last_entry": st.integers(1, 12),
        "carry_always": st.booleans(),
        "lasting_damage": st.booleans(),
    }
)


def pairs_by_hand(view, carry_always, last_entry):
    """Rules 8 to 11 and 15, worked out again from plain lists."""
    stacks = {}
    for soldier in view["soldiers"]:
        stacks.setdefault(soldier["square"], []).append(soldier)

    def fits(value, square):
        return all(value < other["value"] for other in stacks.get(square, []))

    moves = {"done"}
    for place, value in enumerate(view["showing"]):
        for number in view["showing"][:place] + view["showing"][place + 1 :]:
            in_reserve = view["reserve"][VALUES.index(value)]
            if view["turn"] <= last_entry and in_reserve and fits(value, number):
                moves.add(f"enter {value}@{number}")
            for soldier in view["soldiers"]:
                square = soldier["square"]
                if (
                    soldier["value"] != value
                    or soldier["moved"]
                    or not fits(value, square + number)
                ):
                    continue
                above = [other for other in stacks[square] if other["value"] < value]
                if not (above and carry_always):
                    moves.add(f"advance {value}@{square}+{number}")
                if above and not any(other["moved"] for other in above):
                    moves.add(f"carry {value}@{square}+{number}")
    return moves


@given(options, st.integers())
def test_the_pairs_offered_are_those_of_the_rules(chosen, seed):
    state = tablee.load("tower-defense", **chosen).start()
    for _ in random_steps(state, random.Random(seed)):
        if state.to_move == (0,):
            expected = pairs_by_hand(board(state), chosen["carry_always"], chosen["last_entry"])
            assert notations(state) == expected


@given(options, st.integers(1, 3), st.integers())
def test_no_coin_is_made_or_lost(chosen, players, seed):
    """A position's text leaves the reserve out, so reading it counts the thirty coins afresh."""
    game = tablee.load("tower-defense", players=players, **chosen)
    state = game.start()
    for step, _ in enumerate(random_steps(state, random.Random(seed))):
        if step % 5 == 0 or state.result:
            assert game.position(str(state)).view(None) == state.view(None)
        assert not state.to_move or len(state.moves(state.to_move[0])) > 1


def test_a_resignation_survives_pickling():
    state = position("showing 1 5")
    state.resign(0)
    twin = pickle.loads(pickle.dumps(state))
    assert (twin.result, twin.resigned, twin.to_move) == ((0.0, 1.0), 0, ())


def test_letter_case_and_spaces_do_not_count():
    assert str(position("\ufeff PATH  5W/2 \r\n Castle 3")) == str(position("path 5w/2 | castle 3"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("path 2/5", "only on a higher one"),
        ("path 2/2", "only on a higher one"),
        ("path 3", "a square is like"),
        ("path 5-2", "needs lasting_damage"),
        ("path" + " ." * 13, "has 12 squares, not 13"),
        ("path 1 1 1 1", "more than the ten coins of 1"),
        ("garrison 1 1 5", "garrison must be one of"),
        ("showing 5 5", "only the coins thrown"),
        ("showing 5", "offers no choice"),
        ("showing 7", "coins of 1, 2 and 5"),
        ("thrown 3", "thrown must be from 0 to 2"),
        ("phase fire | path 5m", "only in the attacker's turn"),
        ("phase throw | kills 1", "has no field kills"),
        ("phase razed", "is not razed"),
        ("castle 0 | phase fire", "play is over"),
        ("castle 2 | added 3", "added must be from 0 to 2"),
        ("turn 1 || turn 1", "this game has 1, not 2"),
    ],
)
def test_a_position_that_cannot_be_played_is_refused(text, cause):
    with pytest.raises(ValueError, match=cause):
        position(text)
