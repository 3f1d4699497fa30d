"""The heaviest legal P.U.N.C.H. missions, as a table's options: long patrols, and most walls.

Each has two seats for people: seat 0 is the GM, and seat 1 plays the one Contractor, who starts
out of the guards' sight. Seat 1 first plays `spread`, once. Then, for each round, seat 1 plays
`end`, which makes every guard walk, and seat 0 plays `next`, which opens the next round.
"""

import random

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
