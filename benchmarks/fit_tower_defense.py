"""Fit the network that judges Tower Defense boards by self-play, and write its weights.

    python benchmarks/fit_tower_defense.py [--rounds 48] [--games 1600] [--resume] [--out FILE]

Run it on a compiled install, with NumPy and SciPy. Each round plays games with the weights so far,
under mixed options. A board's chance is fitted to its tree-backup return, and the turn of its fall
or its last points to their TD(λ) returns.
"""

import argparse
import json
import random
import time
from collections import deque
from dataclasses import dataclass
from math import nan
from pathlib import Path

import numpy as np
from scipy import sparse
from scipy.special import expit

from tablee.games.tower_defense import TowerDefense
from tablee.games.tower_defense.bots.features import FACT_NAMES, STAGE_NAMES
from tablee.games.tower_defense.bots.network import (
    HEAVIEST,
    HIDDEN,
    LEAD,
    OUTPUT_NAMES,
    OUTPUTS,
    POINTS_GAINED,
    TURNS_TO_FALL,
    UNIT,
    Network,
)
from tablee.games.tower_defense.bots.players import best_move
from tablee.games.tower_defense.bots.search import Search
from tablee.games.tower_defense.bots.weights import rows_of, write_weights
from tablee.games.tower_defense.rules import attack, coins, solo, turn
from tablee.games.tower_defense.rules.board import set_up
from tablee.games.tower_defense.rules.terms import FIRING, PAIRING, RAZED, STRIKING, THROWING

WEIGHTS = Path(__file__).parents[1] / "src/tablee/games/tower_defense/bots/weights.json"
FACTS, STAGES = len(FACT_NAMES), len(STAGE_NAMES)
NAMES = {"facts": FACT_NAMES, "outputs": OUTPUT_NAMES}
LAMBDA = 0.7
EXPLORATION = 0.05
IMPORTANCE = np.array([1, 0.01, 0.004], np.float32)  # Of each output.
DECAY = 0.02
PASSES = 2
BATCH = 1024


@dataclass
class Seen:
    """A board that waits for a throw. `foreseen` averages over the throw, so it holds no luck."""

    facts: list[int]
    stage: int
    chance: float
    turn: int
    castle: int
    last_turn: float
    last_castle: float
    foreseen: float | None = None
    explored: bool = False

    @classmethod
    def of(cls, board, network):
        chance, features = network.chance(board), network.features
        now = board.turn, board.castle
        last = now[0] + network.output(TURNS_TO_FALL), now[1] + network.output(POINTS_GAINED)
        return cls(features.listed(), features.stage, chance, *now, *last)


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
    """One game, as each board that waited for a throw, and the last board."""
    board = set_up(TowerDefense(some_options(rng)).board_rules)
    search = Search(network, 1)
    abandoned_from = rng.randint(4, 9) if rng.random() < 0.05 else None
    seen = []
    while not board.decided():
        if board.phase == THROWING or (board.phase == FIRING and not board.total):
            board.abandoned = abandoned_from is not None and board.turn >= abandoned_from
            seen.append(Seen.of(board, network))
            if not (board.attacking() and (board.abandoned or board.rules.solo)):
                seen[-1].foreseen = search.foresee(board)
        if board.abandoned and board.attacking():
            attack.march(board)
        elif board.in_the_air():
            turn.land(board, rng.choice(coins.falls(turn.to_throw(board))))
        elif board.rules.solo and board.attacking():
            solo.play_pairs(board)
        elif board.phase in (PAIRING, STRIKING) and rng.random() < EXPLORATION:
            seen[-1].explored = True
            turn.play(board, rng.choice(board.moves))
        else:
            turn.play(board, best_move(search, board))
    return seen, board


def returns(seen, end):
    """For each board, last first, the target of each output: NaN where this game does not say."""
    razed = end.phase == RAZED
    chance, error = float(razed), 0.0
    last, drift = end.turn if razed else end.castle, 0.0
    for each in reversed(seen):
        # What follows a random move says nothing of the board before it.
        trust = 0 if each.explored else LAMBDA
        target = (chance if each.foreseen is None else each.foreseen) + trust * error
        chance, error = each.chance, target - each.chance
        ending = last + LAMBDA * drift
        last = each.last_turn if razed else each.last_castle
        drift = ending - last
        changes = (ending - each.turn, nan) if razed else (nan, ending - each.castle)
        yield min(max(target, 0), 1), *changes


def gather(network, games, rng):
    columns, starts, stages, targets = [], [0], [], []
    for _ in range(games):
        seen, end = play(network, rng)
        targets += returns(seen, end)
        for each in reversed(seen):
            columns += each.facts
            starts.append(len(columns))
            stages.append(each.stage)
    ones = np.ones(len(columns), np.float32)
    boards = sparse.csr_array((ones, columns, starts), shape=(len(targets), FACTS))
    return boards, np.array(stages), np.array(targets, np.float32)


def slopes(weights, boards, stages, targets):
    """Of the log loss of the chance, with a little of the squared errors of the other outputs."""
    inputs, shared, staged = weights
    hidden = np.maximum(boards @ inputs, 0)
    outputs = (shared + staged).reshape(-1, HIDDEN)
    rows = np.arange(len(stages))
    found = (hidden @ outputs.T).reshape(-1, STAGES, OUTPUTS)[rows, stages]
    found[:, LEAD] = expit(found[:, LEAD])
    errors = np.zeros((len(rows), STAGES, OUTPUTS), np.float32)
    errors[rows, stages] = np.nan_to_num(found - targets) * IMPORTANCE / len(rows)
    errors = errors.reshape(len(rows), -1)
    by_stage = (errors.T @ hidden).reshape(staged.shape)
    return boards.T @ (errors @ outputs * (hidden > 0)), by_stage.sum(0), by_stage


def fit(weights, boards, stages, targets, rate, rng):
    """A few passes of Adam."""
    moments = [(np.zeros_like(each), np.zeros_like(each)) for each in weights]
    order = np.concatenate([rng.permutation(len(targets)) for _ in range(PASSES)])
    for step, start in enumerate(range(0, len(order), BATCH), start=1):
        rows = order[start : start + BATCH]
        found = slopes(weights, boards[rows], stages[rows], targets[rows])
        pace = rate * min(step / 50, 1) * (1.02 - start / len(order))
        for each, slope, (mean, square) in zip(weights, found, moments, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.005 * (slope * slope - square)
            each -= pace * (mean / (np.sqrt(square / (1 - 0.995**step)) + 1e-6) + DECAY * each)


def stored(weights):
    inputs, shared, staged = weights
    tables = {"facts": inputs, "outputs": (shared + staged).reshape(-1, HIDDEN)}
    return {
        table: dict(zip(NAMES[table], in_units(rows), strict=True))
        for table, rows in tables.items()
    }


def in_units(rows):
    return np.rint(rows / UNIT).clip(-HEAVIEST, HEAVIEST).astype(int).tolist()


def first_weights(args, rng):
    """Those of the facts, those of the outputs, and what each stage adds to the latter."""
    if not args.resume:
        staged = np.zeros((STAGES, OUTPUTS, HIDDEN))
        return rng.normal(0, 0.05, (FACTS, HIDDEN)), rng.normal(0, 0.2, staged.shape[1:]), staged
    saved = json.loads(args.out.read_bytes())
    inputs, outputs = (np.array(rows_of(saved, *table)) * UNIT for table in NAMES.items())
    outputs = outputs.reshape(STAGES, OUTPUTS, HIDDEN)
    return inputs, outputs.mean(0), outputs - outputs.mean(0)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=48)
    parser.add_argument("--games", type=int, default=1600, help="in each round")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rate", type=float, default=0.01, help="of learning, in the first round")
    parser.add_argument("--resume", action="store_true", help="start from the weights in --out")
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    args = parser.parse_args()

    dice, rng = random.Random(args.seed), np.random.default_rng(args.seed)
    weights = [each.astype(np.float32) for each in first_weights(args, rng)]
    kept = deque()
    for number in range(args.rounds):
        kept.append(gather(Network(stored(weights)), args.games, dice))
        # Early rounds are soon outgrown.
        if not args.resume and len(kept) > 2 + number // 3:
            kept.popleft()
        boards, stages, targets = zip(*kept, strict=True)
        lot = sparse.vstack(boards, format="csr"), np.concatenate(stages), np.concatenate(targets)
        fit(weights, *lot, args.rate * (1 - 0.8 * number / args.rounds), rng)
        args.out.write_text(write_weights(stored(weights)), "utf-8")
        print(f"round {number + 1}: {time.process_time():.0f} s", flush=True)


if __name__ == "__main__":
    main()
