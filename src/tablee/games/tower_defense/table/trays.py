"""Draw the two trays in which coins are thrown: the attacker's hand and the garrison."""

from dataclasses import dataclass

from tablee.engine.markup import Markup, art, at, el, join, label
from tablee.engine.presenter import View
from tablee.engine.translation import Words
from tablee.engine.wording import shortened
from tablee.games.tower_defense.rules.coins import VALUES, values_in
from tablee.games.tower_defense.rules.terms import GARRISONS, HANDS, LADDER
from tablee.games.tower_defense.table.field import CREAM

TRAY = (300, 280)
GOLD = "#e9b949"
_COLUMNS = (58, 146, 238)
_ROWS = (90, 162, 234)
_LONGEST_NAME = 13


@dataclass(frozen=True)
class Side:
    name: str
    colour: str


def hand_tray(board: View, side: Side, words: Words, throws: int) -> Markup:
    """A column for each value. Coins that have yet to join the hand are the turn counter."""
    active = board["phase"] in ("throw", "pair")
    thrown = board["phase"] == "pair"
    drawn, slots = [], []
    for x, value in zip(_COLUMNS, VALUES, strict=True):
        paired = board["paired"].count(value)
        showing = paired + board["showing"].count(value)
        for row, y in enumerate(_ROWS):
            if row >= board["hand"].count(value):
                slots.append(_awaited(x, y, value, row, words))
            elif thrown and row < paired:
                drawn.append(
                    at(x, y, art(f"td-coin-{value}", opacity=0.4), art("td-moved", x=18, y=18))
                )
            else:
                drawn.append(_coin(x, y, value, thrown, row < showing))
    made = board["throws_made"]
    pips = [
        art(
            "td-pip", x=276 - 17 * (throws - 1 - each), y=28, color=GOLD if each < made else "#0006"
        )
        for each in range(throws)
    ]
    tip = f"{words('hand')}\n{words('tip.hand')}"
    return join(_frame(side, "td-sword", active, tip), pips, slots, el("g", drawn, id="hand-coins"))


def garrison_tray(board: View, side: Side, words: Words, controls: Markup | None) -> Markup:
    """`controls` take the place of the ladder while the reader has a choice to make here."""
    active = board["phase"] in ("fire", "dare", "strike", "swap")
    thrown = board["phase"] in ("dare", "strike")
    garrison = board["garrison"]
    drawn = [
        _coin(x, 92, value, thrown, garrison[:place].count(value) < board["showing"].count(value))
        for place, (x, value) in enumerate(zip(_COLUMNS, garrison, strict=True))
    ]
    total = [
        art("td-arrows", x=-92),
        label(board["total"], -32, 15, 44, fill=GOLD, font_weight="bold"),
        label(words("damage", n=board["total"]), 2, 11, 26, fill=CREAM, text_anchor="start"),
    ]
    counting = active and board["phase"] != "swap"
    return join(
        _frame(side, "td-tower", active, f"{words('garrison')}\n{words('tip.garrison')}"),
        el("g", drawn, id="garrison-coins"),
        at(150, 162, el("g", total, id="total", opacity=None if counting else 0.55)),
        controls or _ladder(garrison, words),
    )


def plaque(text: str, target: str, left: float, width: float) -> Markup:
    return el(
        "g",
        el("rect", x=left, y=198, width=width, height=68, rx=12, fill="#f3e2b8", stroke="#7a5a26"),
        label(text, left + width / 2, 241, 26, fill="#33261c", font_weight="bold"),
        data_target=target,
        aria_label=text,
    )


def _frame(side: Side, emblem: str, active: bool, tip: str) -> Markup:
    return el(
        "g",
        art("td-tray", color=side.colour),
        art("td-tray-lit") if active else None,
        art(emblem, x=29, y=28),
        label(shortened(side.name, _LONGEST_NAME), 50, 37, 24, text_anchor="start", fill=CREAM),
        data_tip=tip,
    )


def _coin(x: int, y: int, value: int, thrown: bool, shows: bool) -> Markup:
    face = art(f"td-{'blank' if thrown and not shows else 'coin'}-{value}")
    return at(x, y, el("g", face, class_="td-tossed", opacity=None if thrown else 0.6))


def _awaited(x: int, y: int, value: int, row: int, words: Words) -> Markup:
    turn = next(n for n, hand in enumerate(HANDS, 1) if values_in(hand).count(value) > row)
    return at(
        x,
        y,
        art(f"td-coin-{value}", opacity=0.13),
        el("rect", x=-37, y=-13, width=74, height=26, rx=13, fill="#1a110b", fill_opacity=0.7),
        label(words("turn", turn=turn), 0, 7, 20, fill="#fff6dfcc"),
        data_tip=words("tip.counter", value=value, turn=turn),
    )


def _ladder(garrison: list[int], words: Words) -> Markup:
    rung = [values_in(each) for each in GARRISONS].index(garrison)
    bars = [
        el(
            "path",
            d=f"M{45 + 35 * each} 260v{-10 - 5 * each}",
            stroke=GOLD if each <= rung else None,
        )
        for each in range(len(LADDER))
    ]
    caption = words("strength", n=rung + 1, top=len(LADDER))
    return el(
        "g",
        el("g", bars, stroke="#0005", stroke_width=27),
        label(caption, 31, 219, 21, fill="#fff6dfcc", text_anchor="start"),
        data_tip=words("tip.ladder"),
    )
