"""The reader's hand: the choice that is asked, as cards."""

from collections.abc import Iterator

from tablee.engine.markup import Markup, at, el, join, label
from tablee.engine.presenter import View
from tablee.games.sacramentum.table.pieces import (
    COLOURS,
    GOLD,
    INK,
    KIND_COLOURS,
    PAPER,
    UMBER,
    Host,
    arms_of,
    card,
    die,
    drops,
    fighting_card,
    figure,
    piece,
    scaled,
)
from tablee.games.sacramentum.terms import HEIGHT_NAMES

SIZE = (520, 220)
CARD_STEP = 170
BLOOD = KIND_COLOURS["attack"]
Card = tuple[str, str, Markup]
"""Its move in notation, its name, and its face."""


def target_of(move: str) -> str:
    """A height is one target, whether it is attacked or defended."""
    return move.split()[1] if move.startswith(("attack", "defend")) else move.replace(" ", "-")


def drawn(host: Host, view: View) -> Markup:
    seat = host.reader.seat
    asked = seat in view["to_move"]
    if seat is None or not (asked or (view["chosen"] and view["result"] is None)):
        return piece("fan", SIZE[0] // 2, 86, color=UMBER if seat is None else COLOURS[seat])
    cards = list(_cards(host, view, seat))
    step = min(CARD_STEP, SIZE[0] // len(cards))
    return join(
        el(
            "g",
            face,
            # On a shared screen nothing must tell which card waits face down.
            el("g", _frame(move == view["chosen"]), class_="private") if not asked else None,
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


def _cards(host: Host, view: View, seat: int) -> Iterator[Card]:
    words, arms = host.words, arms_of(host, seat)
    if view["phase"] == "bidding":
        yield "roll", words("move.roll"), card(UMBER, _die(host, 0, -20, 1.6), words("card.roll"))
        bonus = label(f"+{host.game.options.bonus}", 34, 34, 40, fill=INK, font_weight="bold")
        picture = join(_cost(-8, -56), _die(host, -26, 20, 0.95), bonus)
        face = card(BLOOD, picture, words("card.bid"))
        yield (
            "bid",
            words("move.bid"),
            face if view["life"][seat] > 1 else join(face, _frame(False)),
        )
    elif view["phase"] == "struck":
        back = -1 if seat else 1
        arrow = el(
            "g", piece("arrow", fill=UMBER), transform=f"translate({-40 * back} -8)scale({back} 1)"
        )
        picture = join(figure("guard", arms, seat, 24 * back, 50, 0.62), arrow)
        yield "retreat", words("move.retreat"), card(UMBER, picture, words("card.retreat"))
        yield "bleed", words("move.bleed"), card(BLOOD, _cost(0, -16), words("card.bleed"))
    elif view["phase"] == "ludus":
        for number, member in enumerate(view["schools"][seat]["waiting"], 1):
            life = at(0, 38, drops(member["life"], member["life"], 120))
            rank = label(words(f"rank.{member['rank']}"), 0, -68, 22, fill=INK)
            picture = join(rank, figure("guard", arms, seat, 0, 20, 0.43), life)
            yield f"send {number}", member["name"], card(COLOURS[seat], picture, member["name"])
    else:
        kind = "attack" if seat == view["attacker"] else "defend"
        for height in HEIGHT_NAMES:
            move = f"{kind} {height}"
            face = fighting_card(move, arms, seat, words(f"height.{height}"))
            yield move, words(f"move.{kind}.{height}"), face


def _die(host: Host, x: int, y: int, scale: float) -> Markup:
    faces = host.game.options.faces
    face = (
        die(min(faces, 5), PAPER, INK, UMBER)
        if faces <= 6
        else die(faces, PAPER, INK, UMBER, False)
    )
    return el("g", face, transform=f"translate({x} {y})rotate(-12)scale({scale})")


def _cost(x: int, y: int) -> Markup:
    return join(
        label("−1", x - 20, y + 16, 44, fill=BLOOD, font_weight="bold"),
        scaled("drop", x + 32, y, 2),
    )
