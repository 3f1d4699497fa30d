"""How a command answers: a table for a person, or one JSON value for a program."""

import json
from typing import Annotated

import typer

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value.")]
GameName = Annotated[str, typer.Argument(metavar="GAME", help="A name from `tablee games`.")]


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2, allow_nan=False))


def show(*parts: object) -> None:
    """Users' text stays text: Rich reads no markup in it."""
    from rich.console import Console

    console = Console(markup=False, highlight=False, emoji=False)
    for part in parts:
        console.print(part, soft_wrap=isinstance(part, str))
