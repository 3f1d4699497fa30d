"""The rules of Tower Defense, one module for each side and mode. `state.py` joins them."""
