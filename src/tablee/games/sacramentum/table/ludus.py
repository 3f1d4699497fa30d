"""The ludus between two bouts: each school's candidates in the yard, and its sworn gladiators."""

from typing import Any

from tablee.engine.markup import Markup, at, el, join, label
from tablee.engine.presenter import View
from tablee.engine.scene import Layer
from tablee.games.sacramentum.table.arena import SIZE
from tablee.games.sacramentum.table.pieces import (
    GOLD,
    INK,
    Host,
    arms_of,
    drops,
    figure,
    piece,
    plate,
    scaled,
    short_name,
)

ROWS = (222, 396)
YARD = (222, 630)  # Where the first school stands; the second faces it from the other side.
WIDTH = SIZE[0]
WON, UNWON = "#4f6b22", "#6b5848"


def layers(host: Host, view: View) -> list[Layer]:
    return [
        Layer("backdrop", piece("ludus")),
        Layer("schools", join(_school(host, view, seat) for seat in (0, 1))),
    ]


def slot(host: Host, seat: int, index: int) -> tuple[float, float]:
    start, end = YARD
    x = start + (end - start) * (index + 0.5) / host.game.options.school
    return WIDTH - x if seat else x, ROWS[seat]


def candidate(host: Host, seat: int, member: dict[str, Any]) -> Markup:
    return join(
        el("ellipse", rx=36, ry=6, fill=INK, fill_opacity=0.2),
        figure("guard", arms_of(host, seat), seat, 0, 0, 0.62),
        label(member["name"], 0, 26, 24, fill=INK, font_weight="bold", class_="name"),
        at(0, 45, drops(member["life"], member["life"], 300 // host.game.options.school)),
    )


def _school(host: Host, view: View, seat: int) -> Markup:
    school, size = view["schools"][seat], host.game.options.school
    sworn = len(school["gladiators"])
    laurels = [
        piece("laurel", (won - (size - 1) / 2) * 46, 54, color=GOLD if won < sworn else UNWON)
        for won in range(size)
    ]
    tip = host.words("ludus.sworn", n=sworn, size=size)
    x = WIDTH - 114 if seat else 114
    members = [_waiting(host, view, seat, index) for index in range(len(school["waiting"]))]
    members += [_gladiator(host, seat, name) for name in school["gladiators"]]
    return join(
        plate(short_name(host, seat), seat, x, ROWS[seat] - 84, join(laurels), tip),
        (
            at(*slot(host, seat, index), el("g", member, id=f"slot-{seat}-{index}"))
            for index, member in enumerate(members + [None] * (size - len(members)))
        ),
    )


def _waiting(host: Host, view: View, seat: int, index: int) -> Markup:
    member = view["schools"][seat]["waiting"][index]
    asked = seat == host.reader.seat and seat in view["to_move"]
    rank = host.words(f"rank.{member['rank']}")
    return el(
        "g",
        candidate(host, seat, member),
        data_target=f"send-{index + 1}" if asked else None,
        aria_label=member["name"] if asked else None,
        data_tip=f"{rank}\n{host.words('life', n=member['life'])}",
    )


def _gladiator(host: Host, seat: int, name: str) -> Markup:
    return el(
        "g",
        piece("plinth"),
        figure("oath", arms_of(host, seat), seat, 0, -8, 0.58),
        label(name, 0, 28, 24, fill=INK, font_style="italic", class_="name"),
        scaled("laurel", 0, 47, 0.85, color=WON),
        data_tip=host.words("ludus.gladiator"),
    )
