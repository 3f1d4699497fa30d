"""Positions as text, and back. The few moves are named in `rules/terms.py`."""
