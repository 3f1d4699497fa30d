"""The opponents: an evaluation fitted by self-play, and searches over a turn and an auction."""
