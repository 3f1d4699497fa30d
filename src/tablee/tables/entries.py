"""What is stored of a table: its setup, then the entries of its journal."""

import hashlib
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import TypeAdapter

from tablee.engine.record import Step
from tablee.engine.text import clean_text

LONGEST_FINGERPRINT = 32

Viewer = int | None
"""A seat, or None for a spectator."""

Kind = Literal[
    "start",
    "move",
    "command",
    "undo",
    "chat",
    "join",
    "invite",
    "resign",
    "vote",
    "handover",
    "reclaim",
    "rematch",
    "close",
    "hints_on",
    "hints_off",
]


@dataclass(frozen=True, slots=True)
class Seat:
    kind: Literal["human", "open", "bot"]
    name: str | None = None
    bot: str | None = None
    """The bot that plays it now: its own, or a stand-in for a person."""
    token: str | None = None
    invitation: str | None = None
    """Like `token`, a digest."""
    resigned: bool = False
    hints: bool = False
    """Its player agrees to hints."""
    votes: tuple[int, ...] = ()
    """The seats that agree to hand this one to a bot."""


@dataclass(frozen=True, slots=True)
class Setup:
    game: str
    rules: int
    options: dict[str, Any]
    seats: tuple[Seat, ...]
    pace: float = 0
    practice: bool = False
    closed: bool = False
    """It was opened from a record, and can only be replayed."""
    rewound: bool = False


@dataclass(frozen=True, slots=True)
class Entry:
    kind: Kind
    seat: int | None = None
    """The seat that acted. For `invite`, the seat that is offered."""
    steps: tuple[Step, ...] = ()
    """What the game's record gains: a move or a command, and the chance that follows it."""
    key: str | None = None
    """A move's decision, or the key that a client made up: a repeated request has the same."""
    text: str | None = None
    """The move, message or nickname. For a command, its `fingerprint`."""
    other: int | None = None
    """To whom a whisper goes, or whose absence is voted on."""
    bot: str | None = None
    """The bot that moved, or that takes a seat."""
    secret: str | None = None
    """The digest of a new token or invitation."""
    keep: int | None = None
    """For an undo: how many acts are kept."""
    rewound: bool = False
    table: str | None = None
    """The id of the rematch."""
    asks: tuple[int, ...] = ()
    """The seats that get a new decision."""
    hidden_from: tuple[Viewer, ...] = ()
    """The viewers who cannot see it: it is not in their log, nor counted in their version."""


ACTS = frozenset({"start", "move", "command"})
"""The kinds of entry that add steps to the game's record."""

_SETUP, _ENTRY = TypeAdapter(Setup), TypeAdapter(Entry)

read_setup = _SETUP.validate_json
read_entry = _ENTRY.validate_json


def fingerprint(command: str) -> str:
    """A short text that is the same for a command that is sent again."""
    words = " ".join(clean_text(command).split())
    if len(words) <= LONGEST_FINGERPRINT:
        return words
    return hashlib.blake2b(words.encode(), digest_size=LONGEST_FINGERPRINT // 2).hexdigest()


def write_setup(setup: Setup) -> str:
    return _SETUP.dump_json(setup, exclude_defaults=True).decode()


def write_entry(entry: Entry) -> str:
    return _ENTRY.dump_json(entry, exclude_defaults=True).decode()
