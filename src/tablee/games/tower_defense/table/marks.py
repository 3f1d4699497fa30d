"""What an event leaves on the card, for the players who have not moved since."""

from collections.abc import Iterator

from tablee.engine.event import Event
from tablee.engine.marks import arrow, ring
from tablee.engine.markup import art, at, el
from tablee.engine.scene import Overlay
from tablee.games.tower_defense.table.field import CREAM, SHIELD, Field

_RADIUS, _GAP, _WIDTH = 47, 40, 5
_CROSS = "M-20-20l9 9M20 20l-9-9M20-20l-9 9M-20 20l9-9"
"""Open in the middle, where the coin's value is read."""


def marks_of(field: Field, event: Event, colour: str) -> Iterator[Overlay]:
    """A ring where a soldier entered or was hit, its coin crossed if it died, and its way."""
    kind, data, road = event.kind, event.data, field.road

    def way(start: int, end: int) -> Overlay:
        return arrow(field.pane, [road.square(start), *road.way(start, end)], _GAP, colour, _WIDTH)

    if kind in ("enter", "wound", "dent", "kill"):
        yield ring(field.pane, road.square(data["square"]), _RADIUS, colour, _WIDTH)
    if kind == "kill":
        inks = [(CREAM, 2 * _WIDTH), (colour, _WIDTH)]
        cross = [el("path", d=_CROSS, stroke=ink, stroke_width=width) for ink, width in inks]
        x, y = road.square(data["square"])
        # On the ring, since another soldier may stand on the square.
        coin = art(f"td-coin-{data['value']}", transform="scale(.55)")
        yield Overlay(field.pane, at(x + 38, y - 38, coin, cross, stroke_linecap="round"))
    if kind == "advance":
        yield way(data["from"], data["from"] + data["steps"])
    if kind == "march":
        squares = {each["square"] for each in data["after"]["soldiers"]}
        squares |= {field.options.length + 1} if data["arrived"] else set()
        yield from (way(square - 1, square) for square in sorted(squares))
    if kind == "success" or data.get("arrived") or (kind == "advance" and data["damage"]):
        yield ring(field.pane, SHIELD, _RADIUS + 8, colour, _WIDTH)
