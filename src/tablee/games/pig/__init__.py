"""Pig, a folk dice game, and the small example of what a game is made of."""

from tablee.games.pig.game import Pig

__all__ = ["Pig"]
