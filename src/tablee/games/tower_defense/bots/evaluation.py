"""Judge a board that waits for a side's throw: the attacker's chance of razing the castle."""

# Compiled with mypyc.

import json
from importlib.resources import files
from typing import Any, Final

from librt.vecs import vec
from mypy_extensions import i64

from tablee.games.tower_defense.rules import coins, path
from tablee.games.tower_defense.rules.board import HELD, RAZED, Board
from tablee.games.tower_defense.rules.coins import KINDS

HIDDEN: Final[i64] = 24
# Weights are stored as whole numbers of this unit.
UNIT: Final = 1 / 256

# The network's inputs are facts that hold or not. Each family starts where the last one ends.
_SOLDIER: Final[i64] = 0  # Kind, wound and distance to the castle.
_MOVED: Final[i64] = _SOLDIER + 3 * 2 * 20  # Kind and zone.
_COVERED: Final[i64] = _MOVED + 3 * 5  # Kind and zone.
_DENTS: Final[i64] = _COVERED + 3 * 5  # Kind and damage.
_BLOCKS: Final[i64] = _DENTS + 3 * 5  # Kind, on one of the squares of entry.
_CASTLE: Final[i64] = _BLOCKS + 3 * 3
_RUNG: Final[i64] = _CASTLE + 31
_RESERVE: Final[i64] = _RUNG + 7  # Kind and count.
_HAND: Final[i64] = _RESERVE + 3 * 5
_ENTRY: Final[i64] = _HAND + 7  # Turns of entry left, and whose throw it is.
_THROWS: Final[i64] = _ENTRY + 13 * 2  # Those left in this turn.
_PACE: Final[i64] = _THROWS + 6  # Those of a whole turn, and whether entry is open.
_LENGTH: Final[i64] = _PACE + 6 * 2  # While it matters, as soldiers may still enter.
_VARIANT: Final[i64] = _LENGTH + 21
FACTS: Final[i64] = _VARIANT + 5
_MOST_FACTS: Final[i64] = 5 * 60 + 16


class Judge:
    def chance(self, board: Board) -> float:
        if board.phase == RAZED:
            return 1.0
        return 0.0 if board.phase == HELD else _logistic(self.lead(board))

    def lead(self, board: Board) -> float:
        """The attacker's advantage, as the logarithm of the odds."""
        raise NotImplementedError


class RuleOfThumb(Judge):
    """As a player counts: a soldier is worth more near the castle, and less when wounded."""

    def lead(self, board: Board) -> float:
        threat = 0.0
        soldiers = board.soldiers
        while soldiers:
            spot = path.first(soldiers)
            soldiers &= soldiers - 1
            value = float(coins.value_of(path.kind_at(spot)))
            health = (1.0 if path.has(board.wounded, spot) else 2.0) - float(
                board.dents(spot)
            ) / value
            distance = float(board.rules.length - path.square_at(spot))
            threat += value * (0.3 + 0.3 * health) * (1 - distance / float(board.rules.length + 6))
        to_come = float(max(board.rules.last_entry - board.turn, 0))
        return 0.25 * (threat + to_come - float(board.castle) - 1.5 * float(board.rung))


class Network(Judge):
    """One hidden layer over the board's facts, fitted by `benchmarks/fit_tower_defense.py`."""

    def __init__(self, weights: dict[str, Any]) -> None:
        self.inputs = vec[float]([each * UNIT for row in weights["facts"] for each in row])
        self.outputs = vec[float]([each * UNIT for each in weights["output"]])
        self.sums = vec[float]([0.0] * HIDDEN)
        self.facts = vec[i64]([0] * _MOST_FACTS)
        self.noted: i64 = 0

    def lead(self, board: Board) -> float:
        self._observe(board)
        sums, inputs, facts, outputs = self.sums, self.inputs, self.facts, self.outputs
        for unit in range(HIDDEN):
            sums[unit] = 0.0
        for index in range(self.noted):
            row = facts[index] * HIDDEN
            for unit in range(HIDDEN):
                sums[unit] += inputs[row + unit]
        # The first unit is linear, and the others are rectified.
        lead = sums[0] * outputs[0]
        for unit in range(1, HIDDEN):
            if sums[unit] > 0:
                lead += sums[unit] * outputs[unit]
        return lead

    def facts_of(self, board: Board) -> list[int]:
        self._observe(board)
        return [self.facts[index] for index in range(self.noted)]

    def _observe(self, board: Board) -> None:
        rules = board.rules
        self.noted = 0
        self._observe_soldiers(board)
        self._note(_CASTLE + min(board.castle, 30))
        self._note(_RUNG + board.rung)
        for kind in range(KINDS):
            stock = 4 if rules.endless_reserve else min(coins.count(board.reserve, kind), 3)
            self._note(_RESERVE + kind * 5 + stock)
        self._note(_HAND + min(board.turn, 7) - 1)
        entries = 0 if board.abandoned else max(rules.last_entry + 1 - board.turn, 0)
        self._note(_ENTRY + entries * 2 + (1 if board.attacking() else 0))
        throws = 0 if board.abandoned else rules.throws
        self._note(_THROWS + (throws - board.throws_made if board.attacking() else 0))
        self._note(_PACE + throws * 2 + (1 if entries else 0))
        self._note(_LENGTH + (rules.length if entries else 0))
        self._note(_VARIANT + (1 if rules.solo else 2 if board.abandoned else 0))
        if rules.carry_always:
            self._note(_VARIANT + 3)
        if rules.lasting_damage:
            self._note(_VARIANT + 4)

    def _observe_soldiers(self, board: Board) -> None:
        soldiers = board.soldiers
        tops = path.uncovered(soldiers)
        while soldiers:
            spot = path.first(soldiers)
            soldiers &= soldiers - 1
            kind, square = path.kind_at(spot), path.square_at(spot)
            distance = board.rules.length - square
            zone = 0 if distance < 2 else min((distance + 1) // 3, 4)
            wound: i64 = 1 if path.has(board.wounded, spot) else 0
            self._note(_SOLDIER + (kind * 2 + wound) * 20 + distance)
            if path.has(board.moved, spot):
                self._note(_MOVED + kind * 5 + zone)
            if not path.has(tops, spot):
                self._note(_COVERED + kind * 5 + zone)
            elif board.attacking() and board.entry_is_open() and (square <= 2 or square == 5):
                self._note(_BLOCKS + kind * 3 + min(square, 3) - 1)
            if board.dents(spot):
                self._note(_DENTS + kind * 5 + board.dents(spot))

    def _note(self, fact: i64) -> None:
        self.facts[self.noted] = fact
        self.noted += 1


def read_weights() -> dict[str, Any]:
    stored = files("tablee.games.tower_defense.bots") / "weights.json"
    weights: dict[str, Any] = json.loads(stored.read_text("utf-8"))
    return weights


def _logistic(lead: float) -> float:
    """By products alone, which unlike `exp` give the same bits on every machine."""
    odds = 1 + min(abs(lead), 30.0) / 1024
    for _ in range(10):
        odds *= odds
    return odds / (1 + odds) if lead > 0 else 1 / (1 + odds)
