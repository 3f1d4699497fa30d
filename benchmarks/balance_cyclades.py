"""Cyclades between `skilled`s: the seats, the length of a game, and the heroes' sacrifices.

python -m benchmarks.balance_cyclades
"""

from collections import Counter
from statistics import median

import tablee
from benchmarks.kept import self_play
from tablee.engine.record import Record
from tablee.lab.rates import Rate

HADES = {"free_placement": True, "hades": True, "heroes": True}
TABLES = (
    ({"players": 2}, 600),
    ({}, 200),
    (HADES, 200),
    ({"titans": True}, 200),
    ({"titans": True, "teams": True}, 200),
    ({"titans": True, "players": 5}, 100),
)
HEROES = ("achilles", "midas", "ulysses", "hector", "penthesilea", "perseus")
FOUNDINGS = ("metropolis", "far_metropolis")


def events_of(game, record):
    state = game.start()
    return [event for step in Record.read(record).events for event in step.play(state)], state


def deeds(events, winner):
    """The heroes who were sacrificed, and those sacrificed for the winner's last metropolis.

    A sacrifice counts for the next metropolis that its player founds or takes in the same turn.
    """
    sacrificed, pending, decisive = set(), set(), set()
    for event in events:
        data = event.data
        is_taken = event.kind == "taken" and data["metropolis"]
        if event.kind == "turn":
            pending = set()
        elif event.kind == "departed" and data["cause"] == "sacrificed":
            sacrificed.add(data["hero"])
            pending.add(data["hero"])
        elif (is_taken or event.kind in FOUNDINGS) and data["seat"] == winner:
            decisive, pending = pending, set()
    return sacrificed, decisive


def report_sacrifices(games):
    hired, sacrificed, decisive = Counter(), Counter(), Counter()
    for events, end in games:
        given, winning = deeds(events, end.result.index(max(end.result)))
        hired.update({event.data["hero"] for event in events if event.kind == "hired"})
        sacrificed.update(given)
        decisive.update([*winning, *["any"] * bool(winning)])
    print("  Games where a hero was hired, was sacrificed, and gave the winner's last metropolis")
    for hero in (*HEROES, "any"):
        share = Rate.of(hero, [(1, decisive[hero]), (0, len(games) - decisive[hero])])
        print(" ", hero, hired[hero] or "", sacrificed[hero] or "", share, flush=True)


def report(options, count):
    game = tablee.load("cyclades", **options)
    played, records = self_play(game, count)
    games = [events_of(game, record) for record in records if record["result"]]
    cycles = [end.cycle for _, end in games]
    print(f"{options}: {len(games)} of {count} games finished")
    print(f"  Cycles: a median of {median(cycles):g}, at most {max(cycles)}")
    print("  Seats:", *played.seats, sep="  ", flush=True)
    if game.options.heroes:
        report_sacrifices(games)


if __name__ == "__main__":
    for table in TABLES:
        report(*table)
