"""Clean users' text, so that it is harmless in a page, a terminal, a file and a database."""

import re
import unicodedata
from collections.abc import Callable
from typing import Any

from tablee.engine.errors import mistake

_DROPPED = (
    r"\x00-\x08\x0b-\x1f\x7f-\x9f",  # Control codes, except tab and newline.
    r"\u202a-\u202e\u2066-\u2069",  # Bidirectional embeddings, overrides and isolates.
    r"\ud800-\udfff",  # Lone surrogates, which UTF-8 cannot encode.
    r"\ufeff",  # The byte order mark.
    r"\ufdd0-\ufdef",  # Noncharacters: this block, and the last two code points of each plane.
    *(rf"\U{plane:04x}fffe-\U{plane:04x}ffff" for plane in range(17)),
)
NOT_TEXT = re.compile(f"[{''.join(_DROPPED)}]")
"""Matches one character that `clean_text` drops."""

MAX_MARKS = 5
"""Combining marks kept on one letter. Hebrew with vowels and cantillation needs five."""

# Every string of a scene is cleaned, so Latin text and common signs are let through in one scan.
_UNCOMMON = re.compile(r"[^\t\n -~\xa0-\u02ff\u2010-\u2027\u202f-\u205e\u2100-\u2bff]")

# `re` knows no Unicode categories, so stacks are found in a copy of the text that has "m" for a
# mark, "i" for an invisible character and "." for the rest. Marks pile up across invisible ones.
_KINDS = {"Mn": "m", "Me": "m", "Cf": "i"}
_TALL_STACK = re.compile(f"(?:mi*+){{{MAX_MARKS}}}(?P<excess>m[mi]*)")


def clean_text(text: str) -> str:
    """The text without the characters of `NOT_TEXT`, and with at most `MAX_MARKS` on a letter."""
    if _UNCOMMON.search(text) is None:
        return text
    return _cap_marks(NOT_TEXT.sub("", text))


def clean_json(data: Any) -> Any:
    """A copy of JSON data in which every string and every key is cleaned."""
    return map_strings(clean_text, data)


def replace_surrogates(text: str) -> str:
    """The text with "?" for each half of an emoji, so that it can be written as UTF-8."""
    return text.encode(errors="replace").decode()


def map_strings(change: Callable[[str], str], data: Any) -> Any:
    """A copy of JSON data with each string and key changed. ValueError if it is nested too deep."""

    def changed(value: Any) -> Any:
        if isinstance(value, str):
            return change(value)
        if isinstance(value, dict):
            return {changed(key): changed(item) for key, item in value.items()}
        if isinstance(value, list):
            return [changed(item) for item in value]
        return tuple(map(changed, value)) if isinstance(value, tuple) else value

    try:
        return changed(data)
    except RecursionError:
        raise ValueError(mistake("file.too_deep", what=mistake("field.the_value"))) from None


def _cap_marks(text: str) -> str:
    kinds = {ord(each): _KINDS.get(unicodedata.category(each), ".") for each in set(text)}
    if "m" not in kinds.values():
        return text
    kept, start = [], 0
    for stack in _TALL_STACK.finditer(text.translate(kinds)):
        kept.append(text[start : stack.start("excess")])
        start = stack.end()
    return "".join(kept) + text[start:]
