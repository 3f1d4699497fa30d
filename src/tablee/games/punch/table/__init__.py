"""P.U.N.C.H. at the table: what the players and the game master see and click."""
