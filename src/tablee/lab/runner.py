"""Play a stretch of a batch in this process, and keep what its plan asks for."""

import json
import time
import traceback
from dataclasses import dataclass, field

from tablee.bots.guests import Guest
from tablee.bots.roster import seat_entrant
from tablee.engine.state import State
from tablee.lab.batch import Batch
from tablee.lab.plan import Plan
from tablee.lab.study import Student, Study
from tablee.lab.trail import Json, record_of

SLICE_SECONDS = 0.05
"""What the compiled loop aims at, so that it is back within twice as long."""
FAILURES_KEPT = 10


@dataclass(frozen=True)
class Failure:
    """A game that raised. The seed and the number give it again; the record leads up to it."""

    number: int
    seed: int
    error: str
    record: Json = field(repr=False)
    traceback: str = field(default="", repr=False, compare=False)


@dataclass
class Stretch:
    """Games in a row, from number `first`. One with no result is unfinished, or has failed."""

    first: int
    steps: list[int]
    results: list[tuple[float, ...] | None]
    seconds: float = 0.0
    failed: list[int] = field(default_factory=list)
    failures: list[Failure] = field(default_factory=list)
    records: list[str] = field(default_factory=list)
    studies: list[Study] = field(default_factory=list)
    study_error: str | None = None

    def study(self, student: Student, number: int, trail: list[int]) -> None:
        """A fault in a game's measures must not lose the games themselves."""
        try:
            self.studies.append(student.study(number, trail))
        except Exception as fault:
            self.study_error = self.study_error or f"game {number}: {_one_line(fault)}"


class Runner:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        bots = [seat_entrant(entrant, plan.game) for entrant in plan.entrants]
        seatings = [plan.seated(bots, number + 1) for number in range(plan.seatings)]
        start = plan.game.start()
        # Copying is quicker than setting up only where a game has written its own copy.
        fresh = plan.game.start if type(start).copy is State.copy else start.copy
        self._batch = Batch(fresh, seatings, plan.seed, plan.game.max_steps)
        self._has_guests = any(isinstance(bot, Guest) for bot in bots)
        self._student = Student(plan.game) if plan.studied else None
        self._budget = 1

    def play(self, first: int, stop: int) -> Stretch:
        began = time.perf_counter()
        plan, batch = self.plan, self._batch
        # A guest may not play the same way twice, so its trail cannot be found again later.
        faults = self._run(first, stop, plan.records or self._has_guests or first <= plan.studied)
        stretch = Stretch(first, batch.steps, batch.results, failed=list(faults))
        trails = dict(enumerate(batch.trails, first))
        for number, fault in faults.items():
            if number not in trails:
                trails[number] = self._trail(number)
            stretch.steps[number - first] = len(trails[number]) // 2
            if len(stretch.failures) < FAILURES_KEPT:
                record = record_of(plan, number, trails[number], _one_line(fault))
                trace = "".join(traceback.format_exception(fault))
                stretch.failures.append(Failure(number, plan.seed, _one_line(fault), record, trace))
        for number, trail in trails.items():
            if plan.records:
                error = _one_line(faults[number]) if number in faults else None
                stretch.records.append(json.dumps(record_of(plan, number, trail, error)))
            if self._student and number <= plan.studied and stretch.results[number - first]:
                stretch.study(self._student, number, trail)
        stretch.seconds = time.perf_counter() - began
        return stretch

    def record(self, number: int) -> Json:
        """Play one game of the batch again."""
        fault = self._run(number, number + 1, keep_trails=True).get(number)
        error = None if fault is None else _one_line(fault)
        return record_of(self.plan, number, self._batch.trails[0], error)

    def _trail(self, number: int) -> list[int]:
        self._run(number, number + 1, keep_trails=True)
        return self._batch.trails[0]

    def _run(self, first: int, stop: int, keep_trails: bool) -> dict[int, BaseException]:
        batch = self._batch
        batch.begin(first, stop, keep_trails)
        faults: dict[int, BaseException] = {}
        while batch.number < stop:
            began = time.perf_counter()
            try:
                batch.advance(self._budget)
            except (Exception, SystemExit) as fault:
                faults[batch.number] = fault
                batch.close_game(0, None)
                continue
            taken = time.perf_counter() - began
            if taken > SLICE_SECONDS:
                self._budget = max(1, int(self._budget * SLICE_SECONDS / taken))
            elif batch.number < stop and taken < SLICE_SECONDS / 2:
                self._budget *= 2
        return faults


def _one_line(fault: BaseException) -> str:
    return " ".join(f"{type(fault).__name__}: {fault}".split())[:500]
