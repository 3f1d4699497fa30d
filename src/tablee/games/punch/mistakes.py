"""The refusals that a person can meet by clicking, which are told in their language."""

from pathlib import Path

from tablee.engine.translation import Phrase


def mistake(key: str, /, **values: object) -> Phrase:
    """From `[mistake]` in the game's words."""
    return Phrase.of(Path(__file__).parent, f"mistake.{key}", **values)
