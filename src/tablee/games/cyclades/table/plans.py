"""Where each thing stands on an island or a territory."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from tablee.engine.scene import Point, between
from tablee.games.cyclades.archipelago import Island, Space
from tablee.games.cyclades.table.borders import LandMass
from tablee.games.cyclades.table.coast import WIDTH, centre, outlines
from tablee.games.cyclades.table.placement import Footprint, Plot

_ARMY = Footprint(88, 66, wet=3, pull=0.3)
"""The troops, and the first piece of their retinue on their left."""
_TROOPS = Footprint(56, 66)
_NUMERAL = Footprint(40, 40)
_FOLLOWER = Footprint(34, 44, wet=2, pull=1.5)
_FOLLOWERS = 3
_CITY, _SITE = (52, 42), (37, 32)
"""At scale 1: the first site, which takes a metropolis or the necropolis, and any other."""
_HORNS = Footprint(46, 26)
_FIGURE = Footprint(42, 42, wet=1)
_LETTER_WIDTH, _NAME_HEIGHT, _BASELINE = 11.5, 26, 7


@dataclass(frozen=True)
class Plan:
    """Each point is the middle of its thing, but `name`, which is that of a baseline.

    The troops stand on `garrison`. `retinue` is three spots round them, best first, each for a
    piece 34 units wide and 44 high: titans, undead, heroes. Where room is short the last ones
    overlap other things, so they are best drawn before the troops and the name.
    """

    sites: tuple[Point, ...]
    garrison: Point
    horns: Point
    figure: Point
    name: Point
    retinue: tuple[Point, ...]


def plan_territory(territory: Island, land: LandMass, frame: Point) -> Plan:
    """What is seldom there comes last, and makes do with the room that is left."""
    plot = Plot(land.outlines[territory.letter], land.coast, frame)
    lettering, lots = _lettering(territory), _lots(territory)
    (x, y), name, *sites, horns = plot.arrange([_ARMY, lettering, *lots, _HORNS])
    garrison = (x + (_ARMY.width - _TROOPS.width) / 2, y)
    fixed = [*_troops(garrison), (lettering, name), (_HORNS, horns)]
    fixed += zip(lots, sites, strict=True)
    (first,) = plot.beside(garrison, _FOLLOWER, 1, fixed)
    fixed.append((_FOLLOWER, first))
    (figure,) = plot.beside(garrison, _FIGURE, 1, fixed)
    others = plot.beside(garrison, _FOLLOWER, _FOLLOWERS - 1, [*fixed, (_FIGURE, figure)])
    retinue = (first, *others)
    return Plan(tuple(sites), garrison, horns, figure, (name[0], name[1] + _BASELINE), retinue)


def plan_island(island: Island, spaces: Sequence[Space], frame: Point) -> Plan:
    """A site on each space, and the name on the southern shore."""
    hexes = [centre(space) for space in spaces]
    south = max(y for _, y in hexes)
    foot = [x for x, y in hexes if y == south]
    name = (sum(foot) / len(foot), south + 53)
    if len(hexes) == 1:
        x, y = hexes[0]
        sites = [(x - 21, y - 11)]
        garrison, horns, figure = (x + 20, y - 9), (x - 14, y + 21), (x - 22, y - 50)
    else:
        heart = (sum(x for x, _ in hexes) / len(hexes), sum(y for _, y in hexes) / len(hexes))
        garrison = min(_necks(spaces), key=lambda neck: math.dist(neck, heart))
        sites = [
            between(spot, garrison, -0.2 if math.dist(spot, garrison) < 0.6 * WIDTH else 0)
            for spot in hexes
        ]
        taken = [*sites, *_ground_held(garrison), name]
        horns = roomiest(spaces, taken)
        figure = roomiest(spaces, [*taken, horns])
    fixed = [*_troops(garrison), (_lettering(island), (name[0], name[1] - _BASELINE))]
    fixed += [(_HORNS, horns), *zip(_lots(island), sites, strict=True)]
    shore = outlines(spaces)
    plot = Plot(shore, shore, frame)
    if not plot.is_in_frame(_FIGURE, figure):
        (figure,) = plot.beside(figure, _FIGURE, 1, fixed)
    retinue = plot.beside(garrison, _FOLLOWER, _FOLLOWERS, [*fixed, (_FIGURE, figure)])
    return Plan(tuple(sites), garrison, horns, figure, name, retinue)


def building_scale(island: Island) -> float:
    """Buildings are drawn larger where there is room. A territory cannot spill into the sea."""
    return 1.2 if len(island.spaces) > (2 if island.neighbours else 1) else 1


def roomiest(spaces: Sequence[Space], taken: list[Point], reach: float = 35) -> Point:
    """The spot of dry land that is farthest from all that is taken."""
    spots = [
        (x + reach * math.cos(turn * math.tau / 12), y + reach * math.sin(turn * math.tau / 12))
        for x, y in map(centre, spaces)
        for turn in range(12)
    ]
    return max(spots + _necks(spaces), key=lambda spot: round(room(spot, taken)))


def room(spot: Point, taken: list[Point]) -> float:
    return min(math.dist(spot, other) for other in taken)


def _lettering(island: Island) -> Footprint:
    width = min(_LETTER_WIDTH * len(island.name) + 12, 1.4 * WIDTH)
    return Footprint(width, _NAME_HEIGHT, wet=1, pull=0.4)


def _lots(island: Island) -> list[Footprint]:
    scale, sizes = building_scale(island), [_CITY, *[_SITE] * (len(island.spaces) - 1)]
    return [Footprint(width * scale, height * scale, wet=7) for width, height in sizes]


def _troops(garrison: Point) -> list[tuple[Footprint, Point]]:
    return [(_TROOPS, garrison), (_NUMERAL, (garrison[0] + 19, garrison[1] + 22))]


def _necks(spaces: Sequence[Space]) -> list[Point]:
    """Halfway between each two spaces that touch."""
    return [
        between(centre(one), centre(other))
        for one, other in combinations(spaces, 2)
        if other.name in one.neighbours
    ]


def _ground_held(garrison: Point) -> list[Point]:
    """Troops take more room than a building does."""
    return [(garrison[0] + x, garrison[1] + y) for x in (-14, 14) for y in (-16, 16)]
