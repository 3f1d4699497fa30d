"""Win rates and means, each with the interval that says how far to trust it."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist


def z_score(questions: int = 1) -> float:
    """For 95% confidence in all of several answers at once (Bonferroni)."""
    return NormalDist().inv_cdf(1 - 0.025 / max(questions, 1))


@dataclass(frozen=True)
class Rate:
    """A mean score over finished games. A shared win counts for its share."""

    name: str
    wins: float
    games: int

    @classmethod
    def of(cls, name: str, scores: Iterable[tuple[float, int]]) -> "Rate":
        """From each score with the number of games that gave it, in any order."""
        counted = sorted(scores)
        return cls(name, sum(score * n for score, n in counted), sum(n for _, n in counted))

    @property
    def win_rate(self) -> float | None:
        return self.wins / self.games if self.games else None

    @property
    def ci95(self) -> tuple[float, float]:
        return self.interval()

    def interval(self, questions: int = 1) -> tuple[float, float]:
        """Wilson's, which holds near 0 and 1. Shared wins only make it cautious."""
        if not self.games:
            return (0.0, 1.0)
        rate, pull = self.wins / self.games, z_score(questions) ** 2 / self.games
        centre = (rate + pull / 2) / (1 + pull)
        reach = sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
        return (max(0.0, min(centre - reach, rate)), min(1.0, max(centre + reach, rate)))

    def differs_from(self, share: float, questions: int = 1) -> bool:
        low, high = self.interval(questions)
        return not low <= share <= high

    def __str__(self) -> str:
        _, rate, interval = self.cells()
        return f"{rate} ({interval})"

    def as_json(self) -> dict[str, object]:
        return {"name": self.name, "win_rate": self.win_rate, "ci95": list(self.ci95)}

    def cells(self) -> tuple[str, str, str]:
        if self.win_rate is None:
            return (self.name, "-", "-")
        low, high = self.ci95
        return (self.name, f"{self.win_rate:.1%}", f"{low:.1%} to {high:.1%}")
