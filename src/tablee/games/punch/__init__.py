"""P.U.N.C.H., a role-playing game of elite mercenaries, by Studio 09."""
