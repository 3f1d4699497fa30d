"""Replay a finished game to compute its statistics: lead changes and the game's own measures."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from tablee.bots.playouts import PlayoutAnalyst
from tablee.coach.hint import analyst_of
from tablee.engine.event import Event
from tablee.engine.game import Game
from tablee.engine.state import CHANCE
from tablee.lab.move_log import steps_of

MAX_SAMPLES = 200
MAX_PLAYOUT_SAMPLES = 20
CLEAR_LEAD = 0.1
"""A seat takes the lead when its winning chance is this far above the leader's."""
STAGES = 20


@dataclass(frozen=True)
class GameStats:
    number: int
    steps: int
    decisions: int
    """How many moves were chosen among two or more."""
    measures: dict[tuple[str, str | int], tuple[int, float | None]]
    """By chart and key: how many measures there were, and the sum of their values."""
    lead_changes: int | None = None
    winner_chances: list[float] | None = None
    """The winner's chance at the start of each stage. None when nobody won alone, or nobody led."""
    winner_low: float | None = None


class GameAnalyzer:
    def __init__(self, game: Game[Any]) -> None:
        self.game = game
        self.analyst = analyst_of(game)
        is_slow = isinstance(self.analyst, PlayoutAnalyst)
        self.samples = MAX_PLAYOUT_SAMPLES if is_slow else MAX_SAMPLES

    def analyze(self, number: int, move_log: list[int]) -> GameStats:
        state = self.game.start()
        steps = len(move_log) // 2
        sampled_steps = {steps * sample // self.samples for sample in range(self.samples)}
        events: list[Event] = []
        chances: list[Sequence[float]] = []
        decisions = 0
        for index, (seat, move) in enumerate(steps_of(move_log)):
            if self.analyst.scored and index in sampled_steps:
                chances.append(self.analyst.chances(state))
            if seat == CHANCE:
                events += state.resolve(move)
            else:
                decisions += state.move_count(seat) > 1
                events += state.play(seat, move)
        measures: dict[tuple[str, str | int], tuple[int, float | None]] = {}
        for each in self.game.measures(events, state):
            count, total = measures.get((each.chart, each.key), (0, None))
            total = None if each.value is None else (total or 0) + each.value
            measures[each.chart, each.key] = (count + 1, total)
        result = self.analyst.final_chances(state.result or ())
        if not chances:
            return GameStats(number, steps, decisions, measures)
        changes = lead_changes([*chances, result]) if len(result) > 1 else None
        if max(result) < 1:
            return GameStats(number, steps, decisions, measures, changes)
        winner = [each[result.index(1)] for each in chances]
        stages = [winner[len(winner) * stage // STAGES] for stage in range(STAGES)]
        return GameStats(number, steps, decisions, measures, changes, stages, min(winner))


def lead_changes(chances: Sequence[Sequence[float]]) -> int:
    """How often a clear lead passes from one seat to another. Taking the first is no change."""
    leader, changes = None, 0
    for now in chances:
        best = max(now)
        rivals = [chance for chance in now if chance < best] if leader is None else [now[leader]]
        if rivals and best - max(rivals) >= CLEAR_LEAD:
            changes += leader is not None
            leader = list(now).index(best)
    return changes
