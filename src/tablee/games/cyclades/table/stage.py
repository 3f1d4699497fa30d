"""The frieze that unrolls over the map: a round of battle, a creature, a new metropolis."""

from collections.abc import Sequence

from tablee.engine.markup import SANS, Markup, art, el, join, label
from tablee.engine.scene import Cue, Layer, Pane, swap
from tablee.games.cyclades.schema import BattleView
from tablee.games.cyclades.table.omens import gauge
from tablee.games.cyclades.table.pieces import INK, badge, div, framed, icon, portrait
from tablee.games.cyclades.table.voice import Voice

_STAGE = "cy-stage"
_SOUTH = 0.55
_A_MOMENT_MS = 1000
ATTACKER, DEFENDER = 0, 1


def stage_pane(say: Voice) -> Pane:
    return Pane("stage", say("pane.stage"), [Layer("stage", el("div", id=_STAGE))])


def _unroll(frieze: Markup, ms: int, mood: str = "") -> Cue:
    return swap(_STAGE, div(f"frieze {mood}", frieze), ms)


def clash(say: Voice, battle: BattleView, ms: int, *dice: Sequence[int]) -> Cue:
    """The armies, on the side of the map that leaves their battlefield in sight."""
    southern = say.chart.place(battle["place"])[1] > say.chart.size[1] * _SOUTH
    return _unroll(armies(say, battle, *dice), ms, "high" if southern else "")


def roll_up() -> Cue:
    return swap(_STAGE, Markup())


def herald(picture: Markup, title: str, text: str, ms: int) -> list[Cue]:
    """What lasts more than a moment has the middle of the map, which goes dark behind it."""
    frieze = div("herald", picture, div("words", el("b", title), el("p", text)))
    return [_unroll(frieze, ms, "grand" if ms > _A_MOMENT_MS else ""), roll_up()]


def omen(rolls: Sequence[int], threat: int, title: str, ms: int) -> list[Cue]:
    """The two dice that bring Hades nearer."""
    dice = div("score", (el("span", _die(face), class_="cy-rolling") for face in rolls))
    frieze = div("herald omens", icon("threat"), div("words", el("b", title), gauge(threat)), dice)
    return [_unroll(frieze, ms), roll_up()]


def rank_id(seat: int, piece: str) -> str:
    """In the frieze of a round that a mixed side has lost, the first unit of each kind."""
    return f"cy-rank-{seat}-{piece}"


def armies(
    say: Voice,
    battle: BattleView,
    rolls: Sequence[int] = (),
    totals: Sequence[int] = (),
    losses: Sequence[int] = (),
    *,
    defences: Sequence[str] = (),
) -> Markup:
    """Both sides face to face: before a round, with its dice, or with its outcome too.

    An event does not say which buildings are the `defences`: then their bonus is a number.
    """
    sides = []
    for side in (ATTACKER, DEFENDER):
        seat = battle["defender"] if side else battle["attacker"]
        banner = div("who", say("nobody") if seat is None else [badge(seat), say.names[seat]])
        lost = bool(losses and losses[side])
        score = [
            el("b", totals[side] - rolls[side], " +") if totals else None,
            el("span", _die(rolls[side]), class_=None if totals else "cy-rolling")
            if rolls
            else None,
            el("b", "= ", totals[side]) if totals else None,
        ]
        ranks = div("ranks", _ranks(say, battle, side, lost), _bonus(battle, defences) * side)
        sides.append(div("side", banner, ranks, div("score", score) if rolls else None))
    return div("armies", sides[ATTACKER], icon("swords"), sides[DEFENDER])


def _ranks(say: Voice, battle: BattleView, side: int, lost: bool) -> Markup:
    """In a side of ordinary units the first falls. In any other, a later event says which."""
    place = battle["place"]
    seat = (battle["defender"] if side else battle["attacker"]) or 0
    count = battle["defenders"] if side else battle["attackers"]
    special = battle.get("defence_special", ()) if side else battle.get("attack_special", ())
    units = [
        (icon(piece, seat), rank_id(seat, piece) if lost and special and not index else None)
        for piece, number in say.groups(place, count, special)
        for index in range(number)
    ]
    if side == DEFENDER and battle["minotaur"]:
        units.append((portrait("minotaur"), None))
    falls = lost and not special
    return join(
        el("span", unit, class_="cy-falling" if falls and index == 0 else None, id=name)
        for index, (unit, name) in enumerate(units)
    )


def _bonus(battle: BattleView, defences: Sequence[str]) -> list[Markup]:
    if battle["bonus"] and not defences:
        return [el("b", f"+{battle['bonus']}")]
    return [el("span", icon(building)) for building in defences]


def _die(face: int) -> Markup:
    number = label(face, 0, 10, 28, fill=INK, font_family=SANS, font_weight=700)
    return framed(join(art("cy-die"), number), 22, "cy-die")
