"""Load a custom bot from an object, a class, or the name `package.module:Class`."""

import inspect
import os
import pkgutil
import re
from collections.abc import Iterable
from typing import Any

from librt.random import Random

from tablee.engine.bot import Bot
from tablee.engine.errors import IllegalMove, listed, quoted
from tablee.engine.game import Game
from tablee.engine.state import State, whole_number

BOTS_VARIABLE = "TABLEE_BOTS"


class CustomBot(Bot):
    """Wraps a custom bot, to hide other seats' secrets from it and to check its moves."""

    def __init__(self, game: Game[Any], player: Any, seed: object) -> None:
        super().__init__(game, seed)
        self.player = player

    def sit(self, seat: int, seed: int) -> None:
        self.streams[seat].seed(Random(seed).randrange(2**62))
        if hasattr(self.player, "sit"):
            self.player.sit(seat, seed)

    def pick(self, state: State, seat: int) -> int:
        if isinstance(self.player, Bot):
            self.player.deadline = self.deadline
        answer = self.player.choose(state.guess(seat, self.streams[seat]), seat)
        name = name_of(self.player)
        move = whole_number(answer, f"the move of {name}")
        legal = state.legal_moves(seat)
        if move not in legal:
            raise IllegalMove(f"{name} chose {quoted(move)}; seat {seat} may play: {listed(legal)}")
        return move


def name_of(bot_spec: object) -> str:
    if isinstance(bot_spec, str):
        return bot_spec.strip() if ":" in bot_spec else bot_spec.strip().lower()
    name = getattr(bot_spec, "name", None)
    if isinstance(name, str) and name:
        return name[:200]
    return str(getattr(bot_spec, "__name__", type(bot_spec).__name__))


def registered_bots() -> dict[str, str]:
    """Import paths by bot name. They are kept in the environment, which workers inherit."""
    pairs = (each.partition("=") for each in os.environ.get(BOTS_VARIABLE, "").split(",") if each)
    return {name: path for name, _, path in pairs}


def register_bots(assignments: Iterable[str]) -> None:
    """Offer each `NAME=package.module:Class` in every game, once it is known to load."""
    custom = registered_bots()
    for assignment in assignments:
        name, _, path = (part.strip() for part in assignment.partition("="))
        if not re.fullmatch(r"[\w-]{1,40}", name) or ":" not in path:
            raise ValueError(
                f"a bot is given as NAME=package.module:Class, not {quoted(assignment)}"
            )
        _import_bot(path)
        custom[name.lower()] = path
    os.environ[BOTS_VARIABLE] = ",".join(f"{name}={path}" for name, path in custom.items())


def load_custom_bot(bot_spec: object, game: Game[Any], seed: object = 0) -> Bot:
    """Make a bot from an import path, a class or an object, or raise ValueError."""
    if isinstance(bot_spec, str):
        bot_spec = _import_bot(bot_spec.strip())
    if isinstance(bot_spec, type):
        bot_spec = _instantiate(bot_spec, game, seed)
    if not callable(getattr(bot_spec, "choose", None)):
        raise ValueError(f"a bot is a name or has choose(state, seat), unlike {quoted(bot_spec)}")
    if isinstance(bot_spec, Bot):
        if bot_spec.game != game:
            raise ValueError(f"{name_of(bot_spec)} plays {bot_spec.game}, not {game}")
        if type(bot_spec).__module__.startswith("tablee."):
            return bot_spec
    return CustomBot(game, bot_spec, seed)


def _import_bot(name: str) -> object:
    try:
        return pkgutil.resolve_name(name)
    except Exception as failure:
        raise ValueError(f"cannot load the bot {quoted(name)}: {failure}") from failure


def _instantiate(kind: type, game: Game[Any], seed: object) -> object:
    """Call the class with no argument, with the game, or with the game and a seed, as it needs."""
    arguments: tuple[object, ...] = (game, seed)
    try:
        if not issubclass(kind, Bot):
            parameters = inspect.signature(kind).parameters.values()
            arguments = arguments[: sum(each.default is each.empty for each in parameters)]
        elif inspect.isfunction(kind.__init__):
            arguments = arguments[: len(inspect.signature(kind).parameters)]
        return kind(*arguments)
    except Exception as failure:
        raise ValueError(f"cannot make the bot {kind.__name__}: {failure}") from failure
