"""Foresee a fighter's next card from the past ones."""

from collections.abc import Sequence
from dataclasses import dataclass

from tablee.games.sacramentum.rules.terms import ATTACK, DEFEND, HEIGHTS, height_of, kind_of

MEMORY = 60  # Older cards are forgotten, so a change of habit is seen.
HUNCH = 0.5  # The weight of each height before any card is seen: Jeffreys' prior.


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
            kind = kind_of(card) if self.same_kind_only else ATTACK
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
