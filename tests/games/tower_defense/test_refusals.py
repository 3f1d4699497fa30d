"""A move is either legal or refused with a reason, never both and never neither."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tablee
from tablee.engine.presenter import Reader
from tablee.engine.scene import Offer, Refusal
from tablee.games.tower_defense.rules import moves, turn
from tablee.games.tower_defense.rules.coins import VALUES
from tablee.games.tower_defense.rules.path import LONGEST, soldier_at
from tests.games.tower_defense.scenes import position, random_steps

SOLDIERS = [soldier_at(value, square + 1) for value in VALUES for square in range(LONGEST)]
# All that the notation can say.
EVERY_MOVE = [
    *(moves.DONE, moves.THROW, moves.STOP, moves.SWAP),
    *(moves.pair_move(moves.ENTER, soldier_at(value, n), n) for value in VALUES for n in VALUES),
    *(moves.pair_move(moves.ADVANCE, soldier, n) for soldier in SOLDIERS for n in VALUES),
    *(moves.pair_move(moves.CARRY, soldier, n) for soldier in SOLDIERS for n in VALUES),
    *(moves.hurt_move(soldier) for soldier in SOLDIERS),
    *(moves.dent_move(soldier, damage) for soldier in SOLDIERS for damage in range(1, 5)),
]
options = st.fixed_dictionaries(
    {
        "players": st.integers(1, 3),
        "length": st.integers(5, LONGEST),
        "last_entry": st.integers(1, 12),
        "endless_reserve": st.booleans(),
        "carry_always": st.booleans(),
        "lasting_damage": st.booleans(),
    }
)


def decisions(chosen, seed, one_in):
    """Some of those of a random game."""
    state, rng = tablee.load("tower-defense", **chosen).start(), random.Random(seed)
    for _ in random_steps(state, rng):
        if state.to_move and rng.randrange(one_in) == 0:
            yield state, state.to_move[0]


@given(options, st.integers())
def test_the_legal_moves_are_exactly_those_with_no_reason_for_refusal(chosen, seed):
    for state, seat in decisions(chosen, seed, one_in=3):
        allowed = [move for move in EVERY_MOVE if not turn.why_not(state.board, move)]
        assert sorted(allowed) == sorted(state.moves(seat))


@given(options, st.integers(), st.sampled_from(["en", "fr"]))
def test_each_square_starts_either_a_move_or_a_refusal_in_words(chosen, seed, lang):
    for state, seat in decisions(chosen, seed, one_in=8):
        gestures = list(state.game.presenter(Reader.of(state.game, seat, lang)).offers(state, seat))
        offers = [each for each in gestures if isinstance(each, Offer)]
        offered = {tuple(offer.picks[:depth]) for offer in offers for depth in (1, 2)}
        refused = {tuple(each.picks): each.reason for each in gestures if isinstance(each, Refusal)}
        assert sorted(offer.move for offer in offers) == sorted(state.moves(seat))
        assert not offered & refused.keys()
        assert all(reason and "refused." not in reason for reason in refused.values())
        for soldier in state.board.view()["soldiers"]:
            assert (f"square-{soldier['square']}-{state.index}",) in offered | refused.keys()


@pytest.mark.parametrize(
    ("scene", "chosen", "move", "reason"),
    [
        ("showing 1 5", {}, "advance 2@2+5", "unnamed"),
        ("showing 1 5", {}, "advance 1@3+1", "number"),
        ("showing 1 5", {}, "advance 5@1+1", "blocked"),
        ("showing 1 5", {}, "advance 5@9+1", "absent"),
        ("showing 1 5", {}, "carry 1@3+5", "nobody_to_carry"),
        ("showing 1 5", {}, "wound 1@3", "pair"),
        ("turn 8 | showing 1 5", {}, "enter 1@5", "closed"),
        ("path 1 1 1 | showing 1 5", {}, "enter 1@5", "exhausted"),
        ("path 5m | showing 1 5", {}, "advance 5@1+1", "moved"),
        ("path 5m/1m 1 | showing 1 5", {}, "carry 5@1+5", "moved"),
        ("path 5/1m | showing 1 5", {}, "carry 5@1+1", "pinned"),
        ("path 5/1 | showing 1 5", {"carry_always": True}, "advance 5@1+1", "must_carry"),
        ("total 4", {}, "wound 5@1", "tough"),
        ("path 5/1 | total 5", {}, "wound 5@1", "covered"),
        ("total 4", {}, "hit 5@1-1", "no_lasting_damage"),
        ("total 4", {"lasting_damage": True}, "hit 2@2-2", "would_hurt"),
    ],
)
def test_the_reason_is_the_rule_that_is_broken(scene, chosen, move, reason):
    state = position(scene, **chosen)
    named = {state.write_move(state.to_move[0], each): each for each in EVERY_MOVE}
    assert turn.why_not(state.board, named[move]) == reason
