"""Where each thing stands on an island or a territory: each has a box that no other enters."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from tablee.engine.scene import Point
from tablee.games.cyclades.archipelago import Space
from tablee.games.cyclades.table.coast import WIDTH, centre
from tablee.games.cyclades.table.placement import Box, Footprint, Plot

# The room that each drawing needs at scale 1.
GROUP, CITY, BUILDING, HORNS, FIGURE = (64, 76), (54, 56), (38, 40), (44, 22), (52, 52)
NAME_SIZE = 28
_FLEETS, _FLEETS_ON_TRADE = Box(0, 0, 76, 72), Box(0, 6, 76, 84)

_MOST_POSTS = 4
_LARGEST, _SHRINKING = 1.2, 0.92
_NARROW, _WIDE = "fijlrtI '’-", "mwMW"


@dataclass(frozen=True)
class Plan:
    """`posts` are for groups of units, best first. The first of the `sites` takes a metropolis
    or the necropolis. Where there is no room for a `figure`, it shares that site.
    """

    name: Box
    posts: tuple[Box, ...]
    sites: tuple[Box, ...]
    horns: Box
    figure: Box | None

    @property
    def garrison(self) -> Point:
        return self.posts[0].x, self.posts[0].y

    @property
    def boxes(self) -> list[Box]:
        return [self.name, *self.posts, *self.sites, self.horns, *filter(None, [self.figure])]


def berth(sea: Space) -> Box:
    """The room that is kept for the fleets of a sea space."""
    (x, y), box = centre(sea), _FLEETS_ON_TRADE if sea.horns else _FLEETS
    return box._replace(x=x + box.x, y=y + box.y)


def plan_of(name: str, spaces: Sequence[Space], plot: Plot, is_territory: bool) -> Plan:
    """All is drawn as large as the land allows. What is seldom there gets the room left over."""
    hexes = [centre(space) for space in spaces]
    heart = (sum(x for x, _ in hexes) / len(hexes), sum(y for _, y in hexes) / len(hexes))
    south = max(y for _, y in hexes)
    foot = [x for x, y in hexes if y == south]
    shore = (sum(foot) / len(foot), south + (20 if is_territory else 44))
    ems = min(width_in_ems(name), 1.5 * WIDTH / NAME_SIZE)
    posts = 2 if len(hexes) > (1 if is_territory else 2) else 1
    for step in count(0 if len(hexes) > 2 else 2):
        scale = _LARGEST * _SHRINKING**step
        size = NAME_SIZE * min(math.sqrt(scale), 1.5 * scale, 1)
        boxes = plot.arrange(
            [
                Footprint(ems * size + 4, size, shore, 0.55 if is_territory else 0.8),
                _sized(GROUP, min(scale, 1.1), heart, 0.35),
                _sized(CITY, scale, hexes[0], 0.35),
                *[_sized(GROUP, 0.8 * scale, heart, 0.45)] * (posts - 1),
                *(_sized(BUILDING, scale, spot, 0.22) for spot in hexes[1:]),
                _sized(HORNS, scale, (heart[0], south + 20), 0.45),
            ]
        )
        if boxes:
            break
    lettering, garrison, city, *others, horns = boxes or []
    camp, sites = [garrison, *others[: posts - 1]], [city, *others[posts - 1 :]]
    figure = _spare(plot, FIGURE, garrison)
    while len(camp) < _MOST_POSTS and (post := _spare(plot, GROUP, garrison)):
        camp.append(post)
    return Plan(lettering, tuple(camp), tuple(sites), horns, figure)


def width_in_ems(name: str) -> float:
    """About, in a bold serif. The drawing is held to this, whatever the reader's fonts."""
    return sum(
        0.33 if letter in _NARROW else 0.82 if letter in _WIDE else 0.5 + 0.17 * letter.isupper()
        for letter in name
    )


def _sized(size: Point, scale: float, home: Point, wet: float) -> Footprint:
    return Footprint(size[0] * scale, size[1] * scale, home, wet)


def _spare(plot: Plot, size: Point, beside: Box) -> Box | None:
    for scale in (0.9, 0.68):
        if found := plot.arrange([_sized(size, scale, (beside.x, beside.y), 0.5)]):
            return found[0]
    return None
