"""The coach: a hint during a game, a review after it, and a guided first game."""
