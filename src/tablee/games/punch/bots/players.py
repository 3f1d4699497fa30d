"""Bots for either side. They weigh one turn at a time, on what their characters have seen."""

from functools import partial
from typing import Any

from librt.random import Random

from tablee.engine.bot import Bot
from tablee.engine.game import BotMaker, Game
from tablee.engine.state import State
from tablee.games.punch.bots.judgement import weigh
from tablee.games.punch.bots.style import STYLES, Style
from tablee.games.punch.rules import flow
from tablee.games.punch.rules.world import World


class Tactician(Bot):
    def __init__(self, style: Style, game: Game[Any], seed: object = None) -> None:
        super().__init__(game, seed)
        self.style = style

    def pick(self, state: State, seat: int) -> int:
        """A turn is weighed without asking whether it has one move only, which lists them all."""
        assert isinstance(state, World)
        if flow.phase(state) != "turn":
            return super().pick(state, seat)
        return self.decide(state.guess(seat, self.streams[seat]), seat, self.streams[seat])

    def decide(self, known: State, seat: int, rng: Random) -> int:
        assert isinstance(known, World)
        worth = weigh(known, seat, self.style)
        return max(worth, key=lambda move: worth[move] + self.style.whim * rng.random())


BOTS: dict[str, BotMaker] = {name: partial(Tactician, style) for name, style in STYLES.items()}
