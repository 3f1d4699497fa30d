"""All that decides a batch's games: the game, who plays, the seed and the seating."""

import operator
import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from tablee.bots.guests import name_of
from tablee.engine.catalogue import load_for_seats
from tablee.engine.errors import quoted
from tablee.engine.game import Game
from tablee.engine.seeds import as_seed

MOST_GAMES = 10**9

T = TypeVar("T")


@dataclass(frozen=True)
class Plan:
    game: Game[Any]
    entrants: tuple[object, ...]
    seed: int
    rotate: bool = False
    records: bool = False
    """Each game comes back with its record."""
    studied: int = 0
    """The games up to this number come back with their figures, for a report."""

    @classmethod
    def of(cls, game: object, bots: object, seed: object, rotate: bool) -> "Plan":
        if isinstance(bots, str) or not isinstance(bots, Iterable):
            raise ValueError(f"bots is a list with one for each seat, not {quoted(bots)}")
        entrants = tuple(bots)
        if isinstance(game, str):
            game = load_for_seats(game, {}, len(entrants))
        if not isinstance(game, Game):
            raise ValueError(f"a batch needs a game from tablee.load, not {quoted(game)}")
        if len(entrants) != game.players:
            raise ValueError(
                f"this game of {game.name} takes {game.players} bots, not {len(entrants)}"
            )
        # A seed that nobody chose is kept short, to be typed again.
        chosen = secrets.randbelow(10**9) if seed is None else as_seed(seed)
        return cls(game, entrants, chosen, bool(rotate))

    @cached_property
    def names(self) -> list[str]:
        return [name_of(entrant) for entrant in self.entrants]

    @property
    def seatings(self) -> int:
        return len(self.entrants) if self.rotate else 1

    def seated(self, items: Sequence[T], number: int) -> list[T]:
        """Each seat's item in this game, from one for each bot. The bots move up a seat a game."""
        shift = -((number - 1) % self.seatings)
        return [*items[shift:], *items[:shift]]

    def stamp(self) -> dict[str, Any]:
        """What a record says of the batch that it comes from."""
        return {"seed": self.seed, "bots": self.names, "rotate": self.rotate}


def count_of(value: Any, name: str, most: int) -> int:
    try:
        count = 0 if isinstance(value, bool) else operator.index(value)
    except TypeError:
        count = 0
    if not 1 <= count <= most:
        raise ValueError(f"{name} must be from 1 to {most:,}, not {quoted(value)}")
    return count
