"""What the pages need to know of each game: its card, its files and its seats."""

import logging
from collections.abc import Mapping, Sequence
from typing import Any

from tablee.bots.roster import LEVELS, roster
from tablee.coach.hint import analyst_of
from tablee.coach.lesson import FIRST, in_language, lessons_of
from tablee.engine.catalogue import find, installed, load_for_seats, once_a_game
from tablee.engine.documents import LONGEST_PICTURE, TILE, Workshop
from tablee.engine.errors import quoted, reason_of
from tablee.engine.game import Game
from tablee.engine.presenter import Presenter, Reader
from tablee.engine.printout import Printout
from tablee.engine.translation import languages_of, words_of
from tablee.engine.variants import levels_of, variants_in_play
from tablee.tables.errors import NotFound, reason
from tablee.tables.limits import Limits

_FORM_WORDS = ("option.", "choice.", "preset.")
_TABLE_NEEDS = ("title", "object", "lessons", "languages", "art", "opponents")

log = logging.getLogger(__name__)


def find_game(name: str) -> type[Game[Any]]:
    """The game that an address names."""
    try:
        return find(name)
    except ValueError as fault:
        raise NotFound(reason_of(fault)) from None


def find_workshop(game: str) -> Workshop:
    kind = find_game(game)
    workshop = kind.workshop() if kind.name == game else None
    if workshop is None:
        raise NotFound(reason("no_workshop", game=quoted(game)))
    return workshop


def supplies(game: str, lang: str, limits: Limits) -> dict[str, Any]:
    """The limits on a workshop's files, and what its editors start from."""
    workshop = find_workshop(game)
    files = {
        "tile": TILE,
        "longest_picture": LONGEST_PICTURE,
        "upload_bytes": limits.upload_bytes,
        "workshop_bytes": limits.workshop_bytes,
        "imports": list(workshop.importers),
    }
    return {"files": files, **workshop.supplies(lang)}


def table_files(name: str, lang: str) -> dict[str, Any]:
    """What the table's page loads for a game."""
    kind = find_game(name)
    return {
        **{key: card(kind, lang)[key] for key in _TABLE_NEEDS},
        "reviewed": is_reviewed(kind),
        "styles": static_url(kind, "board.css"),
        "modules": [static_url(kind, module) for module in kind.modules],
    }


def all_cards(lang: str) -> list[dict[str, Any]]:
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

    def text(key: str, otherwise: str = "") -> str:
        return words(key) if key in words else otherwise

    default = kind()
    return {
        "name": kind.name,
        "title": text("title", kind.name),
        "tagline": text("tagline"),
        "purpose": text("purpose"),
        "object": text("object"),
        "languages": languages_of(kind.folder()),
        "credits": text("credits"),
        "minutes": text("minutes"),
        "example": kind.shelf >= 100,
        "player_range": kind.player_range,
        "players": default.players,
        "bots": [
            {"id": bot, "name": text(f"bot.{bot}.name", bot), "help": text(f"bot.{bot}.help")}
            for bot in roster(kind)
        ],
        "opponents": _opponents(kind, lang),
        "schema": kind.options_model.model_json_schema(),
        "defaults": default.settings(),
        "presets": kind.presets,
        "variants": [
            {
                "id": name,
                "label": text(f"variant.{name}.label", name),
                "help": text(f"variant.{name}.help"),
                "options": variant.options,
                "art": variant.art,
                "emblem": static_url(kind, f"emblems/variant.{name}.svg"),
                "levels": variant.levels,
                "score": words.entries.get(f"variant.{name}.score"),
            }
            for name, variant in kind.variants.items()
        ],
        "words": {key: text for key, text in words.entries.items() if key.startswith(_FORM_WORDS)},
        "lesson": FIRST in lessons_of(kind),
        "lessons": [
            {"id": name, "title": lesson.title and in_language(lesson.title, lang)}
            | _subject(kind, name, lang)
            for name, lesson in lessons_of(kind).items()
        ],
        "art": static_url(kind, "art.svg"),
        "workshop": kind.workshop() is not None,
        "setup": static_url(kind, "setup.js"),
    }


def _opponents(kind: type[Game[Any]], lang: str) -> dict[str, dict[str, str]]:
    """Each bot as `bot.NAME`, and each level of a variant as `OPTION.VALUE`.

    That key also names its words and its emblem. A game that has neither gets the plain ones.
    """
    entries = words_of(kind.folder(), lang).entries
    names = {f"bot.{bot}": entries.get(f"bot.{bot}.name", bot) for bot in roster(kind)}
    for option in filter(None, (variant.levels for variant in kind.variants.values())):
        for level in levels_of(kind, option):
            names[f"{option}.{level}"] = entries.get(f"choice.{level}", level)
    plain = {f"bot.{level}": f"/static/emblems/bot.{level}.svg" for level in LEVELS}
    return {
        key: {
            "name": str(name),
            "title": str(entries.get(f"{key}.title", name)),
            "help": str(entries.get(f"{key}.help", "")),
            "emblem": static_url(kind, f"emblems/{key}.svg")
            or plain.get(key, "/static/emblems/bot.svg"),
        }
        for key, name in names.items()
    }


@once_a_game
def is_reviewed(kind: type[Game[Any]]) -> bool:
    return analyst_of(kind()).scored


def static_url(kind: type[Game[Any]], file: str) -> str | None:
    """Where a file of the game's `static/` folder is served, if it has one."""
    return (
        f"/games/{kind.name}/static/{file}" if (kind.folder() / "static" / file).exists() else None
    )


def _subject(kind: type[Game[Any]], lesson: str, lang: str) -> dict[str, str]:
    """A lesson that has a variant's name is titled as a table of it would be."""
    words, key = words_of(kind.folder(), lang), f"variant.{lesson}.label"
    if lesson == FIRST or key not in words:
        return {}
    return {"subject": words("variant_title", title=words("title"), names=words(key))}


def default_presenter(kind: type[Game[Any]], lang: str) -> Presenter[Any]:
    game = kind()
    return game.presenter(Reader.of(game, lang=lang))


@once_a_game
def printouts(kind: type[Game[Any]], lang: str) -> Sequence[Printout]:
    return default_presenter(kind, lang).printouts()


@once_a_game
def cover(kind: type[Game[Any]], lang: str) -> str:
    return default_presenter(kind, lang).cover()


def seatings(name: str, options: Mapping[str, object], lang: str) -> list[dict[str, Any]]:
    """For each number of players that these options allow, what the seats are."""
    kind = find(name)
    low, high = kind.player_range
    usual = kind()
    games, faults = [], {}
    for count in range(low, high + 1):
        try:
            games.append(load_for_seats(name, options, count))
        except ValueError as fault:
            faults[count] = reason_of(fault)
    settled = {*options, *kind.options_for(usual.players)}

    def switches_on_another(count: int) -> bool:
        return not kind.options_for(count).keys() <= settled

    def irrelevance(count: int) -> tuple[bool, bool, int]:
        """A map for three that nobody can win is not refused as "for 3 players, not 4"."""
        blames_the_count = "players" in faults[count].key
        return switches_on_another(count), blames_the_count, abs(count - usual.players)

    if all(switches_on_another(game.players) for game in games):
        raise ValueError(faults[min(faults, key=irrelevance)])
    return [_seating(game, _brought(game, usual, options), lang) for game in games]


def _brought(game: Game[Any], usual: Game[Any], asked: Mapping[str, object]) -> list[str]:
    """The switches that are on without having been asked for."""
    return [
        name
        for name, value in game.options
        if value is True and not asked.get(name, getattr(usual.options, name))
    ]


def _seating(game: Game[Any], brought: list[str], lang: str) -> dict[str, Any]:
    presenter = game.presenter(Reader.of(game, lang=lang))
    seats = [
        {
            "role": presenter.role(seat),
            "colour": presenter.colour(seat),
            "partners": list(game.partners(seat)),
        }
        for seat in range(game.players)
    ]
    variants = variants_in_play(game)[0]
    return {"seats": seats, "master": game.master, "brought": brought, "variants": variants}
