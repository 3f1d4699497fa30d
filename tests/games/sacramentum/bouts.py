"""Set a scene in text, and play on in notation."""

import tablee
from tablee.engine.record import Step


def position(text="", **options):
    return tablee.load("sacramentum", **options).position(text)


def play(state, *steps):
    """Each step is `0: attack high`, or an outcome such as `4-2`. Gives all their events."""
    events = []
    for text in steps:
        seat, colon, move = text.partition(":")
        events += (Step(seat=int(seat), move=move) if colon else Step(chance=text)).play(state)
    return events


def legal(state, seat):
    return [state.notation(seat, move) for move in state.moves(seat)]


def seen(state, *keys):
    view = state.view(None)
    return view[keys[0]] if len(keys) == 1 else tuple(view[key] for key in keys)


def step_at_random(state, dice):
    if state.to_move:
        seat = dice.choice(state.to_move)
        return state.play(seat, dice.choice(state.moves(seat)))
    return Step.drawn(state, dice).play(state)
