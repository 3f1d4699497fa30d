"""Coasts are worn from any map's hexagons, and the pieces have dry land to stand on."""

import math
from functools import cache
from itertools import combinations
from xml.etree import ElementTree

import pytest

import tablee
from tablee.games.cyclades.archipelago import Archipelago, MapFile, built_in
from tablee.games.cyclades.table.chart import Chart
from tablee.games.cyclades.table.coast import outlines, pairs

# One island is a horseshoe round a bay, and the other a single rock.
ODD_MAP = {
    "rows": [". . . .", ". a a . .", ". a . . b .", ". a a . .", ". . . ."],
    "islands": {"a": "Thera <&>", "b": "Anafi"},
    "starts": [[{"islands": ["a"], "fleets": ["A1"]}, {"islands": ["b"], "fleets": ["E4"]}]],
}

# Oia rings Fira, and borders Kamari.
ENCLAVE = {
    "rows": ["2 . . .", ". a a . 3", ". a b a c .", ". a a c .", "$ . . d"],
    "islands": {"a": "Oia", "b": "Fira", "c": "Kamari", "d": "Akrotiri by the red sand"},
    "starts": [[{"islands": ["a"], "fleets": ["A1"]}, {"islands": ["c"], "fleets": ["B5"]}]],
}


@cache
def divided(name):
    if name == "enclave":
        return Chart(Archipelago(MapFile(**ENCLAVE)))
    return Chart(built_in({"small": 4, "large": 6}[name], titans=True))


def is_inside(point, rings):
    x, y = point
    sides = [side for ring in rings for side in pairs(ring) if (side[0][1] > y) != (side[1][1] > y)]
    return sum(x0 + (x1 - x0) * (y - y0) / (y1 - y0) > x for (x0, y0), (x1, y1) in sides) % 2 == 1


def area(rings):
    return sum(x0 * y1 - x1 * y0 for ring in rings for (x0, y0), (x1, y1) in pairs(ring)) / 2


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
def test_pieces_stand_on_their_own_island(players):
    chart = Chart(built_in(players))
    for letter, island in chart.archipelago.islands.items():
        plan = chart.plans[letter]
        assert len(plan.sites) == len(island.spaces)
        for box in [*plan.sites, *plan.posts, plan.horns]:
            # A cape reaches a little beyond the island's hexagons.
            assert min(math.dist(chart.centres[name], box[:2]) for name in island.spaces) < 62


@pytest.mark.parametrize("name", ["small", "large", "enclave"])
def test_territories_fill_their_coastline_and_meet_their_neighbours_only(name):
    chart = divided(name)
    assert chart.great_islands
    for land in chart.great_islands:
        assert sum(map(area, land.outlines.values())) == pytest.approx(area(land.coast))
        sides = {
            letter: {
                frozenset(side) for ring in rings for side in pairs(ring) if len(set(side)) > 1
            }
            for letter, rings in land.outlines.items()
        }
        for one, other in combinations(sides, 2):
            border = sum(math.dist(*side) for side in sides[one] & sides[other])
            is_neighbour = other in chart.archipelago.islands[one].neighbours
            assert border > 25 if is_neighbour else border == 0


@pytest.mark.parametrize("name", ["small", "large", "enclave"])
def test_what_a_territory_holds_is_within_its_borders(name):
    chart = divided(name)
    for land in chart.great_islands:
        for letter, rings in land.outlines.items():
            plan, spaces = chart.plans[letter], chart.archipelago.islands[letter].spaces
            assert len(plan.sites) == len(spaces)
            assert all(is_inside(box[:2], rings) for box in plan.boxes)


@pytest.mark.parametrize("name", ["small", "large", "enclave"])
def test_boxes_stay_on_the_map_apart_and_large_enough_to_read(name):
    chart = divided(name)
    width, height = chart.size
    boxes = [box for plan in chart.plans.values() for box in plan.boxes]
    for x, y, across, down in boxes:
        assert across / 2 <= x <= width - across / 2 and down / 2 <= y <= height - down / 2
    for one, other in combinations(boxes, 2):
        apart = abs(one.x - other.x) >= (one.width + other.width) / 2
        assert apart or abs(one.y - other.y) >= (one.height + other.height) / 2
    if name != "enclave":
        assert all(
            plan.name.height >= 24 <= plan.posts[0].width / 2 for plan in chart.plans.values()
        )


def test_each_territory_is_a_target_and_rich_seas_show_their_horns():
    game = tablee.load("cyclades", players=2, metropolises=1, map=ENCLAVE)
    picture = ElementTree.fromstring(game.picture(game.start()))
    drawn = {
        target.get("data-target"): [part.get("href") for part in target.iter() if part.get("href")]
        for target in picture.iterfind(".//*[@data-target]")
    }
    shapes = {drawn[letter][0] for letter in "abcd"}
    assert len(shapes) == 4
    assert shapes <= {f"#{part.get('id')}" for part in picture.iter()}
    trade = [drawn[name][-1] for name in ("E1", "A1", "B5")]
    assert trade == ["#cy-trade", "#cy-trade-2", "#cy-trade-3"]
