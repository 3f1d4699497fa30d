"""One file of all of a person's games, with their keys: write it, and merge it into a store."""

import hashlib
from collections import Counter
from collections.abc import Mapping
from typing import Any, Literal, Protocol

from pydantic import BaseModel, ConfigDict, Field

from tablee.browser.errors import reason
from tablee.engine.errors import reason_of
from tablee.engine.validation import read_json, validated
from tablee.tables.entries import read_entry, read_setup
from tablee.tables.table import Table
from tablee.tables.tokens import TABLE_ID

FORMAT = "tablee-saved-games"
VERSION = 1

Outcome = Literal["added", "extended", "kept", "copied"]
"""The game was new; the file's was longer; the store's was as long or longer; they had diverged."""


class Keys(BaseModel):
    """What opens a table's seats. The client may keep more beside them."""

    model_config = ConfigDict(strict=True, extra="allow", defer_build=True)

    tokens: list[str | None] = []
    host: str | None = None


class SavedTable(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True, allow_inf_nan=False, defer_build=True)

    id: str = Field(pattern=f"^{TABLE_ID.pattern}$")
    host: str
    setup: str
    entries: list[str]
    keys: Keys
    changed: float
    """In milliseconds since 1970."""


class SavedGames(BaseModel):
    model_config = ConfigDict(strict=True, defer_build=True)

    format: str = FORMAT
    version: int = VERSION
    tables: list[SavedTable]


class Store(Protocol):
    async def ids(self) -> list[str]: ...

    async def saved(self, table: str) -> SavedTable | None: ...

    async def restore(self, table: SavedTable, after: int | None) -> bool:
        """Add the entries past `after`, or with None the whole table. False if it lost a race."""

    async def add_keys(self, table: str, keys: Mapping[str, Any]) -> None: ...


async def save(store: Store) -> bytes:
    tables = [await store.saved(id) for id in await store.ids()]
    return SavedGames(tables=[table for table in tables if table]).model_dump_json().encode()


async def restore(store: Store, content: bytes) -> dict[str, int]:
    """How many games had each outcome. A game that does not replay is counted as `skipped`."""
    tables = _read(content).tables
    counts = Counter(dict.fromkeys(("added", "extended", "kept", "copied", "skipped"), 0))
    stored = [table for id in await store.ids() if (table := await store.saved(id))]
    for table in tables:
        # A copy that was made on another device may be a game that is here under its first id.
        twins = (it.id for it in stored if it.host == table.host and _fork(it, table) is None)
        id = min(twins, key=table.id.__ne__, default=table.id)
        counts[await _merge(store, table.model_copy(update={"id": id}))] += 1
    if tables and counts["skipped"] == len(tables):
        raise ValueError(reason("no_game_replays"))
    return dict(counts)


def _read(content: bytes) -> SavedGames:
    try:
        data = read_json(content, "")
    except ValueError:
        ours = FORMAT.encode() in content[:100]
        raise ValueError(reason("cut_saved_games" if ours else "not_saved_games")) from None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        is_record = isinstance(data, dict) and "events" in data
        raise ValueError(reason("a_record" if is_record else "not_saved_games"))
    if data.get("version") != VERSION:
        raise ValueError(reason("newer_saved_games"))
    try:
        return validated(SavedGames, data)
    except ValueError as fault:
        raise ValueError(reason("damaged_saved_games", reason=reason_of(fault))) from None


async def _merge(store: Store, table: SavedTable) -> Outcome | Literal["skipped"]:
    copied = False
    while True:
        ours = await store.saved(table.id)
        if ours and (fork := _fork(ours, table)) is not None:
            # The copy's id comes from where the games part, so a second restore finds it again.
            id = hashlib.sha256(f"{table.id} {fork}".encode()).hexdigest()[: len(table.id)]
            table, copied = table.model_copy(update={"id": id}), True
            continue
        outcome: Outcome = "kept"
        if ours is None or len(ours.entries) < len(table.entries):
            if not _replays(table):
                return "skipped"
            if not await store.restore(table, len(ours.entries) if ours else None):
                continue
            outcome = "extended" if ours else "copied" if copied else "added"
        known = dict(ours.keys) if ours else {}
        if missing := {name: key for name, key in table.keys if key and not known.get(name)}:
            await store.add_keys(table.id, missing)
        return outcome


def _fork(ours: SavedTable, theirs: SavedTable) -> str | None:
    """Where `theirs` first differs. None if one game is the start of the other."""
    lines = ([table.host, table.setup, *table.entries] for table in (ours, theirs))
    for number, (our_line, their_line) in enumerate(zip(*lines, strict=False)):
        if our_line != their_line:
            return f"{number} {their_line}"
    return None


def _replays(saved: SavedTable) -> bool:
    try:
        table = Table(saved.id, saved.host, read_setup(saved.setup))
        for text in saved.entries:
            table.apply(table.replayed(read_entry(text)))
    except Exception:
        return False
    return True
