"""The engine's speed, as ratios to a peer: OpenSpiel's C++ random playouts of Pig.

    python -m benchmarks.speed

Each round times the peer and then each of ours, in process time; a ratio is the median of rounds.
"""

import importlib.util
import random
import subprocess
import sys
import tempfile
import time
from functools import partial
from statistics import median

import httpx
import psutil
import pyspiel

import tablee
from tablee.engine.catalogue import installed
from tablee.lab.tables import Table

ROUNDS = 7
SECONDS_A_ROUND = 0.5
PIG_STEPS = 180.7
"""In a random game of Pig. The peer's loop does not count its steps; `main` checks this one."""
TARGETS = {"pig": 2, "sacramentum": 1 / 2, "tower-defense": 1 / 6, "cyclades": 1 / 16}
COPY_TARGETS = {"cyclades": 150}
PEER = pyspiel.load_game("pig")


def rate(work):
    """What `work` counts, in a second of this process's time."""
    began = time.process_time()
    return work() / (time.process_time() - began)


def peer_playouts(each=15_000):
    """Three visits, to the root and its two children, each of `each` random games."""
    evaluator = pyspiel.RandomRolloutEvaluator(each, 1)
    search = pyspiel.MCTSBot(PEER, evaluator, 2.0, 3, 1000, False, 1, False)
    return search.mcts_search(PEER.new_initial_state()).explore_count * each * PIG_STEPS


def batch(game, games):
    return tablee.simulate(game, ["random"] * game.players, games, 1).steps


def sized_batch(game):
    games = 1
    while (a_second := rate(lambda n=games: batch(game, n) and n)) * SECONDS_A_ROUND > 4 * games:
        games *= 4
    return partial(batch, game, max(1, round(a_second * SECONDS_A_ROUND)))


def our_steps(games=1000):
    game, dice, steps = tablee.load("pig"), random.Random(1), 0
    for _ in range(games):
        state = game.start()
        while state.result is None:
            if state.to_move:
                seat = state.to_move[0]
                state.play(seat, dice.choice(state.moves(seat)))
            else:
                outcomes, weights = zip(*state.chances(), strict=True)
                state.resolve(dice.choices(outcomes, weights)[0])
            steps += 1
    return steps


def peer_steps(games=1000):
    dice, steps = random.Random(1), 0
    for _ in range(games):
        state = PEER.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                outcomes, weights = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(dice.choices(outcomes, weights)[0])
            else:
                state.apply_action(dice.choice(state.legal_actions()))
            steps += 1
    return steps


def copying(game):
    """Copies of a state from the middle of a game."""
    states = tablee.replay(tablee.simulate(game, ["random"] * game.players, 1, 1).record(1))
    copy = states[len(states) // 2].copy

    def work(copies=20_000):
        for _ in range(copies):
            copy()
        return copies

    return work


def beside(peer, works):
    """For each work, its median rate and its median ratio to the peer's in the same round."""
    rounds = [(rate(peer), [rate(work) for work in works.values()]) for _ in range(ROUNDS)]
    figures = {
        name: (median(own[i] for _, own in rounds), median(own[i] / base for base, own in rounds))
        for i, name in enumerate(works)
    }
    return median(base for base, _ in rounds), figures


def listing_seconds():
    began = time.perf_counter()
    subprocess.run([sys.executable, "-m", "tablee", "games"], check=True, capture_output=True)
    return time.perf_counter() - began


def idle_server_megabytes():
    """Resident memory of the server and its children, once it has served its home page."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "tablee", "--no-browser", "--port", "0"]
        command += ["--db", f"{folder}/tables.db"]
        with psutil.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
            try:
                url = next(word for word in server.stdout.readline().split() if "://" in word)
                httpx.get(url, trust_env=False, timeout=30).raise_for_status()
                time.sleep(3)
                family = [server, *server.children(recursive=True)]
                return sum(process.memory_info().rss for process in family) / 1e6
            finally:
                server.terminate()


def row(name, figure, value, least=None, most=None):
    """`value` is what the target is set on."""
    if least is None and most is None:
        return (name, figure, f"{value:.3g}", "", "")
    met = value >= least if most is None else value <= most
    target = f">= {least:.3g}" if most is None else f"<= {most:.3g}"
    return (name, figure, f"{value:.3g}", target, "met" if met else "MISSED")


def main():
    if importlib.util.find_spec("tablee__mypyc") is None:
        print("Tablée is not compiled here: `make bench` measures the compiled build.")
    assert abs(peer_steps(2000) / 2000 / PIG_STEPS - 1) < 0.02
    games = {kind.name: kind() for kind in installed()}
    works = {("play", name): sized_batch(game) for name, game in games.items()}
    works |= {("copy", name): copying(game) for name, game in games.items()}
    peer, figures = beside(peer_playouts, works)
    rows = [row("The peer", f"{peer / 1e6:.3g} M steps/s", 1)]
    for (kind, name), (own, ratio) in figures.items():
        if kind == "play":
            label, figure = f"simulate {name}, times the peer", f"{own / 1e6:.3g} M steps/s"
            rows.append(row(label, figure, ratio, least=TARGETS.get(name)))
        else:
            label, figure = f"copy of {name}, in the peer's steps", f"{1e6 / own:.2f} µs"
            rows.append(row(label, figure, 1 / ratio, most=COPY_TARGETS.get(name)))
    own, ratio = beside(peer_steps, {"pig": our_steps})[1]["pig"]
    rows += [
        row("pig from Python, times OpenSpiel", f"{own / 1e6:.3g} M steps/s", ratio, least=1),
        row("tablee games, seconds", "", median(listing_seconds() for _ in range(ROUNDS)), most=1),
        row("idle server, MB", "", idle_server_megabytes(), most=150),
    ]
    print(Table(("Measure", "Speed", "Figure", "Target", ""), rows).text())


if __name__ == "__main__":
    main()
