"""The game as numbers from 0 to 1, for the adapters."""

from typing import Any

from tablee.engine.analysis import Encoding
from tablee.games.tower_defense.rules.coins import VALUES
from tablee.games.tower_defense.rules.moves import MOVES
from tablee.games.tower_defense.rules.path import LONGEST
from tablee.games.tower_defense.rules.terms import GARRISONS, HANDS, PHASES

# Each number is divided by its scale, and stops at 1.
_SCALES = {"turn": 32, "castle": 40, "throws_made": 5, "total": 60, "kills": 6}
_MARKS = 4


def encoding() -> Encoding:
    return Encoding(MOVES, max(HANDS + GARRISONS) + 1, _observe)


def _observe(view: dict[str, Any], seat: int) -> list[float]:
    """Every board, starting from the one with the seat's number."""
    boards = view["boards"]
    first = seat % len(boards)
    numbers = []
    for board in boards[first:] + boards[:first]:
        roles = (board["attacker"] == seat, board["defender"] == seat, board["abandoned"])
        numbers += [*map(float, roles), float(board["board"] == view["active"])]
        numbers += [float(board["phase"] == phase) for phase in PHASES]
        numbers += [min(board[name] / scale, 1.0) for name, scale in _SCALES.items()]
        for name in ("garrison", "hand", "showing"):
            numbers += [board[name].count(value) / 3 for value in VALUES]
        numbers += [count / 6 for count in board["reserve"] or (6, 6, 6)]
        numbers += _path(board["soldiers"])
    return numbers


def _path(soldiers: list[dict[str, Any]]) -> list[float]:
    numbers = [0.0] * (LONGEST * len(VALUES) * _MARKS)
    for soldier in soldiers:
        start = ((soldier["square"] - 1) * len(VALUES) + VALUES.index(soldier["value"])) * _MARKS
        marks = (1.0, float(soldier["wounded"]), float(soldier["moved"]), soldier["dents"] / 4)
        numbers[start : start + _MARKS] = marks
    return numbers
