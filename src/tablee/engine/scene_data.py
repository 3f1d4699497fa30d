"""Turn the dataclasses of a scene into JSON data, without the fields that have their default."""

# Compiled with mypyc.

from typing import Any

from tablee.engine.markup import Markup
from tablee.engine.text import clean_text


def as_data(value: Any) -> Any:
    if value is None or isinstance(value, int):
        return value
    if isinstance(value, str):
        return str(value) if isinstance(value, Markup) else clean_text(str(value))
    if isinstance(value, float):
        return round(value, 2)
    declared = getattr(value, "__dataclass_fields__", None)
    if declared is None:
        return [as_data(item) for item in value]
    return {
        name: as_data(item) for name, item in vars(value).items() if item != declared[name].default
    }
