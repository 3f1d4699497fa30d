"""How a mistake is told: one line, with what was wrong and what would be right."""

import reprlib
from collections.abc import Iterable

LISTED_AT_MOST = 30

_brief = reprlib.Repr()
_brief.maxstring = _brief.maxother = 60
_brief.maxlevel = 2


class IllegalMove(ValueError):
    """A move, outcome or command that the rules refuse. The state is as it was."""


def quoted(value: object) -> str:
    """Someone's input, short and printable whatever it holds."""
    try:
        return _brief.repr(value)
    except ValueError:
        return "a number too long to print"


def listed(choices: Iterable[object]) -> str:
    texts = [str(choice) for choice in choices]
    if len(texts) > LISTED_AT_MOST:
        texts[LISTED_AT_MOST:] = [f"and {len(texts) - LISTED_AT_MOST} more"]
    return ", ".join(texts) or "none"
