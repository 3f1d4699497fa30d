"""How a command answers: a table for a person, or one JSON value for a program."""

import json
from pathlib import Path
from typing import Annotated

import typer

from tablee.engine.errors import listed, quoted
from tablee.engine.text import clean_text
from tablee.engine.translation import LANGUAGES

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value.")]
Language = Annotated[
    str, typer.Option("--lang", help="en, fr or nl. A game with no Dutch uses English.")
]
GameName = Annotated[str, typer.Argument(metavar="GAME", help="A name from `tablee games`.")]


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2, allow_nan=False))


def show(*parts: object) -> None:
    """Users' text stays text: Rich reads no markup in it."""
    from rich.console import Console

    console = Console(markup=False, highlight=False, emoji=False)
    for part in parts:
        is_text = isinstance(part, str)
        console.print(clean_text(str(part)) if is_text else part, soft_wrap=is_text)


def check_writable(path: Path) -> None:
    """Before the work whose result it is to hold."""
    existed = path.exists()
    try:
        path.open("ab").close()
    except OSError as fault:
        raise ValueError(f"cannot write {path}: {fault.strerror}") from None
    if not existed:
        path.resolve().unlink()


def known_language(lang: str) -> str:
    code = lang.strip().lower()
    if code not in LANGUAGES:
        raise ValueError(f"unknown language {quoted(lang)}; valid: {listed(LANGUAGES)}")
    return code


def printable(text: str) -> str:
    """One clean line. Text that comes from a file must not control the terminal."""
    return clean_text(text).replace("\n", " ").replace("\t", " ")
