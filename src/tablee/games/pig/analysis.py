"""Pig for the coach, the lab and the adapters: winning chances, measures, and numbers."""

from collections.abc import Iterator, Sequence
from typing import Any, cast

from tablee.engine.analysis import HOW_IT_ENDED, Analyst, Encoding, Measure
from tablee.engine.event import Event
from tablee.engine.state import CHANCE, State
from tablee.games.pig.rules import FACES, HOLD, NOTATION, ROLL, PigState
from tablee.games.pig.solution import FARTHEST, solution_for


class PigAnalyst(Analyst):
    def __init__(self, goal: int) -> None:
        self.exact = goal <= FARTHEST

    def chances(self, state: State) -> Sequence[float]:
        pig = cast(PigState, state)
        held, rolled = solution_for(pig).after(pig)
        chance = rolled if pig.mover == CHANCE else max(held, rolled)
        return (chance, 1 - chance) if pig.roller == 0 else (1 - chance, chance)

    def weigh(self, known: State, seat: int, bots: Sequence[str | None]) -> list[tuple[int, float]]:
        pig = cast(PigState, known)
        chances = dict(zip((HOLD, ROLL), solution_for(pig).after(pig), strict=True))
        return sorted(
            ((move, chances[move]) for move in pig.moves(seat)), key=lambda each: -each[1]
        )


def measures(events: Sequence[Event], end: PigState) -> Iterator[Measure]:
    turns = [event for event in events if event.kind in {"held", "lost"}]
    yield Measure("Length in rounds", (len(turns) + 1) // 2)
    for turn in turns:
        yield Measure("How turns end", "Held" if turn.kind == "held" else "Rolled a 1")
        if turn.kind == "held":
            who = "By the winner" if turn.data["seat"] == end.roller else "By the loser"
            yield Measure("Points banked at a time", who, turn.data["points"])
    quarter = 4 * end.rival_banked // end.goal
    yield Measure(HOW_IT_ENDED, ("A rout", "A rout", "A clear win", "A close race")[quarter])


def _observe(view: dict[str, Any], seat: int) -> list[float]:
    points = (view["banked"][seat], view["banked"][1 - seat], view["stake"])
    return [*(min(each / view["goal"], 1.0) for each in points), float(view["roller"] == seat)]


ENCODING = Encoding(moves=len(NOTATION), outcomes=FACES + 1, observe=_observe)
