"""The lab: play batches of games between bots, and compute statistics about the rules."""
