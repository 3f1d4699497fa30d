"""The rules of Cyclades, one module for each phase. `state.py` joins them."""
