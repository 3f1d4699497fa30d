"""What the bots know before a game starts, loaded or worked out once."""

import json
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from tablee.engine.game import Game
from tablee.games.cyclades.bots.forecast import Forecast
from tablee.games.cyclades.bots.network import Network
from tablee.games.cyclades.options import CycladesOptions
from tablee.games.cyclades.rules.cards import CARDS
from tablee.games.cyclades.rules.terms import Terms

WEIGHTS = Path(__file__).with_name("weights.json")
"""Written by benchmarks/fit_cyclades.py."""
HASTE = {"metropolises missing": -0.6, "philosophers": 0.3, "kinds": 0.25, "athena": 0.15}
"""Added to the direct weights. Self-play learns to wait and spoil: it wins, but games drag."""


@cache
def fitted_network(hasty: bool) -> Network:
    fitted = json.loads(WEIGHTS.read_text("utf-8"))
    for feature, more in HASTE.items() if hasty else ():
        fitted["features"][feature][0] += more
    return Network(list(fitted["features"].values()), fitted["outputs"])


def forecast_for(game: Game[Any]) -> Forecast:
    return _forecast(game.options.die)


@lru_cache(maxsize=16)
def _forecast(die: tuple[int, ...]) -> Forecast:
    return Forecast(Terms(CycladesOptions.model_validate({"die": die}), CARDS, 1))


def hidden_gold_terms(game: Game[Any]) -> Terms:
    """Under these, no turn ends by itself for want of gold, so a search sees each to its end."""
    return Terms(game.options.model_copy(update={"open_gold": False}), CARDS, game.rules)
