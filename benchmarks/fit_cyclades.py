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
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

import numpy as np

import tablee
from tablee.games.cyclades.bots.evaluation import TEAM_SHARE, as_judged
from tablee.games.cyclades.bots.knowledge import bind, named_features, tables
from tablee.games.cyclades.bots.network import Sheet
from tablee.games.cyclades.rules import armies, box, column, moves, steps, victory
from tablee.games.cyclades.rules.board import OPENING
from tablee.games.cyclades.rules.sets import members

SOURCE = Path(__file__).parents[1] / "src/tablee/games/cyclades/bots/weights.json"
HADES = {"free_placement": True, "hades": True, "heroes": True}
EVERYTHING = {"titans": True, **HADES}
TABLES = (
    *({"players": players} for players in (4, 4, 4, 2, 2, 3, 5)),
    *({"players": players, **HADES} for players in (4, 4, 4, 2, 3)),
    *({"players": players, "titans": True} for players in (4, 4, 3, 6)),
    {"players": 4, "titans": True, "teams": True},
    {"players": 5, **EVERYTHING},
)
SEATS, DIRECT, HIDDEN = 6, 4, 12
LAMBDA, DECAY, BATCH, EPOCHS, ROUNDS_KEPT = 0.8, 1.0, 512, 4, 6
RANDOM_BID, RANDOM_ACTION, WINDFALL = 0.06, 0.02, 0.25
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
    "win by any flight": 0.2, "open metropolises": -0.05,
    "purse for hades": 0.1, "undead loot": 0.08, "undead coup": 0.2, "winning undead coup": 0.3,
    "undead harm": -0.1, "undead peril": -0.3, "funds for hades": 0.05, "necropolis": 0.15,
    "achilles": 0.2, "midas": 0.1, "ulysses": 0.15, "hector": 0.15, "penthesilea": 0.3,
    "perseus": 0.15, "islands for achilles": 0.4, "gold for midas": 0.3, "kinds for ulysses": 0.3,
    "priests for hector": 0.15, "a sacrifice would found": 0.3, "a sacrifice would win": 0.7,
    "hero for hire": 0.05, "founder for hire": 0.4, "metropolis off the map": 0.3,
    "titans": 0.1, "a titan": 0.15, "kronos": 0.15, "first titan from kronos": 0.15,
    "free building": 0.15, "led loot": 0.15, "led coup": 0.4, "winning led coup": 0.6,
    "led harm": -0.12, "led peril": -0.4,
}  # fmt: skip


class Played(NamedTuple):
    """The positions of one or more games, and one row of features for each seat of each."""

    rows: np.ndarray
    tables: np.ndarray
    """For each row: which direct weights count."""
    share: np.ndarray
    """For each row: its share in the score of its side, which is a player or a team."""
    side: np.ndarray
    result: np.ndarray
    """By side."""


def position_after(state, move):
    """The features of the position that a move leaves, if it ends an auction or a turn."""
    if state.cycle == OPENING:
        return None
    if moves.verb_of(move) == moves.END:
        state, next_turn = as_judged(state), state.turn + 1
    elif state.step == moves.BIDDING:
        state = state.copy()
        steps.perform(state, move)
        next_turn = state.turn
    else:
        return None
    later = [column.seat_of_turn(state, turn) for turn in range(max(next_turn, 0), len(state.gods))]
    is_decided = victory.has_victor(state) and set(later) <= {box.NONE}
    return None if state.step == moves.BIDDING or is_decided else named_features(state, next_turn)


def windfall(state, rng):
    seat = rng.choice(members(state.living))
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
            room = box.MOST_UNITS - armies.ordinary(player.army)
            state.add_troops(isle, min(rng.randint(1, 2), room))


def play(bot, names, rng):
    game, rows = bot.game, []
    state = game.start()
    while state.result is None and state.cycle <= LONGEST:
        if state.mover == tablee.CHANCE:
            if state.step == moves.SHUFFLING and state.cycle and rng.random() < WINDFALL:
                windfall(state, rng)
            state.apply_chance(state.outcome_at(rng.randrange(state.ticket_count())))
            continue
        seat = state.mover
        if rng.random() < (RANDOM_BID if state.turn < 0 else RANDOM_ACTION):
            move = rng.choice(state.legal_moves(seat))
        else:
            move = bot.pick(state, seat)
        if seats := position_after(state, move):
            rows += [list(named.values()) for named in seats]
        state.apply(seat, move)
    sides = game.players // 2 if game.options.teams else game.players
    padded, result = np.zeros((len(rows), len(names)), np.float32), np.zeros(SEATS, np.float32)
    padded[:, [names.index(name) for name in named_features(game.start(), 0)[0]]] = rows
    side = np.arange(len(rows)) % sides
    np.add.at(result, side[: game.players], state.result or 1 / game.players)
    share = np.full(len(rows), TEAM_SHARE if game.options.teams else 1, np.float32)
    used = np.tile(np.array(tables(game.options), np.float32), (len(rows), 1))
    return Played(padded, used, share, side + np.arange(len(rows)) // game.players * SEATS, result)


def play_table(options, fitted, games, haste, seed):
    rng, game = random.Random(seed), tablee.load("cyclades", **options)
    bot = tablee.bot("skilled", game, seed)
    bot.judge.sheet = Sheet(bind(game, fitted, haste))
    bot.search, bot.samples = bot.glance, 2  # More games teach more than better ones.
    return [play(bot, list(fitted["features"]), rng) for _ in range(games)]


def length(game):
    return game.side[-1] // SEATS + 1


def joined(games):
    starts = np.cumsum([0, *map(length, games)])
    sides = [game.side + start * SEATS for game, start in zip(games, starts, strict=False)]
    parts = (np.concatenate([game[part] for game in games]) for part in range(3))
    return Played(*parts, np.concatenate(sides), None)


def predict(weights, outputs, played):
    """The chances by position and side, and the hidden units by row."""
    sums = played.rows @ weights
    hidden = np.maximum(sums[:, DIRECT:], 0)
    own = ((sums[:, :DIRECT] * played.tables).sum(axis=1) + hidden @ outputs) * played.share
    size = length(played) * SEATS
    is_there = np.bincount(played.side, minlength=size) > 0
    scores = np.where(is_there, np.bincount(played.side, own, size), -1e9).reshape(-1, SEATS)
    chances = np.exp(scores - scores.max(axis=1, keepdims=True))
    return (chances / chances.sum(axis=1, keepdims=True)).astype(np.float32), hidden


def targets(chances, games):
    found, ends = np.empty_like(chances), np.cumsum([length(game) for game in games])
    lengths, target = np.diff(ends, prepend=0), np.array([game.result for game in games])
    for back in range(lengths.max()):
        running = lengths > back
        at = ends[running] - 1 - back
        found[at] = target[running]
        target[running] = LAMBDA * target[running] + (1 - LAMBDA) * chances[at]
    return found


def batch_of(played, starts, positions):
    """The rows of these positions. `starts` holds each position's first row."""
    counts = starts[positions + 1] - starts[positions]
    which = np.repeat(np.arange(len(positions)), counts)
    at = starts[positions][which] + np.arange(len(which)) - (np.cumsum(counts) - counts)[which]
    side = played.side[at] % SEATS + which * SEATS
    return Played(played.rows[at], played.tables[at], played.share[at], side, None)


def fit(weights, outputs, guess, games, rng):
    """Adam on the cross-entropy, in place. Few games move the weights little from the guess."""
    played = joined(games)
    starts = np.searchsorted(played.side // SEATS, np.arange(length(played) + 1))
    moments = [[np.zeros_like(each), np.zeros_like(each)] for each in (weights, outputs)]
    step, batches = 0, max(length(played) // BATCH, 1)
    for epoch in range(EPOCHS):
        if epoch % 2 == 0:
            wanted = targets(predict(weights, outputs, played)[0], games)
        for positions in np.array_split(rng.permutation(length(played)), batches):
            batch = batch_of(played, starts, positions)
            chances, hidden = predict(weights, outputs, batch)
            error = (chances - wanted[positions]).ravel()[batch.side] * batch.share / len(positions)
            spread = error[:, None] * np.hstack([batch.tables, outputs * (hidden > 0)])
            slopes = (batch.rows.T @ spread, hidden.T @ error)
            step += 1
            rate = 0.004 * min(step / 50, 1) * (1 - step / (EPOCHS * batches + 1))
            for values, slope, prior, (mean, square) in zip(
                (weights, outputs), slopes, guess, moments, strict=True
            ):
                slope = slope + DECAY / len(games) * (values - prior)
                mean += 0.1 * (slope - mean)
                square += max(0.01, 1 / step) * (slope**2 - square)
                values -= rate * mean / (np.sqrt(square) + 1e-8)


def loss(weights, outputs, games):
    """The mean of -log(the winner's chance)."""
    results = np.repeat([game.result for game in games], list(map(length, games)), axis=0)
    chances = predict(weights, outputs, joined(games))[0]
    return float((-np.log(chances + 1e-9) * results).sum(axis=1).mean())


def write(path, names, weights, outputs):
    def row(numbers):
        return json.dumps([round(float(number), 3) + 0.0 for number in numbers])

    lines = [f'    "{name}": {row(each)}' for name, each in zip(names, weights, strict=True)]
    body = ",\n".join(lines)
    text = f'{{\n  "outputs": {row(outputs)},\n  "features": {{\n{body}\n  }}\n}}\n'
    path.write_text(text, "utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=12)
    parser.add_argument("--games", type=int, default=1500)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--haste", type=float, default=0.5, help="the share of skilled's haste")
    parser.add_argument("--resume", action="store_true", help="start from the weights in --out")
    parser.add_argument("--out", type=Path, default=SOURCE)
    arguments = parser.parse_args()

    rng, numbers = random.Random(arguments.seed), np.random.default_rng(arguments.seed)
    names = list(named_features(tablee.load("cyclades", **EVERYTHING).start(), 0)[0])
    guess = np.zeros((len(names), DIRECT + HIDDEN), np.float32), np.zeros(HIDDEN, np.float32)
    guess[0][:, 0] = [FIRST_GUESS.get(name, 0) for name in names]
    weights, outputs = guess[0].copy(), numbers.normal(0, 0.03, HIDDEN).astype(np.float32)
    weights[:, DIRECT:] = numbers.normal(0, 0.1, (len(names), HIDDEN))
    if arguments.resume:
        fitted = json.loads(arguments.out.read_text("utf-8"))
        rows = [
            fitted["features"].get(name, row) for name, row in zip(names, guess[0], strict=True)
        ]
        weights, outputs = np.array(rows, np.float32), np.array(fitted["outputs"], np.float32)
        guess = weights.copy(), outputs.copy()
    write(arguments.out, names, weights, outputs)
    each = max(arguments.games // len(TABLES), 1)
    kept = deque(maxlen=ROUNDS_KEPT * each * len(TABLES))
    with ProcessPoolExecutor() as pool:
        for number in range(arguments.rounds):
            started, fitted = time.monotonic(), json.loads(arguments.out.read_text("utf-8"))
            lots = [
                pool.submit(play_table, options, fitted, each, arguments.haste, rng.getrandbits(60))
                for options in TABLES
            ]
            games = [game for lot in lots for game in lot.result()]
            unseen = loss(weights, outputs, games)
            kept.extend(games)
            fit(weights, outputs, guess, kept, numbers)
            write(arguments.out, names, weights, outputs)
            print(
                f"round {number}: loss {unseen:.3f} before the fit and"
                f" {loss(weights, outputs, games):.3f} after,"
                f" {sum(map(length, games)) / len(games):.0f} positions a game,"
                f" {time.monotonic() - started:.0f} s",
                flush=True,
            )


if __name__ == "__main__":
    main()
