"""The opponents, for either side of the screen."""
