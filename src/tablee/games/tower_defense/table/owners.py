"""Draw what tells an assault's cards apart: whose each one is, and which is in play."""

from tablee.engine.markup import Markup, art, at, el, join, label
from tablee.engine.wording import shortened
from tablee.games.tower_defense.table.field import CREAM
from tablee.games.tower_defense.table.road import CARD
from tablee.games.tower_defense.table.trays import Side


def focus(active: bool) -> Markup:
    """`board.css` enlarges the card that holds this mark."""
    return el("g", class_="td-active") if active else join()


def pennant(owner: Side) -> Markup:
    name = label(shortened(owner.name, 15), 22, 9, 26, text_anchor="start", fill=CREAM)
    return at(16, 140, art("td-pennant", color=owner.colour), name)


def summary(owner: Side, castle: int) -> Markup:
    """Large enough to read on a small card, the only place where `board.css` shows it."""
    return el(
        "g",
        el("rect", y=590, width=CARD[0], height=110, rx=18, fill=owner.colour),
        el("rect", y=590, width=CARD[0], height=110, rx=18, fill="#1a110b", opacity=0.3),
        label(shortened(owner.name, 10), 24, 672, 84, text_anchor="start", fill=CREAM),
        label(castle, 616, 678, 100, text_anchor="end", fill=CREAM, font_weight="bold"),
        class_="td-summary",
        display="none",
    )
