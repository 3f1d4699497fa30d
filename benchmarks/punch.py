"""P.U.N.C.H.: speed on a crowded plan and at the limits, balance, and the bots' order.

python -m benchmarks.punch [speed|limits|balance|levels] [GAMES]
"""

import math
import random
import sys
import time
import tracemalloc
from functools import cache
from statistics import median

import tablee
from benchmarks import heavy_missions
from tablee.games.punch import library

SIDE = 100
NPCS = 34
MOVES = 120
ROUNDS = 10


def crowded(walls):
    """Six Contractors and 34 alert NPCs among short walls that ignore the grid, under fog.

    Beyond 2,000, the same lines are cut into more segments, or there would be no room to move.
    """
    dice = random.Random(0)
    lines, cuts = [], max(walls // 2000, 1)
    for _ in range(walls // cuts):
        x, y = dice.uniform(0, SIDE), dice.uniform(0, SIDE)
        dx, dy = dice.uniform(-1, 1) / cuts, dice.uniform(-1, 1) / cuts
        lines += [[x + n * dx, y + n * dy, x + (n + 1) * dx, y + (n + 1) * dy] for n in range(cuts)]
    squares = dice.sample([[x, y] for x in range(SIDE) for y in range(SIDE)], NPCS + 6)
    field = {
        "kind": "battleground",
        "id": "crowd",
        "title": "Crowd",
        "plan": {"width": SIDE, "height": SIDE, "walls": lines},
        "start": squares[NPCS:],
        "npcs": [
            {"id": f"n{number}", "kind": "soldier", "at": square, "alert": True}
            for number, square in enumerate(squares[:NPCS])
        ],
    }
    mission = {"title": "Crowd", "scenes": [field]}
    return tablee.load("punch", mission=mission, players=7, gm="person")


def move_and_views(walls):
    """In milliseconds: reading and playing a move onto a square, then all eight views."""
    state, dice, times = crowded(walls).start(), random.Random(0), []
    while len(times) < MOVES:
        if not state.to_move:
            state.resolve(dice.choice(state.chances())[0])
            continue
        seat, text = state.to_move[0], dice.choice(steps(state))
        # Listing the moves has found the paths, which must not come free.
        for ground in (state.ground, *state.grounds.values()):
            for key in [key for key in ground.memo if isinstance(key, tuple)]:
                del ground.memo[key]
        state.site.layout.steps().reaches.clear()
        began = time.process_time()
        state.play(seat, state.parse(seat, text))
        for viewer in (None, *range(7)):
            state.view(viewer)
        if "," in text:
            times.append(1000 * (time.process_time() - began))
    return median(times), max(times)


def steps(state):
    seat = state.to_move[0]
    texts = [state.write_move(seat, move) for move in state.moves(seat)]
    return [text for text in texts if text.startswith(("move", "run"))] or texts[:1]


def among_sentries():
    """In milliseconds: the team's view of 30 sentries on the finest plan, as on new ground."""
    dice, times = random.Random(0), []
    squares = [[dice.randrange(300), dice.randrange(200)] for _ in range(30)]
    npcs = [{"id": f"n{n}", "kind": "guard", "at": at} for n, at in enumerate(squares)]
    plan = {"width": 300, "height": 300, "scale": 0.1}
    field = {"kind": "battleground", "id": "fine", "title": "Fine", "plan": plan, "npcs": npcs}
    mission = {"title": "Fine", "scenes": [field | {"start": [[150, 299]]}]}
    state = tablee.load("punch", mission=mission, gm="person").start()
    for _ in range(9):
        state.grounds["team"].memo.clear()
        began = time.process_time()
        state.view(1)
        times.append(1000 * (time.process_time() - began))
    return median(times)


def speed():
    figures = {walls: move_and_views(walls) for walls in (200, 2000, 20_000)}
    for walls, (usual, worst) in figures.items():
        print(f"{walls:>6} walls: a move and every view {usual:.1f} ms, at worst {worst:.1f} ms")
    for few, many in ((200, 2000), (2000, 20_000)):
        print(f"{many} walls take {figures[many][0] / figures[few][0]:.1f} times as long as {few}")
    print(f"30 sentries on 300 by 300 squares of 0.1 m: a view {among_sentries():.0f} ms")
    print("targets: under 100 ms with 2,000 walls; ten times the walls in under ten times as long")


def timed(action, *arguments):
    """In milliseconds."""
    began = time.process_time()
    action(*arguments)
    return 1000 * (time.process_time() - began)


def play(state, seat, text):
    state.play(seat, state.parse(seat, text))


def play_and_view(state, seat, text):
    play(state, seat, text)
    for viewer in (0, 1):
        state.view(viewer)


def patrols(name, options):
    game = tablee.load("punch", **options)
    state, moves, ends = game.start(), [], []
    play_and_view(state, 1, "spread")
    for number in range(ROUNDS):
        moves.append(timed(play_and_view, state, 1, f"move {number % 2},1"))
        ends.append(timed(play_and_view, state, 1, "end"))
        play(state, 0, "next")

    def replay(state):
        for seat, text in heavy_missions.OPENING + heavy_missions.END_OF_ROUND * ROUNDS:
            play(state, seat, text)

    again = timed(replay, tablee.load("punch", **options).start())
    usual, later = median(moves), median(ends[1:])
    print(
        f"{name:<24} a move {usual:.0f} ms, the first round's end {ends[0]:.0f} ms,"
        f" a later one {later:.0f} ms ({later / usual:.1f} moves),"
        f" {ROUNDS} rounds replayed {again:.0f} ms",
        flush=True,
    )


def paints():
    game = tablee.load("punch", **heavy_missions.walled_options())
    laying_out, state = timed(game.start), game.start()
    times = [timed(state.command, 0, heavy_missions.paint_command(n)) for n in range(40)]
    print(f"20,000 walls: laid out in {laying_out:.0f} ms, a paint {median(times):.1f} ms")
    for command in ("breach 0,0 20,20", "build wall 9,9 9,12", "build door 5,5 6,5"):
        print(f"  {command}: {timed(state.command, 0, command):.1f} ms")
    tracemalloc.start()
    for number in range(1, 81):
        state.command(0, heavy_missions.paint_command(40 + number))
        for viewer in (0, 1):
            state.view(viewer)
        if number % 40 == 0:
            held = tracemalloc.get_traced_memory()[0] / 1e6
            print(f"  held after {number} more paints, each viewed: {held:.0f} MB")
    tracemalloc.stop()


def limits():
    patrols("40 guards, 100 by 100", heavy_missions.patrol_options(100, 40))
    patrols("200 guards, 300 by 300", heavy_missions.patrol_options(300, 200))
    for kind in heavy_missions.MAZES:
        patrols(f"the same, {kind}", heavy_missions.maze_options(kind))
    paints()
    print("targets: a round's end under 10 moves, and under 2 s at the limits; flat memory")


@cache
def team_wins(name, gm, team, games):
    result = tablee.simulate(tablee.load("punch", mission=name), [gm, team], games, seed=1)
    return result.as_json()["seats"][1]["win_rate"]


def balance(games):
    few = max(games // 4, 1)
    print(f"Wins against a skilled GM: a skilled team in {games} games, a random one in {few}")
    print("targets: 50% to 85%, and under 15%")
    for name in library.battlegrounds():
        skilled = team_wins(name, "skilled", "skilled", games)
        chance = team_wins(name, "skilled", "random", few)
        print(f"{name:<20} skilled {skilled:.0%}   random {chance:.0%}", flush=True)


def levels(games):
    names = library.battlegrounds()
    print(f"The team's wins over the {len(names)} Battlegrounds, {games} games each")
    pairs = [("skilled", level) for level in ("novice", "skilled", "master")]
    for gm, team in (*pairs, ("novice", "skilled"), ("master", "skilled")):
        wins = sum(team_wins(name, gm, team, games) for name in names) / len(names)
        margin = 1.96 * math.sqrt(wins * (1 - wins) / games / len(names))
        print(f"GM {gm:<8} team {team:<8} {wins:.0%} ± {100 * margin:.0f}", flush=True)


def main(parts=("speed", "limits", "balance", "levels"), games=48):
    if "speed" in parts:
        speed()
    if "limits" in parts:
        limits()
    if "balance" in parts:
        balance(games)
    if "levels" in parts:
        levels(games)


if __name__ == "__main__":
    main(*([sys.argv[1:2]] if sys.argv[1:] else []), *map(int, sys.argv[2:3]))
