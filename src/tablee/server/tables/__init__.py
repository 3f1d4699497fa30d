"""What a table is, and what may happen at it. Nothing here does I/O."""
