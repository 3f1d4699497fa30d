"""Each row of the network's weights belongs to a name, and each name says what is on the board."""

import json

import pytest

from tablee.games.tower_defense.bots.features import FACT_NAMES, MOST_FACTS, STAGE_NAMES, Features
from tablee.games.tower_defense.bots.network import (
    HEAVIEST,
    HIDDEN,
    MIDDLE,
    OUTPUT_NAMES,
    POINTS_GAINED,
    TURNS_TO_FALL,
    Network,
)
from tablee.games.tower_defense.bots.weights import checksum, read_weights, write_weights
from tests.games.tower_defense.scenes import position

TABLES = ("facts", "outputs")


def forecast(weights):
    network = Network(weights)
    lead = network.lead(position("turn 3 | path 5/2 . 1w").board)
    return lead, network.output(TURNS_TO_FALL), network.output(POINTS_GAINED)


def observed(text, **options):
    features = Features()
    features.observe(position(text, **options).board)
    return {FACT_NAMES[fact] for fact in features.listed()}, STAGE_NAMES[features.stage]


def test_the_stored_weights_fit_the_network_and_cannot_overflow_it():
    facts, outputs = (read_weights()[table] for table in TABLES)
    assert (sorted(facts), sorted(outputs)) == (sorted(FACT_NAMES), sorted(OUTPUT_NAMES))
    assert {len(row) for row in (facts | outputs).values()} == {HIDDEN}
    heaviest = max(abs(weight) for row in facts.values() for weight in row)
    assert heaviest <= HEAVIEST < MIDDLE / MOST_FACTS


def test_each_stored_row_is_under_the_name_that_it_was_fitted_for():
    assert checksum(read_weights()) == read_weights()["checksum"]


@pytest.mark.parametrize("table", TABLES)
def test_the_checksum_notices_two_names_that_trade_rows(table):
    rows = read_weights()[table]
    first, second, *_ = rows
    traded = read_weights() | {table: rows | {first: rows[second], second: rows[first]}}
    assert checksum(traded) != checksum(read_weights())


def test_the_order_of_the_entries_changes_nothing():
    backwards = {table: dict(reversed(read_weights()[table].items())) for table in TABLES}
    assert forecast(backwards) == forecast(read_weights())
    assert json.loads(write_weights(backwards)) == read_weights()


def test_weights_for_other_facts_are_refused_by_name():
    facts = dict(read_weights()["facts"])
    facts["keep points=8"] = facts.pop("castle points=8")
    with pytest.raises(ValueError, match="'castle points=8' is missing, 'keep points=8' is unk"):
        Network(read_weights() | {"facts": facts})


def test_the_names_of_an_attack():
    text = "turn 2 | thrown 1 | path . 5/2w . . 1m | castle 6 | garrison 1 1 2"
    facts, stage = observed(text)
    assert stage == "era=open side=attack"
    assert facts == {
        "soldier value=5 wounded=no distance=10",
        "soldier value=2 wounded=yes distance=10",
        "soldier value=1 wounded=no distance=7",
        "moved value=1 distance=7",
        "stack coins=5/2 distance=10",
        "blocks value=2 square=2",
        "blocks value=1 square=5",
        "margin points=2 entry=open",
        "razer distance=10 side=attack",
        # Killing 3 points' worth, 2 of them wounded, takes 4 damage: one full volley.
        "safety thirds=3 entry=open",
        "castle points=6",
        "garrison rung=1",
        # Of six coins each: three 1s, four 2s and five 5s.
        "reserve value=1 count=3",
        "reserve value=2 count=3",
        "reserve value=5 count=3",
        "hand turn=2",
        "entry turns_left=6 side=attack",
        "throws left=2",
        "pace throws=3 entry=open",
        "length squares=12",
        "attacker who=player",
    }


def test_the_names_of_a_defence_under_other_options():
    options = {"endless_reserve": True, "carry_always": True, "lasting_damage": True}
    facts, stage = observed("turn 9 | phase fire | path 5-3", mode="solo", **options)
    assert stage == "era=automatic side=defence"
    assert facts >= {
        "dents value=5 damage=3",
        "reserve value=2 count=endless",
        "entry turns_left=0 side=defence",
        "pace throws=3 entry=closed",
        "attacker who=horde",
        "carry_always",
        "lasting_damage",
    }


@pytest.mark.parametrize(("turn", "era"), [(4, "open"), (5, "closing"), (8, "closed")])
def test_the_era_follows_the_turns_left_for_entering(turn, era):
    assert observed(f"turn {turn}")[1] == f"era={era} side=attack"
