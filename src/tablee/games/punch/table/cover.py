"""The picture on the home page: a skirmish at a depot, under a dossier and three dice."""

from tablee.engine.markup import Markup, art, at, el, join
from tablee.engine.scene import Layer, Pane
from tablee.games.punch.table import terrain
from tablee.games.punch.table.pieces import die

ROWS = (
    ".....h..==......??",
    "......h.==._____.?",
    "........==.__o_v.?",
    ".......c==._____..",
    "........==.______.",
    ".......o==........",
    "......co==..oc....",
    "........==......h.",
    "h.......==......hh",
    "hh......==.~~~~...",
)
WALLS = ((11, 1, 16, 1), (11, 1, 11, 2), (11, 4, 11, 5), (11, 5, 13, 5), (14, 5, 16, 5))
WINDOWS = ((11, 2, 11, 4),)
CAST = (
    ("team", "mara", (6, 6), "#2f6f9f"),
    ("team", "nour", (7, 2), "#6b4a91"),
    ("foe", "leader", (12, 3), None),
    ("foe", "guard", (13, 6), None),
)
RINGS = (70, 190, 330)
DICE = ((470, 345, -14, "green", 6), (535, 325, 10, "green", 4), (592, 356, 24, "red", 2))


def cover() -> Pane:
    (x, y), (far_x, far_y) = terrain.centre(CAST[0][2]), terrain.centre(CAST[2][2])
    size = len(ROWS[0]), len(ROWS)
    plan = [
        *terrain.ground_layers(ROWS),
        *terrain.wall_layers(WALLS, WINDOWS),
        *terrain.fog_layers(ROWS),
    ]
    dashed = {"fill": "none", "stroke": "#fff3c4", "stroke_dasharray": "9 7"}
    picture = join(
        terrain.sheet(*size, "ground-open"),
        (layer.markup for layer in plan),
        terrain.sheet(*size, "grid"),
        (el("circle", cx=x, cy=y, r=radius, stroke_width=2, **dashed) for radius in RINGS),
        el("path", d=f"M{x} {y} {far_x} {far_y}", stroke="#ff5a3c", stroke_width=4),
        (_token(*each) for each in CAST),
        at(far_x, far_y, art("punch-sights", transform="scale(1.45)")),
        _dossier(),
        (
            el("g", die(colour, face), transform=f"translate({x} {y}) rotate({turn}) scale(1.35)")
            for x, y, turn, colour, face in DICE
        ),
    )
    return Pane("cover", "", [Layer("cover", picture)], (640, 400))


def _token(side: str, figure: str, square: tuple[int, int], colour: str | None) -> Markup:
    drawn = art(f"punch-base-{side}", color=colour), art(f"punch-figure-{figure}")
    return at(*terrain.centre(square), el("g", drawn, transform="scale(1.45)"))


def _dossier() -> Markup:
    return el(
        "g",
        el("rect", x=6, y=8, width=180, height=270, rx=6, fill="#0006"),
        el("path", d="M0 0V-16h70l12 16h98v270H0z", fill="#c9a662"),
        el("rect", x=10, y=10, width=160, height=250, fill="#f3ead0"),
        el("circle", cx=90, cy=80, r=56, fill="#b9bd95"),
        art("punch-figure-ilya", transform="translate(90 80) scale(3.3)"),
        el("path", d="M26 156h128M26 170h90M26 184h112", stroke="#3b382b", stroke_width=5),
        art("punch-weapon-sniper-rifle", color="#3b382b", transform="translate(90 224) scale(2)"),
        transform="translate(14 62) rotate(-6)",
    )
