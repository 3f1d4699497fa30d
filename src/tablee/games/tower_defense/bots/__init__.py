"""The opponents: a search over throws, and an evaluation fitted by self-play."""
