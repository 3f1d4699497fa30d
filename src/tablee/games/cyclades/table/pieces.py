"""The pieces, for the map and as icons among text."""

from functools import cache

from tablee.engine.markup import Child, Markup, art, at, el, join, label
from tablee.engine.scene import Layer, Point
from tablee.games.cyclades.rules.box import BUILDINGS
from tablee.games.cyclades.table.placement import Box
from tablee.games.cyclades.table.units import HEROES

INK, IVORY, GOLD = "#1d130e", "#f8ecd2", "#f4c74f"
COLOURS = ("#d23f2a", "#2f86dd", "#2c9650", "#f0b91f", "#9a58c9", "#f58fc0")
_EMBLEM_INKS = (IVORY, IVORY, IVORY, INK, IVORY, INK)

_RANKS = ((-13, -5), (13, -5))
"""Where the second and third hoplites stand, behind the first."""
_SHIELD, _SAIL = (0, 2, 0.88), (2, -14, 1)
"""Where a unit bears its emblem, and how large."""
_UNITS = frozenset({"troop", "fleet", "undead_troop", "undead_fleet", "titan", *HEROES})
_REACH = {"metropolis": 30, "far_metropolis": 30, "necropolis": 30, **dict.fromkeys(BUILDINGS, 21)}


def emblem(seat: int, scale: float = 1) -> Markup:
    return art(f"cy-emblem-{seat}", fill=_EMBLEM_INKS[seat], transform=f"scale({scale})")


def numeral(number: int, ground: str = INK, ink: str = IVORY, class_: str = "cy-count") -> Markup:
    disc = el("circle", r=13, fill=ground, stroke=ink, stroke_width=1.5)
    figure = label(number, 0, 7.5, 21, fill=ink, font_family="sans-serif", font_weight=700)
    return el("g", disc, figure, class_=class_)


@cache
def troops(seat: int, count: int) -> Markup:
    """With none, a standard says whose island it is."""
    if not count:
        return join(art("cy-standard", color=COLOURS[seat]), at(0, -3, emblem(seat, 0.88)))
    ranks = [art("cy-troop", x=x, y=y) for x, y in _RANKS[: count - 1]]
    band = el("g", ranks, art("cy-troop"), at(0, 2, emblem(seat, 0.88)), color=COLOURS[seat])
    return join(band, at(18, 22, numeral(count)) if count > 1 else None)


@cache
def fleets(seat: int, count: int) -> Markup:
    escort = art("cy-fleet", transform="translate(-9 -8)scale(.88)") if count > 1 else None
    ships = join(escort, art("cy-fleet"), at(2, -14, emblem(seat, 1.1)))
    afloat = el("g", ships, color=COLOURS[seat], transform="scale(.92)")
    return join(afloat, at(14, 22, numeral(count)) if count > 1 else None)


def fitted(box: Box, size: Point, *drawing: Child, **attributes: str) -> Markup:
    """A piece on the map, whose `size` is scaled to fill the box."""
    place = f"translate({box.x:.0f} {box.y:.0f})scale({box.scale_for(*size):g})"
    return el("g", *drawing, transform=place, class_="cy-piece", **attributes)


def tondo(name: str, radius: float) -> Markup:
    """A god or a creature."""
    return art(f"cy-{name}", transform=f"scale({radius / 50:g})")


@cache
def miniature(piece: str, seat: int) -> Markup:
    """One unit of any kind, in its people's colour."""
    if piece in HEROES:
        shield = art(f"cy-shield-{seat}", transform="translate(24 24)scale(.8)")
        return el("g", tondo(piece, 33), art("cy-hero"), shield, color=COLOURS[seat])
    x, y, size = _SAIL if piece.endswith("fleet") else _SHIELD
    return join(art(f"cy-{piece}", color=COLOURS[seat]), at(x, y, emblem(seat, size)))


def framed(drawing: Markup, reach: int, class_: str = "cy-icon") -> Markup:
    """For HTML: a drawing that goes `reach` units each way from its origin."""
    box = f"-{reach} -{reach} {2 * reach} {2 * reach}"
    return el("svg", drawing, viewBox=box, class_=class_, aria_hidden=True)


@cache
def icon(name: str, seat: int = 0) -> Markup:
    """A piece, a building or a sign. Units are those of `seat`."""
    if name in _UNITS:
        return framed(miniature(name, seat), 38 if name in HEROES else 36)
    return framed(art(f"cy-{name}"), _REACH.get(name, 13))


@cache
def badge(seat: int) -> Markup:
    return framed(art(f"cy-shield-{seat}", color=COLOURS[seat]), 15, "cy-badge")


@cache
def portrait(name: str) -> Markup:
    return framed(art(f"cy-{name}"), 50, "cy-portrait")


def coin(price: Child) -> Markup:
    return el("span", price, class_="cy-coin")


def panel_layers(layer_id: str, panel: Markup, status: str = "") -> list[Layer]:
    """A panel's layer, after a hidden one whose class tells the CSS how to highlight the panel.

    The turn passes at most moves. If its class were on the panels, two of them would be sent
    again each time.
    """
    marker = [Layer(f"{layer_id}-status", el("i", class_=status, hidden=True))] if status else []
    return [*marker, Layer(layer_id, panel)]


def div(class_: str, *children: Child, **attributes: str | bool | None) -> Markup:
    """A block of the class `cy-NAME`, with the further classes that follow it."""
    return el("div", *children, class_=f"cy-{class_}".strip(), **attributes)
