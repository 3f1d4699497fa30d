"""Run a batch of games between bots."""

import os
import signal
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from tablee.engine.game import Game
from tablee.lab.archive import Archive
from tablee.lab.crew import Crew, CrewLost, hire
from tablee.lab.plan import MOST_GAMES, Plan, count_of
from tablee.lab.result import Result
from tablee.lab.runner import Runner

STUDIED = 2000
"""A report's finer figures come from this many games at most: they are slow to gather."""
INTERRUPTED = "interrupted"

Progress = Callable[[int], object]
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
    gathers a report's figures on the way. `progress` is told how many more games are done.
    Ctrl-C returns the games that are done.
    """
    plan = Plan.of(game, bots, seed, rotate)
    wanted = count_of(games, "games", MOST_GAMES)
    archive = None if save is None else Archive(save, plan.game.name)
    if archive and seed is None and archive.seed() is not None:
        plan = Plan.of(plan.game, plan.entrants, archive.seed(), rotate)
    runner = Runner(replace(plan, records=archive is not None, studied=STUDIED if study else 0))
    with hire(workers, cluster) as crew:
        if archive:
            archive.prepare(plan)
        return run_batch(runner, wanted, crew, archive, progress)


def run_batch(
    runner: Runner,
    games: int,
    crew: Crew,
    archive: Archive | None = None,
    progress: Progress | None = None,
) -> Result:
    result = Result(runner.plan, games)
    tell = progress or (lambda done: None)
    began = None
    try:
        for stretch in archive.saved(runner.plan, games) if archive else ():
            with _undisturbed():
                result.add(stretch)
                result.resumed += 1
            tell(1)
        for stretch in crew.play(runner, result.games + 1, games + 1):
            # The clock starts with the first game, not with the workers.
            began = began or time.perf_counter() - stretch.seconds
            with _undisturbed():
                if archive:
                    archive.keep(stretch)
                result.add(stretch)
                result.seconds = time.perf_counter() - began
            tell(len(stretch.steps))
    except KeyboardInterrupt:
        result.stopped = INTERRUPTED
    except CrewLost as loss:
        result.stopped = str(loss)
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
