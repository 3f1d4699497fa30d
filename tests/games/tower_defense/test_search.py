"""The network's packed sums and the search's short cuts give what the long way would."""

import random

import pytest

import tablee
from tablee.games.tower_defense.bots.features import FACT_NAMES, STAGE_NAMES
from tablee.games.tower_defense.bots.network import HEAVIEST, HIDDEN, OUTPUT_NAMES, UNIT, Network
from tablee.games.tower_defense.bots.search import Search
from tablee.games.tower_defense.bots.weights import read_weights
from tests.games.tower_defense.scenes import position, random_steps


def by_hand(weights, features):
    rows = [weights["facts"][FACT_NAMES[fact]] for fact in features.listed()]
    sums = map(sum, zip(*rows, strict=True))
    outputs = weights["outputs"][f"lead {STAGE_NAMES[features.stage]}"]
    return sum(max(each, 0) * weight for each, weight in zip(sums, outputs, strict=True)) * UNIT**2


@pytest.mark.parametrize("options", tablee.load("tower-defense").samples)
def test_packed_sums_are_the_plain_ones(options):
    state, network = tablee.load("tower-defense", **options).start(), Network(read_weights())
    for _ in random_steps(state, random.Random(1)):
        assert network.lead(state.board) == by_hand(read_weights(), network.features)


@pytest.mark.parametrize("weight", [-HEAVIEST, HEAVIEST])
def test_the_fullest_path_stays_within_the_lanes(weight):
    path = "5w-4m/2w-1m/1wm " * 20
    board = position(f"path {path}", length=20, endless_reserve=True, lasting_damage=True).board
    row = [weight, -weight] * (HIDDEN // 2)
    weights = {
        "facts": dict.fromkeys(FACT_NAMES, row),
        "outputs": dict.fromkeys(OUTPUT_NAMES, tuple(range(HIDDEN))),
    }
    network = Network(weights)
    assert network.lead(board) == by_hand(weights, network.features)


@pytest.mark.parametrize(
    "text",
    [
        "turn 2 | path 5 2 . 1",
        "turn 3 | thrown 2 | path . 2 . . 5/1 . . . . . . 5w | castle 5",
        "turn 9 | thrown 1 | path . . . . . . . . . 2 . 1 | castle 2",
    ],
)
def test_one_search_of_the_fullest_throw_stands_for_a_search_of_each(text):
    state, search = position(text), Search(Network(read_weights()), 100)
    expected = 0.0
    for outcome, ways in state.chances():
        fallen = state.copy()
        fallen.resolve(outcome)
        expected += search.chance(fallen.board) * ways / state.ticket_count()
    assert search.foresee(state.board) == pytest.approx(expected)
