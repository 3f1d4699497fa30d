"""A plan's ground, walls and fog, in layers by region, so that a step redraws little."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from tablee.engine.markup import Attribute, Markup, el, join
from tablee.engine.scene import Layer, Point
from tablee.games.punch.files.plan import TERRAIN
from tablee.games.punch.view import UNKNOWN

CELL = 40
"""Units to a square, as in the patterns of art.svg."""
REGION = 32
"""Squares each way."""

INK = "#1d1f16"
SURFACES = ("floor", "road", "water", "block")
FEATURES = ("obstacle", "cover", "hiding", "shelter", "vantage")

Style = dict[str, Attribute]
Rows = Sequence[str]
Segment = Sequence[float]

_ON_A_FLOOR = re.compile(r"(?<=_)[ochsv]+|[ochsv]+(?=_)")
_ON_A_ROAD = re.compile(r"(?<==)[ochsv]+(?==)")


def centre(square: Sequence[int]) -> Point:
    return (square[0] + 0.5) * CELL, (square[1] + 0.5) * CELL


def area(rows: Iterable[str], sign: str, left: int = 0, top: int = 0) -> str:
    """A path round the squares that hold this sign. Equal runs in following rows are one box."""
    run = re.compile(f"{re.escape(sign)}+")
    boxes = []
    growing: dict[tuple[int, int], int] = {}
    for y, row in enumerate([*rows, ""], top):
        runs = {found.span(): growing.pop(found.span(), y) for found in run.finditer(row)}
        for (start, end), since in growing.items():
            wide, high = (end - start) * CELL, (y - since) * CELL
            boxes.append(f"M{(left + start) * CELL} {since * CELL}h{wide}v{high}h-{wide}z")
        growing = runs
    return "".join(boxes)


def regions(rows: Rows) -> Iterator[tuple[int, int, tuple[str, ...]]]:
    for top in range(0, len(rows), REGION):
        band = rows[top : top + REGION]
        for left in range(0, len(rows[0]), REGION):
            yield left, top, tuple(row[left : left + REGION] for row in band)


def ground_layers(rows: Rows, pictured: bool = False) -> Iterator[Layer]:
    """Over a picture, only what a rule reads is drawn, and faintly."""
    for left, top, part in regions(rows):
        if markup := _ground(left, top, part, pictured):
            yield Layer(f"ground-{left}-{top}", markup)


def fog_layers(rows: Rows) -> Iterator[Layer]:
    return tint_layers("fog", rows, UNKNOWN, "url(#punch-fog)")


def tint_layers(
    name: str, rows: Rows, sign: str, fill: str, opacity: float | None = None
) -> Iterator[Layer]:
    for left, top, part in regions(rows):
        if markup := _tint(left, top, part, sign, fill, opacity):
            yield Layer(f"{name}-{left}-{top}", markup)


def wall_layers(walls: Iterable[Segment], windows: Iterable[Segment]) -> Iterator[Layer]:
    lines: dict[tuple[int, int], tuple[list[str], list[str]]] = defaultdict(lambda: ([], []))
    for index, segments in enumerate((walls, windows)):
        for segment in segments:
            lines[int(segment[0]) // REGION, int(segment[1]) // REGION][index].append(line(segment))
    for (column, row), (solid, glazed) in sorted(lines.items()):
        yield Layer(f"walls-{column}-{row}", _walls("".join(solid), "".join(glazed)))


def line(segment: Segment) -> str:
    x1, y1, x2, y2 = segment
    return f"M{x1 * CELL:.0f} {y1 * CELL:.0f} {x2 * CELL:.0f} {y2 * CELL:.0f}"


def sheet(width: int, height: int, pattern: str) -> Markup:
    return el("rect", width=width * CELL, height=height * CELL, fill=f"url(#punch-{pattern})")


def patch(path: str, fill: str, opacity: float | None = None) -> Markup | None:
    """Squares that meet those of the next region with no seam."""
    if not path:
        return None
    return el("path", d=path, fill=fill, fill_opacity=opacity, shape_rendering="crispEdges")


@lru_cache(maxsize=1024)
def _ground(left: int, top: int, rows: tuple[str, ...], pictured: bool) -> Markup:
    def paint(kind: str, signs: Iterable[str]) -> Markup | None:
        path = area(signs, TERRAIN[kind], left, top)
        return patch(path, f"url(#punch-ground-{kind})", 0.6 if pictured else None)

    beneath = [_beneath(row) for row in rows]
    surfaces = ("water", "block") if pictured else SURFACES
    return join(
        (paint(kind, beneath) for kind in surfaces), (paint(kind, rows) for kind in FEATURES)
    )


def _beneath(row: str) -> str:
    """A crate in a room stands on its floor, and not on grass."""
    row = _ON_A_FLOOR.sub(lambda found: TERRAIN["floor"] * len(found[0]), row)
    return _ON_A_ROAD.sub(lambda found: TERRAIN["road"] * len(found[0]), row)


@lru_cache(maxsize=2048)
def _tint(
    left: int, top: int, rows: tuple[str, ...], sign: str, fill: str, opacity: float | None
) -> Markup:
    return join(patch(area(rows, sign, left, top), fill, opacity))


def _walls(solid: str, glazed: str) -> Markup:
    strokes = ((solid, INK, 8, "square"), (glazed, INK, 8, "butt"), (glazed, "#a9e2f0", 4, "butt"))
    return join(
        el("path", d=path, fill="none", stroke=colour, stroke_width=width, stroke_linecap=cap)
        for path, colour, width, cap in strokes
        if path
    )
