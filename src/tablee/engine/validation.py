"""Read JSON and pydantic models from users, and turn a failure into one clear line."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from tablee.engine.errors import listed, quoted

M = TypeVar("M", bound=BaseModel)

LARGEST_FILE = 32 * 2**20

_TOO_LOW_OR_HIGH = {"greater_than_equal", "less_than_equal"}


def read_file(path: Path, what: str) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
    except OSError as fault:
        raise ValueError(f"cannot read {path}: {fault.strerror}") from None
    if len(content) > LARGEST_FILE:
        raise ValueError(f"{path} is over {LARGEST_FILE // 2**20} MB, the limit for {what}")
    return content


def read_json(content: str | bytes, what: str) -> Any:
    """JSON as people save it: UTF-8, 16 or 32, with or without a byte order mark."""
    try:
        return json.loads(content.lstrip("\ufeff") if isinstance(content, str) else content)
    except json.JSONDecodeError as fault:
        place = f"line {fault.lineno}, column {fault.colno}"
        raise ValueError(f"{what} is not JSON: {fault.msg} ({place})") from None
    except UnicodeDecodeError:
        raise ValueError(f"{what} is not UTF-8 text: save it as UTF-8") from None
    except RecursionError:
        raise ValueError(f"{what} is nested too deeply") from None
    except ValueError:
        raise ValueError(f"{what} holds a number that is too long") from None


def validated(model: type[M], data: object, field: str = "field") -> M:
    """`data` as a model. `field` is what an error calls its keys: an option, a field."""
    try:
        return model.model_validate(data)
    except ValidationError as failure:
        raise ValueError(_explain(model, failure.errors(include_url=False), field)) from None


def _explain(model: type[BaseModel], errors: list[ErrorDetails], field: str) -> str:
    # Each branch of a union reports; the one that got furthest is the one that was meant.
    same_field = [error for error in errors if error["loc"][:1] == errors[0]["loc"][:1]]
    error = max(same_field, key=lambda each: len(each["loc"])) if errors[0]["loc"] else errors[0]
    place = _place(error["loc"])
    if error["type"] == "extra_forbidden":
        valid = f"; valid: {listed(model.model_fields)}" if len(error["loc"]) == 1 else ""
        return f"unknown {field} {quoted(place)}{valid}"
    if error["type"] == "missing":
        return f"{place} is missing"
    if error["type"] == "value_error":
        reason = error["msg"].removeprefix("Value error, ")
        return reason if not place or reason.startswith(place) else f"{place}: {reason}"
    return f"{place or 'the value'} {_demand(model, error)}, not {quoted(error['input'])}"


def _place(location: tuple[int | str, ...]) -> str:
    """A field's path, without the names that pydantic gives to a union's branches."""
    parts = [str(part) for part in location]
    kept = [part for part in parts[1:] if "[" not in part and "constrained-" not in part]
    return ".".join(part if part.isprintable() else quoted(part) for part in parts[:1] + kept)[:200]


def _demand(model: type[BaseModel], error: ErrorDetails) -> str:
    if error["type"] in _TOO_LOW_OR_HIGH and len(error["loc"]) == 1:
        bounds = _bounds(model, str(error["loc"][0]))
        if len(bounds) == 2:
            return f"must be from {bounds['ge']} to {bounds['le']}"
    if error["type"] in {"model_type", "dict_type", "model_attributes_type"}:
        return "must be an object with named fields"
    if error["type"].startswith("int_"):
        return "must be a whole number"
    if error["type"].startswith("bool_"):
        return "must be true or false"
    subject, should, rest = error["msg"].partition("should ")
    if not should:
        return f"is wrong ({subject})"
    for ours, theirs in (("at least", "greater"), ("at most", "less")):
        rest = rest.replace(f"{theirs} than or equal to", ours)
    return f"must {rest.split(' after validation')[0]}"


def _bounds(model: type[BaseModel], name: str) -> Mapping[str, object]:
    limits = model.model_fields[name].metadata if name in model.model_fields else []
    return {
        key: getattr(each, key) for each in limits for key in ("ge", "le") if hasattr(each, key)
    }
