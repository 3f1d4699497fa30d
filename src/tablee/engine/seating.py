"""What a game tells a table about its seats: its game master, and how bots sit with people."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Seating:
    master: Callable[[Any], int | None] = lambda game: None
    """The game master's seat. A person there may undo anything, and alone has the record."""
    options_for_people: Callable[[Sequence[bool]], dict[str, object]] = lambda people: {}
    """The options that follow from which seats are people's (True) and which are bots'."""
    waiting_bots: frozenset[str] = frozenset()
    """Bots that let the others go first when several seats choose at once."""
