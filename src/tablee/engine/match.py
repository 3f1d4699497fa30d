"""The match loop: bots and chance play a game to its end."""

# Compiled with mypyc.

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

from tablee.engine.bot import Bot
from tablee.engine.state import CHANCE, State


def play_match(
    state: State, seated: list[Bot], dice: Random, limit: i64, move_log: list[int] | None
) -> i64:
    """Play in place for at most `limit` steps, and count them.

    `move_log`, if given, receives the seat and then the move of each step, before it is played.
    """
    # Unlike a list, a vec does not check each item's type as it is read.
    bots = vec[Bot](seated)
    steps: i64 = 0
    while state.result is None and steps < limit:
        seat = state.mover
        if seat == CHANCE:
            move = state.outcome_at(dice.randrange(state.ticket_count()))
        else:
            move = bots[seat].pick(state, seat)
        if move_log is not None:
            move_log.append(seat)
            move_log.append(move)
        if seat == CHANCE:
            state.apply_chance(move)
        else:
            state.apply(seat, move)
        steps += 1
    return steps
