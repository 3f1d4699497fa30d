"""Sight and paths on a plan. A square is one number here: y * width + x."""
