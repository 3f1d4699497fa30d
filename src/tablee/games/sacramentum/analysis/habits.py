"""The habits that can fairly be named in a fighter's past cards, for a review."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import comb

from tablee.games.sacramentum.rules.terms import ATTACK, DEFEND, HEIGHTS, height_of, kind_of

FLUKE = 0.05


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
        for habit in _favourite(name, [height_of(card) for card in cards if kind_of(card) == kind])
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
