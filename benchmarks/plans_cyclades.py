"""Try simple fixed plans in Cyclades: one of them against three of a level, with rotated seats.

    python benchmarks/plans_cyclades.py [--against master] [--games 40]

A plan fixes the bids. Its turns are played by `skilled`, which gives it its best chance.
"""

import argparse

import tablee
from tablee.engine.bot import Bot
from tablee.games.cyclades.notation.moves import action

RUSH_CYCLES, HOARD = 6, 25


class Plan(Bot):
    def __init__(self, game, seed=None):
        super().__init__(game, seed)
        self.skilled = tablee.bot("skilled", game, seed)

    def gods(self, view, gold):
        """The gods to bid on, the most wanted first, or None to bid as `skilled` does."""
        raise NotImplementedError

    def decide(self, known, seat, rng):
        view = known.view(seat)
        gods = self.gods(view, view["players"][seat]["gold"])
        if view["step"] != "bid" or view["raising"] or gods is None:
            return self.skilled.decide(known, seat, rng)
        actions = {move: action(known, move) for move in known.moves(seat)}
        for god in gods:
            bids = [move for move, each in actions.items() if each.what == god]
            if bids:
                return bids[len(bids) // 2]
        return known.parse(seat, "apollo")


class OnlyAthena(Plan):
    def gods(self, view, gold):
        return ["athena"]


class EarlyRush(Plan):
    def gods(self, view, gold):
        return ["ares", "poseidon"] if view["cycle"] <= RUSH_CYCLES else None


class Hoarder(Plan):
    def gods(self, view, gold):
        return [] if gold < HOARD else None


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--against", default="master")
    parser.add_argument("--games", type=int, default=40)
    arguments = parser.parse_args()
    game = tablee.load("cyclades")
    for plan in (OnlyAthena, EarlyRush, Hoarder):
        bots = [plan(game), *[arguments.against] * 3]
        rate = tablee.simulate(game, bots, arguments.games, 1, rotate=True, workers=1).bots[0]
        print(f"{plan.__name__}: {rate}", flush=True)


if __name__ == "__main__":
    main()
