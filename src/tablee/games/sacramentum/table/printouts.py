"""The walkway, the fighters, their life points and their cards on paper, to cut out."""

from tablee.engine.markup import Markup, at, el, join
from tablee.engine.printout import ROOM, Printout, cut_along, to_scale
from tablee.games.sacramentum.rules.terms import HEIGHT_NAMES, LIFE_BY_RANK
from tablee.games.sacramentum.table import arena
from tablee.games.sacramentum.table.pieces import (
    COLOURS,
    INK,
    KIND_COLOURS,
    PAPER,
    Host,
    arms_of,
    fighting_card,
    figure,
    piece,
)

OVERHANG = 6  # Of the last trestles, past the ends of the deck.
WIDTH = ROOM[0] - 2 * OVERHANG
DECK = 40
CARD = (47.5, 64)
STANDEE, FOOT = (33, 40), 14
TOKEN = 17
PLANKS, BEAM = "#dcb27a", "#74461f"


def printouts(host: Host) -> list[Printout]:
    words = host.words
    pieces = join(
        at(OVERHANG, 1, _walkway(host.game.options.length)),
        (at(seat * (STANDEE[0] + 6), 92, _standee(host, seat)) for seat in (0, 1)),
        (at(ROOM[0] - TOKEN * max(LIFE_BY_RANK), 92 + seat * TOKEN, _life()) for seat in (0, 1)),
    )
    return [
        Printout(words("print.walkway"), words("print.walkway_help"), pieces),
        Printout(words("print.cards"), words("print.cards_help"), _cards(host)),
    ]


def _walkway(length: int) -> Markup:
    """The deck from above, and below it the trestles, which hang over the edge of a book."""
    side = WIDTH / length
    scale = side / arena.SQUARE
    starts = {length // 2: 0, length // 2 + 2: 1}
    squares = (
        at(side * (number - 1), 0, _square(side, starts.get(number)))
        for number in range(1, length + 1)
    )
    trestles = to_scale(scale, at(-arena.SQUARE // 2, 6 - arena.DECK, arena.walkway(length)))
    outline = at(-OVERHANG, -1, cut_along(ROOM[0], DECK + 108 * scale))
    return join(squares, at(0, DECK, trestles), outline)


def _square(side: float, seat: int | None) -> Markup:
    grain = "".join(f"M{side * plank / 5:g} 0v{DECK}" for plank in range(1, 5))
    start = None
    if seat is not None:
        arrow = piece("arrow", fill=COLOURS[seat], transform=None if seat else "scale(-1 1)")
        start = at(side / 2, DECK / 2, to_scale(0.35, arrow))
    return join(
        el("rect", width=side, height=DECK, fill=PLANKS, stroke=BEAM, stroke_width=1.2),
        el("path", d=grain, stroke=BEAM, stroke_width=0.15),
        start,
    )


def _standee(host: Host, seat: int) -> Markup:
    """Two faces, head to head, so that the fighter faces the same way from both sides."""
    width, height = STANDEE
    face = join(
        el("rect", width=width, height=height, fill=PAPER),
        figure("guard", arms_of(host, seat), seat, width / 2 + (2 if seat else -2), height, 0.18),
        el("rect", y=height, width=width, height=FOOT, fill=COLOURS[seat]),
    )
    back = el("g", face, transform="scale(1 -1)")
    fold = el("path", d=f"M0 0H{width}", stroke=INK, stroke_width=0.2)
    return join(at(0, height + FOOT, face, back, fold), cut_along(width, 2 * (height + FOOT)))


def _life() -> Markup:
    drop = at(TOKEN / 2, TOKEN / 2, to_scale(0.45, piece("drop")))
    return join(
        at(TOKEN * point, 0, drop, cut_along(TOKEN, TOKEN)) for point in range(max(LIFE_BY_RANK))
    )


def _cards(host: Host) -> Markup:
    width, height = CARD
    columns = [(seat, kind) for seat in (0, 1) for kind in KIND_COLOURS]
    cards = []
    for column, (seat, kind) in enumerate(columns):
        for row, level in enumerate(reversed(HEIGHT_NAMES)):
            title = host.words(f"height.{level}")
            face = fighting_card(f"{kind} {level}", arms_of(host, seat), seat, title)
            centred = at(width / 2, height / 2, to_scale(0.3, face))
            cards.append(at(column * width, row * height, centred, cut_along(width, height)))
    return join(cards)
