"""`tablee odds`: a game's exact calculation, with a flag for each field of its query."""

import inspect
from collections.abc import Mapping
from typing import Annotated, Any, get_origin

import typer
from pydantic.fields import FieldInfo

from tablee.cli import HELP_FLAGS
from tablee.cli.output import AsJson, print_json
from tablee.cli.values import read_value
from tablee.engine.catalogue import find, installed
from tablee.engine.errors import listed
from tablee.engine.game import Odds
from tablee.engine.validation import validated

SETTINGS = {
    "add_help_option": False,
    "context_settings": {"allow_extra_args": True, "ignore_unknown_options": True},
}


def odds(context: typer.Context) -> None:
    """Work out exact odds. `tablee odds GAME --help` lists a game's questions."""
    leading = [each for each in context.args[:1] if each == "--json"]
    name, *flags = context.args[len(leading) :] or [""]
    if not name or name.startswith("-"):
        usage = f"tablee odds GAME [FLAGS], where GAME is one of: {_games_with_odds()}"
        if name not in {"--help", "-h"}:
            raise ValueError(f"the game is missing: {usage}")
        print(f"Usage: {usage}\n\n{odds.__doc__}")
        return
    kind = find(name)
    calculation = kind.odds()
    if calculation is None:
        raise ValueError(f"{kind.name} has no odds; these do: {_games_with_odds()}")
    app = _application(calculation)
    app([*leading, *flags], prog_name=f"tablee odds {kind.name}", standalone_mode=False)


def _games_with_odds() -> str:
    return listed(kind.name for kind in installed() if kind.odds() is not None)


def _application(calculation: Odds) -> typer.Typer:
    fields = calculation.query.model_fields

    def answer(as_json: bool, **flags: str | bool | None) -> None:
        given = {
            name: _read(fields[name], text) for name, text in flags.items() if text is not None
        }
        figures = calculation.answer(validated(calculation.query, given, "flag"))
        print_json(dict(figures)) if as_json else _show(figures)

    keyword = inspect.Parameter.KEYWORD_ONLY
    parameters = [
        inspect.Parameter(name, keyword, default=None, annotation=_flag(field))
        for name, field in fields.items()
    ]
    parameters.append(inspect.Parameter("as_json", keyword, default=False, annotation=AsJson))
    answer.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    answer.__annotations__ = {each.name: each.annotation for each in parameters}
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    app.command(help=calculation.query.__doc__ or "", context_settings=HELP_FLAGS)(answer)
    return app


def _flag(field: FieldInfo) -> Any:
    """The query's model does the checking, so every flag but a switch is taken as text."""
    default = field.get_default(call_default_factory=True)
    shown = ",".join(map(str, default)) if isinstance(default, tuple | list) else str(default)
    usual = "" if default in (None, ()) else f"Default: {shown}."
    note = "Required." if field.is_required() else usual
    option = typer.Option(help=f"{field.description or ''} {note}".strip(), metavar="VALUE")
    if field.annotation is bool:
        return Annotated[bool | None, option]
    return Annotated[str | None, option]


def _read(field: FieldInfo, text: str | bool) -> object:
    value = read_value(text.lower()) if isinstance(text, str) else text
    is_list = get_origin(field.annotation) in {tuple, list}
    return [value] if is_list and not isinstance(value, list) else value


def _show(figures: Mapping[str, object], indent: str = "") -> None:
    width = max((len(str(name)) for name in figures), default=0)
    for name, value in figures.items():
        if isinstance(value, Mapping):
            print(f"{indent}{name}")
            _show(value, indent + "  ")
        else:
            shown = f"{value:.6g}" if isinstance(value, float) else "-" if value is None else value
            print(f"{indent}{name!s:<{width}}  {shown}")
