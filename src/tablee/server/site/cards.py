"""What the home page and the new-table form need to know of a game."""

import logging
from collections.abc import Mapping, Sequence
from typing import Any

from tablee.bots.roster import roster
from tablee.coach.hint import analyst_of
from tablee.coach.lesson import lesson_of
from tablee.engine.catalogue import find, installed, load_for_seats, once_a_game
from tablee.engine.errors import reason_of
from tablee.engine.game import Game
from tablee.engine.presenter import Presenter, Reader
from tablee.engine.printout import Printout
from tablee.engine.translation import languages_of, words_of

_FORM_WORDS = ("option.", "choice.", "preset.")

log = logging.getLogger(__name__)


def shelf(lang: str) -> list[dict[str, Any]]:
    """Every game's card. A broken plug-in is left out, and the home page still opens."""
    found = []
    for kind in installed():
        try:
            found.append(card(kind, lang))
        except Exception:
            log.exception("The game %s is left off the home page", kind.name)
    return found


@once_a_game
def card(kind: type[Game[Any]], lang: str) -> dict[str, Any]:
    words = words_of(kind.folder(), lang)

    def told(key: str, otherwise: str = "") -> str:
        return words(key) if key in words else otherwise

    usual = kind()
    return {
        "name": kind.name,
        "title": told("title", kind.name),
        "tagline": told("tagline"),
        "object": told("object"),
        "languages": languages_of(kind.folder()),
        "credits": told("credits"),
        "minutes": told("minutes"),
        "example": kind.shelf >= 100,
        "player_range": kind.player_range,
        "players": usual.players,
        "bots": [
            {"id": bot, "name": told(f"bot.{bot}.name", bot), "help": told(f"bot.{bot}.help")}
            for bot in roster(kind)
        ],
        "schema": kind.options_model.model_json_schema(),
        "defaults": usual.settings(),
        "presets": kind.presets,
        "words": {key: text for key, text in words.entries.items() if key.startswith(_FORM_WORDS)},
        "lesson": lesson_of(kind) is not None,
        "workshop": kind.workshop() is not None,
        "setup": static_url(kind, "setup.js"),
    }


@once_a_game
def is_reviewed(kind: type[Game[Any]]) -> bool:
    return analyst_of(kind()).scored


def static_url(kind: type[Game[Any]], file: str) -> str | None:
    """Where a file of the game's `static/` folder is served, if it has one."""
    return (
        f"/games/{kind.name}/static/{file}" if (kind.folder() / "static" / file).exists() else None
    )


def usual_presenter(kind: type[Game[Any]], lang: str) -> Presenter[Any]:
    game = kind()
    return game.presenter(Reader.of(game, lang=lang))


@once_a_game
def printouts(kind: type[Game[Any]], lang: str) -> Sequence[Printout]:
    return usual_presenter(kind, lang).printouts()


@once_a_game
def cover(kind: type[Game[Any]], lang: str) -> str:
    return usual_presenter(kind, lang).cover()


def seatings(name: str, options: Mapping[str, object], lang: str) -> list[dict[str, Any]]:
    """For each number of players that these options allow, what the seats are."""
    kind = find(name)
    low, high = kind.player_range
    found, faults = [], []
    for count in range(low, high + 1):
        try:
            found.append(_seating(load_for_seats(name, options, count), lang))
        except ValueError as fault:
            faults.append((abs(count - kind().players), reason_of(fault)))
    if not found:
        raise ValueError(min(faults)[1])
    return found


def _seating(game: Game[Any], lang: str) -> dict[str, Any]:
    presenter = game.presenter(Reader.of(game, lang=lang))
    seats = [
        {"role": presenter.role(seat), "colour": presenter.colour(seat)}
        for seat in range(game.players)
    ]
    return {"seats": seats, "master": game.master}
