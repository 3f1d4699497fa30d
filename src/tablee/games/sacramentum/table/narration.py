"""Events as lines of the log, each with the animation that shows it."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any
from zlib import crc32

from tablee.engine.event import Event
from tablee.engine.markup import Child, Markup, at, el, join, label
from tablee.engine.scene import Cue, Line, animate, show, slide, swap
from tablee.engine.wording import sentences
from tablee.games.sacramentum.rules.terms import HEIGHT_NAMES
from tablee.games.sacramentum.table import arena, ludus
from tablee.games.sacramentum.table.pieces import (
    COLOURS,
    GOLD,
    INK,
    KIND_COLOURS,
    PAPER,
    UMBER,
    Host,
    arms_of,
    body,
    die,
    piece,
)

Data = dict[str, Any]
PANE = "arena"
DICE_AT = 56
CLEAR = (swap("marks", Markup()), swap("turned", Markup()))


class Narration:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.words = host.words

    def tell(self, event: Event) -> Line:
        tellers: dict[str, Callable[[str, Data], Line]] = {
            "exchange": self._heading,
            "profile": self._profile,
            "enrolled": self._enrolled,
            "bout": self._bout,
            "bid": self._wound,
            "reroll": self._initiative,
            "initiative": self._initiative,
            "advanced": self._step,
            "retreated": self._step,
            "landed": self._clash,
            "parried": self._clash,
            "bled": self._wound,
            "died": self._wound,
            "fell": self._fall,
            "sworn": self._oath,
            "gladiator": self._oath,
            "returned": self._line,
            "recruited": self._line,
        }
        return tellers[event.kind](event.kind, event.data)

    def _line(self, key: str, data: Data, *cues: Cue, aside: str = "") -> Line:
        seat = data["seat"]
        text = self.words(
            f"log.{key}",
            name=self.host.name(seat),
            n=data.get("life"),
            candidate=data.get("name"),
            rank=self._rank(data) if "rank" in data else None,
            face=data.get("face"),
            bonus=self.host.game.options.bonus,
            oath=self.words("oath.latin"),
        )
        return Line(sentences(text, aside), cues, seat)

    def _rank(self, data: Data) -> str:
        return self.words(f"rank.{data['rank']}").lower()

    def _pose(self, seat: int, pose: str, ms: int = 0, extra: Child = None) -> Cue:
        return swap(f"body-{seat}", join(body(pose, arms_of(self.host, seat)), extra), ms)

    def _life(self, seat: int, life: int, full: int) -> Cue:
        return swap(f"life-{seat}", arena.life_points(life, full))

    def _heading(self, kind: str, data: Data) -> Line:
        return Line(self.words("log.exchange", **data), heading=True)

    def _profile(self, kind: str, data: Data) -> Line:
        seat, life = data["seat"], data["life"]
        rolled = _rolling(arena.CARDS_AT[seat], DICE_AT, die(data["face"], PAPER, INK, UMBER))
        return self._line(kind, data, show(PANE, rolled, 900), self._life(seat, life, life))

    def _enrolled(self, kind: str, data: Data) -> Line:
        seat, place = data["seat"], data["place"]
        x, y = ludus.slot(self.host, seat, place)
        rolled = show(PANE, _rolling(x, y - 50, die(data["face"], PAPER, INK, UMBER)), 600)
        enters = swap(f"slot-{seat}-{place}", ludus.candidate(self.host, seat, data))
        return self._line(kind, data, rolled, enters)

    def _bout(self, kind: str, data: Data) -> Line:
        left, right = (each["name"] for each in data["candidates"])
        text = self.words("log.bout", number=data["number"], left=left, right=right)
        banner = el(
            "g",
            el("rect", x=40, y=200, width=560, height=64, rx=12, fill=INK, stroke=GOLD),
            label(text, arena.MIDDLE, 243, 30, fill=GOLD),
            class_="cue-appear",
        )
        return Line(text, [show(PANE, banner, 1400)], heading=True)

    def _initiative(self, kind: str, data: Data) -> Line:
        pips = self.host.game.options.faces <= 6
        rolls = list(zip(data["faces"], data["bonuses"], strict=True))
        dice = join(
            _rolling(
                arena.CARDS_AT[seat], DICE_AT, die(face, PAPER, INK, COLOURS[seat], pips), bonus
            )
            for seat, (face, bonus) in enumerate(rolls)
        )
        totals = [f"{face}+{bonus}" if bonus else str(face) for face, bonus in rolls]
        cues = [swap("turned", Markup()), show(PANE, dice, 1100)]
        if kind == "reroll":
            return Line(self.words("log.reroll", left=totals[0], right=totals[1]), cues)
        seat = data["seat"]
        key = "log.swapped" if data["tie"] else "log.initiative"
        text = self.words(key, name=self.host.name(seat), won=totals[seat], lost=totals[1 - seat])
        return Line(text, cues, seat)

    def _step(self, kind: str, data: Data) -> Line:
        seat = data["seat"]
        die_cues, aside = self._parity_die(kind, data)
        return self._line(
            kind,
            data,
            *CLEAR,
            *die_cues,
            self._pose(1 - seat, "guard"),
            self._pose(seat, "stride"),
            slide(f"fighter-{seat}", [arena.place(seat, data["square"])], 380),
            self._pose(seat, "guard"),
            aside=aside,
        )

    def _clash(self, kind: str, data: Data) -> Line:
        attacker, defender = data["seat"], 1 - data["seat"]
        attack, defence = HEIGHT_NAMES[data["attack"]], HEIGHT_NAMES[data["defence"]]
        cards = [f"attack {attack}", f"defend {defence}"][:: -1 if attacker else 1]
        cues, asides = list(CLEAR), []
        for seat, role, height in ((attacker, "attack", attack), (defender, "defend", defence)):
            if self._is_dice(seat):
                face = 2 * HEIGHT_NAMES.index(height) + 1 + _either(data, 2)
                cues.append(_solo_die(seat, face, KIND_COLOURS[role]))
                asides.append(self.words(f"log.die.{role}", face=face))
        aim = arena.AIMS[attack]
        cues += [
            swap("turned", arena.turned_cards(self.host, cards, flipping=True)),
            self._pose(attacker, "wind-up", 550),
            self._pose(defender, f"defend-{defence}", 120),
            self._pose(attacker, f"attack-{attack}", extra=piece(f"swing-{attack}")),
        ]
        if kind == "parried":
            cues += [
                self._pose(defender, f"defend-{defence}", extra=_burst("sparks", 50, aim)),
                animate(f"body-{attacker}", "rebound", 700),
                self._pose(attacker, "guard"),
                self._pose(defender, "guard", 200),
            ]
        else:
            cues += [
                self._pose(defender, f"defend-{defence}", extra=_burst("impact", 8, aim)),
                animate(f"body-{attacker}", "lunge", 450),
                self._pose(defender, "hit"),
                animate(f"body-{defender}", "shake", 350),
            ]
        text = self.words(
            f"log.{kind}_riposte" if data["riposte"] else f"log.{kind}",
            name=self.host.name(attacker),
            rival=self.host.name(defender),
            attack=self.words(f"where.{attack}"),
            defence=self.words(f"where.{defence}"),
        )
        return Line(sentences(text, *asides), cues, attacker)

    def _wound(self, kind: str, data: Data) -> Line:
        seat = data["seat"]
        die_cues, aside = self._parity_die(kind, data)
        blood = at(6, -112, el("g", piece("blood"), class_="cue-spurt"))
        cues = [
            *CLEAR,
            *die_cues,
            self._pose(1 - seat, "guard"),
            self._pose(seat, "guard" if kind == "bid" else "hit", extra=blood),
            self._life(seat, data["life"], data["full_life"]),
            animate(f"life-{seat}", "pulse", 650),
        ]
        if kind == "died":
            cues += [
                self._pose(seat, "kneeling", 550),
                self._pose(seat, "dead", 450, piece("pool")),
                self._pose(1 - seat, "victor", 700),
            ]
        else:
            cues.append(self._pose(seat, "guard"))
        return self._line(kind, data, *cues, aside=aside)

    def _fall(self, kind: str, data: Data) -> Line:
        seat = data["seat"]
        die_cues, aside = self._parity_die(kind, data)
        x, y = arena.landing(seat, data["square"])
        return self._line(
            kind,
            data,
            *CLEAR,
            *die_cues,
            self._pose(1 - seat, "guard"),
            slide(f"fighter-{seat}", [(x, arena.DECK)], 350),
            self._pose(seat, "falling", 120),
            slide(f"fighter-{seat}", [(x + (14 if seat else -14), arena.DECK + 24), (x, y)], 480),
            self._pose(seat, "fallen", 500, el("g", piece("dust"), class_="cue-rise")),
            self._pose(1 - seat, "victor", 700),
            aside=aside,
        )

    def _oath(self, kind: str, data: Data) -> Line:
        cues = [self._pose(data["seat"], "oath")]
        if kind == "gladiator":
            cues.append(show(PANE, arena.motto(self.host), 2000))
        return self._line(kind, data, *cues)

    def _is_dice(self, seat: int) -> bool:
        return self.host.reader.players[seat].bot == "dice"

    def _parity_die(self, kind: str, data: Data) -> tuple[list[Cue], str]:
        """Rule 14: odd for a step back, even for a point."""
        if kind in ("advanced", "bid") or not self._is_dice(data["seat"]):
            return [], ""
        face = 2 * _either(data, 3) + (1 if kind in ("retreated", "fell") else 2)
        return [_solo_die(data["seat"], face, UMBER)], self.words("log.die.struck", face=face)


def _either(data: Data, faces: int) -> int:
    """The record keeps the solo opponent's move, not its die. Of the faces that give that move,
    the same one is shown at every reading.
    """
    return crc32(repr(sorted(data.items())).encode()) % faces


def _solo_die(seat: int, face: int, colour: str) -> Cue:
    return show(PANE, _rolling(arena.CARDS_AT[seat], DICE_AT, die(face, colour, PAPER, PAPER)), 850)


@lru_cache(maxsize=512)
def _rolling(x: float, y: float, face: Markup, bonus: int = 0) -> Markup:
    added = bonus and join(
        el("circle", cy=52, r=22, fill=KIND_COLOURS["attack"], stroke=PAPER, stroke_width=2),
        label(f"+{bonus}", 0, 60, 23, fill=PAPER, font_weight="bold"),
    )
    larger = el("g", el("g", face, class_="cue-roll"), transform="scale(1.25)")
    return at(x, y, larger, added or None)


@lru_cache(maxsize=512)
def _burst(name: str, x: int, y: int) -> Markup:
    return at(x, y, el("g", piece(name), class_="cue-burst"))
