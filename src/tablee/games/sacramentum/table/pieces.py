"""The things that several panes draw: a fighter, life points, a die, a card, a name plate."""

# Compiled with mypyc.

from functools import cache, lru_cache

from tablee.engine.game import Game
from tablee.engine.markup import Attribute, Child, Markup, art, at, el, join, label
from tablee.engine.presenter import Presenter
from tablee.engine.wording import shortened
from tablee.games.sacramentum.options import SacramentumOptions

Host = Presenter[Game[SacramentumOptions]]
Arms = tuple[str, ...]

COLOURS = ("#b5362a", "#23679a")
KIND_COLOURS = {"attack": "#a3231b", "defend": "#2c6b3a"}
INK, PAPER, GOLD, UMBER = "#2a1710", "#fff3d9", "#f0c65a", "#5a3a22"
LONGEST_NAME = 14


def piece(name: str, x: float | None = None, y: float | None = None, **more: Attribute) -> Markup:
    return art(f"sacramentum-{name}", x=x, y=y, **more)


def scaled(name: str, x: float, y: float, scale: float, **more: Attribute) -> Markup:
    return art(f"sacramentum-{name}", transform=f"translate({x:g} {y:g})scale({scale:g})", **more)


def arms_of(host: Host, seat: int) -> Arms:
    return host.game.options.arms_of(seat)


def short_name(host: Host, seat: int) -> str:
    return shortened(host.name(seat), LONGEST_NAME)


@cache
def body(pose: str, arms: Arms) -> Markup:
    """Facing right, with its feet on the origin."""
    weapon, shield = arms
    return join(piece(pose), piece(f"{pose}-{shield}"), piece(f"{pose}-{weapon}"))


@cache
def figure(pose: str, arms: Arms, seat: int, x: float, y: float, scale: float) -> Markup:
    """Facing the other seat."""
    place = f"translate({x:g} {y:g})scale({-scale if seat else scale:g} {scale:g})"
    return el("g", body(pose, arms), transform=place, color=COLOURS[seat])


@cache
def drops(life: int, full: int, width: int) -> Markup:
    """Life points as drops of blood, in a row centred on the origin."""
    step = min(25.0, width / max(full, 1))
    return join(
        piece("drop" if point < life else "drop-lost", (point - (full - 1) / 2) * step)
        for point in range(full)
    )


@cache
def die(face: int, fill: str, ink: str, edge: str, pips: bool = True) -> Markup:
    mark = piece(f"pips-{face}", color=ink) if pips else label(face, 0, 11, 32, fill=ink)
    return join(piece("die", fill=fill, stroke=edge), mark)


def card(colour: str, picture: Child, title: str) -> Markup:
    size = min(31, 250 // max(len(title), 1))
    return join(
        piece("card", color=colour),
        picture,
        label(title, 0, 79 + size // 3, size, fill=PAPER, font_weight="bold"),
    )


@cache
def fighting_card(move: str, arms: Arms, seat: int, title: str) -> Markup:
    """An attack or a defence, shown by the fighter who holds it."""
    kind, height = move.split()
    shift = -16 if kind == "attack" else 4
    forward = -1 if seat else 1
    colour = KIND_COLOURS[kind]
    picture = (
        figure(f"{kind}-{height}", arms, seat, shift * forward, 50, 0.62),
        piece(f"{kind}-sign", -49 * forward, -73, color=colour),
    )
    return card(colour, picture, title)


@lru_cache(maxsize=1024)
def plate(name: str, seat: int, x: float, y: float, contents: Markup, tip: str) -> Markup:
    """A dark plaque under a band with the player's name."""
    return at(
        x,
        y,
        el("rect", x=-104, width=208, height=74, rx=10, fill=INK, fill_opacity=0.82),
        el("path", d="M-104 34V10q0-10 10-10H94q10 0 10 10V34Z", fill=COLOURS[seat]),
        label(name, 0, 25, 25, fill=PAPER, font_weight="bold", class_="name"),
        contents,
        data_tip=tip,
    )
