"""The plan as the GM has changed it during play (rule 22)."""

from collections.abc import Iterator

from tablee.games.punch.files import Plan
from tablee.games.punch.files.plan import TERRAIN, packed_rows
from tablee.games.punch.geometry.ground import Ground
from tablee.games.punch.geometry.layout import Line
from tablee.games.punch.rules.site import Site
from tablee.games.punch.rules.world import World


def rebuild(state: World) -> None:
    """Doors stay as they stood, and the team knows the squares that it knew."""
    site = Site(_changed(state))
    state.site = site
    state.ground = site.ground(state.ground.doors + site.doors[len(state.ground.doors) :])
    for side, known in state.grounds.items():
        doors = known.doors + site.doors[len(known.doors) :]
        veiled = known.veil is not None
        state.grounds[side] = (
            Ground(site.layout, doors, known.veil) if veiled else site.ground(doors)
        )


def _changed(state: World) -> Plan:
    plan = state.field.plan
    signs = list(plan.signs())
    for kind, zone in state.battle.painted:
        for square in state.site.squares(zone):
            signs[square] = TERRAIN[kind]
    lines = {"wall": list(plan.walls), "window": list(plan.windows)}
    doors = [door.model_dump() for door in plan.doors]
    for kind, line in state.battle.built:
        if kind == "door":
            doors.append({"line": line})
        elif kind == "breach":
            for name, standing in lines.items():
                lines[name] = [part for each in standing for part in _outside(each, line)]
        else:
            lines[kind].append(line)
    rows = packed_rows("".join(signs), plan.width)
    changes = {"terrain": rows, "walls": lines["wall"], "windows": lines["window"], "doors": doors}
    return Plan.read(dict(plan) | changes)


def _outside(line: Line, box: Line) -> Iterator[Line]:
    """The parts of a line that are not in a box or on its edge."""
    x1, y1, x2, y2 = line
    enters, leaves = 0.0, 1.0
    for start, end, low, high in ((x1, x2, box[0], box[2]), (y1, y2, box[1], box[3])):
        if start != end:
            first, last = sorted(((low - start) / (end - start), (high - start) / (end - start)))
            enters, leaves = max(enters, first), min(leaves, last)
        elif not low <= start <= high:
            leaves = -1
    if enters >= leaves:
        yield line
        return
    if enters > 0:
        yield x1, y1, x1 + (x2 - x1) * enters, y1 + (y2 - y1) * enters
    if leaves < 1:
        yield x1 + (x2 - x1) * leaves, y1 + (y2 - y1) * leaves, x2, y2
