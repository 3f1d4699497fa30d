"""What the bots know before a game starts, loaded or worked out once."""

import json
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from tablee.engine.game import Game
from tablee.games.cyclades.bots.forecast import Forecast
from tablee.games.cyclades.bots.network import Network
from tablee.games.cyclades.game import CycladesOptions
from tablee.games.cyclades.rules.setup import Terms

WEIGHTS = Path(__file__).with_name("weights.json")
"""Written by benchmarks/fit_cyclades.py."""


@cache
def fitted_network() -> Network:
    fitted = json.loads(WEIGHTS.read_text("utf-8"))
    return Network(list(fitted["features"].values()), fitted["outputs"])


def forecast_for(game: Game[Any]) -> Forecast:
    return _forecast(game.options.die)


@lru_cache(maxsize=16)
def _forecast(die: tuple[int, ...]) -> Forecast:
    return Forecast(Terms(CycladesOptions.model_validate({"die": die})))


def hidden_gold_terms(game: Game[Any]) -> Terms:
    """Under these, no turn ends by itself for want of gold, so a search sees each to its end."""
    return Terms(game.options.model_copy(update={"open_gold": False}))
