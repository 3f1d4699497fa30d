"""The board games as other libraries expect them. Each module needs the extra of its name."""
