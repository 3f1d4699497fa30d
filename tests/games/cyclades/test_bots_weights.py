"""Each feature is scored with the weights that bear its name, wherever they stand in the file."""

import pytest

from tablee.games.cyclades.bots.evaluation import Judge
from tablee.games.cyclades.bots.knowledge import (
    bind,
    fitted_weights,
    forecast_for,
    named_features,
)
from tablee.games.cyclades.bots.outlook import foresee
from tablee.games.cyclades.bots.survey import Survey
from tests.games.cyclades.playing import load, position

EVERYTHING = {"players": 4, "titans": True, "teams": True, "hades": True, "heroes": True}
SCENE = "a 0 2 titan midas temple | b 0 1 metropolis | c 1 1 | j 2 1 | l 3 1 | priests 3 0 0 0"


def score(state, fitted):
    judge = Judge(bind(state.game, fitted), forecast_for(state.game))
    survey = Survey(state, judge.forecast)
    foresee(state, survey, 0)
    return judge.score(state, survey, 0)


def test_each_feature_meets_the_weights_of_its_own_name():
    """With one weight of 1 and all others 0, the score is that feature. Two swapped would show."""
    state = position(SCENE, **EVERYTHING)
    features = named_features(state, 0)[0]
    for name, value in features.items():
        rows = {each: [float(each == name), 0, 0, 0] for each in sorted(features)}
        assert score(state, {"outputs": [], "features": rows}) == pytest.approx(value), name


def test_the_order_of_the_file_does_not_matter_and_its_names_do():
    state, fitted = position(SCENE, **EVERYTHING), fitted_weights()
    rows = fitted["features"]
    backwards = dict(reversed(rows.items()))
    swapped = rows | {"priests": rows["philosophers"], "philosophers": rows["priests"]}
    assert score(state, fitted | {"features": backwards}) == score(state, fitted)
    assert score(state, fitted | {"features": swapped}) != score(state, fitted)


def test_features_hold_what_their_names_say():
    features = named_features(position(SCENE, **EVERYTHING), 0)[0]
    expected = {"priests": 3 / 2, "philosophers": 0, "kinds": 1 / 2, "troops": 5 / 3}
    expected |= {"titans": 1 / 2, "midas": 1, "achilles": 0, "one missing": 0, "temples": 2 / 2}
    assert {name: features[name] for name in expected} == pytest.approx(expected)


def test_the_file_has_weights_for_every_feature_and_no_other():
    game, fitted = load(**EVERYTHING), fitted_weights()
    assert set(named_features(game.start(), 0)[0]) == set(fitted["features"])
    lacking = {name: row for name, row in fitted["features"].items() if name != "purse"}
    with pytest.raises(ValueError, match=r"no weights for \['purse'\]"):
        bind(game, fitted | {"features": lacking})
