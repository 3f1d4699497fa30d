"""Fit the network that judges Tower Defense boards, by self-play, and put it to the test.

    python benchmarks/fit_tower_defense.py fit [--rounds 24] [--games 1000] [--resume]
    python benchmarks/fit_tower_defense.py plans [--games 1000]

Each round of `fit` plays games with the weights so far, under mixed options, and fits each board
to its tree-backup return. Run it on a compiled build; it needs NumPy and SciPy.
`plans` plays simple fixed plans against `master`, and gives the share that each wins.
"""

import argparse
import json
import random
import time
from collections import deque
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy import sparse
from scipy.special import expit

import tablee
from tablee.engine.bot import Bot
from tablee.games.tower_defense import TowerDefense
from tablee.games.tower_defense.bots.evaluation import FACTS, HIDDEN, UNIT, Network
from tablee.games.tower_defense.bots.players import best_move
from tablee.games.tower_defense.bots.search import Search
from tablee.games.tower_defense.rules import attack, coins, moves, path, solo, turn
from tablee.games.tower_defense.rules.board import (
    DARING,
    FIRING,
    PAIRING,
    RAZED,
    STRIKING,
    THROWING,
    Board,
)

WEIGHTS = Path(__file__).parents[1] / "src/tablee/games/tower_defense/bots/weights.json"
LAMBDA = 0.8
EXPLORATION = 0.07
ROUNDS_KEPT = 5
PASSES = 5
BATCH = 512


@dataclass
class Seen:
    """A board that waits for a throw. `foreseen` averages over the throw, so it holds no luck."""

    facts: list[int]
    chance: float
    foreseen: float | None
    explored: bool = False


def some_options(rng):
    """Mostly near the printed game, and now and then anything that a designer may ask."""
    options = {"length": rng.randint(5, 20) if rng.random() < 0.4 else rng.randint(12, 16)}
    if rng.random() < 0.15:
        options |= {"mode": "solo", "castle": rng.randint(1, 24)}
    if rng.random() < 0.25:
        drawn = {
            "castle": rng.randint(1, 30),
            "throws": rng.randint(1, 5),
            "last_entry": rng.randint(1, 12),
            "endless_reserve": True,
            "carry_always": True,
            "lasting_damage": True,
        }
        options |= {name: value for name, value in drawn.items() if rng.random() < 0.35}
    return options


def play(network, rng):
    """One game, as the facts of each board that waited for a throw, with its return."""
    board = Board(TowerDefense(some_options(rng)).board_rules)
    search = Search(network, 1)
    abandoned_from = rng.randint(4, 9) if rng.random() < 0.04 else None
    seen = []
    while not board.decided():
        if board.phase == THROWING or (board.phase == FIRING and not board.total):
            board.abandoned = abandoned_from is not None and board.turn >= abandoned_from
            automatic = board.attacking() and (board.abandoned or board.rules.solo)
            foreseen = None if automatic else search.foresee(board)
            seen.append(Seen(network.facts_of(board), network.chance(board), foreseen))
        if board.abandoned and board.attacking():
            attack.march(board)
        elif board.in_the_air():
            thrown = turn.to_throw(board)
            turn.land(board, coins.showing_at(thrown, rng.getrandbits(coins.size(thrown))))
        elif board.rules.solo and board.attacking():
            solo.play_pairs(board)
        elif board.phase in (PAIRING, STRIKING) and rng.random() < EXPLORATION:
            seen[-1].explored = True
            turn.play(board, turn.move_at(board, rng.randrange(board.choices)))
        else:
            turn.play(board, best_move(search, board))
    next_chance, next_error = float(board.phase == RAZED), 0.0
    for each in reversed(seen):
        # What follows a random move says nothing of the board before it.
        later = 0 if each.explored else LAMBDA * next_error
        target = (next_chance if each.foreseen is None else each.foreseen) + later
        yield each.facts, min(max(target, 0), 1)
        next_chance, next_error = each.chance, target - each.chance


def gather(network, games, rng):
    columns, starts, targets = [], [0], []
    for _ in range(games):
        for facts, target in play(network, rng):
            columns += facts
            starts.append(len(columns))
            targets.append(target)
    ones = np.ones(len(columns), np.float32)
    boards = sparse.csr_array((ones, columns, starts), shape=(len(targets), FACTS))
    return boards, np.array(targets, np.float32)


def fit(weights, boards, targets, rate, rng):
    """A few passes of Adam on the log loss."""
    inputs, outputs = weights
    moments = [(np.zeros_like(each), np.zeros_like(each)) for each in weights]
    order = np.concatenate([rng.permutation(len(targets)) for _ in range(PASSES)])
    for step, start in enumerate(range(0, len(order), BATCH), start=1):
        rows = order[start : start + BATCH]
        batch = boards[rows]
        sums = batch @ inputs
        active = sums > 0
        active[:, 0] = True
        hidden = sums * active
        errors = (expit(hidden @ outputs) - targets[rows]) / len(rows)
        slopes = batch.T @ (np.outer(errors, outputs) * active), hidden.T @ errors
        for each, slope, (mean, square) in zip(weights, slopes, moments, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.005 * (slope * slope - square)
            pace = rate * min(step / 50, 1) * (1.05 - start / len(order))
            each -= pace * mean / (np.sqrt(square / (1 - 0.995**step)) + 1e-6)


def stored(weights):
    inputs, outputs = (np.rint(each / UNIT).astype(int).tolist() for each in weights)
    return {"facts": inputs, "output": outputs}


def fit_by_self_play(args):
    dice, rng = random.Random(args.seed), np.random.default_rng(args.seed)
    if args.resume:
        weights = [np.array(each) * UNIT for each in json.loads(args.weights.read_bytes()).values()]
    else:
        weights = [rng.normal(0, 0.05, (FACTS, HIDDEN)), rng.normal(0, 0.3, HIDDEN)]
        weights[1][0] = 1
    weights = [each.astype(np.float32) for each in weights]
    kept = deque(maxlen=ROUNDS_KEPT)
    for number in range(args.rounds):
        kept.append(gather(Network(stored(weights)), args.games, dice))
        boards, targets = zip(*kept, strict=True)
        rate = args.rate * (1 - 0.85 * number / args.rounds)
        fit(weights, sparse.vstack(boards, format="csr"), np.concatenate(targets), rate, rng)
        text = json.dumps(stored(weights), separators=(",", ":")).replace("],", "],\n")
        args.weights.write_text(text + "\n", "utf-8")
        print(f"round {number + 1}: {time.process_time():.0f} s", flush=True)


def kind(move):
    return path.kind_at(moves.spot_in(move))


def enters(move):
    return moves.action_in(move) == moves.ENTER


def stacks(board, move):
    climbs = path.stack_on(board.soldiers, min(attack.landing(move), board.rules.length))
    return bool(climbs) or moves.action_in(move) == moves.CARRY


# Each plan ranks the moves on soldiers, and with None refuses one.
PLANS = {
    (0, "enter only 5s"): lambda _, m: None if enters(m) and kind(m) < 2 else (kind(m), enters(m)),
    (0, "only stacks"): lambda b, m: (stacks(b, m), enters(m), kind(m)),
    (0, "rush"): lambda _, m: (not enters(m), moves.amount_in(m), kind(m)),
    (0, "enter all"): lambda _, m: (enters(m), kind(m), moves.amount_in(m)),
    (1, "kill the smallest"): lambda _, m: (-kind(m), path.square_at(moves.spot_in(m))),
    (1, "kill the largest"): lambda _, m: (kind(m), path.square_at(moves.spot_in(m))),
    (1, "kill the nearest"): lambda _, m: (path.square_at(moves.spot_in(m)),),
}


class FixedPlan(Bot):
    """Hits the castle when it can, stops at thrice the garrison, and else follows its plan."""

    def __init__(self, game, rank):
        super().__init__(game, 0)
        self.rank = rank

    def decide(self, known, seat, rng):
        board, (*choices, decline) = known.board, known.moves(seat)
        if board.phase == DARING:
            return choices[0] if board.total < 3 * coins.worth(board.garrison()) else decline
        ranked = [
            (attack.damage_by(board, move) if board.attacking() else 0, rank, move)
            for move in choices
            if (rank := self.rank(board, move)) is not None
        ]
        return max(ranked)[-1] if ranked else decline


def try_plans(args):
    game = TowerDefense()
    for (seat, name), rank in PLANS.items():
        bots = ["master", "master"]
        bots[seat] = FixedPlan(game, rank)
        rate = tablee.simulate(game, bots, args.games, args.seed, workers=1).seats[seat].win_rate
        print(f"{('attack', 'defence')[seat]}, {name}: {rate:.1%}", flush=True)


def main():
    jobs = {"fit": fit_by_self_play, "plans": try_plans}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("job", choices=jobs)
    parser.add_argument("--games", type=int, default=1000, help="in each round, or for each plan")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=24)
    parser.add_argument("--rate", type=float, default=0.01, help="of learning, in the first round")
    parser.add_argument("--resume", action="store_true", help="start from the stored weights")
    parser.add_argument("--weights", type=Path, default=WEIGHTS)
    args = parser.parse_args()
    jobs[args.job](args)


if __name__ == "__main__":
    main()
