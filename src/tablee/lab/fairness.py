"""Test whether a batch favours a side. A side's edge is its distance from an even win rate."""

from collections.abc import Sequence

from tablee.lab.rates import Rate


def even_share(rates: Sequence[Rate]) -> float:
    """The win rate of each side if none were favoured. In a solo game it is one half."""
    if len(rates) == 1:
        return 0.5
    return sum(rate.win_rate or 0 for rate in rates) / len(rates)


def comparisons(rates: Sequence[Rate]) -> int:
    """The count for the Bonferroni correction: one for two sides, otherwise one per side."""
    return len(rates) if len(rates) > 2 else 1


def largest_edge(rates: Sequence[Rate]) -> float:
    share = even_share(rates)
    return max(abs((rate.win_rate or 0) - share) for rate in rates)


def edge_bounds(rates: Sequence[Rate]) -> tuple[float, float]:
    """The lower and upper confidence bounds of the largest edge."""
    share = even_share(rates)
    intervals = [rate.interval(comparisons(rates)) for rate in rates]
    least = max(max(low - share, share - high, 0) for low, high in intervals)
    return least, max(max(high - share, share - low) for low, high in intervals)


def is_uneven(rates: Sequence[Rate]) -> bool:
    return edge_bounds(rates)[0] > 0


def verdict(rates: Sequence[Rate], what: str = "seat") -> str:
    if len(rates) == 1:
        return f"{rates[0].name} scores {rates[0]} on average."
    share = even_share(rates)
    if not is_uneven(rates):
        bound = f"{100 * edge_bounds(rates)[1]:.1f} points"
        return f"No {what} is shown to be ahead: each is within {bound} of an even {share:.0%}."
    clear = [rate for rate in rates if rate.differs_from(share, comparisons(rates))]
    clear.sort(key=lambda rate: -rate.wins)
    sentences = [
        f"{rate.name} is {'ahead' if (rate.win_rate or 0) > share else 'behind'}, with {rate}"
        for rate in (clear[:1] if len(rates) == 2 else clear)
    ]
    return f"The {what}s are not even: {'; '.join(sentences)}, where {share:.0%} would be even."
