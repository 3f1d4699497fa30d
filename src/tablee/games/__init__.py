"""The games, one folder each. They are found through the `tablee.games` entry points."""
