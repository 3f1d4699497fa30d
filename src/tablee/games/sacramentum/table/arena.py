"""The bout, from the side: the walkway above the sand, the two fighters, and the turned cards."""

# Compiled with mypyc.

from collections.abc import Sequence
from functools import cache, lru_cache

from tablee.engine.markup import Markup, at, el, join, label
from tablee.engine.presenter import View
from tablee.engine.scene import Layer, Point
from tablee.games.sacramentum.rules.terms import HEIGHT_NAMES
from tablee.games.sacramentum.table.pieces import (
    COLOURS,
    GOLD,
    INK,
    KIND_COLOURS,
    PAPER,
    Host,
    arms_of,
    body,
    drops,
    fighting_card,
    piece,
    plate,
    scaled,
    short_name,
)

SIZE = (640, 460)
MIDDLE = 320
DECK, SAND = 345, 446
SQUARE = 100
IN_SIGHT = 5  # A longer walkway slides past, with a plan of it all below.
STANCE = 8  # Each stands this far back in its square, to leave room for the blades.
AIMS = {"low": -50, "middle": -106, "high": -160}
PLATES = (114, 526)
PLATE_WIDTH = 190
CARDS_AT = (274, 366)
BACKDROP = Layer("backdrop", piece("arena"))


def layers(host: Host, view: View) -> list[Layer]:
    length = host.game.options.length
    # The one who strikes, or who has won, is drawn in front.
    front = _striker(view) if view["result"] is None else view["result"].index(1)
    fighters = tuple(_fighter(host, view, seat) for seat in ((1, 0) if front == 0 else (0, 1)))
    plan = None if view["result"] else _plan(length, *view["squares"])
    return [
        BACKDROP,
        _bout(length, sum(view["squares"]) / 2, fighters, _marks(host, view), plan),
        _plates(_plate(host, view, 0), _plate(host, view, 1), _between_plates(host, view)),
    ]


@lru_cache(maxsize=1024)
def _bout(
    length: int,
    between: float,
    fighters: tuple[Markup, ...],
    marks: Markup | None,
    plan: Markup | None,
) -> Layer:
    centre = min(max(between, 3), length - 2) if length > IN_SIGHT else length / 2 + 0.5
    parts = (walkway(length), fighters, el("g", marks, id="marks"))
    return Layer("bout", join(at(MIDDLE - centre * SQUARE, 0, parts, id="stage"), plan))


@lru_cache(maxsize=1024)
def _plates(left: Markup, right: Markup, between: Markup | None) -> Layer:
    return Layer("plates", join(left, right, el("g", between, id="turned")))


def place(seat: int, square: int) -> Point:
    return square * SQUARE + (STANCE if seat else -STANCE), DECK


def landing(seat: int, square: int) -> Point:
    """Where one who has stepped on to this square, beyond the end, comes down."""
    return square * SQUARE + (-44 if seat else 44), SAND


def life_points(life: int, full: int) -> Markup:
    return drops(life, full, PLATE_WIDTH)


def turned_cards(host: Host, cards: Sequence[str], flipping: bool = False) -> Markup:
    """Each seat's card, face up."""
    faces = (
        fighting_card(move, arms_of(host, seat), seat, host.words(f"height.{move.split()[1]}"))
        for seat, move in enumerate(cards)
    )
    return join(_laid(seat, face, flipping) for seat, face in enumerate(faces))


def motto(host: Host) -> Markup:
    return el(
        "g",
        el("path", d="M50 94H590l-14 19 14 19H50l14-19Z", fill=INK, stroke=GOLD, stroke_width=2),
        label(host.words("oath.latin"), MIDDLE, 121, 25, fill=GOLD, font_style="italic"),
        class_="cue-appear",
    )


@cache
def _laid(seat: int, face: Markup, flipping: bool = False) -> Markup:
    turning = el("g", face, class_="cue-flip" if flipping else None)
    return el("g", turning, transform=f"translate({CARDS_AT[seat]} 70)scale(.58)")


def _between_plates(host: Host, view: View) -> Markup | None:
    if view["sworn"]:
        return join(scaled("laurel", MIDDLE, 48, 2, color=INK), motto(host))
    if view["phase"] == "struck" and all(view["shown"]):
        return turned_cards(host, [cards[-1] for cards in view["shown"]])
    return join(_face_down(seat) for seat in (0, 1) if view["has_chosen"][seat])


@cache
def _face_down(seat: int) -> Markup:
    return _laid(seat, piece("card-back", color=COLOURS[seat]))


@cache
def walkway(length: int) -> Markup:
    return at(
        0,
        DECK,
        (piece("span", square * SQUARE) for square in range(1, length + 1)),
        (piece("trestle", square * SQUARE + SQUARE // 2) for square in range(length + 1)),
    )


@cache
def _plan(length: int, left: int, right: int) -> Markup | None:
    if length <= IN_SIGHT:
        return None
    step, owners = 24, {left: 0, right: 1}
    width = length * step
    arrows = ("l16 8-16 8Z", "m16 0l-16 8 16 8Z")
    return at(
        MIDDLE - width // 2,
        428,
        el("rect", x=-5, y=-5, width=width + 10, height=34, rx=6, fill=INK),
        el(
            "path",
            d=f"M1 12h{width - 2}",
            stroke=PAPER,
            stroke_width=24,
            stroke_dasharray="22 2",
        ),
        (
            el("path", d=f"M{square * step - 20} 4{arrows[seat]}", fill=COLOURS[seat])
            for square, seat in owners.items()
        ),
    )


def _striker(view: View) -> int | None:
    return 1 - view["to_move"][0] if view["phase"] == "struck" and view["to_move"] else None


def _pose(view: View, seat: int, fell: bool) -> str:
    if view["result"] is not None:
        if view["result"][seat]:
            return "oath" if view["sworn"] else "victor"
        return "kneeling" if view["phase"] != "over" else "fallen" if fell else "dead"
    if view["phase"] == "struck":
        last = view["shown"][seat][-1:] or ["attack middle"]
        return "attack-" + last[0].split()[1] if seat == _striker(view) else "hit"
    if view["phase"] == "profiles":
        return "stand"
    return "wind-up" if seat == view["attacker"] else "guard"


def _fighter(host: Host, view: View, seat: int) -> Markup:
    square = view["squares"][seat]
    fell = not 1 <= square <= host.game.options.length
    spot = landing(seat, square) if fell else place(seat, square)
    return _standing(seat, spot, _pose(view, seat, fell), arms_of(host, seat))


@cache
def _standing(seat: int, spot: Point, pose: str, arms: tuple[str, ...]) -> Markup:
    drawn = el("g", body(pose, arms), piece("pool") if pose == "dead" else None, id=f"body-{seat}")
    facing = el("g", drawn, transform="scale(-1 1)" if seat else None, color=COLOURS[seat])
    standing = spot[1] == DECK and pose not in ("dead", "victor", "oath")
    return at(*spot, facing, _traces(seat) if standing else None, id=f"fighter-{seat}")


def step_id(seat: int, step: str) -> str:
    return f"{step}-{seat}"


def wound_id(seat: int) -> str:
    return f"wounded-{seat}"


def _traces(seat: int) -> Markup:
    """Hidden, until a line of the log marks one: a step each way, and a point of life lost."""
    forward = -1 if seat else 1
    edge = {"stroke": PAPER, "stroke_width": "5", "paint_order": "stroke", "display": "none"}
    steps = [
        el(
            "path",
            d=f"M{-24 * way} {y - 5}h{28 * way}v-9l{22 * way} 14 {-22 * way} 14v-9h{-28 * way}z",
            fill=COLOURS[seat],
            id=step_id(seat, step),
            **edge,
        )
        for step, way, y in (("retreated", -forward, 32), ("advanced", forward, 62))
    ]
    blood = {"fill": KIND_COLOURS["attack"], "font_weight": "bold", "id": wound_id(seat)}
    return join(steps, label("−1", -62 * forward, -140, 36, **blood, **edge))


def _marks(host: Host, view: View) -> Markup | None:
    """The moves of the hand again, where they happen: on a body, or on the square behind."""
    seat = host.reader.seat
    if seat is None or seat not in view["to_move"]:
        return None
    if view["attacker"] is not None:
        kind = "attack" if seat == view["attacker"] else "defend"
        x, _ = place(1 - view["attacker"], view["squares"][1 - view["attacker"]])
        names = tuple(host.words(f"move.{kind}.{height}") for height in HEIGHT_NAMES)
        return _aims(kind, x, names)
    if view["phase"] != "struck":
        return None
    x, _ = place(seat, view["squares"][seat])
    return _way_back(seat, x, host.words("move.retreat"))


@cache
def _way_back(seat: int, x: float, name: str) -> Markup:
    spot = f"translate({x + (82 if seat else -82):g} {DECK - 34})scale({-1 if seat else 1} 1)"
    return el(
        "g",
        el("circle", r=36, fill=PAPER, fill_opacity=0.01),
        piece("arrow", fill=PAPER, stroke=INK),
        transform=spot,
        data_target="retreat",
        aria_label=name,
    )


@cache
def _aims(kind: str, x: float, names: tuple[str, ...]) -> Markup:
    return at(
        x,
        DECK,
        (
            el("g", piece("aim", y=AIMS[height]), data_target=height, aria_label=name)
            for height, name in zip(HEIGHT_NAMES, names, strict=True)
        ),
        color=KIND_COLOURS[kind],
    )


def _plate(host: Host, view: View, seat: int) -> Markup:
    life, full = view["life"][seat], view["full_life"][seat]
    notes = []
    if "schools" in view and (champion := view["schools"][seat]["fighting"]):
        sworn = len(view["schools"][seat]["gladiators"])
        notes.append(f"{champion['name']} · {sworn}/{host.game.options.school}")
    if view["said"][seat] == "bid":
        notes.append(f"+{host.game.options.bonus}")
    contents = _plate_contents(seat, life, full, "" if view["sworn"] else " · ".join(notes))
    return plate(
        short_name(host, seat), seat, PLATES[seat], 10, contents, host.words("life", n=life)
    )


@lru_cache(maxsize=1024)
def _plate_contents(seat: int, life: int, full: int, tag: str) -> Markup:
    points = at(0, 55, el("g", life_points(life, full), id=f"life-{seat}"))
    if not tag:
        return points
    width = 24 + 12 * len(tag)
    return join(
        points,
        el("rect", x=-width // 2, y=78, width=width, height=32, rx=16, fill=INK, fill_opacity=0.82),
        label(tag, 0, 102, 24, fill=GOLD, class_="name"),
    )
