"""A bot's choice as a job: what the service packs, and what the worker does with it."""

import io
import pickle
import time
from functools import lru_cache
from typing import Any

from tablee.bots.roster import bot
from tablee.engine.game import Game
from tablee.engine.state import State


def pack_state(known: State, packed_game: bytes) -> bytes:
    """Pickle a state so that a worker builds its game, which may hold a whole mission, once."""
    packed = io.BytesIO()
    pickler = pickle.Pickler(packed)
    pickler.dispatch_table = {type(known.game): lambda _: (_unpack_game, (packed_game,))}
    pickler.dump(known)
    return packed.getvalue()


@lru_cache(maxsize=16)
def _unpack_game(packed_game: bytes) -> Game[Any]:
    game: Game[Any] = pickle.loads(packed_game)
    return game


def choose_move(name: str, packed: bytes, seat: int, seconds: float) -> str:
    """The move, in notation."""
    deadline = time.monotonic() + seconds
    known: State = pickle.loads(packed)
    player = bot(name, known.game)
    player.deadline = deadline
    return known.notation(seat, player.choose(known, seat))
