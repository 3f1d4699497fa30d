"""Coasts are worn from any map's hexagons, and the pieces have dry land to stand on."""

import math
from itertools import combinations

import pytest

import tablee
from tablee.games.cyclades.archipelago import built_in
from tablee.games.cyclades.table.chart import Chart
from tablee.games.cyclades.table.coast import outlines

# One island is a horseshoe round a bay, and the other a single rock.
ODD_MAP = {
    "rows": [". . . .", ". a a . .", ". a . . b .", ". a a . .", ". . . ."],
    "islands": {"a": "Thera <&>", "b": "Anafi"},
    "starts": [[{"islands": ["a"], "fleets": ["A1"]}, {"islands": ["b"], "fleets": ["E4"]}]],
}


def odd_game():
    return tablee.load("cyclades", players=2, metropolises=1, map=ODD_MAP)


def test_a_map_of_ones_own_is_drawn_the_same_each_time():
    assert Chart(odd_game().archipelago).ground == Chart(odd_game().archipelago).ground
    game = odd_game()
    assert ">Thera &lt;&amp;&gt;</text>" in game.picture(game.start())


def test_an_outline_has_the_sides_that_no_two_spaces_share():
    archipelago = odd_game().archipelago
    rings = {
        letter: [len(ring) for ring in outlines(archipelago.spaces[name] for name in island.spaces)]
        for letter, island in archipelago.islands.items()
    }
    # Five hexagons in a chain share four sides.
    assert rings == {"a": [5 * 6 - 4 * 2], "b": [6]}


@pytest.mark.parametrize("players", [3, 4, 5])
def test_pieces_stand_on_their_own_island_and_apart(players):
    chart = Chart(built_in(players))
    for letter, island in chart.archipelago.islands.items():
        plan = chart.plans[letter]
        spots = [*plan.sites, plan.garrison, plan.horns]
        assert len(plan.sites) == len(island.spaces)
        for spot in spots:
            nearest = min(chart.centres, key=lambda name: math.dist(chart.centres[name], spot))
            assert nearest in island.spaces
        assert min(math.dist(*pair) for pair in combinations(spots, 2)) > 30
