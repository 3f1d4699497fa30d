"""`tablee replay`: check a record, and tell its game."""

from pathlib import Path
from typing import Annotated

import typer

from tablee.cli.output import AsJson, print_json
from tablee.engine.errors import listed, quoted
from tablee.engine.presenter import Reader
from tablee.engine.record import Record
from tablee.engine.translation import LANGUAGES


def replay(
    file: Annotated[Path, typer.Argument(help="A record, from the table or from --save.")],
    seat: Annotated[int | None, typer.Option(help="Tell it as this seat saw it.")] = None,
    lang: Annotated[str, typer.Option(help="en or fr.")] = "en",
    as_json: AsJson = False,
) -> None:
    """Play a record again, and tell the game in plain words."""
    if lang not in LANGUAGES:
        raise ValueError(f"unknown language {quoted(lang)}; valid: {listed(LANGUAGES)}")
    record = Record.read(file)
    game = record.load_game()
    state = game.start()
    if seat is not None:
        state.check_seat(seat)
    presenter = game.presenter(Reader(seat, lang, tuple(record.players)))
    lines = [
        line for events in record.playback(state) for line in presenter.lines(events) if line.text
    ]
    if as_json:
        print_json(
            {
                "game": game.name,
                "options": game.settings(),
                "steps": len(record.events),
                "result": state.result,
                "position": str(state),
                "log": [line.text for line in lines],
            }
        )
        return
    scene = presenter.scene(state.view(seat))
    told = ["\n" * line.heading + _printable(line.text) for line in lines]
    last = f"{scene.ending.title}. {scene.ending.text}" if scene.ending else scene.prompt
    print(*told, "", _printable(last.strip()), sep="\n")


def _printable(text: str) -> str:
    """A player's name comes from a file, and must not drive the terminal."""
    return "".join(" " if ord(char) < 32 or 127 <= ord(char) < 160 else char for char in text)
