"""Build SVG and HTML. A plain string is always text, and is cleaned and escaped."""

import re
from collections.abc import Iterable
from functools import cache
from html import escape
from typing import Union

from tablee.engine.text import clean_text

SERIF = "'Iowan Old Style',Palatino,'Palatino Linotype',Georgia,'Liberation Serif',serif"
SANS = "system-ui,'Segoe UI',Roboto,'Liberation Sans',sans-serif"

_VOID = frozenset({"br", "hr", "img", "input"})
_PLAIN = re.compile(r"[ !#-%(-;=?-~]*")
"""Printable ASCII with nothing to escape, as nearly every attribute is."""


class Markup(str):
    """A string of markup, which is not escaped again. Never wrap a user's text in it."""

    __slots__ = ()


Child = Union[str, int, None, Iterable["Child"]]  # noqa: UP007
Attribute = str | float | bool | None


def el(tag: str, /, *children: Child, **attributes: Attribute) -> Markup:
    """`el("text", name, x=4, font_size=12, class_="tag")`.

    A child may be a list or a generator; None is left out, as a child or as an attribute.
    The pages' security policy forbids `style`: use presentation attributes and classes.
    """
    opening = tag
    for name, value in attributes.items():
        if value is not None and value is not False:
            opening += f' {_name(name)}="{value if type(value) is int else _value(value)}"'
    if tag in _VOID:
        return Markup(f"<{opening}/>")
    return Markup(f"<{opening}>{_joined(children) if children else ''}</{tag}>")


def join(*children: Child) -> Markup:
    return Markup(_joined(children))


def at(x: float, y: float, /, *children: Child, **attributes: Attribute) -> Markup:
    """A group placed at (x, y). With an `id`, it is animated when a later scene moves it."""
    return el("g", *children, transform=f"translate({_value(x)} {_value(y)})", **attributes)


def art(name: str, /, **attributes: Attribute) -> Markup:
    """The element with this id in the game's `static/art.svg`."""
    return el("use", href=f"#{name}", **attributes)


def label(words: Child, x: float, y: float, size: float, /, **attributes: Attribute) -> Markup:
    """Text, centred on `x` unless `text_anchor` says otherwise, on the baseline `y`."""
    return el("text", words, x=x, y=y, font_size=size, **{"text_anchor": "middle", **attributes})


def points(corners: Iterable[tuple[float, float]]) -> str:
    return " ".join(f"{_value(x)},{_value(y)}" for x, y in corners)


def _joined(children: Iterable[Child]) -> str:
    parts: list[str] = []
    for child in children:
        if isinstance(child, Markup):
            parts.append(child)
        elif isinstance(child, (str, int)):
            parts.append(escape(clean_text(str(child)), quote=False))
        elif child is not None:
            parts.append(_joined(child))
    return "".join(parts)


@cache
def _name(name: str) -> str:
    if name == "style":
        raise ValueError("a scene has no style attribute: use a class or presentation attributes")
    return name.rstrip("_").replace("_", "-")


def _value(value: str | float) -> str:
    if isinstance(value, str):
        return value if _PLAIN.fullmatch(value) else escape(clean_text(value))
    if value is True:
        return "true"
    return f"{value:.2f}".rstrip("0").rstrip(".") if isinstance(value, float) else str(value)
