"""Cyclades, by Bruno Cathala and Ludovic Maublanc: bid for the gods, and found metropolises."""

from tablee.games.cyclades.game import Cyclades

__all__ = ["Cyclades"]
