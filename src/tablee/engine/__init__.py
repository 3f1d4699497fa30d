"""What every game is: a state, options, a record, a match loop, a scene and its words."""
