"""A fighter's cards so far, like notes on a stave: the latest at their heights, then the totals."""

from functools import lru_cache

from tablee.engine.markup import Markup, join, label
from tablee.engine.presenter import View
from tablee.games.sacramentum.table.pieces import (
    COLOURS,
    KIND_COLOURS,
    PAPER,
    Host,
    piece,
    short_name,
)

SIZE = (290, 176)
LINES = {"low": 149, "middle": 111, "high": 70}
TOTALS = {"attack": 235, "defend": 270}
LATEST = 6


def drawn(host: Host, view: View, seat: int) -> Markup:
    cards = view["shown"][seat]
    totals = [cards.count(f"{kind} {height}") for kind in TOTALS for height in LINES]
    return join(
        piece("stave", color=COLOURS[seat], data_tip=host.words("tally.tip")),
        label(short_name(host, seat), 12, 29, 24, fill=PAPER, text_anchor="start", class_="name"),
        _notes(*cards[-LATEST:]),
        _totals(*totals),
    )


@lru_cache(maxsize=512)
def _notes(*cards: str) -> Markup:
    return join(
        piece(f"{kind}-sign", 66 + 27 * place, LINES[height], color=KIND_COLOURS[kind])
        for place, (kind, height) in enumerate(card.split() for card in cards)
    )


@lru_cache(maxsize=512)
def _totals(*totals: int) -> Markup:
    places = [(x, y + 8, KIND_COLOURS[kind]) for kind, x in TOTALS.items() for y in LINES.values()]
    return join(
        label(total, x, y, 25, fill=colour, font_weight="bold")
        for total, (x, y, colour) in zip(totals, places, strict=True)
        if total
    )
