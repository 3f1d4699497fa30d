"""Someone's own bot: an object, a class, or the name `package.module:Class`."""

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

INVITED = "TABLEE_BOTS"


class Guest(Bot):
    """Someone's own bot. It is shown only what its seat imagines, and its move is checked."""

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


def name_of(entrant: object) -> str:
    if isinstance(entrant, str):
        return entrant.strip() if ":" in entrant else entrant.strip().lower()
    name = getattr(entrant, "name", None)
    if isinstance(name, str) and name:
        return name[:200]
    return str(getattr(entrant, "__name__", type(entrant).__name__))


def invited() -> dict[str, str]:
    """The guests that this process offers by name. Its workers inherit the variable."""
    pairs = (each.partition("=") for each in os.environ.get(INVITED, "").split(",") if each)
    return {name: path for name, _, path in pairs}


def invite(assignments: Iterable[str]) -> None:
    """Offer each `NAME=package.module:Class` in every game, once it is known to load."""
    guests = invited()
    for assignment in assignments:
        name, _, path = (part.strip() for part in assignment.partition("="))
        if not re.fullmatch(r"[\w-]{1,40}", name) or ":" not in path:
            raise ValueError(
                f"a bot is given as NAME=package.module:Class, not {quoted(assignment)}"
            )
        _imported(path)
        guests[name.lower()] = path
    os.environ[INVITED] = ",".join(f"{name}={path}" for name, path in guests.items())


def guest(entrant: object, game: Game[Any], seed: object = 0) -> Bot:
    """The bot that plays for an entrant, or a ValueError that says why none can."""
    if isinstance(entrant, str):
        entrant = _imported(entrant.strip())
    if isinstance(entrant, type):
        entrant = _instance(entrant, game, seed)
    if not callable(getattr(entrant, "choose", None)):
        raise ValueError(f"a bot is a name or has choose(state, seat), unlike {quoted(entrant)}")
    if isinstance(entrant, Bot):
        if entrant.game != game:
            raise ValueError(f"{name_of(entrant)} plays {entrant.game}, not {game}")
        if type(entrant).__module__.startswith("tablee."):
            return entrant
    return Guest(game, entrant, seed)


def _imported(name: str) -> object:
    try:
        return pkgutil.resolve_name(name)
    except Exception as failure:
        raise ValueError(f"cannot load the bot {quoted(name)}: {failure}") from failure


def _instance(kind: type, game: Game[Any], seed: object) -> object:
    """A class is given as many of the game and a seed as it requires."""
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
