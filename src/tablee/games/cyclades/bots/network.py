"""Turn a player's features into a score: a weighted sum, plus one small hidden layer."""

# Compiled with mypyc.

from typing import final

from librt.vecs import vec
from mypy_extensions import i64


@final
class Network:
    """A feature's row holds its direct weight, then one for each hidden unit.

    `names` are the features in the order in which they will be put. Each finds its row by name.
    """

    def __init__(
        self, names: list[str], rows: dict[str, list[float]], outputs: list[float]
    ) -> None:
        self.weights = vec[float]([weight for name in names for weight in rows[name]])
        self.outputs = vec[float](outputs)


@final
class Sheet:
    """Takes the features of one player, always in the same order, and scores them.

    With no network it only keeps them by name.
    """

    def __init__(self, network: Network | None) -> None:
        self.kept: dict[str, float] | None = {} if network is None else None
        self.weights = vec[float]() if network is None else network.weights
        self.outputs = vec[float]() if network is None else network.outputs
        self.sums = vec[float]([0.0] * (len(self.outputs) + 1))
        self.row: i64 = 0

    def put(self, name: str, value: float) -> None:
        row = self.row
        self.row = row + 1
        if self.kept is not None:
            self.kept[name] = value
        elif value != 0.0:
            sums, weights = self.sums, self.weights
            width: i64 = len(sums)
            start = row * width
            for unit in range(width):
                sums[unit] += value * weights[start + unit]

    def flag(self, name: str, holds: bool) -> None:
        self.put(name, 1.0 if holds else 0.0)

    def total(self) -> float:
        """The score. The sheet is then blank again."""
        sums, outputs = self.sums, self.outputs
        score = sums[0]
        sums[0] = 0.0
        for unit in range(i64(len(outputs))):
            if sums[unit + 1] > 0.0:
                score += sums[unit + 1] * outputs[unit]
            sums[unit + 1] = 0.0
        self.row = 0
        return score
