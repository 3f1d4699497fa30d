"""Two of Cyclades' house rules, between `skilled`s: the start for two, and the heroes' sacrifices.

python -m benchmarks.balance_cyclades [--duels 600] [--games 300]
"""

import argparse
from collections import Counter

import tablee
from tablee.lab.rates import Rate

SEED = 20_270_000
HADES = {"free_placement": True, "hades": True, "heroes": True}
HEROES = ("achilles", "midas", "ulysses", "hector", "penthesilea", "perseus")
FOUNDINGS = ("metropolis", "far_metropolis")


def events_of(game, record):
    state = game.start()
    return [event for step in record.events for event in step.play(state)], state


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
    game = tablee.load("cyclades", **HADES)
    played = tablee.simulate(game, ["skilled"] * game.players, games, SEED)
    hired, sacrificed, decisive = Counter(), Counter(), Counter()
    for number in range(1, games + 1):
        events, end = events_of(game, played.record(number))
        given, winning = deeds(events, end.result.index(max(end.result)))
        hired.update({event.data["hero"] for event in events if event.kind == "hired"})
        sacrificed.update(given)
        decisive.update([*winning, *["any"] * bool(winning)])
    print(f"Of {games} games of Hades: hired, sacrificed, gave the winner's last metropolis")
    for hero in (*HEROES, "any"):
        share = Rate.of(hero, [(1, decisive[hero]), (0, games - decisive[hero])])
        print(hero, hired[hero] or "", sacrificed[hero] or "", share, flush=True)


def report_start(duels):
    played = tablee.simulate(tablee.load("cyclades", players=2), ["skilled"] * 2, duels, SEED)
    print(f"With two players, the first seat wins {played.seats[0]} of {duels} games", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--duels", type=int, default=600)
    parser.add_argument("--games", type=int, default=300)
    arguments = parser.parse_args()
    if arguments.duels:
        report_start(arguments.duels)
    if arguments.games:
        report_sacrifices(arguments.games)


if __name__ == "__main__":
    main()
