"""A board that waits for a throw, as the facts that hold of it: the network's inputs."""

# Compiled with mypyc.

from collections.abc import Iterable
from itertools import product
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tablee.games.tower_defense.rules import coins
from tablee.games.tower_defense.rules.board import Board
from tablee.games.tower_defense.rules.coins import RANK_BY_VALUE, RANKS, VALUE_BY_RANK, VALUES
from tablee.games.tower_defense.rules.path import EMPTY, LONGEST, soldier_at
from tablee.games.tower_defense.rules.terms import LADDER

# The name of each fact, by its number. `weights.json` knows only the names.
FACT_NAMES: Final[list[str]] = []
# Three facts of each soldier, one of each stack and each square of entry, and 16 of the whole.
MOST_FACTS: Final[i64] = 3 * RANKS * LONGEST + LONGEST + RANKS + 16


class Family:
    """A fact for each combination of up to three details, named like `moved value=5 distance=3`."""

    def __init__(self, name: str, **details: Iterable[object]) -> None:
        labels = [[f"{detail}={each}" for each in cases] for detail, cases in details.items()]
        sizes = [len(each) for each in labels] + [1, 1, 1]
        self.start: i64 = len(FACT_NAMES)
        self.seconds: i64 = sizes[1]
        self.thirds: i64 = sizes[2]
        FACT_NAMES.extend([" ".join([name, *chosen]) for chosen in product(*labels)])


_NO_YES: Final = ("no", "yes")
_SIDES: Final = ("defence", "attack")
_ENTRY_STATES: Final = ("closed", "open")
# Distances from the castle are told apart up to this one, except for the soldiers themselves.
_FAR: Final[i64] = 11
_STACKS: Final = ("2/1", "5/1", "5/2", "5/2/1")
_STACK_COINS: Final[list[int]] = [coins.handful(map(int, each.split("/"))) for each in _STACKS]

_SOLDIER: Final = Family("soldier", value=VALUES, wounded=_NO_YES, distance=range(LONGEST))
_MOVED: Final = Family("moved", value=VALUES, distance=range(_FAR + 1))
_STACK: Final = Family("stack", coins=_STACKS, distance=range(_FAR + 1))
_DENTS: Final = Family("dents", value=VALUES, damage=range(5))
# The soldier on top of a square of entry.
_BLOCKS: Final = Family("blocks", value=VALUES, square=VALUES)
# The soldiers' worth less the castle's.
_MARGIN: Final = Family("margin", points=range(-10, 22), entry=_ENTRY_STATES)
# The last soldier needed to raze the castle. If they are too few, its distance is the longest.
_RAZER: Final = Family("razer", distance=range(LONGEST + 1), side=_SIDES)
# The thirds of a full volley that would leave too few soldiers.
_SAFETY: Final = Family("safety", thirds=range(20), entry=_ENTRY_STATES)
_CASTLE: Final = Family("castle", points=range(31))
_GARRISON: Final = Family("garrison", rung=range(len(LADDER)))
_RESERVE: Final = Family("reserve", value=VALUES, count=(0, 1, 2, 3, "endless"))
_HAND: Final = Family("hand", turn=range(1, 8))
_ENTRY: Final = Family("entry", turns_left=range(13), side=_SIDES)
_THROWS: Final = Family("throws", left=range(6))
_PACE: Final = Family("pace", throws=range(6), entry=_ENTRY_STATES)
# It is 0 once no soldier may enter, as it no longer matters.
_LENGTH: Final = Family("length", squares=range(LONGEST + 1))
_ATTACKER: Final = Family("attacker", who=("player", "horde", "nobody"))
_CARRY_ALWAYS: Final = Family("carry_always")
_LASTING_DAMAGE: Final = Family("lasting_damage")

# The network's outputs have weights for each stage of a game: an era, and whose throw it is.
_ERAS: Final = ("closed", "closing", "open", "automatic")
STAGE_NAMES: Final = [f"era={era} side={side}" for era in _ERAS for side in _SIDES]


class Features:
    """The first `count` of `facts` hold of the board last observed."""

    def __init__(self) -> None:
        self.facts = vec[i64]([0] * MOST_FACTS)
        self.count: i64 = 0
        self.stage: i64 = 0

    def listed(self) -> list[int]:
        return [self.facts[index] for index in range(self.count)]

    def observe(self, board: Board) -> None:
        rules = board.rules
        entries: i64 = 0 if board.abandoned else max(rules.last_entry + 1 - board.turn, 0)
        throws: i64 = 0 if board.abandoned else rules.throws
        attacking: i64 = 1 if board.attacking() else 0
        recruiting: i64 = 1 if entries else 0
        era: i64 = 3 if rules.solo or board.abandoned else 2 if entries > 3 else recruiting
        self.stage = era * 2 + attacking
        self.count = 0
        self._observe_army(board, attacking, recruiting)
        self._note(_CASTLE, min(board.castle, 30))
        self._note(_GARRISON, board.rung)
        for rank in range(RANKS):
            stock = min(coins.count(board.reserve, VALUE_BY_RANK[rank]), 3)
            self._note(_RESERVE, rank, 4 if rules.endless_reserve else stock)
        self._note(_HAND, min(board.turn, 7) - 1)
        self._note(_ENTRY, entries, attacking)
        self._note(_THROWS, attacking * (throws - board.throws_made))
        self._note(_PACE, throws, recruiting)
        self._note(_LENGTH, recruiting * rules.length)
        self._note(_ATTACKER, 1 if rules.solo else 2 if board.abandoned else 0)
        if rules.carry_always:
            self._note(_CARRY_ALWAYS)
        if rules.lasting_damage:
            self._note(_LASTING_DAMAGE)

    def _observe_army(self, board: Board, attacking: i64, recruiting: i64) -> None:
        path = board.path
        worth: i64 = 0
        wounded: i64 = 0
        razer: i64 = LONGEST
        for distance in range(board.rules.length):
            square = board.rules.length - distance
            top = path.top(square)
            if top == EMPTY:
                continue
            height: i64 = 0
            for rank in range(RANKS):
                value = VALUE_BY_RANK[rank]
                soldier = soldier_at(value, square)
                if not path.has(soldier):
                    continue
                wound: i64 = 1 if path.is_wounded(soldier) else 0
                self._note(_SOLDIER, rank, wound, distance)
                if path.has_moved(soldier):
                    self._note(_MOVED, rank, min(distance, _FAR))
                if path.dents(soldier):
                    self._note(_DENTS, rank, path.dents(soldier))
                if attacking and recruiting and value == top and square in VALUES:
                    self._note(_BLOCKS, rank, RANK_BY_VALUE[square])
                height += 1
                worth += value
                wounded += wound * value
            if height > 1:
                self._note(_STACK, _STACK_COINS.index(path.stack(square)), min(distance, _FAR))
            if worth >= board.castle:
                razer = min(razer, distance)
        margin = worth - board.castle
        to_kill = max(margin + 1, 0)
        damage = to_kill + max(to_kill - wounded, 0)
        volley = coins.worth(board.garrison())
        self._note(_MARGIN, max(min(margin + 10, 31), 0), recruiting)
        self._note(_RAZER, razer, attacking)
        self._note(_SAFETY, min((3 * damage + volley - 1) // volley, 19), recruiting)

    def _note(self, family: Family, first: i64 = 0, second: i64 = 0, third: i64 = 0) -> None:
        """Each detail is given by its place among the family's cases."""
        place = (first * family.seconds + second) * family.thirds + third
        self.facts[self.count] = family.start + place
        self.count += 1
