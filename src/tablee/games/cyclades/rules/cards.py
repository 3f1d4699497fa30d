"""Every creature and hero, with its targets and its effect. `card.py` explains an entry.

A card's number is its place here, and moves hold that number: add new cards at the end.
"""

# Compiled with mypyc.

from typing import Final

from tablee.games.cyclades.rules import calling, creatures, figures, heroes, movement
from tablee.games.cyclades.rules.card import Card

_HEROES: Final = ("heroes",)


def _figure(name: str) -> Card:
    return Card(name, figures.any_island, figures.place_figure, figure=True)


def _hero(name: str) -> Card:
    return Card(name, heroes.list_homes, heroes.hire, hero=True, needs=_HEROES)


CARDS: Final[list[Card]] = [
    Card("satyr", creatures.enemies_with_philosophers, creatures.take_philosopher),
    Card("dryad", creatures.enemies_with_priests, creatures.take_priest),
    Card("griffin", creatures.any_enemy, creatures.take_half_the_gold),
    Card("fates", arrival=creatures.collect_income),
    Card("sphinx", creatures.own_pieces, creatures.sell, optional=True),
    Card("harpy", creatures.enemy_troops, creatures.remove_troop),
    Card("giant", creatures.any_building, creatures.destroy_building, optional=True),
    Card("cyclops", creatures.own_buildings, creatures.change_building, optional=True),
    Card("siren", creatures.lone_enemy_fleets, creatures.lure),
    Card("sylph", movement.list_sailings, movement.travel, creatures.grant_steps, optional=True),
    Card("pegasus", movement.list_flights, movement.travel, optional=True),
    Card("chimera", calling.discarded_creatures, calling.call_through_chimera),
    Card("kraken", figures.any_sea, figures.move_kraken),
    _figure("minotaur"),
    _figure("medusa"),
    _figure("chiron"),
    _figure("polyphemus"),
    Card("erinyes", creatures.placed_horns, creatures.steal_horn, optional=True, needs=_HEROES),
    Card("cerberus", figures.any_but_a_partners, figures.place_figure, figure=True, needs=_HEROES),
    Card("charon", calling.departed_heroes, calling.call_through_charon, needs=_HEROES),
    Card(
        "empusa", creatures.rich_necropolis, creatures.drain_necropolis, needs=("heroes", "hades")
    ),
    _hero("achilles"),
    _hero("midas"),
    _hero("ulysses"),
    _hero("hector"),
    _hero("penthesilea"),
    _hero("perseus"),
]
CREATURES: Final[tuple[str, ...]] = tuple([card.name for card in CARDS])
"""The names of all the cards, heroes too."""
