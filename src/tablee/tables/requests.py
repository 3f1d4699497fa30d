"""What a host hands to the service: who is calling, and the body of each request."""

import re
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from tablee.engine.errors import quoted
from tablee.engine.state import LONGEST_COMMAND
from tablee.engine.text import NOT_TEXT, clean_text
from tablee.tables.errors import Invalid, reason
from tablee.tables.seating import STAND_IN

LARGEST_VERSION = 2**31
LONGEST_MOVE = 1000
MOST_SEATS = 100

_VERSION = re.compile("[0-9]{1,12}")

Key = Annotated[str, Field(min_length=1, max_length=100)]
SeatNumber = Annotated[int, Field(ge=0, le=99)]


class Quota:
    """What a caller may create. This one has no limit; a server's raises TooManyRequests."""

    def count_table(self) -> None:
        pass

    def count_bytes(self, size: int) -> None:
        pass


@dataclass(frozen=True, slots=True)
class FrameQuery:
    """In which language a table is read, which part of its log, and whether on a shared screen."""

    lang: str = "en"
    since: int | None = None
    before: int | None = None
    shared: bool = False


@dataclass(frozen=True, slots=True)
class Caller:
    token: str | None = None
    """The digest of the caller's token. A spectator has none."""
    query: FrameQuery = FrameQuery()
    quota: Quota = Quota()  # noqa: RUF009
    owns_storage: bool = False
    """The journal is on the caller's own device, so a record is no secret from them."""


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", allow_inf_nan=False)


class CreateTable(Body):
    game: str
    options: dict[str, Any] = Field(default_factory=dict)
    seats: list[str] = Field(max_length=MOST_SEATS, examples=[["human", "bot:skilled"]])
    names: list[str | None] | None = Field(default=None, max_length=MOST_SEATS)
    pace: float = Field(default=0, ge=0, le=30)
    practice: bool = False


class Join(Body):
    invitation: Key
    name: str | None = None


class Start(Body):
    bot: Key | None = STAND_IN


class Invite(Body):
    seat: SeatNumber


class Move(Body):
    move: str = Field(max_length=LONGEST_MOVE)
    decision: Key


class Command(Body):
    command: str = Field(max_length=LONGEST_COMMAND, examples=["undo"])
    key: Key


class Chat(Body):
    text: str = Field(min_length=1, examples=["Good luck!"])
    key: Key
    to: SeatNumber | None = None


class PlayOn(Body):
    step: int = Field(ge=0, le=LARGEST_VERSION)
    seat: SeatNumber
    bot: Key = STAND_IN
    same_bots: bool = False
    """The table's bots keep their seats, and `bot` takes only those that people leave."""


class OfSeat(BaseModel):
    """Read from a query string, so not strict."""

    seat: SeatNumber


class Try(OfSeat):
    """The moves tried so far in the puzzle that starts at an act, one on each line."""

    act: int = Field(ge=1, le=LARGEST_VERSION)
    moves: str = Field(default="", max_length=4 * LONGEST_MOVE)
    preview: str | None = Field(default=None, max_length=LONGEST_MOVE)

    def line(self) -> list[str]:
        return self.moves.splitlines()


class Greeting(BaseModel):
    """A subscriber's first message."""

    token: str | None = None
    since: int | None = Field(default=None, ge=0, le=LARGEST_VERSION)
    changes: bool = False
    """After the first push, send what changed in the view in place of all of it."""
    shared: bool = False


def version_of(name: str, given: str | None) -> int | None:
    """`since` or `before`, from a query string."""
    if given is not None and not _VERSION.fullmatch(given):
        raise Invalid(reason("version", name=name, given=quoted(given)))
    return None if given is None else int(given)


def one_line(text: str, what: str, longest: int) -> str:
    """A name or a message, cleaned. A control character in it is refused, not dropped unseen."""
    line = " ".join(text.replace("\ufeff", "").split())
    if len(line) > longest:
        raise Invalid(reason("long_text", what=what, most=longest, given=len(line)))
    if found := NOT_TEXT.search(line):
        raise Invalid(reason("control_character", what=what, given=quoted(found[0])))
    return clean_text(line)
