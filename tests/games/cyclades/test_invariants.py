"""What holds at every step of any game, and in any position that can be read."""

import json
import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablee.games.cyclades import schema
from tablee.games.cyclades.notation.moves import action
from tablee.games.cyclades.refusals import refusals
from tablee.games.cyclades.rules.moves import STEP_NAMES
from tests.games.cyclades.playing import load, position

RULES = st.fixed_dictionaries(
    {
        "slow_start": st.booleans(),
        "temples_once": st.booleans(),
        "open_gold": st.booleans(),
        "gold": st.sampled_from([5, 30]),
    }
)


def step(state, rng):
    if not state.to_move:
        outcomes, weights = zip(*state.chances(), strict=True)
        return state.resolve(rng.choices(outcomes, weights)[0])
    return state.play(state.to_move[0], rng.choice(state.moves(state.to_move[0])))


def check_pieces(state):
    view = state.view(None)
    units = Counter()
    for letter, island in view["islands"].items():
        sites = len(state.game.archipelago.islands[letter].spaces)
        covered = len(island["buildings"]) + island["metropolis"] * min(2, sites)
        assert covered <= sites or view["step"] == "raze"
        assert island["troops"] >= 0
        units[island["owner"], "troops"] += island["troops"]
    for seat, count in view["fleets"].values():
        units[seat, "fleets"] += count
    if battle := view["battle"]:
        kind = "troops" if battle["place"] in view["islands"] else "fleets"
        units[battle["attacker"], kind] += battle["attackers"]
    for seat, player in enumerate(view["players"]):
        assert all(units[seat, kind] == player[kind] <= 8 for kind in ("troops", "fleets"))
        assert state.players[seat].counted == state.players[seat].gold >= 0
    assert sum(player.seas.bit_count() for player in state.players) == len(view["fleets"])
    assert view["kraken"] not in view["fleets"]


def check_refusals(state):
    """Nothing is both legal and refused."""
    legal = [action(state, move) for move in state.moves(state.to_move[0])]
    bare = {replace(each, amount=None, price=0) for each in legal}
    bare |= {replace(each, place=None) for each in bare}
    for refused in refusals(state):
        assert refused.reason in schema.REASONS
        assert replace(refused.action, price=0) not in bare


def check_step(state):
    """The schema names the step, and every verb that it offers."""
    described = re.findall(r"\w+", schema.STEPS[state.view(None)["step"]])
    if state.to_move:
        verbs = {action(state, move).verb for move in state.moves(state.to_move[0])}
        assert verbs <= set(described)
    else:
        assert described[0] == "Chance"


def test_the_schema_describes_every_step_and_no_other():
    assert sorted(schema.STEPS) == sorted(STEP_NAMES)


@pytest.mark.parametrize("players", [2, 3, 4, 5])
@settings(max_examples=5)
@given(RULES, st.integers(0, 2**32))
def test_random_games_keep_the_limits_and_end(players, rules, seed):
    state, rng = load(players=players, **rules).start(), Random(seed)
    for number in range(state.game.max_steps):
        for event in step(state, rng):
            assert json.loads(json.dumps(event.data)) == event.data
            assert event.data.keys() == set(schema.EVENTS[event.kind].split())
        check_pieces(state)
        if state.result is not None:
            break
        if number % 8 == 0 or state.view(None)["step"] not in ("bid", "act", "draw"):
            assert state.game.position(str(state)).view(0) == state.view(0)
            check_step(state)
            if state.to_move:
                check_refusals(state)
    assert sum(state.result) == pytest.approx(1)


@settings(max_examples=12)
@given(st.integers(0, 2**32))
def test_a_damaged_position_is_refused_or_can_be_played_on(seed):
    state, rng = load(gold=30).start(), Random(seed)
    texts = []
    while len(texts) < 150 and state.result is None:
        step(state, rng)
        texts.append(str(state).split(" | "))
    for _ in range(60):
        fields = {field.split()[0]: field for field in rng.choice(texts)}
        fields |= {field.split()[0]: field for field in rng.sample(rng.choice(texts), 2)}
        del fields[rng.choice(list(fields))]
        damaged = None
        with suppress(ValueError):
            damaged = state.game.position(" | ".join(fields.values()))
        for _ in range(20):
            if damaged is not None and damaged.result is None:
                step(damaged, rng)
                damaged.view(0)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("a 0 8", "seat 0 has more than 8 troops"),
        ("a 0 1 port temple", "island a has more buildings than sites"),
        ("fleets B1:0:1", "a sea space must be one of"),
        ("track harpy harpy -", "the card harpy twice"),
        ("bids ares:0:9", "seat 0 could not pay its bid"),
        ("turn ares", "nobody has ares"),
        ("g 0 1 port fortress temple university", "would have made a metropolis"),
        ("step over", "not over"),
    ],
)
def test_a_position_that_cannot_be_played_on_says_why(text, complaint):
    with pytest.raises(ValueError, match=complaint):
        position(text)
