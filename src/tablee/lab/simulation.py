"""Run a batch of games between bots."""

import os
import signal
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from tablee.bots.roster import LEVELS
from tablee.engine.game import Game
from tablee.engine.seeds import as_seed
from tablee.lab.archive import Archive, folder_of
from tablee.lab.crew import Crew, CrewLost, hire
from tablee.lab.plan import MOST_GAMES, Plan, count_of
from tablee.lab.result import Result
from tablee.lab.runner import Runner

STUDIED = 2000
"""A report's finer figures come from this many games at most: they are slow to gather."""
FEWEST_RUNG_GAMES, MOST_RUNG_GAMES = 40, 400
INTERRUPTED = "interrupted"

Progress = Callable[[int, int], object]
Folder = str | os.PathLike[str]


def simulate(
    game: Game[Any] | str,
    bots: Iterable[object],
    games: int = 1000,
    seed: int | None = None,
    *,
    rotate: bool = False,
    workers: int = 1,
    cluster: str | None = None,
    save: Folder | None = None,
    study: bool = False,
    progress: Progress | None = None,
) -> Result:
    """Play `games` games. A seed gives the same games, however the work is shared out.

    `bots` has a name or an object with `choose(state, seat)` for each seat; `rotate` moves them
    round the seats. `save` is a folder for the records, from which the same call resumes. `study`
    gathers a report's figures on the way. `progress` is given the games done, and the total.
    Ctrl-C returns the games that are done.
    """
    plan = Plan.of(game, bots, seed, rotate)
    wanted = count_of(games, "games", MOST_GAMES)
    archive = None if save is None else Archive(folder_of(save), plan.game.name)
    if archive and seed is None and archive.seed() is not None:
        plan = Plan.of(plan.game, plan.entrants, archive.seed(), rotate)
    runner = Runner(replace(plan, records=archive is not None, studied=STUDIED if study else 0))
    rungs = ladder_for(plan) if study else []
    rung_games = min(wanted, max(wanted // 4, FEWEST_RUNG_GAMES), MOST_RUNG_GAMES)
    meter = Meter(progress, wanted + rung_games * len(rungs))
    with hire(workers, cluster) as crew:
        if archive:
            archive.prepare(plan)
        result = run_batch(runner, wanted, crew, meter, archive)
        for rung in rungs:
            if not any(each.stopped for each in (result, *result.ladder)):
                result.ladder.append(run_batch(Runner(rung), rung_games, crew, meter))
    return result


def ladder_for(plan: Plan) -> list[Plan]:
    """Each level among bots of the level below, up to the batch's own, which sets the cost."""
    top = max([1, *(LEVELS.index(name) for name in plan.names if name in LEVELS)])
    seed = as_seed(plan.seed + 1)
    return [
        Plan(plan.game, (higher, *[lower] * (plan.game.players - 1)), seed, rotate=True)
        for lower, higher in pairwise(LEVELS[: top + 1])
    ]


@dataclass
class Meter:
    progress: Progress | None
    total: int
    done: int = 0

    def advance(self, games: int) -> None:
        self.done += games
        if self.progress:
            self.progress(self.done, self.total)


def run_batch(
    runner: Runner, games: int, crew: Crew, meter: Meter, archive: Archive | None = None
) -> Result:
    result = Result(runner.plan, games)
    began = None
    try:
        meter.advance(0)
        for stretch in archive.saved(runner.plan, games) if archive else ():
            with _undisturbed():
                result.add(stretch)
                result.resumed += 1
            meter.advance(1)
        for stretch in crew.play(runner, result.games + 1, games + 1):
            # The clock starts with the first game, not with the workers.
            began = began or time.perf_counter() - stretch.seconds
            with _undisturbed():
                if archive:
                    archive.keep(stretch)
                result.add(stretch)
                result.seconds = time.perf_counter() - began
            meter.advance(len(stretch.steps))
    except KeyboardInterrupt:
        result.stopped = INTERRUPTED
    except CrewLost as loss:
        result.stopped = str(loss)
    except OSError as fault:
        result.stopped = f"cannot write {fault.filename or 'to disk'}: {fault.strerror}"
    return result


@contextmanager
def _undisturbed() -> Iterator[None]:
    """Hold back Ctrl-C, so that a game is never half counted."""
    in_main_thread = threading.current_thread() is threading.main_thread()
    if not in_main_thread or signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield
        return
    pressed = []
    signal.signal(signal.SIGINT, lambda *_: pressed.append(True))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)
    if pressed:
        raise KeyboardInterrupt
