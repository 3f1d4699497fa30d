"""The options, as the numbers that the rules read."""

# Compiled with mypyc.

from __future__ import annotations

from collections import Counter
from itertools import permutations, product
from typing import TYPE_CHECKING, final

from librt.vecs import vec
from mypy_extensions import i64

from tablee.games.cyclades.rules import box
from tablee.games.cyclades.rules.card import Card
from tablee.games.cyclades.rules.sets import set_of

if TYPE_CHECKING:
    from tablee.games.cyclades.options import CycladesOptions


@final
class Terms:
    """With the outcomes of chance that follow from them."""

    def __init__(self, options: CycladesOptions, cards: list[Card], rules: int) -> None:
        players = options.players
        self.markers: i64 = 2 if players == 2 else 1
        self.needed: i64 = options.needed
        self.open_gold: bool = options.open_gold
        self.slow_start: bool = options.slow_start
        self.temples_once: bool = options.temples_once
        self.free_placement: bool = options.free_placement
        self.hades: bool = options.hades
        self.heroes: bool = options.heroes
        self.titans: bool = options.titans
        self.teams: bool = options.teams
        across = players // 2 if options.teams else 0
        self.allies = [set_of((seat, (seat + across) % players)) for seat in range(players)]
        """For each seat: itself, and its partner if it has one (rule 52)."""

        self.building_price: i64 = options.building_price
        self.creature_prices = vec[i64](list(options.creature_prices))
        prices = {
            box.POSEIDON: options.fleet_prices,
            box.ARES: options.troop_prices,
            box.ZEUS: (options.priest_price,),
            box.ATHENA: (options.philosopher_price,),
            box.HADES: box.UNDEAD_PRICES,
            box.KRONOS: (box.TITAN_PRICE,),
        }
        self.recruit_prices: list[list[int]] = [
            [0, *prices[god]] if god in prices else [] for god in range(len(box.GODS))
        ]
        """For each god, from the gift on."""

        self.cards = cards
        self.deck = set_of([at for at, card in enumerate(cards) if _is_used(card, options, rules)])
        self.hero_cards = set_of([at for at, card in enumerate(cards) if card.hero])

        gods = [box.POSEIDON, box.ARES, box.ZEUS, box.ATHENA] + [box.KRONOS] * options.titans
        self.columns: list[tuple[int, ...]] = list(permutations(gods))
        self.columns_led_by: list[dict[int, list[int]]] = [{} for _ in range(len(gods) + 1)]
        """By how many gods lead, and the set that they come from. `column.py` fills it."""
        seats = list(range(players)) * (1 if options.free_placement else int(self.markers))
        self.orders: list[tuple[int, ...]] = sorted(set(permutations(seats)))
        self.die: tuple[int, ...] = tuple(options.die)
        self.faces = vec[i64](sorted(self.die))
        self.face_chances: tuple[tuple[int, int], ...] = tuple(Counter(sorted(self.die)).items())
        rolls = sorted([roll_of(pair[0], pair[1]) for pair in product(self.die, self.die)])
        self.rolls = vec[i64](rolls)
        self.roll_chances: tuple[tuple[int, int], ...] = tuple(Counter(rolls).items())


def _is_used(card: Card, options: CycladesOptions, rules: int) -> bool:
    is_wanted = card.since <= rules and card.name not in options.without
    return is_wanted and all(getattr(options, name) for name in card.needs)


def roll_of(attacker: i64, defender: i64) -> i64:
    """Both dice are one outcome, with a digit for each."""
    return attacker * 10 + defender


def faces_of(roll: i64) -> tuple[i64, i64]:
    return roll // 10, roll % 10
