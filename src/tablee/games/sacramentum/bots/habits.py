"""Read a fighter's past cards: what comes next, and what habit can fairly be named."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import comb

from tablee.games.sacramentum.rules.terms import ATTACK, DEFEND, HEIGHTS, height_of

MEMORY = 60  # Older cards are forgotten, so a change of habit is seen.
HUNCH = 0.5  # The weight of each height before any card is seen: Jeffreys' prior.
FLUKE = 0.05


@dataclass(frozen=True)
class Theory:
    """That a fighter favours some heights, or some steps up and down from their last height."""

    by_steps: bool
    same_kind_only: bool
    """Attacks and defences follow separate habits."""

    def forecasts(self, cards: Sequence[int]) -> list[list[float]]:
        """The chance of each height for each card, from those before it."""
        counts = {kind: [HUNCH] * HEIGHTS for kind in (ATTACK, DEFEND)}
        last: dict[int, int] = {}
        forecasts = []
        for card in cards:
            kind = _kind(card) if self.same_kind_only else ATTACK
            if self.by_steps and kind not in last:
                forecasts.append([1 / HEIGHTS] * HEIGHTS)
            else:
                origin, seen = last[kind] if self.by_steps else 0, counts[kind]
                forecasts.append(
                    [seen[(to - origin) % HEIGHTS] / sum(seen) for to in range(HEIGHTS)]
                )
                seen[(height_of(card) - origin) % HEIGHTS] += 1
            last[kind] = height_of(card)
        return forecasts


THEORIES = [Theory(by_steps, same) for by_steps in (False, True) for same in (False, True)]


def foresee(cards: Sequence[int], kind: int) -> tuple[list[float], float]:
    """The chance of each height for the next card of a kind (ATTACK or DEFEND) if there is a
    habit, and the belief that there is one rather than mere chance.
    """
    recent = cards[-MEMORY:]
    heights = [0.0] * HEIGHTS
    for theory in THEORIES:
        *past, coming = theory.forecasts([*recent, kind])
        # How many times likelier the cards were under this theory than by chance.
        credit = 1.0
        for card, forecast in zip(recent, past, strict=True):
            credit *= forecast[height_of(card)] * HEIGHTS
        heights = [sofar + credit * chance for sofar, chance in zip(heights, coming, strict=True)]
    total = sum(heights)
    return [each / total for each in heights], total / (total + 1)


def promise(cards: Sequence[int], attacking: bool) -> tuple[list[float], float]:
    """Against a rival who has shown `cards`: the chance that each height lands, or parries, if
    there is a habit, and the belief that there is one.
    """
    heights, belief = foresee(cards, DEFEND if attacking else ATTACK)
    return [1 - chance for chance in heights] if attacking else heights, belief


@dataclass(frozen=True)
class Habit:
    """`kind` is attack, defend or both, with a height; or repeats or changes, with none."""

    kind: str
    height: int | None
    times: int
    out_of: int


def noticed(cards: Sequence[int]) -> list[Habit]:
    """Each habit that even chances would show less than one time in twenty."""
    heights = [height_of(card) for card in cards]
    habits = [
        habit
        for name, kind in (("attack", ATTACK), ("defend", DEFEND))
        for habit in _favourite(name, [height_of(card) for card in cards if _kind(card) == kind])
    ] or _favourite("both", heights)
    if habits or len(heights) < 2:
        return habits
    turns = len(heights) - 1
    repeats = sum(heights[turn] == heights[turn + 1] for turn in range(turns))
    if _at_least(repeats, turns, 1) < FLUKE:
        return [Habit("repeats", None, repeats, turns)]
    if _at_least(turns - repeats, turns, HEIGHTS - 1) < FLUKE:
        return [Habit("changes", None, turns - repeats, turns)]
    return []


def _favourite(kind: str, heights: Sequence[int]) -> list[Habit]:
    return [
        Habit(kind, height, times, len(heights))
        for height, times in Counter(heights).most_common(1)
        # Any of the three heights could have stood out.
        if _at_least(times, len(heights), 1) * HEIGHTS < FLUKE
    ]


def _at_least(times: int, tries: int, ways: int) -> float:
    """The chance of so many hits or more, when `ways` of the three heights are a hit."""
    cases = sum(
        comb(tries, hits) * ways**hits * (HEIGHTS - ways) ** (tries - hits)
        for hits in range(times, tries + 1)
    )
    return float(cases / HEIGHTS**tries)


def _kind(card: int) -> int:
    return card - height_of(card)
