"""The heaviest legal P.U.N.C.H. missions, as a table's options: long patrols, and most walls.

Each has two seats for people: seat 0 is the GM, and seat 1 plays the one Contractor, who starts
out of the guards' sight. Seat 1 first plays `spread`, once. Then, for each round, seat 1 plays
`end`, which makes every guard walk, and seat 0 plays `next`, which opens the next round.
"""

import random

from tablee.games.punch.files.battleground import MOST_NPCS
from tablee.games.punch.files.parts import LONGEST_SIDE
from tablee.games.punch.files.plan import MOST_WALLS

OPENING = ((1, "spread"),)
END_OF_ROUND = ((1, "end"), (0, "next"))


def options(plan, npcs=(), **scene):
    """One Battleground, with the Contractor at 0,0."""
    field = {"kind": "battleground", "id": "heavy", "title": "Heavy", "start": [[0, 0]]}
    field |= {"plan": plan, "npcs": list(npcs), **scene}
    mission = {"title": "Heavy", "scenes": [field]}
    return {"mission": mission, "players": 2, "gm": "person", "team": ["mara"]}


def patrol_options(side, guards, walls=()):
    """Unaware guards in the top quarter of the plan, each with its own stop in the bottom one."""
    dice, quarter = random.Random(0), side // 4
    top = [[x, y] for x in range(side) for y in range(3, quarter)]
    bottom = [[x, y] for x in range(side) for y in range(side - quarter, side)]
    ways = zip(dice.sample(top, guards), dice.sample(bottom, guards), strict=True)
    npcs = [
        {"id": f"g{number}", "kind": "guard", "at": post, "patrol": [stop]}
        for number, (post, stop) in enumerate(ways)
    ]
    shelter = [[0, 2, 2, 2], [2, 0, 2, 2]]
    return options({"width": side, "height": side, "walls": [*shelter, *walls]}, npcs)


def maze_options(kind, side=LONGEST_SIDE, guards=MOST_NPCS):
    """The same guards, with walls in their way. `kind` is one of MAZES."""
    return patrol_options(side, guards, MAZES[kind](side))


def _rubble(side):
    """Short walls at random, as thick on the ground as the limit allows on the largest plan."""
    dice = random.Random(0)
    for _ in range((MOST_WALLS - 2) * side**2 // LONGEST_SIDE**2):
        x, y = dice.randrange(3, side - 2), dice.randrange(3, side - 2)
        yield dice.choice(([x, y, x + 2, y], [x, y, x, y + 2]))


def _hairpins(side):
    """One corridor that winds over the whole plan: the longest ways that there can be."""
    return [[y % 2, y, side - 1 + y % 2, y] for y in range(3, side)]


def _labyrinth(side):
    """Cells of 3 by 3 squares, with a single way between any two."""
    dice, cells = random.Random(0), range(0, side - 2, 3)
    walls = {(x, y, x + dx, y + 3 - dx) for x in cells for y in cells for dx in (0, 3)}
    trail, unvisited = [(3, 3)], {(x, y) for x in cells for y in cells} - {(0, 0), (3, 3)}
    while trail:
        x, y = trail[-1]
        if onward := sorted(unvisited & {(x + 3, y), (x - 3, y), (x, y + 3), (x, y - 3)}):
            trail.append(cell := dice.choice(onward))
            unvisited.remove(cell)
            left, top = max(x, cell[0]), max(y, cell[1])
            walls.remove((left, top, left + 3, top) if cell[0] == x else (left, top, left, top + 3))
        else:
            trail.pop()
    return map(list, sorted(walls))


def _divided(side):
    """No guard can get to its stop."""
    return [[0, side // 2, side, side // 2]]


MAZES = {"rubble": _rubble, "hairpins": _hairpins, "labyrinth": _labyrinth, "divided": _divided}


def walled_options():
    """The largest plan, with as many walls as it may have, and nearly as long."""
    dice, walls = random.Random(0), []
    for _ in range(MOST_WALLS):
        x, y = (round(dice.uniform(3, LONGEST_SIDE - 3), 2) for _ in "xy")
        dx, dy = (dice.choice((-2.45, 2.45)) for _ in "xy")
        walls.append([x, y, round(x + dx, 2), round(y + dy, 2)])
    return options({"width": LONGEST_SIDE, "height": LONGEST_SIDE, "walls": walls})


def paint_command(n):
    """The GM's command that paints the nth square of `walled_options`, each a different one."""
    kind = ("water", "block", "cover", "road")[n % 4]
    return f"paint {kind} {10 + n % 140 * 2},{10 + n // 140 * 2}"
