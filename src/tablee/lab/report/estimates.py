"""A game's own measures as means and shares, with confidence intervals.

Errors are computed per game, because the measures taken within one game are correlated.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import inf, sqrt

from scipy.special import stdtrit  # type: ignore[import-untyped]

from tablee.lab.game_stats import GameStats
from tablee.lab.rates import Rate

Key = str | int


@dataclass(frozen=True)
class Estimate:
    key: Key
    value: float
    error: float
    games: int
    """The number of games in which it was observed."""
    is_share: bool

    def interval(self, comparisons: int = 1) -> tuple[float, float]:
        if self.is_share:
            # Wilson's interval, for as many independent draws as would give this error.
            spread = self.value * (1 - self.value)
            draws = max(1, round(spread / self.error**2)) if self.error > 1e-9 else self.games
            return Rate("", self.value * draws, draws).interval(comparisons)
        if self.games < 2:
            return (-inf, inf)
        half_width = self.error * float(stdtrit(self.games - 1, 1 - 0.025 / comparisons))
        return (self.value - half_width, self.value + half_width)

    def __str__(self) -> str:
        if self.is_share:
            return f"{self.value:.1%}" if 0 < self.value < 0.1 else f"{self.value:.0%}"
        return f"{self.value:,.0f}" if abs(self.value) >= 100 else f"{self.value:.3g}"


def ratio(key: Key, games: Sequence[tuple[float, int]], is_share: bool = False) -> Estimate:
    """Estimate a mean from each game's sum and count of observations."""
    count = sum(n for _, n in games)
    value = sum(total for total, _ in games) / count
    squares = sum((total - value * n) ** 2 for total, n in games)
    error = sqrt(squares * len(games) / max(len(games) - 1, 1)) / count
    return Estimate(key, value, error, len(games), is_share)


def charts_of(game_stats: Sequence[GameStats]) -> dict[str, list[Estimate]]:
    """Numbered keys come in their order, and named ones from the highest figure down."""
    found: dict[str, dict[Key, dict[int, tuple[int, float | None]]]] = defaultdict(dict)
    sizes: dict[str, Counter[int]] = defaultdict(Counter)
    for stats in game_stats:
        for (chart, key), (count, total) in stats.measures.items():
            found[chart].setdefault(key, {})[stats.number] = (count, total)
            sizes[chart][stats.number] += count
    charts = {}
    for chart, keys in found.items():
        estimates = [_estimate(key, games, sizes[chart]) for key, games in keys.items()]
        if all(isinstance(key, int) for key in keys):
            charts[chart] = sorted(estimates, key=lambda each: each.key)
        else:
            charts[chart] = sorted(estimates, key=lambda each: (-each.value, str(each.key)))
    return charts


def _estimate(
    key: Key, games: dict[int, tuple[int, float | None]], sizes: Counter[int]
) -> Estimate:
    if any(total is None for _, total in games.values()):
        counts = [(games.get(number, (0, None))[0], size) for number, size in sizes.items()]
        return ratio(key, counts, is_share=True)
    return ratio(key, [(total or 0, count) for count, total in games.values()])


def chart_caption(estimates: Sequence[Estimate]) -> str:
    """A chart's caption. It names a key as highest only if its interval overlaps no other."""
    ranked = sorted(estimates, key=lambda each: -each.value)
    top, bottom = ranked[0], ranked[-1]
    if len(ranked) == 1:
        return f"Always: {top.key}." if top.is_share else f"{top.key}: {top} on average."
    floor = top.interval(len(ranked))[0]
    level = [each for each in ranked if each.interval(len(ranked))[1] >= floor]
    if len(level) == len(ranked):
        return "No difference is shown: the intervals overlap."
    most = "Most often" if top.is_share else "Highest"
    if len(level) == 1:
        return f"{most}: {top.key} ({top}), clear of the rest."
    if len(level) <= 3:
        named = ", ".join(f"{each.key} ({each})" for each in level)
        return f"{most}: {named}, too close to rank."
    ends = f"{top.key} ({top}) is above {bottom.key} ({bottom})"
    if bottom in level:
        ends = "Some differ"
    return f"{ends}, but none is clearly first."


def quantile(counts: dict[int, float], share: float) -> int:
    """The smallest value whose cumulative count reaches this share of the total."""
    left = share * sum(counts.values())
    for value in sorted(counts):
        left -= counts[value]
        if left <= 1e-9:
            break
    return value
