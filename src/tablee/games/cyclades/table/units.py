"""An army as the table shows it: groups of like pieces."""

from collections import Counter
from collections.abc import Sequence

from tablee.games.cyclades.rules.box import FIRST_HERO, UNITS

HEROES = UNITS[FIRST_HERO:]
TOLD_BY_THEIR_CARD = ("sylph", "chimera", "sphinx", "charon", *HEROES)
"""No single target says what these are for."""

Group = tuple[str, int]
"""A piece (troop, fleet, undead_troop, undead_fleet, titan or a hero), and how many."""


def piece_of(unit: str, at_sea: bool) -> str:
    """The rules have one name for the undead, who are drawn as troops or as fleets."""
    if unit == "undead":
        return "undead_fleet" if at_sea else "undead_troop"
    return unit


def groups_of(at_sea: bool, count: int, special: Sequence[str] = ()) -> list[Group]:
    """The ordinary units first. None is empty."""
    ordinary = [("fleet" if at_sea else "troop", count)] if count else []
    return ordinary + [(piece_of(unit, at_sea), n) for unit, n in Counter(special).items()]


def is_all_undead(count: int, special: Sequence[str]) -> bool:
    return not count and set(special) == {"undead"}
