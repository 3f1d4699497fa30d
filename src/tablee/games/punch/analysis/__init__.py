"""What the coach and the lab ask of the game."""
