"""A fighter's cards so far, like notes on a stave: the latest at their heights, then the totals."""

# Compiled with mypyc.

from functools import cache, lru_cache

from tablee.engine.markup import Markup, join, label
from tablee.engine.presenter import View
from tablee.engine.translation import Words
from tablee.games.sacramentum.table.pieces import (
    COLOURS,
    KIND_COLOURS,
    PAPER,
    UMBER,
    Host,
    piece,
    short_name,
)

SIZE = (290, 176)
LINES = {"low": 149, "middle": 111, "high": 70}
TOTALS = {"attack": 235, "defend": 270}
LATEST = 6


def spot(place: int, height: str) -> tuple[int, int]:
    return 66 + 27 * place, LINES[height]


def drawn(host: Host, view: View, seat: int) -> Markup:
    return _tally(host.words, seat, short_name(host, seat), tuple(view["shown"][seat]))


@lru_cache(maxsize=2048)
def _tally(words: Words, seat: int, name: str, cards: tuple[str, ...]) -> Markup:
    return join(
        _stave(seat, name, words("tally.tip")),
        None if cards else _promise(words("tally.empty")),
        (_note(place, card) for place, card in enumerate(cards[-LATEST:])),
        (_total(card, cards.count(card)) for card in sorted(set(cards))),
    )


@lru_cache(maxsize=512)
def _stave(seat: int, name: str, tip: str) -> Markup:
    return join(
        piece("stave", color=COLOURS[seat], data_tip=tip),
        label(name, 12, 29, 24, fill=PAPER, text_anchor="start", class_="name"),
    )


@cache
def _promise(text: str) -> Markup:
    """An empty stave says what it is for, a line of the text to each of its own."""
    lines = zip(text.split("\n"), reversed(LINES.values()), strict=True)
    return join(label(line, 131, y + 7, 22, fill=UMBER, font_style="italic") for line, y in lines)


@cache
def _note(place: int, card: str) -> Markup:
    kind, height = card.split()
    return piece(f"{kind}-sign", *spot(place, height), color=KIND_COLOURS[kind])


@lru_cache(maxsize=512)
def _total(card: str, count: int) -> Markup:
    kind, height = card.split()
    colour = KIND_COLOURS[kind]
    return label(count, TOTALS[kind], LINES[height] + 8, 25, fill=colour, font_weight="bold")
