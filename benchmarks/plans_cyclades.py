"""Try one-line plans in Cyclades: one of them against a level, with rotated seats.

    python -m benchmarks.plans_cyclades [--against master] [--players 2 4] [--games 200] [PLAN...]

A plan fixes some bids. All else is played by `skilled`, which gives the plan its best chance.
Games are kept under the plan's name: delete .ladder/ after changing a plan.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

from librt.random import Random

import tablee
from benchmarks.kept import kept_rows
from tablee.engine.match import play_match
from tablee.games.cyclades.notation.moves import action
from tablee.lab.rates import Rate

LOT = 20


class Scene(NamedTuple):
    cycle: int
    gold: int
    apollo_is_free: bool
    bids: dict[str, list[str]]
    """For each god that may be bid on: the legal bids, the lowest first."""
    free: list[str]
    """The gods that nobody has bid on, from the top."""

    def cheaply(self, *gods):
        return next((self.bids[god][0] for god in gods if god in self.bids), None)

    def firmly(self, *gods):
        """Halfway to the most that can be paid."""
        amounts = next((self.bids[god] for god in gods if god in self.bids), None)
        return amounts and amounts[len(amounts) // 2]


PLANS = {
    "free_apollo": lambda at: at.apollo_is_free and "apollo",
    "early_apollo": lambda at: at.cycle <= 4 and at.apollo_is_free and "apollo",
    "apollo_when_poor": lambda at: at.gold < 8 and "apollo",
    "hoard": lambda at: at.gold < 25 and "apollo",
    "only_athena": lambda at: at.firmly("athena") or "apollo",
    "athena_first": lambda at: at.cheaply("athena"),
    "zeus_first": lambda at: at.cheaply("zeus"),
    "early_zeus": lambda at: at.cycle <= 4 and at.firmly("zeus"),
    "ares_first": lambda at: at.cheaply("ares"),
    "early_poseidon": lambda at: at.cycle <= 3 and at.firmly("poseidon"),
    "early_rush": lambda at: at.cycle <= 6 and (at.firmly("ares", "poseidon") or "apollo"),
    "never_outbid": lambda at: at.cheaply(*at.free) or "apollo",
}
"""Each gives a bid in notation, or nothing to bid as `skilled` does."""


class Planned(tablee.Bot):
    def __init__(self, game, plan, seed=None):
        super().__init__(game, seed)
        self.plan = PLANS[plan]
        self.skilled = tablee.bot("skilled", game, seed)

    def decide(self, known, seat, rng):
        view = known.view(seat)
        is_bidding = view["step"] == "bid" and not view["raising"]
        bid = is_bidding and self.plan(scene_of(known, seat, view))
        return known.parse(seat, bid) if bid else self.skilled.decide(known, seat, rng)


def scene_of(known, seat, view):
    bids = {}
    for move in known.moves(seat):
        if (act := action(known, move)).verb == "bid":
            bids.setdefault(act.what, []).append(known.notation(seat, move))
    free = [each["god"] for each in view["gods"] if each["bidder"] is None]
    return Scene(view["cycle"], view["players"][seat]["gold"], not view["apollo"], bids, free)


def play_lot(plan, against, players, first):
    game, scores = tablee.load("cyclades", players=players), []
    bot, rival = Planned(game, plan, first), tablee.bot(against, game, first + 1)
    for number in range(first, first + LOT):
        seat, state = number % players, game.start()
        seated = [bot if each == seat else rival for each in range(players)]
        play_match(state, seated, Random(number), game.max_steps, None)
        scores += [(state.result[seat], 1)] if state.result else []
    return scores


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("plans", nargs="*", default=list(PLANS), metavar="PLAN")
    parser.add_argument("--against", default="skilled")
    parser.add_argument("--players", type=int, nargs="+", default=[2, 4])
    parser.add_argument("--games", type=int, default=200, help=f"a multiple of {LOT}")
    parser.add_argument("--first", type=int, default=0, help="the first game's seed")
    arguments = parser.parse_args()
    if unknown := set(arguments.plans) - set(PLANS):
        parser.error(f"a plan must be one of {', '.join(PLANS)}, not {', '.join(unknown)}")
    firsts = range(arguments.first, arguments.first + arguments.games, LOT)
    with ProcessPoolExecutor() as pool:
        matches = {
            (players, plan): [
                pool.submit(
                    kept_rows, "cyclades", play_lot, plan, arguments.against, players, first
                )
                for first in firsts
            ]
            for players in arguments.players
            for plan in arguments.plans
        }
        for (players, plan), lots in matches.items():
            rate = Rate.of(plan, [score for lot in lots for score in lot.result()])
            print(f"{players} players, {plan}: {rate} of {rate.games} games", flush=True)


if __name__ == "__main__":
    main()
