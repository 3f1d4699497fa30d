"""What happened in a step, and who may see it. The log, animation and undo read these."""

# Compiled with mypyc.

from typing import Any


class Event:
    """`data` is plain JSON. `audience` is None when all may see it, else the seats that may,
    with None among them for spectators. `reveals` says that a secret came out, so the step
    cannot be undone.
    """

    def __init__(
        self,
        kind: str,
        data: dict[str, Any],
        audience: tuple[int | None, ...] | None = None,
        reveals: bool = False,
    ) -> None:
        self.kind = kind
        self.data = data
        self.audience = audience
        self.reveals = reveals

    def visible_to(self, seat: int | None) -> bool:
        return self.audience is None or seat in self.audience

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and self._fields() == other._fields()

    def __reduce__(self) -> tuple[Any, ...]:
        return (Event, self._fields())

    def __repr__(self) -> str:
        audience = "" if self.audience is None else f", audience={self.audience}"
        reveals = ", reveals=True" if self.reveals else ""
        return f"Event({self.kind!r}, {self.data!r}{audience}{reveals})"

    def _fields(self) -> tuple[Any, ...]:
        return (self.kind, self.data, self.audience, self.reveals)
