"""A sheet to print, for playing away from the screen."""

from dataclasses import dataclass

from tablee.engine.markup import Attribute, Child, Markup, el

ROOM = (190, 220)
"""In millimetres: what is left of both A4 and Letter, within the margins and under a heading."""


@dataclass(frozen=True)
class Printout:
    title: str
    help: str
    """A sentence or two on what to do with the sheet."""
    drawing: Markup
    """SVG whose unit is the millimetre, within `ROOM`. It may use the game's art."""


def to_scale(millimetres: float, /, *children: Child, **attributes: Attribute) -> Markup:
    """Art that is drawn in its own units, each of this length on paper."""
    return el("g", *children, transform=f"scale({millimetres:g})", **attributes)


def cut_along(width: float, height: float) -> Markup:
    """A line for the scissors, round a box that starts at the origin."""
    dashes: dict[str, Attribute] = {
        "stroke": "#777",
        "stroke_width": 0.2,
        "stroke_dasharray": "1.5 1",
    }
    return el("rect", width=width, height=height, fill="none", **dashes)
