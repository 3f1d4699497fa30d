"""A sheet to print, for playing away from the screen."""

from dataclasses import dataclass

from tablee.engine.markup import Attribute, Child, Markup, el

ROOM = (190, 220)
"""The width and height in millimetres that a drawing may use, on both A4 and Letter."""


@dataclass(frozen=True)
class Printout:
    title: str
    help: str
    """A sentence or two on what to do with the sheet."""
    drawing: Markup
    """SVG whose unit is the millimetre, within `ROOM`. It may use the game's art."""


def to_scale(millimetres: float, /, *children: Child, **attributes: Attribute) -> Markup:
    """Scale a drawing so that one of its units is this many millimetres on paper."""
    return el("g", *children, transform=f"scale({millimetres:g})", **attributes)


def cut_along(width: float, height: float) -> Markup:
    """A dashed cutting line around a box that starts at the origin."""
    dashes: dict[str, Attribute] = {
        "stroke": "#777",
        "stroke_width": 0.2,
        "stroke_dasharray": "1.5 1",
    }
    return el("rect", width=width, height=height, fill="none", **dashes)
