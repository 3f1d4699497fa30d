"""Error messages: one line that says what was wrong and what would be right."""

import reprlib
from collections.abc import Iterable

from tablee.engine.translation import ENGINE, Phrase

LISTED_AT_MOST = 30

_brief = reprlib.Repr()
_brief.maxstring = _brief.maxother = 60
_brief.maxlevel = 2


class IllegalMove(ValueError):
    """A move, outcome or command that the rules refuse. The state is left unchanged."""


def mistake(key: str, /, **values: object) -> Phrase:
    """The message of an error that a player can meet, from `[mistake]` in the engine's words."""
    return Phrase.of(ENGINE, f"mistake.{key}", **values)


def reason_of(fault: BaseException) -> Phrase:
    """An error's message. If it exists only in English, other languages quote it."""
    match fault.args:
        case (Phrase() as phrase,):
            return phrase
    return mistake("untranslated", reason=str(fault))


def quoted(value: object) -> str:
    """A short, printable form of a user's input, for an error message."""
    try:
        return _brief.repr(value)
    except ValueError:
        return "a number too long to print"


def listed(choices: Iterable[object]) -> str:
    texts = [str(choice) for choice in choices]
    if len(texts) > LISTED_AT_MOST:
        some = ", ".join(texts[:LISTED_AT_MOST])
        return mistake("and_more", some=some, n=len(texts) - LISTED_AT_MOST)
    return ", ".join(texts) or mistake("none")
