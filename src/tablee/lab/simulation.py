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
from tablee.lab.executors import Executor, WorkersLost, open_executor
from tablee.lab.plan import MAX_GAMES, Plan, checked_count
from tablee.lab.record_folder import RecordFolder, folder_of
from tablee.lab.result import Result
from tablee.lab.runner import Runner

MAX_ANALYZED_GAMES = 2000
"""A report computes `GameStats` for this many games at most, because they are slow to compute."""
MIN_SKILL_GAMES, MAX_SKILL_GAMES = 40, 400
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
    wanted = checked_count(games, "games", MAX_GAMES)
    store = None if save is None else RecordFolder(folder_of(save), plan.game.name)
    if store and seed is None and store.seed() is not None:
        plan = Plan.of(plan.game, plan.bot_specs, store.seed(), rotate)
    runner = Runner(
        replace(plan, records=store is not None, analyzed=MAX_ANALYZED_GAMES if study else 0)
    )
    skill_plans = skill_plans_for(plan) if study else []
    skill_games = min(wanted, max(wanted // 4, MIN_SKILL_GAMES), MAX_SKILL_GAMES)
    counter = ProgressCounter(progress, wanted + skill_games * len(skill_plans))
    with open_executor(workers, cluster) as executor:
        if store:
            store.prepare(plan)
        result = run_batch(runner, wanted, executor, counter, store)
        for skill_plan in skill_plans:
            if not any(each.stopped for each in (result, *result.skill_batches)):
                result.skill_batches.append(
                    run_batch(Runner(skill_plan), skill_games, executor, counter)
                )
    return result


def skill_plans_for(plan: Plan) -> list[Plan]:
    """One plan per bot level, against bots of the level below.

    Levels above the batch's own are left out, because they would take longer than the batch.
    """
    top = max([1, *(LEVELS.index(name) for name in plan.names if name in LEVELS)])
    seed = as_seed(plan.seed + 1)
    return [
        Plan(plan.game, (higher, *[lower] * (plan.game.players - 1)), seed, rotate=True)
        for lower, higher in pairwise(LEVELS[: top + 1])
    ]


@dataclass
class ProgressCounter:
    progress: Progress | None
    total: int
    done: int = 0

    def advance(self, games: int) -> None:
        self.done += games
        if self.progress:
            self.progress(self.done, self.total)


def run_batch(
    runner: Runner,
    games: int,
    executor: Executor,
    counter: ProgressCounter,
    store: RecordFolder | None = None,
) -> Result:
    result = Result(runner.plan, games)
    began = None
    try:
        counter.advance(0)
        for chunk in store.read_games(runner.plan, games) if store else ():
            with _defer_interrupt():
                result.add(chunk)
                result.resumed += 1
            counter.advance(1)
        for chunk in executor.play(runner, result.games + 1, games + 1):
            # Time from the first game, to leave out the workers' start-up.
            began = began or time.perf_counter() - chunk.seconds
            with _defer_interrupt():
                if store:
                    store.write_games(chunk)
                result.add(chunk)
                result.seconds = time.perf_counter() - began
            counter.advance(len(chunk.steps))
    except KeyboardInterrupt:
        result.stopped = INTERRUPTED
    except WorkersLost as loss:
        result.stopped = str(loss)
    except OSError as fault:
        result.stopped = f"cannot write {fault.filename or 'to disk'}: {fault.strerror}"
    return result


@contextmanager
def _defer_interrupt() -> Iterator[None]:
    """Delay Ctrl-C until the block ends, so that a chunk is never counted in part."""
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
