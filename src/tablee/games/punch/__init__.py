"""P.U.N.C.H., a role-playing game of elite mercenaries, published by Studio 09."""

from tablee.games.punch.game import Punch

__all__ = ["Punch"]
