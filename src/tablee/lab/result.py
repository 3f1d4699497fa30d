"""What a batch found: win rates by seat and by bot, and a row for each game."""

import csv
import os
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import compress
from pathlib import Path
from typing import Any

from tablee.engine.presenter import Presenter, Reader
from tablee.lab.ledger import Ledger
from tablee.lab.plan import Plan, count_of
from tablee.lab.rates import Rate
from tablee.lab.runner import FAILURES_KEPT, Failure, Runner, Stretch
from tablee.lab.study import Study
from tablee.lab.tables import Table, Tabulated
from tablee.lab.trail import Json

Scores = tuple[float, ...]


class Result(Tabulated):
    """Games 1 to `games` of a batch. Win rates are over the games that finished."""

    def __init__(self, plan: Plan, wanted: int) -> None:
        self.plan = plan
        self.game = plan.game
        self.seed = plan.seed
        self.wanted = wanted
        self.games = self.steps = self.failed = self.resumed = 0
        self.seconds = 0.0
        self.stopped: str | None = None
        """Why the batch ended early, if it did."""
        self.failures: list[Failure] = []
        """The first few of the games that raised."""
        self.lengths: Counter[int] = Counter()
        """How many finished games took each number of steps."""
        self.studies: list[Study] = []
        self.study_error: str | None = None
        self.ladder: list[Result] = []
        """For a report: short batches of one bot among bots of the level below."""
        self._outcomes: list[Counter[Scores | None]] = [Counter() for _ in range(plan.seatings)]
        self._ledger = Ledger()

    def add(self, stretch: Stretch) -> None:
        """Only whole numbers are summed, so no figure depends on how the batch was cut up."""
        seatings = len(self._outcomes)
        for seating, outcomes in enumerate(self._outcomes):
            outcomes.update(stretch.results[(seating - self.games) % seatings :: seatings])
        self.lengths.update(compress(stretch.steps, stretch.results))
        self.games += len(stretch.steps)
        self.steps += sum(stretch.steps)
        self.failed += len(stretch.failed)
        self.failures += stretch.failures[: FAILURES_KEPT - len(self.failures)]
        self.studies += stretch.studies
        self.study_error = self.study_error or stretch.study_error
        self._ledger.add((stretch.steps, stretch.results, stretch.failed))

    @property
    def finished(self) -> int:
        return self.lengths.total()

    @property
    def unfinished(self) -> int:
        """Games stopped at the game's `max_steps`. They are neither wins nor draws."""
        return self.games - self.finished - self.failed

    @property
    def presenter(self) -> Presenter[Any]:
        """For the seats' names and colours. Rules can be studied before they are drawn."""
        try:
            return self.game.presenter(Reader.of(self.game))
        except NotImplementedError:
            return Presenter(self.game, Reader.of(self.game))

    @cached_property
    def roles(self) -> list[str]:
        return [*map(self.presenter.role, range(self.game.players))]

    @property
    def seats(self) -> list[Rate]:
        return [
            Rate.of(role, ((scores[seat], n) for _, scores, n in self.outcomes()))
            for seat, role in enumerate(self.roles)
        ]

    @property
    def bots(self) -> list[Rate]:
        """In the order in which they were given."""
        return [
            Rate.of(name, ((scores[order.index(bot)], n) for order, scores, n in self.outcomes()))
            for bot, name in enumerate(self.plan.names)
        ]

    @property
    def sides(self) -> list[Rate]:
        """The seats, with teammates as one."""
        results = [scores for _, scores, _ in self.outcomes()]
        teams: dict[object, list[int]] = {}
        for seat in range(self.game.players):
            own = tuple(scores[seat] for scores in results)
            # Rivals who never won have the same scores too.
            may_share = 1 in own or self.game.master not in {None, seat}
            teams.setdefault(own if may_share else seat, []).append(seat)
        seats = self.seats
        return [
            replace(seats[team[0]], name=seats[team[0]].name + " and team" * (len(team) > 1))
            for team in teams.values()
        ]

    def outcomes(self) -> Iterator[tuple[list[int], Scores, int]]:
        """Each way that games finished: which bot had each seat, the scores, and how often."""
        for number, outcomes in enumerate(self._outcomes, 1):
            order = self.plan.seated(range(self.game.players), number)
            yield from ((order, scores, n) for scores, n in outcomes.items() if scores)

    def rows(self) -> list[dict[str, Any]]:
        """A dictionary a game. `each_row` gives the same without holding them all."""
        return list(self.each_row())

    def each_row(self) -> Iterator[dict[str, Any]]:
        seats, number = range(self.game.players), 0
        for all_steps, results, failures in self._ledger:
            failed = set(failures)
            for steps, scores in zip(all_steps, results, strict=True):
                number += 1
                status = "finished" if scores else "failed" if number in failed else "unfinished"
                names = self.plan.seated(self.plan.names, number)
                yield {
                    "game": number,
                    "seed": self.seed,
                    "status": status,
                    "steps": steps,
                    **{f"bot_{seat}": names[seat] for seat in seats},
                    **{f"score_{seat}": scores and scores[seat] for seat in seats},
                }

    def record(self, number: int) -> Json:
        """The record of one game, which is played again from its seed."""
        number = count_of(number, "a game's number", self.games)
        kept = (failure.record for failure in self.failures if failure.number == number)
        return next(kept, None) or Runner(replace(self.plan, studied=0)).record(number)

    def write_csv(self, path: str | os.PathLike[str]) -> None:
        write_rows(path, self.each_row())

    def write_report(self, path: str | os.PathLike[str]) -> None:
        """One HTML page with plots. It needs the extra `lab`."""
        from tablee.lab.report import write_batch_report

        write_batch_report(self, path)

    def as_json(self) -> Json:
        return {
            "game": self.game.name,
            "options": self.game.settings(),
            "seed": self.seed,
            "rotate": self.plan.rotate,
            "games": self.games,
            "steps": self.steps,
            "seconds": self.seconds,
            "unfinished": self.unfinished,
            "failed": self.failed,
            "resumed": self.resumed,
            "stopped": self.stopped,
            "seats": [rate.as_json() for rate in self.seats],
            "bots": [rate.as_json() for rate in self.bots],
            "failures": [
                {"game": each.number, "seed": each.seed, "error": each.error, "record": each.record}
                for each in self.failures
            ],
        }

    def parts(self) -> list[str | Table]:
        heads = ("Wins", "95% interval")
        seats = [rate.cells() for rate in self.seats]
        tables = [Table(("Seat", *heads), seats)]
        if self.plan.rotate:
            tables.append(Table(("Bot", *heads), [rate.cells() for rate in self.bots]))
        else:
            pairs = zip(seats, self.plan.names, strict=True)
            rows = [(role, name, *figures) for (role, *figures), name in pairs]
            tables = [Table(("Seat", "Bot", *heads), rows)]
        summary = f"{counted(self.games, 'game')} of {self.game.name}, seed {self.seed}"
        length = f"{self.steps / max(self.games, 1):,.1f} steps a game"
        return [f"{summary}: {length}, {self.seconds:.2f} s", *tables, *self.notes()]

    def notes(self) -> list[str]:
        """What the win rates leave out."""
        notes = []
        if self.resumed:
            notes.append(f"Resumed after {counted(self.resumed, 'saved game')}.")
        if self.stopped:
            notes.append(f"Stopped after {self.games:,} of {self.wanted:,} games: {self.stopped}.")
        if self.unfinished:
            cap = f"{self.game.max_steps:,} steps"
            notes.append(
                f"{counted(self.unfinished, 'game')} unfinished after {cap}, and left out."
            )
        if self.failures:
            first = self.failures[0]
            where = f"game {first.number} of seed {first.seed}"
            notes.append(f"{counted(self.failed, 'game')} failed, first {where}: {first.error}")
        if self.study_error:
            notes.append(f"The game's own measures failed, first in {self.study_error}")
        return notes


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'s' * (number != 1)}"


def write_rows(path: str | os.PathLike[str], rows: Iterable[dict[str, Any]]) -> None:
    with Path(path).open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        for index, row in enumerate(rows):
            if index == 0:
                writer.writerow(row)
            writer.writerow(row.values())
