"""The picture on the home page: copper soldiers on the road to the castle."""

from tablee.engine.markup import art, el, join
from tablee.engine.scene import Layer, Pane

_ROAD = "M-20 372C120 330 250 400 330 340S150 270 250 236S455 270 455 200"
# Each piece of art, from the back: its name, its place and its scale.
_PIECES = (
    ("old-scenery-0", 50, 196, 1.5),
    ("old-scenery-1", 104, 214, 1.4),
    ("old-scenery-0", 262, 186, 1.1),
    ("old-scenery-0", 606, 236, 1.7),
    ("old-castle-1", 455, 204, 1.2),
    ("old-scenery-1", 560, 300, 2),
    ("old-scenery-3", 440, 318, 1.4),
    ("old-scenery-2", 150, 280, 1.4),
    ("old-scenery-2", 500, 366, 1.6),
    ("old-camp", 56, 288, 1),
    ("coin-1", 372, 238, 0.95),
    ("wounded-2", 244, 246, 1),
    ("coin-2", 300, 338, 1.3),
    ("coin-5", 160, 346, 1.35),
    ("coin-1", 194, 314, 1.25),
    ("shot", 318, 150, 1),
)


def cover() -> Pane:
    picture = join(
        el("rect", width=640, height=400, fill="url(#td-parchment)"),
        el("circle", cx=150, cy=84, r=44, fill="#fbf1cf"),
        el("path", d="M0 170L70 104L120 146L190 88L280 160L560 96L640 150V220H0Z", fill="#cdb985"),
        el("path", d="M0 196Q140 160 300 194T640 180V400H0Z", fill="#b9c07a", stroke="#7b7a3c"),
        el("path", d=_ROAD, fill="none", stroke="#96703f", stroke_width=44),
        el("path", d=_ROAD, fill="none", stroke="#e2c68c", stroke_width=39),
        el("path", d="M420 60Q360 70 324 138", fill="none", stroke="#b5452f", stroke_dasharray=6),
        [
            art(f"td-{name}", transform=f"translate({x} {y}) scale({scale})")
            for name, x, y, scale in _PIECES
        ],
    )
    return Pane("cover", "", [Layer("cover", picture)], (640, 400))
