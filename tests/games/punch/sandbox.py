"""A small Battleground to set scenes on, and a way to play it in notation."""

import tablee
from tablee import CHANCE

FAR_AWAY = {"kind": "survive", "count": 30}


def battleground(terrain=(), width=30, height=12, scale=2, plan=None, **scene):
    return {
        "kind": "battleground",
        "id": "yard",
        "title": "Yard",
        "plan": {"width": width, "height": height, "scale": scale, "terrain": terrain}
        | (plan or {}),
        "start": [[0, height - 1]],
        "objectives": [FAR_AWAY],
        "fog": False,
    } | scene


def game(*scenes, handouts=(), **options):
    mission = {"title": "Test", "scenes": scenes, "planning": 0, "handouts": handouts}
    team = ["mara", "ilya", "suzon", "tomas", "nour", "bastien"]
    return tablee.load("punch", **{"mission": mission, "team": team} | options)


def scene(position, terrain=(), options=None, **field):
    """Mara is to act, unless the position says otherwise."""
    return game(battleground(terrain, **field), **options or {}).position(
        f"battle actor=mara | {position}"
    )


def play(state, *steps):
    """Moves of whoever is to move, and dice as numbers. It gives all their events."""
    events = []
    for step in steps:
        if isinstance(step, int):
            events += state.resolve(state.parse(CHANCE, str(step)))
        else:
            seat = state.to_move[0]
            events += state.play(seat, state.parse(seat, step))
    return events


def notations(state, verb=""):
    seat = state.to_move[0]
    written = (state.write_move(seat, move) for move in state.moves(seat))
    return {text for text in written if text.startswith(verb)}


def can(state, text):
    try:
        state.parse(state.to_move[0], text)
    except tablee.IllegalMove:
        return False
    return True


def told(events, kind, seat=1):
    return [event.data for event in events if event.kind == kind and event.visible_to(seat)]


def seen(state, seat=1):
    return {figure["id"]: figure for figure in state.view(seat)["figures"]}


def roll(state, seat=1):
    return state.view(seat)["roll"]


def at(state, name):
    return tuple(state.site.xy(state.figures[name].at))
