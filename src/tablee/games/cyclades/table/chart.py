"""A map as it is printed: its sea and land, and the place of each piece on each island."""

import hashlib
import math
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from random import Random

from tablee.engine.markup import Markup, art, at, el, join
from tablee.engine.scene import Point, between
from tablee.games.cyclades.archipelago import Archipelago, Island, Space
from tablee.games.cyclades.table.coast import RADIUS, WIDTH, centre, contour, grid

SEA = "#14577c"
FOAM = "#bfe6ee"
MARGIN = 10
_SHALLOWS = (("#1b6a8e", 62), ("#2a86a3", 38), ("#55b0b8", 19), ("#b9e6dc", 6))
"""Bands of water round a coast, each with its width."""
_HEIGHTS = (("#c9c583", 9), ("#b0b570", 22), ("#9ba362", 35))
"""Ground above the beach, each with its distance inland."""
_SCENERY = ("cy-hill", "cy-cypress", "cy-hill", "cy-olive")
_ROOM_FOR_SCENERY = 29


@dataclass(frozen=True)
class Plan:
    """Where things stand on an island. `shore` is the id of its coastline."""

    shore: str
    sites: tuple[Point, ...]
    garrison: Point
    horns: Point
    figure: Point
    name: Point


class Chart:
    """The same map always gives the same coasts: each island seeds its own."""

    def __init__(self, archipelago: Archipelago) -> None:
        self.archipelago = archipelago
        self.centres = {name: centre(space) for name, space in archipelago.spaces.items()}
        self.size = (
            max(x for x, _ in self.centres.values()) + WIDTH / 2,
            max(y for _, y in self.centres.values()) + RADIUS + MARGIN,
        )
        self.plans = {letter: self._plan(each) for letter, each in archipelago.islands.items()}
        self.ground = join(self._sea(), self._land())

    def place(self, name: str) -> Point:
        """Where units stand: on an island, by its letter, or on a sea space."""
        return self.plans[name].garrison if name in self.plans else self.centres[name]

    def _spaces(self, island: Island) -> list[Space]:
        return [self.archipelago.spaces[name] for name in island.spaces]

    def _seed(self, island: Island) -> str:
        return f"{island.name} {[(each.row, each.column) for each in self._spaces(island)]}"

    def _plan(self, island: Island) -> Plan:
        # A page may show several maps, so an id names a shape and not a letter.
        shore = (
            "cy-shore-" + hashlib.blake2b(self._seed(island).encode(), digest_size=4).hexdigest()
        )
        hexes = [self.centres[name] for name in island.spaces]
        south = max(y for _, y in hexes)
        foot = [x for x, y in hexes if y == south]
        name = (sum(foot) / len(foot), south + 53)
        if len(hexes) == 1:
            x, y = hexes[0]
            return Plan(
                shore,
                ((x - 21, y - 11),),
                (x + 20, y - 9),
                (x - 14, y + 21),
                (x - 22, y - 50),
                name,
            )
        heart = (sum(x for x, _ in hexes) / len(hexes), sum(y for _, y in hexes) / len(hexes))
        garrison = min(self._necks(island), key=lambda neck: math.dist(neck, heart))
        sites = tuple(
            between(spot, garrison, -0.2 if math.dist(spot, garrison) < 0.6 * WIDTH else 0)
            for spot in hexes
        )
        taken = [*sites, *_ground_held(garrison), name]
        horns = self._roomiest(island, taken)
        return Plan(shore, sites, garrison, horns, self._roomiest(island, [*taken, horns]), name)

    def _necks(self, island: Island) -> list[Point]:
        """Halfway between each two spaces that touch."""
        return [
            between(centre(one), centre(other))
            for one, other in combinations(self._spaces(island), 2)
            if other.name in one.neighbours
        ]

    def _roomiest(self, island: Island, taken: list[Point], reach: float = 35) -> Point:
        """The spot of dry land that is farthest from all that is taken."""
        spots = [
            (x + reach * math.cos(turn * math.tau / 12), y + reach * math.sin(turn * math.tau / 12))
            for x, y in (self.centres[name] for name in island.spaces)
            for turn in range(12)
        ]
        return max(spots + self._necks(island), key=lambda spot: round(_room(spot, taken)))

    def _sea(self) -> Markup:
        width, height = self.size
        seas = [self.archipelago.spaces[name] for name in self.archipelago.seas]
        rng = Random(len(seas))
        ripples = [
            at(x + rng.uniform(-18, 18), y + rng.uniform(-24, 24), art("cy-ripple"))
            for x, y in (centre(space) for space in seas if not space.trade)
            if rng.random() < 0.4
        ]
        corners = {"cy-compass": (62, 66), "cy-dolphins": (66, height - 66)}
        ornaments = [
            at(*spot, art(name), opacity=0.45)
            for name, spot in corners.items()
            if _room(spot, list(self.centres.values())) > 1.1 * WIDTH
        ]
        shores = [
            el("path", id=self.plans[letter].shore, d=self._contour(island, -3))
            for letter, island in self.archipelago.islands.items()
        ]
        shallows = [
            el("g", self._shores(), stroke=colour, stroke_width=band, stroke_linejoin="round")
            for colour, band in _SHALLOWS
        ]
        return join(
            el("defs", shores),
            el("rect", width=width, height=height, fill=SEA),
            shallows,
            el("path", d=grid(seas), stroke=FOAM, stroke_width=1.4, opacity=0.3),
            ripples,
            ornaments,
        )

    def _land(self) -> Markup:
        islands = self.archipelago.islands.values()
        heights = [
            el("path", d="".join(self._contour(each, inland) for each in islands), fill=colour)
            for colour, inland in _HEIGHTS
        ]
        return join(
            el("g", self._shores(), fill="#6d6a45", transform="translate(1 3)"),
            el("g", self._shores(), fill="#f0e0ae"),
            el("g", heights, stroke="#7d8248", stroke_width=0.7, stroke_opacity=0.45),
            map(self._scenery, islands),
        )

    def _shores(self) -> list[Markup]:
        return [art(plan.shore) for plan in self.plans.values()]

    def _contour(self, island: Island, inland: float) -> str:
        """The same seed at each height, so that the slopes follow the shore."""
        return contour(self._spaces(island), inland, Random(self._seed(island)))

    def _scenery(self, island: Island) -> Markup:
        plan = self.plans[island.letter]
        taken = [*plan.sites, plan.garrison, plan.name, *[plan.horns] * bool(island.horns)]
        spots: list[Point] = []
        while True:
            spot = self._roomiest(island, taken + spots, reach=25)
            if _room(spot, taken + spots) < _ROOM_FOR_SCENERY:
                break
            spots.append(spot)
        kinds = {spot: _SCENERY[index % len(_SCENERY)] for index, spot in enumerate(spots)}
        return join(at(*spot, art(kinds[spot])) for spot in sorted(spots, key=lambda at: at[1]))


def _ground_held(garrison: Point) -> list[Point]:
    """Troops take more room than a building does."""
    return [(garrison[0] + x, garrison[1] + y) for x in (-14, 14) for y in (-16, 16)]


def _room(spot: Point, taken: list[Point]) -> float:
    return min(math.dist(spot, other) for other in taken)


@lru_cache(maxsize=32)
def chart_of(archipelago: Archipelago) -> Chart:
    return Chart(archipelago)
