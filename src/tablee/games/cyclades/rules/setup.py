"""What never changes in a game: its map and its options, as the numbers that the rules read."""

# Compiled with mypyc.

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from itertools import permutations, product
from typing import TYPE_CHECKING, final

from librt.vecs import vec
from mypy_extensions import i64

from tablee.games.cyclades.rules.sets import first, rest, set_of

if TYPE_CHECKING:
    from tablee.games.cyclades.archipelago import Archipelago
    from tablee.games.cyclades.options import CycladesOptions


@final
class Chart:
    """Sea spaces and islands are numbered apart, in the map's order."""

    def __init__(self, archipelago: Archipelago) -> None:
        self.sea_names: tuple[str, ...] = archipelago.seas
        self.isle_names: tuple[str, ...] = tuple(archipelago.islands)
        islands = list(archipelago.islands.values())
        spaces = [archipelago.spaces[name] for name in self.sea_names]
        self.all_seas: i64 = set_of(range(len(spaces)))
        self.all_isles: i64 = set_of(range(len(islands)))
        self.trade: i64 = self._seas([space.name for space in spaces if space.trade])
        self.around = vec[i64]([self._seas(space.neighbours) for space in spaces])
        self.coast = vec[i64]([self._seas(island.coast) for island in islands])
        self.shores = vec[i64](
            [
                set_of([isle for isle, island in enumerate(islands) if space.name in island.coast])
                for space in spaces
            ]
        )
        self.sites = vec[i64]([len(island.spaces) for island in islands])
        self.horns = vec[i64]([island.horns for island in islands])

    def _seas(self, names: Iterable[str]) -> i64:
        return set_of([self.sea_names.index(name) for name in names if name in self.sea_names])

    def next_to(self, seas: i64) -> i64:
        """The sea spaces that touch any of these."""
        return _union(self.around, seas)

    def coasts(self, isles: i64) -> i64:
        return _union(self.coast, isles)

    def touched_by(self, seas: i64) -> i64:
        """The islands that any of these spaces touches."""
        return _union(self.shores, seas)

    def place_name(self, place: i64, at_sea: bool) -> str:
        return self.sea_names[place] if at_sea else self.isle_names[place]


def _union(table: vec[i64], keys: i64) -> i64:
    union: i64 = 0
    while keys:
        union |= table[first(keys)]
        keys = rest(keys)
    return union


@final
class Terms:
    """The options, and the outcomes of chance that follow from them."""

    def __init__(self, options: CycladesOptions) -> None:
        self.markers: i64 = 2 if options.players == 2 else 1
        self.needed: i64 = options.metropolises or (3 if options.players == 2 else 2)
        self.open_gold: bool = options.open_gold
        self.slow_start: bool = options.slow_start
        self.temples_once: bool = options.temples_once
        self.building_price: i64 = options.building_price
        self.creature_prices = vec[i64](list(options.creature_prices))
        self.recruit_prices: list[list[int]] = [
            [0, *options.fleet_prices],
            [0, *options.troop_prices],
            [0, options.priest_price],
            [0, options.philosopher_price],
        ]
        """For each god, from the gift on."""
        seats = list(range(options.players)) * int(self.markers)
        self.orders: list[tuple[int, ...]] = sorted(set(permutations(seats)))
        self.die: tuple[int, ...] = tuple(options.die)
        rolls = sorted([roll_of(pair[0], pair[1]) for pair in product(self.die, self.die)])
        self.rolls = vec[i64](rolls)
        self.roll_chances: tuple[tuple[int, int], ...] = tuple(Counter(rolls).items())


def roll_of(attacker: i64, defender: i64) -> i64:
    """Both dice are one outcome, with a digit for each."""
    return attacker * 10 + defender


def faces_of(roll: i64) -> tuple[i64, i64]:
    return roll // 10, roll % 10
