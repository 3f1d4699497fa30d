"""What one player has, and what stands on one island."""

# Compiled with mypyc.

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from tablee.games.cyclades.rules.box import BUILDINGS, KINDS, METROPOLIS_SITES, NONE
from tablee.games.cyclades.rules.sets import only

_BITS: Final = 8  # Buildings are counted in one byte for each kind, so islands add up.


def how_many(buildings: i64, kind: i64) -> i64:
    return buildings >> (kind * _BITS) & 255


def one(kind: i64) -> i64:
    return 1 << (kind * _BITS)


def complete_sets(buildings: i64) -> i64:
    sets = how_many(buildings, 0)
    for kind in range(1, KINDS):
        sets = min(sets, how_many(buildings, kind))
    return sets


def kinds_built(buildings: i64) -> int:
    kinds = 0
    for kind in range(i64(KINDS)):
        if how_many(buildings, kind):
            kinds |= only(kind)
    return kinds


@final
class Player:
    def __init__(self) -> None:
        self.gold: i64 = 0
        self.counted: i64 = 0
        """The gold that the table has seen come and go."""
        self.priests: i64 = 0
        self.philosophers: i64 = 0
        self.army: i64 = 0
        """All its units on islands, as `navy` is all those at sea. Attackers are in neither."""
        self.navy: i64 = 0
        self.isles = 0
        self.seas = 0
        self.buildings: i64 = 0
        self.metropolises: i64 = 0
        self.temples_used: i64 = 0

    def earn(self, gold: i64) -> None:
        self.gold += gold
        self.counted += gold

    def pay(self, gold: i64) -> None:
        self.gold -= gold
        self.counted = max(self.counted - gold, 0)

    def copy(self) -> Player:
        twin = Player()
        twin.gold = self.gold
        twin.counted = self.counted
        twin.priests = self.priests
        twin.philosophers = self.philosophers
        twin.army = self.army
        twin.navy = self.navy
        twin.isles = self.isles
        twin.seas = self.seas
        twin.buildings = self.buildings
        twin.metropolises = self.metropolises
        twin.temples_used = self.temples_used
        return twin


@final
class Isle:
    def __init__(self, sites: i64, horns: i64) -> None:
        self.sites = sites
        self.horns = horns
        self.owner: i64 = NONE
        self.army: i64 = 0
        self.buildings: i64 = 0
        self.metropolis = False
        self.necropolis = False
        self.figure: i64 = NONE
        self.caller: i64 = NONE

    def count(self, kind: i64) -> i64:
        return how_many(self.buildings, kind)

    def strength(self, kind: i64) -> i64:
        """A metropolis counts as a port, a fortress and a temple (rule 26)."""
        return self.count(kind) + (1 if self.metropolis else 0)

    def is_site_taken(self) -> bool:
        """Its metropolis site is taken (rules 26 and 39)."""
        return self.metropolis or self.necropolis

    def building_sites(self) -> i64:
        return max(self.sites - METROPOLIS_SITES, 0) if self.is_site_taken() else self.sites

    def free_sites(self) -> i64:
        """Below zero while a new metropolis leaves buildings without room."""
        free = self.building_sites()
        for kind in range(KINDS):
            free -= self.count(kind)
        return free

    def building_names(self) -> list[str]:
        return [BUILDINGS[kind] for kind in range(KINDS) for _ in range(self.count(kind))]

    def copy(self) -> Isle:
        twin = Isle(self.sites, self.horns)
        twin.owner = self.owner
        twin.army = self.army
        twin.buildings = self.buildings
        twin.metropolis = self.metropolis
        twin.necropolis = self.necropolis
        twin.figure = self.figure
        twin.caller = self.caller
        return twin
