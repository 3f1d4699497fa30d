"""High Tide, a game for Tablée."""

from tablee_high_tide.game import HighTideGame

__all__ = ["HighTideGame"]
