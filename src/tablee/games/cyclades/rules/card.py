"""What one entry of the table of cards holds. The table is in `cards.py`."""

# Compiled with mypyc.

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, final

from mypy_extensions import i64

if TYPE_CHECKING:
    from tablee.games.cyclades.rules.board import Board
    from tablee.games.cyclades.rules.menu import Menu


@final
class Card:
    """A creature or a hero.

    When it is called, `arrival` happens. Then `targets` lists the caller's moves and `effect`
    plays the one chosen. A card with no `targets` has done after its arrival.

    It is `optional` if it could only hurt a player who called it just to deny it (rule 31).
    A `figure` or a `hero` keeps its card while it is on the board. It is in the deck when all
    the options that it `needs` are on, in games of the rules version `since` or a later one.
    """

    def __init__(
        self,
        name: str,
        targets: Callable[[Board, Menu], None] | None = None,
        effect: Callable[[Board, i64], None] | None = None,
        arrival: Callable[[Board], None] | None = None,
        optional: bool = False,
        figure: bool = False,
        hero: bool = False,
        needs: tuple[str, ...] = (),
        since: int = 1,
    ) -> None:
        self.name = name
        self.targets = targets
        self.effect = effect
        self.arrival = arrival
        self.optional = optional
        self.figure = figure
        self.hero = hero
        self.needs = needs
        self.since = since
