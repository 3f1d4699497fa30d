"""What the coach, the lab and the adapters ask of the game."""
