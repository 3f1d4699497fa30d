"""Cyclades, by Bruno Cathala and Ludovic Maublanc: bid for the gods, and raise two metropolises."""
