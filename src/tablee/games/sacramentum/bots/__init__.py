"""The opponents, and the exact solution that the best of them play."""
