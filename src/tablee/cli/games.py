"""`tablee games`: what is installed."""

import json
from collections.abc import Mapping
from typing import Annotated, Any

import typer

from tablee.bots.roster import roster
from tablee.cli.output import AsJson, print_json, show
from tablee.engine.catalogue import find, installed
from tablee.engine.game import Game
from tablee.engine.translation import words_of


def games(
    game: Annotated[str | None, typer.Argument(help="Show this game's options and bots.")] = None,
    as_json: AsJson = False,
) -> None:
    """List the games, or one game's options and bots."""
    if game is not None:
        facts = _facts(find(game))
        print_json(facts) if as_json else _show_one(facts)
    elif as_json:
        print_json([_facts(kind) for kind in installed()])
    else:
        _show_all()


def _facts(kind: type[Game[Any]]) -> dict[str, Any]:
    words = words_of(kind.folder(), "en").entries
    schema = kind.options_model.model_json_schema()["properties"]
    return {
        "name": kind.name,
        "title": words.get("title", kind.name),
        "tagline": words.get("tagline", ""),
        "players": list(kind.player_range),
        "bots": list(roster(kind)),
        "options": {
            name: {
                "default": default,
                "values": _values(schema.get(name, {})),
                "help": words.get(f"option.{name}.help", ""),
            }
            for name, default in kind().settings().items()
        },
        "variants": {name: _changes(kind, each.options) for name, each in kind.variants.items()},
        "presets": {name: _changes(kind, options) for name, options in kind.presets.items()},
    }


def _changes(kind: type[Game[Any]], options: Mapping[str, object]) -> dict[str, object]:
    defaults = kind().settings()
    return {name: value for name, value in options.items() if value != defaults[name]}


def _written(value: object) -> str:
    return json.dumps(value, separators=(",", ":")).replace('"', "")


def _values(schema: dict[str, Any]) -> str:
    """What an option takes, from its JSON schema."""
    if "choices" in schema:
        return f"{', '.join(schema['choices'])} or @FILE.json"
    if "anyOf" in schema:
        return " or ".join(_values(each) for each in schema["anyOf"] if each.get("type") != "null")
    if "enum" in schema or "const" in schema:
        return ", ".join(map(str, schema.get("enum") or [schema["const"]]))
    if "minimum" in schema and "maximum" in schema:
        return f"{schema['minimum']} to {schema['maximum']}"
    if schema.get("type") == "array":
        items = schema.get("prefixItems") or [schema.get("items", {})]
        kinds = dict.fromkeys(map(_values, items))
        count = len(items) if len(items) > 1 else "a list"
        return f"{count} of ({'; '.join(kinds)})"
    plain = {"boolean": "true, false", "integer": "a whole number", "string": "text"}
    return plain.get(schema.get("type", ""), "@FILE.json")


def _show_all() -> None:
    from rich.table import Column, Table

    table = Table(Column("Game", no_wrap=True), "Players", "About", box=None, pad_edge=False)
    for kind in installed():
        words = words_of(kind.folder(), "en").entries
        low, high = kind.player_range
        about = f"{words.get('title', kind.name)} — {words.get('tagline', '')}"
        table.add_row(kind.name, f"{low}" if low == high else f"{low} to {high}", about)
    show(table, "\n`tablee games GAME` lists a game's options and bots.")


def _show_one(facts: dict[str, Any]) -> None:
    from rich.table import Column, Table

    heads = ("Option", "Default", "Values", "Meaning")
    table = Table(*(Column(head, overflow="fold") for head in heads), box=None, pad_edge=False)
    for name, option in facts["options"].items():
        default = _written(option["default"])
        table.add_row(
            name, default if len(default) <= 40 else "built in", option["values"], option["help"]
        )
    show(f"{facts['title']} — {facts['tagline']}\nBots: {', '.join(facts['bots'])}\n", table)
    for kind in ("variant", "preset"):
        for name, options in facts[f"{kind}s"].items():
            flags = " ".join(f"--set {key}={_written(value)}" for key, value in options.items())
            show(f"The {kind} {name}: {flags or 'the defaults'}")
