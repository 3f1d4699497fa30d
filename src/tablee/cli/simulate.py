"""`tablee simulate`: a batch of games between bots."""

from typing import Annotated

import typer

from tablee.cli import batches
from tablee.cli.output import AsJson, GameName, print_json
from tablee.cli.values import Settings, read_settings
from tablee.engine.catalogue import load_for_seats
from tablee.lab import simulation
from tablee.lab.plan import MOST_GAMES, Plan, count_of
from tablee.lab.runner import Runner


def simulate(
    game: GameName,
    bots: batches.Bots = None,
    games: batches.Games = 1000,
    seed: batches.Seed = None,
    settings: Settings = None,
    rotate: batches.Rotate = False,
    workers: batches.Workers = 1,
    cluster: batches.Cluster = None,
    save: batches.Save = None,
    csv: batches.Csv = None,
    report: batches.Report = None,
    record: Annotated[
        int | None, typer.Option(metavar="N", help="Print the record of game N, and play no other.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Play many games between bots, and show who wins."""
    options = read_settings(settings or [])
    entrants = batches.read_bots(bots, game, options)
    loaded = load_for_seats(game, options, len(entrants))
    if record is not None:
        if seed is None:
            raise ValueError("--record needs the --seed of its batch")
        runner = Runner(Plan.of(loaded, entrants, seed, rotate))
        print_json(runner.record(count_of(record, "--record", MOST_GAMES)))
        return
    batches.check_outputs(csv, report)
    with batches.progress_bar() as progress:
        result = simulation.simulate(
            loaded,
            entrants,
            games,
            seed,
            rotate=rotate,
            workers=workers,
            cluster=cluster,
            save=save,
            study=report is not None,
            progress=progress,
        )
    batches.deliver(result, [result, *result.ladder], as_json, csv, report)
