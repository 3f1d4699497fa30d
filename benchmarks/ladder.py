"""The ladder: each level against the one below, with rotated seats and 95% intervals.

    python -m benchmarks.ladder [GAME...]

Each lot of games is kept, so a run resumes. Times are process time.
"""

import sys
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from statistics import median

import pyspiel
from librt.random import Random

import tablee
from benchmarks.kept import kept_rows
from tablee.adapters import openspiel
from tablee.engine.catalogue import load_for_seats
from tablee.engine.match import play_match
from tablee.lab.rates import Rate
from tablee.lab.tables import Table

LOT = 20
LEAST_SEARCH = 0.02
MCTS = "OpenSpiel's MCTS"


@dataclass(frozen=True)
class Match:
    """One `bot`, with its partner if it has one, against `rival` in every other seat."""

    game: str
    players: int
    bot: str
    rival: str
    games: int
    target: str = ""
    box: str = ""


BOXES = {
    "": {},
    "Hades": {"free_placement": True, "hades": True, "heroes": True},
    "Titans": {"titans": True},
}
"""Cyclades' expansions."""
LEVELS = (("novice", "random"), ("skilled", "novice"), ("master", "skilled"))

MATCHES = [
    Match("pig", 2, "novice", "random", 2000),
    Match("pig", 2, "skilled", "novice", 2000),
    Match("pig", 2, "master", "skilled", 2000),
    Match("sacramentum", 2, "novice", "random", 2000),
    Match("sacramentum", 2, "skilled", "novice", 2000),
    Match("sacramentum", 2, "master", "skilled", 2000),
    Match("sacramentum", 2, "reader", "novice", 2000),
    Match("tower-defense", 2, "novice", "random", 400, "60%"),
    Match("tower-defense", 2, "skilled", "novice", 400, "60%"),
    Match("tower-defense", 2, "master", "skilled", 400, "60%"),
    Match("tower-defense", 2, "master", MCTS, 60, "65%"),
    *(Match("cyclades", 4, *pair, 200, "40%", box) for box in BOXES for pair in LEVELS),
    Match("cyclades", 4, "skilled", "random", 200, "90%"),
    *(Match("cyclades", 6, *pair, 60, "33%", "Titans") for pair in LEVELS),
    *(
        Match("cyclades", players, bot, rival, 20 * players, f"{1 / players:.0%}")
        for players in (2, 3, 5)
        for bot, rival in LEVELS
    ),
]


class Timed(tablee.Bot):
    """A bot, with how long each of its real decisions took."""

    def __init__(self, name, game, seed):
        super().__init__(game, seed)
        self.bot = tablee.bot(name, game, seed)
        self.times = []

    def pick(self, state, seat):
        began = time.process_time()
        move = self.bot.pick(state, seat)
        if state.move_count(seat) > 1:
            self.times.append(time.process_time() - began)
        return move


class SpielMcts(tablee.Bot):
    """OpenSpiel's C++ MCTS with random rollouts, through the adapter.

    Each decision gets the mean time of its rival's so far in the lot, or LEAST_SEARCH seconds if
    that is more. Its clock is the wall's, so it is told to search for longer by as much as the
    machine is busy.
    """

    def __init__(self, game, seed, rivals_times):
        super().__init__(game, seed)
        self.spiel = openspiel.load(game.name, **game.settings())
        self.rivals_times = rivals_times
        self.wall = self.spent = 1e-9

    def decide(self, known, seat, rng):
        seconds = max(sum(self.rivals_times) / len(self.rivals_times), LEAST_SEARCH)
        seconds *= self.wall / self.spent
        seed = rng.randrange(2**30)
        evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
        settings = {"solve": False, "seed": seed, "verbose": False, "max_wall_clock_time": seconds}
        search = pyspiel.MCTSBot(self.spiel, evaluator, 1.0, 10**9, 1000, **settings)
        state = self.spiel.state_of(known)
        wall, spent = time.monotonic(), time.process_time()
        best = search.mcts_search(state).best_child()
        self.wall += time.monotonic() - wall
        self.spent += time.process_time() - spent
        # Its first rollout only visits the root: with time for no other, it has no opinion.
        return best.action if best else known.random_move(seat, rng)


def play_lot(match, first):
    game = load_for_seats(match.game, BOXES[match.box], match.players)
    bot = Timed(match.bot, game, first)
    if match.rival == MCTS:
        play_match(game.start(), [bot, bot], Random(first), game.max_steps, None)
        rival = SpielMcts(game, first, bot.times)
    else:
        rival = tablee.bot(match.rival, game, first + 1)
    rows = []
    for number in range(first, first + LOT):
        seat, state, decided = number % match.players, game.start(), len(bot.times)
        teams = state.view(None).get("teams", ())
        side = next((team for team in teams if seat in team), [seat])
        seated = [bot if each in side else rival for each in range(match.players)]
        play_match(state, seated, Random(number), game.max_steps, None)
        times = bot.times[decided:]
        score = state.result and sum(state.result[each] for each in side)
        rows.append([score, sum(times), max(times, default=0), state.view(None).get("cycle")])
    return rows


def summary(match, rows):
    scores, thinking, longest, cycles = zip(*rows, strict=True)
    rate = Rate.of(match.bot, [(score, 1) for score in scores if score is not None])
    return [
        f"{match.game} {match.box}".strip() + f", {match.players}",
        f"{match.bot} v {match.rival}",
        f"{rate.games}/{len(rows)}",
        str(rate),
        match.target,
        f"{sum(thinking) / len(rows):.2f}",
        f"{max(thinking):.2f}",
        f"{max(longest):.3f}",
        f"{median(cycles):g}" if cycles[0] else "",
    ]


def main(games=()):
    matches = [match for match in MATCHES if not games or match.game in games]
    began, rows = time.monotonic(), []
    with ProcessPoolExecutor() as pool:
        lots = [
            [
                pool.submit(kept_rows, match.game, play_lot, match, first)
                for first in range(0, match.games, LOT)
            ]
            for match in matches
        ]
        for match, futures in zip(matches, lots, strict=True):
            rows.append(summary(match, [row for lot in futures for row in lot.result()]))
            print(*rows[-1][:4], file=sys.stderr)
    heads = ["Game", "Match", "Finished", "Wins", "Target"]
    heads += ["s a game", "at most", "Longest decision", "Cycles"]
    print(Table(heads, rows).text())
    print(f"\n{time.monotonic() - began:.0f} s")


if __name__ == "__main__":
    main(sys.argv[1:])
