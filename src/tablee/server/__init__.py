"""The table: games served over HTTP, kept in a journal."""
