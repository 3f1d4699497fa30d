"""The garrison, solved exactly: when to stop, and the chance of any total."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import cache
from itertools import count
from typing import Annotated, Any

from pydantic import Field, field_validator

from tablee.engine.options import Options
from tablee.games.tower_defense.options import TowerOptions
from tablee.games.tower_defense.rules import coins, defence
from tablee.games.tower_defense.rules.board import Rules, set_up
from tablee.games.tower_defense.rules.terms import DARING, FIRING, LADDER

_RUNGS = [sorted(garrison) for garrison in LADDER]


class GarrisonQuery(Options):
    garrison: Annotated[tuple[int, ...], Field(description="Its three coins: 1,1,2.")] = (1, 1, 1)
    need: int = Field(default=1, ge=1, le=1000, description="The damage whose chance is asked.")

    @field_validator("garrison")
    @classmethod
    def _on_the_ladder(cls, garrison: tuple[int, ...]) -> tuple[int, ...]:
        if sorted(garrison) not in _RUNGS:
            valid = " or ".join(",".join(map(str, rung)) for rung in _RUNGS)
            raise ValueError(f"garrison must be {valid}")
        return garrison


def answer(query: GarrisonQuery) -> dict[str, Any]:
    """`mean` is the damage when stopping at `stop_at`; `chance` is that of going for `need`."""
    return {
        "garrison": sorted(query.garrison),
        "mean": float(mean_damage(query.garrison)),
        "stop_at": stop_at(query.garrison),
        "need": query.need,
        "chance": float(chance_of(query.garrison, query.need)),
    }


def stop_at(garrison: Sequence[int]) -> int:
    """The first total from which a throw adds nothing on average.

    A throw's gain is fixed and its risk grows with the total, so no later throw pays either.
    """
    rung = _rung(garrison)
    return next(
        total
        for total in count(1)
        if sum(chance * reached for chance, reached, _ in _falls(rung, total)) <= total
    )


def mean_damage(garrison: Sequence[int]) -> Fraction:
    return _expected(_rung(garrison), stop_at(garrison), lambda total: total)


def chance_of(garrison: Sequence[int], need: int, total: int = 0) -> Fraction:
    """Of dealing at least `need`, by throwing on from `total` until it is reached."""
    return _expected(_rung(garrison), need, lambda dealt: int(dealt >= need), total)


def _expected(rung: int, enough: int, payoff: Callable[[int], int], start: int = 0) -> Fraction:
    going_on: dict[int, Fraction] = {}
    for total in reversed(range(start, enough)):
        going_on[total] = Fraction(
            sum(
                chance * (going_on[reached] if goes_on and reached < enough else payoff(reached))
                for chance, reached, goes_on in _falls(rung, total)
            )
        )
    return going_on.get(start, Fraction(payoff(start)))


@cache
def _falls(rung: int, total: int) -> list[tuple[Fraction, int, bool]]:
    return list(_throw(rung, total))


def _throw(rung: int, total: int) -> Iterator[tuple[Fraction, int, bool]]:
    """By the game's own rules: each fall's chance, the total after it, and if one may go on."""
    # The opening soldiers stay on the path, so that there is always a use for the total.
    board = set_up(Rules(TowerOptions()))
    board.rung, board.phase, board.total = rung, FIRING, total
    throws = coins.throws(board.garrison())
    tickets = sum(ways for _, ways in throws)
    for showing, ways in throws:
        fallen = board.copy()
        defence.land(fallen, showing)
        yield Fraction(ways, tickets), fallen.total, fallen.phase == DARING


def _rung(garrison: Sequence[int]) -> int:
    return _RUNGS.index(sorted(garrison))
