"""The rules of P.U.N.C.H., a module to a subject. `flow` puts them in order."""
