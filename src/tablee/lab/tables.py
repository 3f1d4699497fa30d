"""A result as tables that read well in a terminal and in a notebook."""

from collections.abc import Sequence
from dataclasses import dataclass

from tablee.engine.markup import Markup, el, join


@dataclass(frozen=True)
class Table:
    heads: Sequence[str]
    rows: Sequence[Sequence[str]]

    def text(self) -> str:
        lines = [self.heads, *self.rows]
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        return "\n".join(
            "   ".join([line[0].ljust(widths[0]), *map(str.rjust, line[1:], widths[1:])]).rstrip()
            for line in lines
        )

    def html(self) -> Markup:
        head = el("thead", el("tr", (el("th", cell, scope="col") for cell in self.heads)))
        rows = (el("tr", (el("td", cell) for cell in row)) for row in self.rows)
        return el("table", head, el("tbody", rows))


class Tabulated:
    """A base class that renders `parts` as text for a terminal and as HTML for a notebook."""

    def parts(self) -> list[str | Table]:
        raise NotImplementedError

    def __repr__(self) -> str:
        return "\n\n".join(part if isinstance(part, str) else part.text() for part in self.parts())

    def _repr_html_(self) -> str:
        parts = self.parts()
        return str(join(el("p", part) if isinstance(part, str) else part.html() for part in parts))
