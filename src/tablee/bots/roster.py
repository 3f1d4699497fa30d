"""The bots of a game, by name: its own, and the general ones for the levels that it leaves out."""

from typing import Any

from tablee.engine.bot import Bot, RandomBot
from tablee.engine.errors import listed, quoted
from tablee.engine.game import BotMaker, Game


def roster(kind: type[Game[Any]]) -> dict[str, BotMaker]:
    return {"random": RandomBot, **kind.bots()}


def bot(name: str, game: Game[Any], seed: int | None = None) -> Bot:
    """A bot for this game. With no seed, its random streams start from the system's."""
    if not isinstance(game, Game):
        raise ValueError(f"a bot needs a game from tablee.load, not {quoted(game)}")
    makers = roster(type(game))
    maker = makers.get(name.strip().lower()) if isinstance(name, str) else None
    if maker is None:
        raise ValueError(f"unknown bot {quoted(name)}; {game.name} has: {listed(makers)}")
    return maker(game, seed)
