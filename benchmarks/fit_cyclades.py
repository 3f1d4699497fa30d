"""Fit the evaluation of Cyclades by self-play, and write its weights.

    python benchmarks/fit_cyclades.py [--rounds 12] [--games 1500] [--resume] [--out FILE]

Run it on a compiled install, with NumPy. It starts from a guess at the weights. Each round is
played by `skilled` with the weights so far, now and then making a random move or finding a
windfall, so that the fit sees what a coin or a troop causes, and not only what goes with it.
A position's target is a blend of the evaluations that followed it and the result: TD(λ).
"""

import argparse
import json
import random
import time
from collections import deque
from pathlib import Path

import numpy as np

import tablee
from tablee.games.cyclades.bots.evaluation import foresee
from tablee.games.cyclades.bots.features import describe
from tablee.games.cyclades.bots.knowledge import forecast_for
from tablee.games.cyclades.bots.network import Network, Sheet
from tablee.games.cyclades.bots.survey import Survey
from tablee.games.cyclades.rules import box, cycle, moves, steps
from tablee.games.cyclades.rules.sets import members

SOURCE = Path(__file__).parents[1] / "src/tablee/games/cyclades/bots/weights.json"
TABLES = (4, 2, 4, 3, 5, 4, 3, 5)
SEATS, HIDDEN = 5, 12
LAMBDA, DECAY, BATCH, EPOCHS, ROUNDS_KEPT = 0.8, 1.0, 512, 6, 8
RANDOM_BID, RANDOM_ACTION, WINDFALL = 0.06, 0.03, 0.25
LONGEST = 22
FIRST_GUESS = {
    "metropolises missing": -1.3, "one missing": 0.2, "none missing": 2.0, "philosophers": 0.5,
    "three philosophers": 0.15, "philosophers for the last": 0.35, "kinds": 0.42,
    "three kinds": 0.1, "kinds for the last": 0.3, "sites lacking": -0.15, "islands lacking": -0.3,
    "purse": 0.12, "root of purse": 0.7, "income": 0.3, "early income": 0.7, "priests": 0.1,
    "early priests": 0.22, "temples": 0.1, "gods that would win": 0.2, "lead to buy the win": 0.25,
    "islands": 0.15, "troops": 0.25, "army": 0.1, "fleets": 0.15, "unguarded": -0.1,
    "weakest metropolis": -0.3, "neutral islands": 0.12, "loot": 0.15, "coup": 0.3,
    "winning coup": 0.3, "harm": -0.12, "peril": -0.3, "near loot": 0.05, "near coup": 0.1,
    "flying coup": 0.3, "flying peril": -0.3, "poseidon": 0.1, "ares": 0.1, "zeus": 0.25,
    "athena": 0.3, "funds for poseidon": 0.15, "new kind": 0.1, "about to found": 0.35,
    "about to win": 2.0, "satyr": 0.15, "fates": 0.1, "griffin": 0.1, "loot now": 0.3,
    "neutral islands now": 0.1, "coup now": 0.9, "winning coup now": 1.5, "harm now": -0.3,
    "peril now": -0.9, "win in peril": -1.2,
    "dig": 0.1, "dig for a coup": 0.6, "dig for the win": 1.2, "peril from a dig": -0.6,
    "win by any flight": 0.2,
}  # fmt: skip


def features(state, next_turn):
    """Each seat's features by name, or None when the game is already decided."""
    survey = Survey(state, forecast_for(state.game))
    if not foresee(state, survey, next_turn) and cycle.has_victor(state):
        return None
    sheets = [Sheet(None) for _ in state.players]
    for seat, sheet in enumerate(sheets):
        describe(state, survey, seat, sheet)
    return [sheet.kept for sheet in sheets]


def position_after(state, move):
    """The features of the position that a move leaves, if it ends an auction or a turn."""
    if moves.verb_of(move) == moves.END:
        return features(state, state.turn + 1)
    if state.step == moves.BIDDING:
        after = state.copy()
        steps.perform(after, move)
        if after.step != moves.BIDDING:
            return features(after, after.turn)
    return None


def windfall(state, rng):
    seat = rng.choice(members(state.living()))
    player = state.players[seat]
    isle = rng.choice(members(player.isles))
    match rng.randrange(6):
        case 0 | 1:
            player.earn(rng.randint(1, 6))
        case 2:
            player.pay(rng.randint(0, player.gold))
        case 3:
            player.priests += 1
        case 4:
            state.isles[isle].horns += 1
        case 5:
            state.add_troops(isle, min(rng.randint(1, 2), box.MOST_UNITS - player.troops))


def play(bot, rng):
    """The features of each position, which seats were still in, and the result."""
    state, rows, living = bot.game.start(), [], []
    while state.result is None and state.cycle <= LONGEST:
        if state.mover == tablee.CHANCE:
            if state.step == moves.SHUFFLING and rng.random() < WINDFALL:
                windfall(state, rng)
            state.apply_chance(state.outcome_at(rng.randrange(state.ticket_count())))
            continue
        seat = state.mover
        if rng.random() < (RANDOM_BID if state.turn < 0 else RANDOM_ACTION):
            move = rng.choice(state.legal_moves(seat))
        else:
            move = bot.pick(state, seat)
        if seats := position_after(state, move):
            rows.append([list(named.values()) for named in seats])
            living.append([bool(player.isles) for player in state.players])
        state.apply(seat, move)
    spare = SEATS - bot.game.players
    result = state.result or [alive / sum(living[-1]) for alive in living[-1]]
    return (
        np.pad(np.array(rows, np.float32), ((0, 0), (0, spare), (0, 0))),
        np.pad(np.array(living), ((0, 0), (0, spare))),
        np.pad(np.array(result, np.float32), (0, spare)),
    )


def predict(weights, outputs, rows, living):
    sums = (rows.reshape(-1, rows.shape[-1]) @ weights).reshape(len(rows), SEATS, -1)
    hidden = np.maximum(sums[..., 1:], 0)
    scores = np.where(living, sums[..., 0] + hidden @ outputs, -1e9)
    chances = np.exp(scores - scores.max(axis=1, keepdims=True))
    return chances / chances.sum(axis=1, keepdims=True), hidden


def targets(chances, games):
    found, end = np.empty_like(chances), 0
    for rows, _, result in games:
        start, end = end, end + len(rows)
        target = result
        for index in range(end - 1, start - 1, -1):
            found[index] = target
            target = LAMBDA * target + (1 - LAMBDA) * chances[index]
    return found


def fit(weights, outputs, guess, games, rng):
    """Adam on the cross-entropy, in place. Few games move the weights little from the guess."""
    rows, living = (np.concatenate([game[part] for game in games]) for part in (0, 1))
    moments = [[np.zeros_like(each), np.zeros_like(each)] for each in (weights, outputs)]
    step, batches = 0, len(rows) // BATCH
    for epoch in range(EPOCHS):
        if epoch % 2 == 0:
            wanted = targets(predict(weights, outputs, rows, living)[0], games)
        for batch in np.array_split(rng.permutation(len(rows)), batches):
            chances, hidden = predict(weights, outputs, rows[batch], living[batch])
            error = (chances - wanted[batch]).reshape(-1, 1) / len(batch)
            hidden = hidden.reshape(-1, HIDDEN)
            spread = np.hstack([error, error * outputs * (hidden > 0)])
            slopes = (rows[batch].reshape(len(error), -1).T @ spread, hidden.T @ error[:, 0])
            step += 1
            rate = 0.006 * min(step / 50, 1) * (1 - step / (EPOCHS * batches + 1))
            for values, slope, prior, (mean, square) in zip(
                (weights, outputs), slopes, guess, moments, strict=True
            ):
                slope = slope + DECAY / len(games) * (values - prior)
                mean += 0.1 * (slope - mean)
                square += max(0.01, 1 / step) * (slope**2 - square)
                values -= rate * mean / (np.sqrt(square) + 1e-8)


def loss(weights, outputs, games):
    """The mean of -log(the winner's chance)."""
    losses = [
        -np.log(predict(weights, outputs, rows, living)[0] + 1e-9) @ result
        for rows, living, result in games
    ]
    return float(np.concatenate(losses).mean())


def write(path, names, weights, outputs):
    def row(numbers):
        return json.dumps([round(float(number), 3) + 0.0 for number in numbers])

    lines = [f'    "{name}": {row(each)}' for name, each in zip(names, weights, strict=True)]
    body = ",\n".join(lines)
    text = f'{{\n  "outputs": {row(outputs)},\n  "features": {{\n{body}\n  }}\n}}\n'
    path.write_text(text, "utf-8")


def skilled_with(weights, outputs, players, seed):
    bot = tablee.bot("skilled", tablee.load("cyclades", players=players), seed)
    bot.judge.sheet = Sheet(Network(weights.tolist(), outputs.tolist()))
    bot.search, bot.samples = bot.glance, 2  # More games teach more than better ones.
    return bot


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=12)
    parser.add_argument("--games", type=int, default=1500)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--resume", action="store_true", help="start from the weights in --out")
    parser.add_argument("--out", type=Path, default=SOURCE)
    arguments = parser.parse_args()

    rng, numbers = random.Random(arguments.seed), np.random.default_rng(arguments.seed)
    names = list(features(tablee.load("cyclades").start(), 0)[0])
    weights = numbers.normal(0, 0.1, (len(names), HIDDEN + 1)).astype(np.float32)
    outputs = numbers.normal(0, 0.03, HIDDEN).astype(np.float32)
    guess = np.zeros_like(weights), np.zeros_like(outputs)
    guess[0][:, 0] = weights[:, 0] = [FIRST_GUESS.get(name, 0) for name in names]
    if arguments.resume:
        fitted = json.loads(arguments.out.read_text("utf-8"))
        rows = [
            fitted["features"].get(name, row) for name, row in zip(names, guess[0], strict=True)
        ]
        weights, outputs = np.array(rows, np.float32), np.array(fitted["outputs"], np.float32)
        guess = weights.copy(), outputs.copy()
    kept = deque(maxlen=ROUNDS_KEPT * arguments.games)
    for number in range(arguments.rounds):
        started = time.process_time()
        bots = [skilled_with(weights, outputs, each, rng.getrandbits(60)) for each in TABLES]
        games = [play(bots[game % len(bots)], rng) for game in range(arguments.games)]
        unseen = loss(weights, outputs, games)
        kept.extend(games)
        fit(weights, outputs, guess, kept, numbers)
        write(arguments.out, names, weights, outputs)
        length = sum(len(rows) for rows, _, _ in games) / len(games)
        seconds = time.process_time() - started
        print(
            f"round {number}: loss {unseen:.3f} before the fit and"
            f" {loss(weights, outputs, games):.3f} after, {length:.0f} positions a game,"
            f" {seconds:.0f} s",
            flush=True,
        )


if __name__ == "__main__":
    main()
