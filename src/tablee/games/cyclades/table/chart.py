"""A map as it is printed: its sea, its land and its borders."""

import hashlib
import math
from collections.abc import Sequence
from functools import lru_cache
from random import Random

from tablee.engine.markup import Markup, art, at, el, join
from tablee.engine.scene import Point
from tablee.games.cyclades.archipelago import Archipelago, Island, Space
from tablee.games.cyclades.table.borders import LandMass
from tablee.games.cyclades.table.coast import (
    RADIUS,
    SHORE,
    WIDTH,
    centre,
    contour,
    contour_rings,
    curve,
    grid,
    open_curve,
)
from tablee.games.cyclades.table.placement import Box, Plot
from tablee.games.cyclades.table.plans import Plan, berth, plan_of

SEA = "#14577c"
FOAM = "#bfe6ee"
MARGIN = 10
_SHALLOWS = (("#1b6a8e", 62), ("#2a86a3", 38), ("#55b0b8", 19), ("#b9e6dc", 6))
"""Bands of water round a coast, each with its width."""
_HEIGHTS = (("#c9c583", 9), ("#b0b570", 22), ("#9ba362", 35))
"""Ground above the beach, each with its distance inland."""
_SCENERY = ("cy-hill", "cy-cypress", "cy-hill", "cy-olive")
_ROOM_FOR_SCENERY = 29
_HIGHLANDS = (("#8f9b5b", -14), ("#a3a568", 14), ("#b9b47c", 34))
"""Ground on the spaces that touch no sea, each with its distance within them."""
_SCENERY_MARGIN = 17
_BORDER, _VERGE = "#4a3a1e", "#f0e0ae"


class Chart:
    """The same map always gives the same coasts: each land mass seeds its own.

    By an island's letter, `shapes` is the id of its outline, and `plans` where its things stand.
    A territory's outline is also a clip path, whose id ends in `-clip`.
    """

    def __init__(self, archipelago: Archipelago) -> None:
        self.archipelago = archipelago
        self.centres = {name: centre(space) for name, space in archipelago.spaces.items()}
        self.size = (
            max(x for x, _ in self.centres.values()) + WIDTH / 2,
            max(y for _, y in self.centres.values()) + RADIUS + MARGIN,
        )
        self._masses = [
            [archipelago.islands[letter] for letter in letters]
            for letters in archipelago.land_masses
        ]
        self.great_islands = [
            LandMass({each.letter: self._spaces(each) for each in mass}, self._seed(*mass))
            for mass in self._masses
            if len(mass) > 1
        ]
        self._land_of = {letter: land for land in self.great_islands for letter in land.outlines}
        self.shapes = {
            each.letter: self._shore(*mass) + (f"-{index}" if each.neighbours else "")
            for mass in self._masses
            for index, each in enumerate(mass)
        }
        self.plans = self._plans()
        self.ground = join(self._sea(), self._land())

    def place(self, name: str) -> Point:
        """Where units stand: on an island, by its letter, or on a sea space."""
        return self.plans[name].garrison if name in self.plans else self.centres[name]

    def _spaces(self, *islands: Island) -> list[Space]:
        return [self.archipelago.spaces[name] for each in islands for name in each.spaces]

    def _seed(self, *islands: Island) -> str:
        return " ".join(
            f"{island.name} {[(each.row, each.column) for each in self._spaces(island)]}"
            for island in islands
        )

    def _shore(self, *islands: Island) -> str:
        """A page may show several maps, so an id names a shape and not a letter."""
        digest = hashlib.blake2b(self._seed(*islands).encode(), digest_size=4)
        return f"cy-shore-{digest.hexdigest()}"

    def _plans(self) -> dict[str, Plan]:
        """The smallest lands choose first, since they most need the sea round them."""
        archipelago, plans = self.archipelago, {}
        taken: list[Box] = [berth(archipelago.spaces[name]) for name in archipelago.seas]
        for island in sorted(archipelago.islands.values(), key=lambda each: len(each.spaces)):
            spaces, land = self._spaces(island), self._land_of.get(island.letter)
            if land:
                outline = land.outlines[island.letter]
            else:
                outline = contour_rings(spaces, SHORE, Random(self._seed(island)))
            plot = Plot(outline, land.coast if land else outline, self.size, taken)
            plans[island.letter] = plan_of(island.name, spaces, plot, bool(land))
            taken += plans[island.letter].boxes
        return plans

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
        shallows = [
            el("g", self._shores(), stroke=colour, stroke_width=band, stroke_linejoin="round")
            for colour, band in _SHALLOWS
        ]
        return join(
            el("defs", map(self._outlines, self._masses)),
            el("rect", width=width, height=height, fill=SEA),
            shallows,
            el("path", d=grid(seas), stroke=FOAM, stroke_width=1.4, opacity=0.3),
            ripples,
            ornaments,
        )

    def _outlines(self, mass: Sequence[Island]) -> Markup:
        """A land mass's coastline, and the outline of each of its territories."""
        land = self._land_of.get(mass[0].letter)
        if land is None:
            return el("path", id=self._shore(*mass), d=self._contour(mass, SHORE))
        paths = [el("path", id=self._shore(*mass), d="".join(map(curve, land.coast)))]
        for letter, rings in land.outlines.items():
            shape = self.shapes[letter]
            paths.append(el("path", id=shape, d="".join(map(curve, rings))))
            paths.append(el("clipPath", art(shape), id=f"{shape}-clip"))
        return join(paths)

    def _land(self) -> Markup:
        heights = [
            el("path", d="".join(self._contour(each, inland) for each in self._masses), fill=colour)
            for colour, inland in _HEIGHTS
        ] + self._highlands()
        return join(
            el("g", self._shores(), fill="#6d6a45", transform="translate(1 3)"),
            el("g", self._shores(), fill="#f0e0ae"),
            el("g", heights, stroke="#7d8248", stroke_width=0.7, stroke_opacity=0.45),
            self._borders(),
            map(self._scenery, self.archipelago.islands.values()),
        )

    def _highlands(self) -> list[Markup]:
        spaces = self.archipelago.spaces
        inner = [
            space
            for space in spaces.values()
            if space.island
            and self.archipelago.islands[space.island].neighbours
            and sum(bool(spaces[near].island) for near in space.neighbours) == 6
        ]
        return [
            el("path", d=contour(inner, inland, Random(len(inner))), fill=colour)
            for colour, inland in _HIGHLANDS
            if inner
        ]

    def _borders(self) -> Markup | None:
        path = "".join(open_curve(line) for land in self.great_islands for line in land.borders)
        if not path:
            return None
        return el(
            "g",
            el("path", d=path, stroke=_VERGE, stroke_width=13, opacity=0.7),
            el("path", d=path, stroke=_BORDER, stroke_width=5.5),
            fill="none",
            stroke_linecap="round",
        )

    def _shores(self) -> list[Markup]:
        return [art(self._shore(*mass)) for mass in self._masses]

    def _contour(self, mass: Sequence[Island], inland: float) -> str:
        """The same seed at each height, so that the slopes follow the shore."""
        return contour(self._spaces(*mass), inland, Random(self._seed(*mass)))

    def _scenery(self, island: Island) -> Markup:
        plan = self.plans[island.letter]
        boxes = [plan.name, plan.posts[0], *plan.sites, *[plan.horns] * bool(island.horns)]
        taken = [(box.x + side * box.width / 4, box.y) for box in boxes for side in (-1, 1)]
        spots: list[Point] = []
        for x, y in map(centre, self._spaces(island)):
            for turn in range(0, 360, 45):
                spot = (
                    x + 27 * math.cos(math.radians(turn)),
                    y + 27 * math.sin(math.radians(turn)),
                )
                if _room(spot, taken + spots) >= _ROOM_FOR_SCENERY:
                    spots.append(spot)
        if land := self._land_of.get(island.letter):
            edge = [bend for ring in land.outlines[island.letter] for bend in ring]
            spots = [spot for spot in spots if _room(spot, edge) > _SCENERY_MARGIN]
        kinds = {spot: _SCENERY[index % len(_SCENERY)] for index, spot in enumerate(spots)}
        return join(at(*spot, art(kinds[spot])) for spot in sorted(spots, key=lambda at: at[1]))


def _room(spot: Point, taken: list[Point]) -> float:
    return min(math.dist(spot, other) for other in taken)


@lru_cache(maxsize=32)
def chart_of(archipelago: Archipelago) -> Chart:
    return Chart(archipelago)
