"""Clean users' text, so that it is harmless in a page, a terminal, a file and a database."""

import re
import unicodedata
from typing import Any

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

# `re` knows no Unicode categories, so stacks are found in a copy of the text that has "m" for a
# mark, "i" for an invisible character and "." for the rest. Marks pile up across invisible ones.
_KINDS = {"Mn": "m", "Me": "m", "Cf": "i"}
_TALL_STACK = re.compile(f"(?:mi*+){{{MAX_MARKS}}}(?P<excess>m[mi]*)")


def clean_text(text: str) -> str:
    """The text without the characters of `NOT_TEXT`, and with at most `MAX_MARKS` on a letter."""
    text = NOT_TEXT.sub("", text)
    return text if text.isascii() else _cap_marks(text)


def clean_json(data: Any) -> Any:
    """A copy of JSON data in which every string and every key is cleaned."""
    if isinstance(data, str):
        return clean_text(data)
    if isinstance(data, dict):
        return {clean_json(key): clean_json(value) for key, value in data.items()}
    if isinstance(data, list):
        return [clean_json(item) for item in data]
    if isinstance(data, tuple):
        return tuple(clean_json(item) for item in data)
    return data


def _cap_marks(text: str) -> str:
    kinds = {ord(each): _KINDS.get(unicodedata.category(each), ".") for each in set(text)}
    if "m" not in kinds.values():
        return text
    kept, start = [], 0
    for stack in _TALL_STACK.finditer(text.translate(kinds)):
        kept.append(text[start : stack.start("excess")])
        start = stack.end()
    return "".join(kept) + text[start:]
