"""The rules of Sacramentum: the duel in `state.py`, and the campaign around it."""
