"""Judge a board that waits for a side's throw: the attacker's chance of razing the castle."""

# Compiled with mypyc.

from tablee.games.tower_defense.rules.board import Board
from tablee.games.tower_defense.rules.path import square_of, value_of
from tablee.games.tower_defense.rules.terms import HELD, RAZED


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
        for soldier in board.path.soldiers():
            value = float(value_of(soldier))
            lives = 1.0 if board.path.is_wounded(soldier) else 2.0
            health = lives - float(board.path.dents(soldier)) / value
            distance = float(board.rules.length - square_of(soldier))
            threat += value * (0.3 + 0.3 * health) * (1 - distance / float(board.rules.length + 6))
        to_come = float(max(board.rules.last_entry - board.turn, 0))
        return 0.25 * (threat + to_come - float(board.castle) - 1.5 * float(board.rung))


def exponential(power: float) -> float:
    """Of a power from 0 up, by products alone: unlike `exp`, they give the same bits anywhere."""
    grown = 1 + min(power, 30.0) / 1024
    for _ in range(10):
        grown *= grown
    return grown


def _logistic(lead: float) -> float:
    odds = exponential(abs(lead))
    return odds / (1 + odds) if lead > 0 else 1 / (1 + odds)
