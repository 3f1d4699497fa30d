"""The options, as the numbers that the rules read."""

# Compiled with mypyc.

from __future__ import annotations

from collections import Counter
from itertools import permutations, product
from typing import TYPE_CHECKING, final

from librt.vecs import vec
from mypy_extensions import i64

if TYPE_CHECKING:
    from tablee.games.cyclades.options import CycladesOptions


@final
class Terms:
    """With the outcomes of chance that follow from them."""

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
