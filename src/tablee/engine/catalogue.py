"""Find the installed games, through the `tablee.games` entry points."""

import logging
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any, TypeVar, cast

from tablee.engine.errors import listed, mistake, quoted
from tablee.engine.game import Game

F = TypeVar("F", bound=Callable[..., object])

GROUP = "tablee.games"

log = logging.getLogger(__name__)


def once_a_game(function: F) -> F:
    """`functools.cache` for a function of a game's class, which mypy does not know to hash."""
    return cast(F, cache(function))


@cache
def _entries() -> dict[str, EntryPoint]:
    return {entry.name: entry for entry in entry_points(group=GROUP)}


def find(name: object) -> type[Game[Any]]:
    """A game's class. Only an installed entry point is ever imported."""
    entry = (
        _entries().get(name.strip().lower().replace("_", "-")) if isinstance(name, str) else None
    )
    if entry is None:
        raise ValueError(
            mistake("unknown_game", given=quoted(name), valid=listed(sorted(_entries())))
        )
    try:
        kind: type[Game[Any]] = entry.load()
    except Exception as failure:
        raise ValueError(f"the game {entry.name} cannot be loaded: {failure}") from failure
    return kind


@cache
def installed() -> tuple[type[Game[Any]], ...]:
    """Every game that loads, in shelf order. A broken plug-in does not take the others down."""
    kinds = []
    for name in _entries():
        try:
            kinds.append(find(name))
        except ValueError as failure:
            log.warning("%s", failure)
    return tuple(sorted(kinds, key=lambda kind: (kind.shelf, kind.name)))


def load(name: str, /, **options: object) -> Game[Any]:
    """A game by its name, with options by theirs."""
    return find(name)(options)


def load_unseated(name: str, options: Mapping[str, object]) -> Game[Any]:
    """A game for which no seats were named. `players` brings what that many seats would."""
    kind, players = find(name), options.get("players")
    implied = kind.options_for(players) if isinstance(players, int) else {}
    return kind({**implied, **options})


def load_for_seats(
    name: object, options: Mapping[str, object], seats: int, people: Sequence[bool] = ()
) -> Game[Any]:
    """A game whose number of players is set by who sits down. At a table, `people` says which
    seats are people's.
    """
    kind = find(name)
    low, high = kind.player_range
    if not low <= seats <= high:
        wanted = low if low == high else mistake("range", low=low, high=high)
        raise ValueError(mistake("players", game=kind.name, wanted=wanted, given=seats))
    implied = kind.options_for(seats) | (kind.options_for_people(people) if people else {})
    game = kind({**implied, **options})
    if game.players != seats:
        raise ValueError(
            mistake("players_by_options", game=kind.name, wanted=game.players, given=seats)
        )
    return game
