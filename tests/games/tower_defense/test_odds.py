"""The garrison's exact odds."""

from fractions import Fraction
from itertools import product

import pytest

from tablee.engine.validation import validated
from tablee.games.tower_defense import TowerDefense, odds

GARRISONS = [(1, 1, 1), (1, 1, 2), (1, 2, 2), (2, 2, 2), (2, 2, 5), (2, 5, 5), (5, 5, 5)]


def ask(**query):
    declared = TowerDefense.odds()
    return declared.answer(validated(declared.query, query))


def test_the_figures_of_the_first_garrison():
    answer = ask(garrison=[1, 1, 1], need=2)
    assert (round(answer["mean"], 4), answer["stop_at"]) == (3.9844, 12)
    assert odds.chance_of([1, 1, 1], 2) == Fraction(53, 64) == answer["chance"]


@pytest.mark.parametrize("garrison", GARRISONS)
def test_no_way_of_stopping_beats_the_mean(garrison):
    """Backward induction over every total, with no threshold assumed."""
    falls = [sum(each) for each in product(*[(0, value) for value in garrison])]
    best = {total: total for total in range(200, 216)}
    for total in reversed(range(200)):
        again = (total + falls[-1] + sum(best[total + fall] for fall in falls[1:-1])) / 8
        best[total] = max(total, again)
    assert ask(garrison=garrison)["mean"] == pytest.approx(best[0])
    # A throw gains half the garrison on average, and risks an eighth of the total.
    assert ask(garrison=garrison)["stop_at"] == 4 * sum(garrison)


def test_the_chance_from_a_total_under_way():
    assert odds.chance_of([2, 2, 5], 7, total=6) == Fraction(7, 8)
    assert odds.chance_of([2, 2, 5], 7, total=7) == 1


@pytest.mark.parametrize(
    ("query", "cause"),
    [({"garrison": [1, 1, 5]}, "garrison must be 1,1,1 or"), ({"need": 0}, "need must be from 1")],
)
def test_a_wrong_query_is_refused(query, cause):
    with pytest.raises(ValueError, match=cause):
        ask(**query)
