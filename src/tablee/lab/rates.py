"""Win rates, with their confidence intervals."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist


def z_score(comparisons: int = 1) -> float:
    """The z value for 95% confidence over this many comparisons (Bonferroni correction)."""
    return NormalDist().inv_cdf(1 - 0.025 / max(comparisons, 1))


@dataclass(frozen=True)
class Rate:
    """A mean score over finished games. A shared win counts for its share."""

    name: str
    wins: float
    games: int

    @classmethod
    def of(cls, name: str, scores: Iterable[tuple[float, int]]) -> "Rate":
        """Build a rate from pairs of a score and its number of games, in any order."""
        counted = sorted(scores)
        return cls(name, sum(score * n for score, n in counted), sum(n for _, n in counted))

    @property
    def win_rate(self) -> float | None:
        return self.wins / self.games if self.games else None

    @property
    def ci95(self) -> tuple[float, float]:
        return self.interval()

    def interval(self, comparisons: int = 1) -> tuple[float, float]:
        """The Wilson interval, valid near 0 and 1. With shared wins it is a little too wide."""
        if not self.games:
            return (0.0, 1.0)
        rate, z2_over_n = self.wins / self.games, z_score(comparisons) ** 2 / self.games
        centre = (rate + z2_over_n / 2) / (1 + z2_over_n)
        half_width = sqrt(z2_over_n * rate * (1 - rate) + z2_over_n**2 / 4) / (1 + z2_over_n)
        return (max(0.0, min(centre - half_width, rate)), min(1.0, max(centre + half_width, rate)))

    def differs_from(self, share: float, comparisons: int = 1) -> bool:
        low, high = self.interval(comparisons)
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
