"""A board that waits for a throw, as the facts that hold of it: the network's inputs."""

# Compiled with mypyc.

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tablee.games.tower_defense.rules import coins, path
from tablee.games.tower_defense.rules.board import Board
from tablee.games.tower_defense.rules.coins import KINDS

# Distances from the castle are told apart up to this one, except for the soldiers themselves.
_FAR: Final[i64] = 11

# Each family of facts starts where the last one ends.
_SOLDIER: Final[i64] = 0  # Kind, wound and distance.
_MOVED: Final[i64] = _SOLDIER + 3 * 2 * 20  # Kind and distance.
_STACK: Final[i64] = _MOVED + 3 * 12  # 2/1, 5/1, 5/2 or 5/2/1, and distance.
_DENTS: Final[i64] = _STACK + 4 * 12  # Kind and damage.
_BLOCKS: Final[i64] = _DENTS + 3 * 5  # Kind, on one of the squares of entry.
_MARGIN: Final[i64] = _BLOCKS + 3 * 3  # The soldiers' worth less the castle's, and if more come.
_RAZER: Final[i64] = _MARGIN + 32 * 2  # The distance of the last soldier needed, and whose throw.
_SAFETY: Final[i64] = _RAZER + 21 * 2  # The volleys that would leave too few, and if more come.
_CASTLE: Final[i64] = _SAFETY + 20 * 2
_RUNG: Final[i64] = _CASTLE + 31
_RESERVE: Final[i64] = _RUNG + 7  # Kind and count.
_HAND: Final[i64] = _RESERVE + 3 * 5
_ENTRY: Final[i64] = _HAND + 7  # Turns of entry left, and whose throw it is.
_THROWS: Final[i64] = _ENTRY + 13 * 2  # Those left in this turn.
_PACE: Final[i64] = _THROWS + 6  # Those of a whole turn, and whether entry is open.
_LENGTH: Final[i64] = _PACE + 6 * 2  # While it matters, as soldiers may still enter.
_VARIANT: Final[i64] = _LENGTH + 21
FACTS: Final[i64] = _VARIANT + 5
MOST_FACTS: Final[i64] = 3 * 60 + 20 + 3 + 16
STAGES: Final[i64] = 4 * 2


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
        entries = 0 if board.abandoned else max(rules.last_entry + 1 - board.turn, 0)
        throws = 0 if board.abandoned else rules.throws
        attacking: i64 = 1 if board.attacking() else 0
        recruiting: i64 = 1 if entries else 0
        era: i64 = 3 if rules.solo or board.abandoned else 2 if entries > 3 else recruiting
        self.stage = era * 2 + attacking
        self.count = 0
        self._observe_army(board, attacking, recruiting)
        self._note(_CASTLE + min(board.castle, 30))
        self._note(_RUNG + board.rung)
        for kind in range(KINDS):
            stock = 4 if rules.endless_reserve else min(coins.count(board.reserve, kind), 3)
            self._note(_RESERVE + kind * 5 + stock)
        self._note(_HAND + min(board.turn, 7) - 1)
        self._note(_ENTRY + entries * 2 + attacking)
        self._note(_THROWS + attacking * (throws - board.throws_made))
        self._note(_PACE + throws * 2 + recruiting)
        self._note(_LENGTH + recruiting * rules.length)
        self._note(_VARIANT + (1 if rules.solo else 2 if board.abandoned else 0))
        if rules.carry_always:
            self._note(_VARIANT + 3)
        if rules.lasting_damage:
            self._note(_VARIANT + 4)

    def _observe_army(self, board: Board, attacking: i64, recruiting: i64) -> None:
        worth: i64 = 0
        wounded: i64 = 0
        razer: i64 = 20
        squares = path.squares_below(board.soldiers, KINDS)
        for distance in range(board.rules.length):
            square = board.rules.length - distance
            if not path.has(squares, square):
                continue
            kinds: i64 = 0
            for kind in range(KINDS):
                spot = path.spot_of(kind, square)
                if not path.has(board.soldiers, spot):
                    continue
                wound: i64 = 1 if path.has(board.wounded, spot) else 0
                self._note(_SOLDIER + (kind * 2 + wound) * 20 + distance)
                if path.has(board.moved, spot):
                    self._note(_MOVED + kind * 12 + min(distance, _FAR))
                if board.dents(spot):
                    self._note(_DENTS + kind * 5 + board.dents(spot))
                if attacking and recruiting and not kinds and (square <= 2 or square == 5):
                    self._note(_BLOCKS + kind * 3 + min(square, 3) - 1)
                kinds |= path.only(kind)
                worth += coins.value_of(kind)
                wounded += wound * coins.value_of(kind)
            if kinds & (kinds - 1):
                self._note(_STACK + max(kinds - 4, 0) * 12 + min(distance, _FAR))
            if worth >= board.castle:
                razer = min(razer, distance)
        margin = worth - board.castle
        to_kill = max(margin + 1, 0)
        damage = to_kill + max(to_kill - wounded, 0)
        volley = coins.worth(board.garrison())
        self._note(_MARGIN + max(min(margin + 10, 31), 0) * 2 + recruiting)
        self._note(_RAZER + razer * 2 + attacking)
        self._note(_SAFETY + min((3 * damage + volley - 1) // volley, 19) * 2 + recruiting)

    def _note(self, fact: i64) -> None:
        self.facts[self.count] = fact
        self.count += 1
