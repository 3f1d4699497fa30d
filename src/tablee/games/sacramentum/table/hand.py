"""The reader's hand: the choice that is asked, as cards."""

# Compiled with mypyc.

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from tablee.engine.markup import Markup, at, el, join, label
from tablee.engine.presenter import View
from tablee.engine.translation import Words
from tablee.games.sacramentum.options import SacramentumOptions
from tablee.games.sacramentum.rules.terms import HEIGHT_NAMES
from tablee.games.sacramentum.table.pieces import (
    COLOURS,
    GOLD,
    INK,
    KIND_COLOURS,
    PAPER,
    UMBER,
    Host,
    card,
    die,
    drops,
    fighting_card,
    figure,
    piece,
    scaled,
)

SIZE = (520, 220)
CARD_STEP = 170
BLOOD = KIND_COLOURS["attack"]
Card = tuple[str, str, Markup]
"""Its move in notation, its name, and its face."""


def target_of(move: str) -> str:
    """A height is one target, whether it is attacked or defended."""
    return move.split()[1] if move.startswith(("attack", "defend")) else move.replace(" ", "-")


class Hand(NamedTuple):
    """All that the cards depend on, so that each hand is drawn once."""

    words: Words
    options: SacramentumOptions
    seat: int
    phase: str
    attacking: bool
    may_bid: bool
    candidates: tuple[tuple[str, str, int], ...]
    chosen: str | None


def drawn(host: Host, view: View) -> Markup:
    seat = host.reader.seat
    if seat is None or view["result"] or not (seat in view["to_move"] or view["chosen"]):
        return _fan(UMBER if seat is None else COLOURS[seat])
    waiting = view["schools"][seat]["waiting"] if view["phase"] == "ludus" else []
    hand = Hand(
        host.words,
        host.game.options,
        seat,
        view["phase"],
        attacking=seat == view["attacker"],
        may_bid=view["may_bid"][seat],
        candidates=tuple((each["name"], each["rank"], each["life"]) for each in waiting),
        chosen=view["chosen"],
    )
    return _laid_out(hand)


@cache
def _fan(colour: str) -> Markup:
    return piece("fan", SIZE[0] // 2, 86, color=colour)


@lru_cache(maxsize=512)
def _laid_out(hand: Hand) -> Markup:
    cards, asked = list(_cards(hand)), hand.chosen is None
    step = min(CARD_STEP, SIZE[0] // len(cards))
    return join(
        el(
            "g",
            face,
            # On a shared screen nothing must tell which card waits face down.
            el("g", _frame(move == hand.chosen), class_="private") if not asked else None,
            transform=_place(SIZE[0] / 2 + (index - (len(cards) - 1) / 2) * step, step),
            data_target=target_of(move) if asked else None,
            aria_label=name if asked else None,
        )
        for index, (move, name, face) in enumerate(cards)
    )


def _place(x: float, step: int) -> str:
    return f"translate({x:g} 110)" + (f"scale({step / 160:.2f})" if step < CARD_STEP else "")


def _frame(chosen: bool) -> Markup:
    box = {"x": -74, "y": -100, "width": 148, "height": 200, "rx": 12}
    if chosen:
        return el("rect", **box, fill="none", stroke=GOLD, stroke_width=8)
    return el("rect", **box, fill=INK, fill_opacity=0.7)


def _cards(hand: Hand) -> Iterator[Card]:
    words, options, seat = hand.words, hand.options, hand.seat
    arms = options.arms_of(seat)
    if hand.phase == "bidding":
        yield (
            "roll",
            words("move.roll"),
            card(UMBER, _die(options.faces, 0, -20, 1.6), words("card.roll")),
        )
        bonus = label(f"+{options.bonus}", 34, 34, 40, fill=INK, font_weight="bold")
        picture = join(_cost(-8, -56), _die(options.faces, -26, 20, 0.95), bonus)
        face = card(BLOOD, picture, words("card.bid"))
        yield "bid", words("move.bid"), face if hand.may_bid else join(face, _frame(False))
    elif hand.phase == "struck":
        back = -1 if seat else 1
        arrow = el(
            "g", piece("arrow", fill=UMBER), transform=f"translate({-40 * back} -8)scale({back} 1)"
        )
        picture = join(figure("guard", arms, seat, 24 * back, 50, 0.62), arrow)
        yield "retreat", words("move.retreat"), card(UMBER, picture, words("card.retreat"))
        yield "bleed", words("move.bleed"), card(BLOOD, _cost(0, -16), words("card.bleed"))
    elif hand.phase == "ludus":
        for number, (name, rank, life) in enumerate(hand.candidates, 1):
            points = at(0, 38, drops(life, life, 120))
            title = label(words(f"rank.{rank}"), 0, -68, 22, fill=INK)
            picture = join(title, figure("guard", arms, seat, 0, 20, 0.43), points)
            yield f"send {number}", name, card(COLOURS[seat], picture, name)
    else:
        kind = "attack" if hand.attacking else "defend"
        for height in HEIGHT_NAMES:
            move = f"{kind} {height}"
            face = fighting_card(move, arms, seat, words(f"height.{height}"))
            yield move, words(f"move.{kind}.{height}"), face


def _die(faces: int, x: int, y: int, scale: float) -> Markup:
    pips = faces <= 6
    face = die(min(faces, 5) if pips else faces, PAPER, INK, UMBER, pips)
    return el("g", face, transform=f"translate({x} {y})rotate(-12)scale({scale})")


def _cost(x: int, y: int) -> Markup:
    return join(
        label("−1", x - 20, y + 16, 44, fill=BLOOD, font_weight="bold"),
        scaled("drop", x + 32, y, 2),
    )
