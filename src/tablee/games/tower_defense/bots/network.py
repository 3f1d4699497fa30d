"""One hidden layer over a board's facts, fitted by `benchmarks/fit_tower_defense.py`."""

# Compiled with mypyc.

from typing import Any, Final

from librt.vecs import vec
from mypy_extensions import i64

from tablee.games.tower_defense.bots.evaluation import Judge
from tablee.games.tower_defense.bots.features import FACT_NAMES, STAGE_NAMES, Features
from tablee.games.tower_defense.bots.weights import rows_of
from tablee.games.tower_defense.rules.board import Board

HIDDEN: Final[i64] = 48
# Weights are whole numbers of this unit, so every machine finds the same sums.
UNIT: Final = 1 / 256
HEAVIEST: Final[i64] = 2048

# What it foretells, with weights for each stage of a game.
LEAD: Final[i64] = 0
TURNS_TO_FALL: Final[i64] = 1  # If the castle falls.
POINTS_GAINED: Final[i64] = 2  # If it holds.
OUTPUTS: Final[i64] = 3
_FORETOLD: Final[dict[int, str]] = {
    LEAD: "lead",
    TURNS_TO_FALL: "turns_to_fall",
    POINTS_GAINED: "points_gained",
}
OUTPUT_NAMES: Final = [
    f"{_FORETOLD[which]} {stage}" for stage in STAGE_NAMES for which in range(len(_FORETOLD))
]

# Three units share an integer, and are summed at once. Each starts from the middle of its lane,
# which `MOST_FACTS` of the `HEAVIEST` weights cannot leave.
_LANE: Final[i64] = 21
_WHOLE_LANE: Final[i64] = (1 << 21) - 1
MIDDLE: Final[i64] = 1 << 19
_MIDDLES: Final[i64] = 1 << 19 | 1 << 40 | 1 << 61
_WORDS: Final[i64] = HIDDEN // 3


class Network(Judge):
    def __init__(self, weights: dict[str, Any]) -> None:
        self.inputs = vec[i64](
            [
                row[unit] + (row[unit + 1] << 21) + (row[unit + 2] << 42)
                for row in rows_of(weights, "facts", FACT_NAMES)
                for unit in range(0, HIDDEN, 3)
            ]
        )
        outputs = rows_of(weights, "outputs", OUTPUT_NAMES)
        self.outputs = vec[i64]([each for row in outputs for each in row])
        self.hidden = vec[i64]([0] * HIDDEN)
        self.features = Features()

    def lead(self, board: Board) -> float:
        self.features.observe(board)
        inputs, facts, count = self.inputs, self.features.facts, self.features.count
        for word in range(0, _WORDS, 4):
            first = second = third = fourth = _MIDDLES
            for index in range(count):
                at = facts[index] * _WORDS + word
                first += inputs[at]
                second += inputs[at + 1]
                third += inputs[at + 2]
                fourth += inputs[at + 3]
            self._rectify(word, first)
            self._rectify(word + 1, second)
            self._rectify(word + 2, third)
            self._rectify(word + 3, fourth)
        return self.output(LEAD)

    def output(self, which: i64) -> float:
        """For the board last given to `lead`."""
        hidden, outputs = self.hidden, self.outputs
        row = (self.features.stage * OUTPUTS + which) * HIDDEN
        total: i64 = 0
        for unit in range(HIDDEN):
            total += hidden[unit] * outputs[row + unit]
        return float(total) * (UNIT * UNIT)

    def _rectify(self, word: i64, sums: i64) -> None:
        hidden = self.hidden
        hidden[3 * word] = max((sums & _WHOLE_LANE) - MIDDLE, 0)
        hidden[3 * word + 1] = max((sums >> _LANE & _WHOLE_LANE) - MIDDLE, 0)
        hidden[3 * word + 2] = max((sums >> 2 * _LANE) - MIDDLE, 0)
