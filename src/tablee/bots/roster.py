"""The bots of a game, by name: its own, and the general ones for the levels that it leaves out."""

from functools import partial
from typing import Any

from tablee.bots.custom import load_custom_bot, registered_bots
from tablee.bots.search import SearchBot
from tablee.engine.bot import Bot, RandomBot
from tablee.engine.errors import listed, quoted
from tablee.engine.game import BotMaker, Game

EFFORTS = {"novice": 500, "skilled": 10_000, "master": 150_000}
"""The steps that the general search may play before a decision."""
LEVELS = ("random", *EFFORTS)


def roster(kind: type[Game[Any]]) -> dict[str, BotMaker]:
    general = {level: partial(SearchBot, effort=effort) for level, effort in EFFORTS.items()}
    custom = {name: partial(load_custom_bot, path) for name, path in registered_bots().items()}
    return {"random": RandomBot, **general, **kind.bots(), **custom}


def bot(name: str, game: Game[Any], seed: int | None = None) -> Bot:
    """A bot for this game. With no seed, its random streams start from the system's."""
    if not isinstance(game, Game):
        raise ValueError(f"a bot needs a game from tablee.load, not {quoted(game)}")
    makers = roster(type(game))
    maker = makers.get(name.strip().lower()) if isinstance(name, str) else None
    if maker is None:
        raise ValueError(f"unknown bot {quoted(name)}; {game.name} has: {listed(makers)}")
    return maker(game, seed)


def make_bot(bot_spec: object, game: Game[Any], seed: int | None = 0) -> Bot:
    """A built-in or custom bot. It may import a module, so never pass it input from HTTP."""
    if isinstance(bot_spec, str) and ":" not in bot_spec:
        return bot(bot_spec, game, seed)
    return load_custom_bot(bot_spec, game, seed)
