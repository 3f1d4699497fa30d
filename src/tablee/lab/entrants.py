"""Who plays in a batch: a game's bot by name, `package.module:Class`, or someone's own object."""

import inspect
import pkgutil
from typing import Any

from librt.random import Random

from tablee.bots.roster import bot
from tablee.engine.bot import Bot
from tablee.engine.errors import IllegalMove, listed, quoted
from tablee.engine.game import Game
from tablee.engine.state import State, whole_number


class Guest(Bot):
    """Someone's own bot. It is shown only what its seat imagines, and its move is checked."""

    def __init__(self, game: Game[Any], player: Any) -> None:
        super().__init__(game, 0)
        self.player = player

    def sit(self, seat: int, seed: int) -> None:
        self.streams[seat].seed(Random(seed).randrange(2**62))
        if hasattr(self.player, "sit"):
            self.player.sit(seat, seed)

    def pick(self, state: State, seat: int) -> int:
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


def seat_entrant(entrant: object, game: Game[Any]) -> Bot:
    """The bot that plays for an entrant, or a ValueError that says why none can."""
    if isinstance(entrant, str):
        if ":" not in entrant:
            return bot(entrant, game, 0)
        entrant = _imported(entrant.strip())
    if isinstance(entrant, type):
        entrant = _instance(entrant, game)
    if not callable(getattr(entrant, "choose", None)):
        raise ValueError(f"a bot is a name or has choose(state, seat), unlike {quoted(entrant)}")
    if isinstance(entrant, Bot):
        if entrant.game != game:
            raise ValueError(f"{name_of(entrant)} plays {entrant.game}, not {game}")
        if type(entrant).__module__.startswith("tablee."):
            return entrant
    return Guest(game, entrant)


def _imported(name: str) -> object:
    try:
        return pkgutil.resolve_name(name)
    except Exception as failure:
        raise ValueError(f"cannot load the bot {quoted(name)}: {failure}") from failure


def _instance(kind: type, game: Game[Any]) -> object:
    """A class is given as many of the game and a seed as it requires."""
    arguments: tuple[object, ...] = (game, 0)
    try:
        if not issubclass(kind, Bot):
            parameters = inspect.signature(kind).parameters.values()
            arguments = arguments[: sum(each.default is each.empty for each in parameters)]
        elif inspect.isfunction(kind.__init__):
            arguments = arguments[: len(inspect.signature(kind).parameters)]
        return kind(*arguments)
    except Exception as failure:
        raise ValueError(f"cannot make the bot {kind.__name__}: {failure}") from failure
