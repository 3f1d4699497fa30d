"""A table's log, as one reader sees it."""

from typing import Any

from tablee.engine.presenter import Presenter
from tablee.engine.translation import Words, words_of
from tablee.engine.wire import Json, line_json
from tablee.server.refusals import SERVER
from tablee.server.tables.entries import Entry
from tablee.server.tables.history import Page
from tablee.server.tables.table import Table

LINES = 100
LONGEST_CATCH_UP = 1000
"""A reader who has missed more entries than this starts afresh."""
ANIMATED_ENTRIES = 50


def table_words(lang: str) -> Words:
    return words_of(SERVER, lang)


def log_json(
    table: Table, presenter: Presenter[Any], since: int | None, before: int | None
) -> Json:
    viewer = presenter.reader.seat
    pages = table.pages[viewer]
    if since is None or before is not None:
        end = len(pages) if before is None else min(max(before - 1, 0), len(pages))
        return _last_lines(presenter, pages, end) | {"reset": False}
    if not max(table.last_undo[viewer], len(pages) - LONGEST_CATCH_UP) <= since <= len(pages):
        return _last_lines(presenter, pages, len(pages)) | {"reset": True}
    # A move's answer and its push ask for the same lines.
    asked, newer = table.newer_lines.get(presenter, (None, {}))
    if asked != since:
        newer = _newer_lines(presenter, pages, since)
        table.newer_lines[presenter] = (since, newer)
    return newer


def _newer_lines(presenter: Presenter[Any], pages: list[Page], since: int) -> Json:
    lines = [
        line | {"version": version}
        for version, page in enumerate(pages[since:], since + 1)
        for line in (told if version > len(pages) - ANIMATED_ENTRIES else _still)(presenter, page)
    ]
    more = any(_still(presenter, pages[index]) for index in range(since))
    return {"log": lines, "more": more, "reset": False}


def told(presenter: Presenter[Any], page: Page) -> list[Json]:
    """A page's lines, with their animation."""
    lines = [line_json(line) for line in presenter.lines(page.events)]
    return _own_lines(presenter, page.entry) + lines


def _still(presenter: Presenter[Any], page: Page) -> list[Json]:
    """Without animation, which is too large to keep."""
    if page.undone:
        return []
    if presenter not in page.told:
        lines = [line_json(line, cues=False) for line in presenter.lines(page.events) if line.text]
        page.told[presenter] = _own_lines(presenter, page.entry) + lines
    return page.told[presenter]


def _last_lines(presenter: Presenter[Any], pages: list[Page], end: int) -> Json:
    """An entry's lines are never split, since `before` could not ask for the rest."""
    lines: list[Json] = []
    for version in range(end, 0, -1):
        older = _still(presenter, pages[version - 1])
        if lines and older and len(lines) + len(older) > LINES:
            return {"log": lines, "more": True}
        lines[:0] = [line | {"version": version} for line in older]
    return {"log": lines, "more": False}


def _own_lines(presenter: Presenter[Any], entry: Entry) -> list[Json]:
    """What the table says, beside what the game does."""
    if entry.seat is None or entry.kind in {"move", "command"}:
        return []
    if entry.kind == "chat":
        whisper = {} if entry.other is None else {"to": entry.other}
        return [{"text": entry.text, "seat": entry.seat, "chat": True, **whisper}]
    key = "rewind" if entry.rewound else entry.kind
    name = entry.text if entry.kind == "join" else presenter.name(entry.seat)
    text = table_words(presenter.reader.lang)(
        f"log.{key}" if name else "log.join_unnamed",
        name=name,
        role=presenter.role(entry.seat),
        other=None if entry.other is None else presenter.name(entry.other),
    )
    return [{"text": text, "seat": entry.seat}]
