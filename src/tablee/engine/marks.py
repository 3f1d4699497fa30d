"""Drawings for `Line.marks`, in the colour of the seat that acted."""

from collections.abc import Sequence
from math import atan2, degrees, dist

from tablee.engine.markup import el, points
from tablee.engine.scene import Overlay, Point, between

_EDGE = "#fff8e6"
"""A pale edge keeps any colour in sight on any ground."""


def ring(pane: str, centre: Point, radius: float, colour: str, width: float = 4) -> Overlay:
    """A dashed ring: something happened here."""
    inks = [
        el("circle", r=radius, stroke=ink, stroke_width=thick, pathLength=24)
        for ink, thick in ((_EDGE, width * 1.8), (colour, width))
    ]
    place = f"translate({points([centre])})"
    dashes = {"stroke_dasharray": "1.2 .8", "stroke_linecap": "round"}
    return Overlay(pane, el("g", inks, transform=place, fill="none", **dashes))


def arrow(pane: str, path: Sequence[Point], gap: float, colour: str, width: float = 4) -> Overlay:
    """Something went this way. It stops `gap` units short of both ends, to leave them in sight."""

    def short_of(end: Point, neighbour: Point) -> Point:
        return between(end, neighbour, min(gap / (dist(end, neighbour) or 1), 0.3))

    (x, y), (from_x, from_y) = short_of(path[-1], path[-2]), path[-2]
    line = points([short_of(path[0], path[1]), *path[1:-1], (x, y)])
    head = points([(-3 * width, -2.2 * width), (0, 0), (-3 * width, 2.2 * width)])
    turn = f"translate({points([(x, y)])})rotate({degrees(atan2(y - from_y, x - from_x)):.0f})"
    shape = [el("polyline", points=line), el("polyline", points=head, transform=turn)]
    inks = [
        el("g", shape, stroke=ink, stroke_width=thick)
        for ink, thick in ((_EDGE, width * 1.8), (colour, width))
    ]
    rounded = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    return Overlay(pane, el("g", inks, fill="none", **rounded))
