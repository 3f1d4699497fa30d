"""The card and the players' mats on paper, sized for real euro cents."""

from collections.abc import Sequence

from tablee.engine.markup import Attribute, Markup, at, el, join, label
from tablee.engine.presenter import View
from tablee.engine.printout import ROOM, Printout, cut_along, to_scale
from tablee.engine.translation import Words
from tablee.games.tower_defense.rules.coins import VALUES
from tablee.games.tower_defense.rules.terms import CASTLE_COINS, LADDER, TURN_COUNTER
from tablee.games.tower_defense.table.field import PARCHMENT, RESERVE, Field
from tablee.games.tower_defense.table.road import CARD

DIAMETERS = {1: 16.25, 2: 18.75, 5: 21.25}
"""Of the euro cents, in millimetres."""
PLAY = 1.5
"""What a place has to spare round its coin."""
WIDTH = ROOM[0]
SCALE = WIDTH / CARD[0]
MAT = 76


def printouts(field: Field, start: View) -> list[Printout]:
    words = field.words
    mats = join(_attacker(words, start), at(0, MAT + 8, _defender(words, start)))
    return [
        Printout(words("print.card"), words("print.card_help"), _card(field, start)),
        Printout(words("print.mats"), words("print.mats_help"), mats),
    ]


def _card(field: Field, start: View) -> Markup:
    land = field.layers(start, None)[0].markup
    first = {each["square"]: each["value"] for each in start["soldiers"]}
    squares = (
        at(x * SCALE, y * SCALE, _square(field.words, number, first.get(number)))
        for number in range(1, field.options.length + 1)
        for x, y in [field.road.square(number)]
    )
    return join(
        to_scale(SCALE, land, field.keep(start)),
        squares,
        _row(field.words, field.words("print.castle"), CASTLE_COINS, 9, 14),
        (
            at(x * SCALE, y * SCALE - 1, _place(field.words, value))
            for value, (x, y) in RESERVE.items()
        ),
    )


def _square(words: Words, number: int, soldier: int | None) -> Markup:
    radius = (max(DIAMETERS.values()) + PLAY) / 2
    edge: dict[str, Attribute] = {"stroke": PARCHMENT.verge, "stroke_width": 0.7}
    return join(
        el("circle", r=radius, fill=PARCHMENT.tile, class_="square", **edge),
        label(number, 0, 2 if soldier else 3.2, 10, fill=PARCHMENT.ink, font_weight="bold"),
        soldier and label(words("print.coin", value=soldier), 0, 7.5, 4, fill=PARCHMENT.faint),
    )


def _attacker(words: Words, start: View) -> Markup:
    return join(
        _mat(words("role.0")),
        _row(words, words("hand"), start["hand"], 9, 11),
        _row(words, words("print.counter"), TURN_COUNTER, 9, 44),
    )


def _defender(words: Words, start: View) -> Markup:
    ladder = " → ".join("".join(map(str, rung)) for rung in LADDER)
    return join(
        _mat(words("role.1")),
        _row(words, words("garrison"), start["garrison"], 9, 11, room_for=max(VALUES)),
        _heading(words("print.ladder"), 9, 52),
        label(ladder, 9, 64, 7.5, text_anchor="start", fill=PARCHMENT.ink),
    )


def _mat(role: str) -> Markup:
    frame: dict[str, Attribute] = {"fill": "none", "stroke": PARCHMENT.faint, "stroke_width": 0.6}
    return join(
        cut_along(WIDTH, MAT),
        el("rect", x=3, y=3, width=WIDTH - 6, height=MAT - 6, rx=4, **frame),
        label(role, WIDTH - 9, 15, 9, text_anchor="end", fill=PARCHMENT.ink, font_weight="bold"),
    )


def _row(
    words: Words, title: str, values: Sequence[int], x: float, y: float, room_for: int | None = None
) -> Markup:
    places = (
        at(x + 11.5 + 24.5 * index, y + 14.5, _place(words, value, room_for))
        for index, value in enumerate(values)
    )
    return join(_heading(title, x, y), places)


def _heading(title: str, x: float, y: float) -> Markup:
    return label(title, x, y, 4.6, text_anchor="start", fill=PARCHMENT.ink, font_style="italic")


def _place(words: Words, value: int, room_for: int | None = None) -> Markup:
    radius = (DIAMETERS[room_for or value] + PLAY) / 2
    dashes: dict[str, Attribute] = {
        "stroke": PARCHMENT.faint,
        "stroke_width": 0.4,
        "stroke_dasharray": "1.4 1",
    }
    return join(
        el("circle", r=radius, fill=PARCHMENT.tile, **dashes),
        label(words("print.coin", value=value), 0, 2, 6, fill=PARCHMENT.faint),
    )
