"""Moves and positions as text, and back."""
