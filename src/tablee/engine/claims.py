"""What a game's previews and reasons claim, in a form that the contract can check."""

from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any, Generic, TypeVar

from tablee.engine.state import State

S = TypeVar("S", bound=State)


class Trial(Generic[S]):
    """A move played on a copy, so that the rules themselves say what it does."""

    def __init__(self, before: S, seat: int, move: int) -> None:
        self.before, self.seat, self.move = before, seat, move
        after: Any = before.copy()
        self.after: S = after
        self.events = self.after.play(seat, move)

    def told(self, kind: str) -> list[dict[str, Any]]:
        """The data of each event of this kind."""
        return [event.data for event in self.events if event.kind == kind]

    def futures(self) -> list[tuple[Fraction, S]]:
        """The position after each outcome of the chance that follows, with its probability."""
        chances = self.after.chances()
        tickets = sum(weight for _, weight in chances)
        futures: list[tuple[Fraction, Any]] = []
        for outcome, weight in chances:
            future = self.after.copy()
            future.apply_chance(outcome)
            futures.append((Fraction(weight, tickets), future))
        return futures or [(Fraction(1), self.after)]

    def chance(self, holds: Callable[[S], object]) -> Fraction:
        """The probability that this holds after the chance that follows."""
        return sum((share for share, future in self.futures() if holds(future)), Fraction(0))


Figure = int | Decimal | float | Fraction | Sequence[int] | None
"""A number, a probability (a float or a fraction), or all the numbers of a field in their order."""
NAME: Figure = None
"""For a field that holds a name, such as "Guard 2", whose numerals are not figures."""
Figures = Mapping[str, Figure]
Claim = Callable[[Trial[Any]], Figures | Sequence[Figures] | bool]
"""What one wording may say after a trial: the true figure for each of its `{fields}`, or several
such sets if it may be said of several things. With no field to check, whether it is true.
"""
Claims = Mapping[str, Claim]
"""By the key of the wording."""


def readings(claimed: Figures | Sequence[Figures] | bool) -> Sequence[Figures]:
    """What a claim gave, as every set of figures with which its wording is true."""
    if isinstance(claimed, bool):
        return [{}] if claimed else []
    return [claimed] if isinstance(claimed, Mapping) else claimed
