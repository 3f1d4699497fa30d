"""Set a scene in text, play on it in notation, and read the result."""

import tablee


def position(text, **options):
    """On a path of 12 squares, unless the options say otherwise."""
    return tablee.load("tower-defense", **{"length": 12, **options}).position(text)


def notations(state):
    (seat,) = state.to_move
    return {state.notation(seat, move) for move in state.moves(seat)}


def play(state, *steps):
    """Each step is a move or a throw, whichever is due. Gives the events."""
    events = []
    for step in steps:
        if state.to_move:
            events += state.play(state.to_move[0], state.parse(state.to_move[0], step))
        else:
            events += state.resolve(state.parse(tablee.CHANCE, step))
    return events


def board(state, number=0):
    return state.view(None)["boards"][number]


def path(state, number=0):
    """The squares as a position writes them, up to the leading soldier."""
    fields = str(state).split(" || ")[number].split(" | ")
    return next(each for each in fields if each.startswith("path "))[5:].rstrip(" .")


def random_steps(state, rng):
    """Play to the end, giving the events of each step."""
    while state.result is None:
        if state.to_move:
            yield state.play(state.to_move[0], rng.choice(state.moves(state.to_move[0])))
        else:
            outcomes, weights = zip(*state.chances(), strict=True)
            yield state.resolve(rng.choices(outcomes, weights)[0])
