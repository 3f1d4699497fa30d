"""What the bots know before a game starts, loaded or worked out once."""

import json
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypedDict, cast

from tablee.engine.game import Game
from tablee.games.cyclades.bots.features import describe
from tablee.games.cyclades.bots.forecast import Forecast
from tablee.games.cyclades.bots.network import Network, Sheet
from tablee.games.cyclades.bots.outlook import foresee
from tablee.games.cyclades.bots.survey import Survey
from tablee.games.cyclades.options import CycladesOptions
from tablee.games.cyclades.rules.board import Board
from tablee.games.cyclades.rules.cards import CARDS
from tablee.games.cyclades.rules.terms import Terms

WEIGHTS = Path(__file__).with_name("weights.json")
"""Written by benchmarks/fit_cyclades.py."""
HASTE = {"metropolises missing": -0.6, "philosophers": 0.3, "kinds": 0.25, "athena": 0.15}
"""Added to the direct weights. Self-play learns to wait and spoil: it wins, but games drag."""
DUEL = {"apollo": 0.5, "income": 1.1}
"""Added with two players, where the fit underrates Apollo: whoever always took him would win."""


class Fitted(TypedDict):
    """A feature's row holds a direct weight for each of `tables`, then the hidden units'."""

    outputs: list[float]
    features: dict[str, list[float]]


def tables(options: CycladesOptions) -> tuple[bool, ...]:
    """Which direct weights add up in a game: everyone's, two players', Titans' and teams'."""
    return True, options.players == 2, options.titans, options.teams


def named_features(board: Board, next_turn: int) -> list[dict[str, float]]:
    """For each seat."""
    survey = Survey(board, forecast_for(board.game))
    foresee(board, survey, next_turn)
    sheets = [Sheet(None) for _ in board.players]
    for seat, sheet in enumerate(sheets):
        describe(board, survey, seat, sheet)
    return [sheet.kept or {} for sheet in sheets]


def bind(game: Game[Any], fitted: Fitted, haste: float = 0.0) -> Network:
    """Each feature that this game has takes the weights that bear its name."""
    names = list(named_features(cast(Board, game.start()), 0)[0])
    if lacking := [name for name in names if name not in fitted["features"]]:
        raise ValueError(f"no weights for {lacking}: run benchmarks/fit_cyclades.py --resume")
    used, rows = tables(game.options), {}
    for name in names:
        row = fitted["features"][name]
        direct = haste * HASTE.get(name, 0.0)
        direct += DUEL.get(name, 0.0) if game.players == 2 else 0.0
        for weight, is_used in zip(row, used, strict=False):
            direct += weight * is_used
        rows[name] = [direct, *row[len(used) :]]
    return Network(names, rows, fitted["outputs"])


@cache
def fitted_weights() -> Fitted:
    return cast(Fitted, json.loads(WEIGHTS.read_text("utf-8")))


@lru_cache(maxsize=32)
def network_for(game: Game[Any], hasty: bool) -> Network:
    return bind(game, fitted_weights(), float(hasty))


def forecast_for(game: Game[Any]) -> Forecast:
    return _forecast(game.options.die)


@lru_cache(maxsize=16)
def _forecast(die: tuple[int, ...]) -> Forecast:
    return Forecast(Terms(CycladesOptions.model_validate({"die": die}), CARDS, 1))


@lru_cache(maxsize=16)
def hidden_gold_terms(game: Game[Any]) -> Terms:
    """Under these, no turn ends by itself for want of gold, so a search sees each to its end."""
    return Terms(game.options.model_copy(update={"open_gold": False}), CARDS, game.rules)
