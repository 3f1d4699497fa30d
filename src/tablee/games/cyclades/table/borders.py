"""A land mass cut into territories: its coastline, its borders, and each territory's outline."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from tablee.engine.scene import Point, between
from tablee.games.cyclades.archipelago import Space
from tablee.games.cyclades.table.coast import SHORE, centre, erode, outlines, pairs, weather

Side = tuple[Point, Point]
Ring = list[Point]

_DRIFT = 7
"""How far a border may pass from a corner of its hexagons, each way."""
_STRAIGHTENING = 0.22
"""How far a border's corner is drawn toward the line between the two beside it."""
_ROUGHNESS = (0.12, 0.2)
_SWELL = 0.38
"""How hard a territory of one or two spaces pushes its borders out. A larger one pushes less, so
small ones gain the room that their pieces need."""


class LandMass:
    """Each side of a hexagon is drawn once, so that outlines meet with no gap and no overlap.

    A ring or a line is the bends of a curve. A bend that is given twice is a sharp corner, as
    it is wherever a border ends.
    """

    def __init__(self, territories: dict[str, Sequence[Space]], seed: str) -> None:
        rng = Random(seed)
        rings = {letter: outlines(spaces) for letter, spaces in territories.items()}
        sides = {side for each in rings.values() for ring in each for side in pairs(ring)}
        inner = sorted(side for side in sides if side[0] < side[1] and side[::-1] in sides)
        lines_at = Counter(corner for side in inner for corner in side)
        self._forks = {corner for corner, lines in lines_at.items() if lines != 2}
        self._moved: dict[Point, Point] = {}
        self._bends: dict[Side, list[Point]] = {}
        shores = outlines([space for spaces in territories.values() for space in spaces])
        for ring in shores:
            self._draw_coast(ring, rng)
        self._draw_borders(inner, _pushes(territories), rng)
        self.coast = [self._follow(ring) for ring in shores]
        self.outlines = {letter: list(map(self._follow, each)) for letter, each in rings.items()}
        self.borders = [self._line(corners) for corners in self._chains(inner)]

    def _draw_coast(self, ring: Ring, rng: Random) -> None:
        """As `contour` does, so that the slopes of the same seed follow it."""
        bends = weather(erode(ring, SHORE, rng), rng)
        each = len(bends) // len(ring)
        for index, side in enumerate(pairs(ring)):
            self._moved[side[0]], *self._bends[side] = bends[index * each : (index + 1) * each]

    def _draw_borders(self, sides: list[Side], pushes: dict[Point, Point], rng: Random) -> None:
        for corner, beside in _links(sides).items():
            if corner not in self._moved:
                x, y = between(
                    corner, between(beside[0], beside[1]), _STRAIGHTENING * (len(beside) == 2)
                )
                drift_x, drift_y = rng.uniform(-_DRIFT, _DRIFT), rng.uniform(-_DRIFT, _DRIFT)
                push_x, push_y = pushes[corner]
                self._moved[corner] = (x + drift_x + push_x, y + drift_y + push_y)
        for start, end in sides:
            there_and_back = weather([self._moved[start], self._moved[end]], rng, _ROUGHNESS)
            bends = there_and_back[1 : len(there_and_back) // 2]
            self._bends[start, end], self._bends[end, start] = bends, bends[::-1]

    def _chains(self, sides: list[Side]) -> list[list[Point]]:
        """The corners of each border, from one end to the other. An enclave's is a loop."""
        links, chains = _links(sides), []
        for start in sorted(links, key=lambda corner: corner not in self._forks):
            while links[start]:
                chain = [start]
                while links[chain[-1]] and (len(chain) == 1 or chain[-1] not in self._forks):
                    onward = links[chain[-1]].pop()
                    links[onward].remove(chain[-1])
                    chain.append(onward)
                chains.append(chain)
        return chains

    def _follow(self, corners: Ring) -> Ring:
        return [bend for side in pairs(corners) for bend in self._leaving(side)]

    def _line(self, corners: list[Point]) -> list[Point]:
        bends = [bend for side in pairs(corners)[:-1] for bend in self._leaving(side)]
        return [*bends, self._moved[corners[-1]]]

    def _leaving(self, side: Side) -> list[Point]:
        return [self._moved[side[0]]] * (2 if side[0] in self._forks else 1) + self._bends[side]


def _pushes(territories: dict[str, Sequence[Space]]) -> dict[Point, Point]:
    """For each corner, the sum of the pushes of the hexagons that meet there."""
    pushes: dict[Point, Point] = {}
    for spaces in territories.values():
        force = _SWELL / max(len(spaces) - 1, 1)
        for space in spaces:
            middle_x, middle_y = centre(space)
            for corner in outlines([space])[0]:
                x, y = pushes.get(corner, (0, 0))
                pushes[corner] = (
                    x + force * (corner[0] - middle_x),
                    y + force * (corner[1] - middle_y),
                )
    return pushes


def _links(sides: list[Side]) -> dict[Point, list[Point]]:
    """For each corner, those that one of these sides leads to."""
    links: dict[Point, list[Point]] = {}
    for start, end in sides:
        links.setdefault(start, []).append(end)
        links.setdefault(end, []).append(start)
    return links
