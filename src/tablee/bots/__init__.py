"""Opponents that can play any game."""
