"""Draw one board's card: the land, the road, the soldiers, the castle and the reserve."""

from dataclasses import dataclass
from functools import cache
from itertools import groupby
from typing import Any

from tablee.engine.markup import Markup, art, at, el, join, label, points
from tablee.engine.presenter import View
from tablee.engine.scene import Layer, Point
from tablee.engine.translation import Words
from tablee.games.tower_defense.options import TowerOptions
from tablee.games.tower_defense.rules.coins import VALUES
from tablee.games.tower_defense.table.road import CAMP_Y, CARD, GATE, road_of

CREAM = "#fff6df"
SHIELD = (338, 112)
RESERVE = {1: (172, CAMP_Y - 2), 2: (288, CAMP_Y - 2), 5: (414, CAMP_Y - 2)}
# How the coins of a stack are fanned, from the bottom, so that each can be read.
_FANS = {1: [(0, 0)], 2: [(-14, 7), (20, -11)], 3: [(-19, 14), (18, 10), (-2, -24)]}
_HALOS = {1: 43, 2: 56, 3: 60}
_SCENERY = (0, 1, 0, 2, 1, 0, 3, 1)
_RUINS = 4


@dataclass(frozen=True)
class Look:
    name: str
    ink: str
    road: str
    verge: str
    tile: str
    faint: str


PARCHMENT = Look(
    "old", ink="#3b2a1a", road="#d8b97c", verge="#96703f", tile="#f8edcf", faint="#6f5328"
)
ALIEN = Look(
    "alien", ink="#eafff6", road="#41357a", verge="#5fe0c0", tile="#241d4d", faint="#9fe8d6"
)


class Field:
    """Ids and targets end with the board's number, since an assault shows several."""

    def __init__(self, options: TowerOptions, words: Words, number: int) -> None:
        self.options, self.words, self.number = options, words, number
        self.look = ALIEN if options.mode == "alien" else PARCHMENT
        self.road = road_of(options.length)
        self.pane = self.id("field")

    def id(self, *parts: object) -> str:
        return "-".join(map(str, (*parts, self.number)))

    def target(self, square: int) -> str:
        return self.id("castle") if square > self.options.length else self.id("square", square)

    def layers(self, board: View, owner: Markup | None) -> list[Layer]:
        """Cues redraw the groups `keep`, `camp`, `banner` and `troops`."""
        moving = (("camp", self.camp), ("banner", self.banner), ("troops", self.troops))
        return [
            Layer("land", join(_land(self.look, self.options.length, self.words("camp")), owner)),
            Layer("squares", _squares(self.look, self.options.length, self.words, self.number)),
            Layer("keep", el("g", self.keep(board), id=self.id("keep"))),
            *(Layer(name, el("g", draw(board), id=self.id(name))) for name, draw in moving),
        ]

    def keep(self, board: View) -> Markup:
        castle, whole = board["castle"], self.options.starting_castle
        ruin = _RUINS if castle == 0 else max(0, -(-(_RUINS - 1) * (whole - castle) // whole))
        walls = el("g", art(f"td-{self.look.name}-castle-{ruin}"), id=self.id("walls"))
        shield = el(
            "g",
            art(f"td-{self.look.name}-shield"),
            label(castle, 0, 15, 46, fill=CREAM, font_weight="bold"),
            id=self.id("shield"),
        )
        said = self.words("castle", n=castle)
        return el(
            "g",
            at(*GATE, walls),
            at(*SHIELD, shield),
            data_target=self.id("castle"),
            aria_label=said,
            data_tip=f"{said}\n{self.words('tip.castle')}",
        )

    def banner(self, board: View) -> Markup:
        last = self.options.last_entry
        state = "open" if board["turn"] < last else "last" if board["turn"] == last else "closed"
        entry = self.words(f"entry.{state}", turn=last)
        text: dict[str, Any] = {"text_anchor": "start", "fill": self.look.ink}
        return join(
            label(self.words("turn", turn=board["turn"]), 34, 66, 40, font_weight="bold", **text),
            label(entry, 34, 97, 24, font_style="italic", **text),
        )

    def camp(self, board: View) -> Markup:
        piles = []
        for value, count in zip(VALUES, board["reserve"] or (None,) * len(VALUES), strict=True):
            said = self.words("reserve", value=value, count="∞" if count is None else count)
            depth = 3 if count is None else min(count, 3)
            pile = [art(f"td-coin-{value}", y=-4 * level) for level in range(depth)]
            beside = "∞" if count is None else f"×{count}"
            piles.append(
                at(
                    *RESERVE[value],
                    el("rect", x=-40, y=-44, width=104, height=84, fill="transparent"),
                    el("circle", cy=-2, r=33 + 2 * value, fill="none", class_="td-tile"),
                    pile or art(f"td-slot-{value}", color=self.look.faint),
                    label(beside, 39 + 2 * value, 10, 24, text_anchor="start", fill=self.look.ink),
                    data_target=self.id("reserve", value),
                    aria_label=said,
                    data_tip=said,
                )
            )
        return join(piles)

    def troops(self, board: View) -> Markup:
        """The leaders are drawn first, so that a soldier who overtakes passes above them."""
        soldiers = sorted(board["soldiers"], key=lambda each: (-each["square"], -each["value"]))
        stacks = groupby(soldiers, lambda each: each["square"])
        return join(self._stack(square, list(stack)) for square, stack in stacks)

    def soldier_id(self, value: int, square: int) -> str:
        return self.id("soldier", value, square)

    def place(self, board: View, value: int, square: int) -> Point:
        """Where a soldier stands, or would stand, in its stack."""
        others = {each["value"] for each in board["soldiers"] if each["square"] == square}
        stack = sorted(others | {value}, reverse=True)
        (x, y), (dx, dy) = self.road.square(square), _FANS[len(stack)][stack.index(value)]
        return x + dx, y + dy

    def foresee(self, board: View, value: int, start: int | None, end: int) -> Markup:
        """A soldier where it would land, and its way there: with no `start`, from the reserve."""
        landing = self.place(board, value, end)
        way = [RESERVE[value]] if start is None else self.road.halves[2 * start : 2 * end]
        trail = el(
            "polyline",
            points=points([*way, landing]),
            fill="none",
            stroke=self.look.ink,
            stroke_width=8,
            stroke_dasharray="1 16",
            stroke_linecap="round",
        )
        return join(trail, at(*landing, art(f"td-coin-{value}", opacity=0.88)))

    def describe(self, soldier: View) -> str:
        name = self.words("wounded" if soldier["wounded"] else "soldier", value=soldier["value"])
        return self.words("dented", soldier=name, n=soldier["dents"]) if soldier["dents"] else name

    def _stack(self, square: int, stack: list[View]) -> Markup:
        x, y = self.road.square(square)
        said = self.words(
            "stack", square=square, soldiers=self.words.all_of([*map(self.describe, stack)])
        )
        drawn = [
            at(x + dx, y + dy, soldier_coin(each), id=self.soldier_id(each["value"], square))
            for each, (dx, dy) in zip(stack, _FANS[len(stack)], strict=True)
        ]
        halo = el("circle", cx=x, cy=y, r=_HALOS[len(stack)], fill="none", class_="td-tile")
        return el("g", halo, drawn, data_target=self.target(square), aria_label=said, data_tip=said)


def soldier_coin(soldier: View) -> Markup:
    return _soldier_coin(soldier["value"], soldier["wounded"], soldier["moved"], soldier["dents"])


@cache
def _soldier_coin(value: int, wounded: bool, moved: bool, dents: int) -> Markup:
    return el(
        "g",
        art(f"td-{'wounded' if wounded else 'coin'}-{value}"),
        art("td-moved", x=16 + value, y=16 + value) if moved else None,
        [art("td-dent", x=13 * index - 6.5 * (dents - 1), y=-30) for index in range(dents)],
    )


@cache
def _land(look: Look, length: int, reserve: str) -> Markup:
    road = road_of(length)
    camp = road.square(0)[0]
    line: dict[str, Any] = {
        "points": points(road.curve),
        "fill": "none",
        "stroke_linejoin": "round",
    }
    return join(
        art(f"td-{look.name}-card"),
        el("polyline", stroke=look.verge, stroke_width=46, **line),
        el("polyline", stroke=look.road, stroke_width=41, **line),
        el("polyline", stroke=look.verge, stroke_width=2, stroke_dasharray="3 9", **line),
        [
            art(f"td-{look.name}-scenery-{_SCENERY[index % len(_SCENERY)]}", x=x, y=y)
            for index, (x, y) in enumerate(road.scenery)
        ],
        art(f"td-{look.name}-camp", x=camp, y=CAMP_Y),
        label(reserve, 72 if camp > CARD[0] / 2 else 566, CAMP_Y + 7, 24, fill=look.faint),
    )


@cache
def _squares(look: Look, length: int, words: Words, board: int) -> Markup:
    return join(
        at(
            *road_of(length).square(square),
            el("circle", r=46, fill="transparent"),
            el("circle", r=37, fill=look.tile, stroke=look.verge, stroke_width=3, class_="td-tile"),
            art("td-entry", color=look.faint) if square in VALUES else None,
            label(square, 0, 9, 26, fill=look.faint, font_style="italic"),
            data_target=f"square-{square}-{board}",
            aria_label=words("square", square=square),
        )
        for square in range(1, length + 1)
    )
