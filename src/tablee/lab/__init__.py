"""The lab: thousands of games between bots, and what they say about the rules."""
