"""Make each push to one subscriber hold only what that subscriber does not have yet."""

# Compiled with mypyc.

from collections.abc import Iterator, Set
from typing import Any

from tablee.engine.wire import Json
from tablee.tables.frames import frame, layer_keys, without_layers
from tablee.tables.requests import Caller, FrameQuery
from tablee.tables.table import Table

Place = tuple[str | int, ...]


class Pushes:
    def __init__(self, caller: Caller, as_changes: bool) -> None:
        self._caller = caller
        self._as_changes = as_changes
        self._shown: tuple[int, Set[int]] | None = None
        self._view: Json | None = None
        self._layers: set[str] = set()

    def next(self, table: Table, connected: Set[int]) -> Json | None:
        """None when the viewer has nothing to learn: even an empty push would tell of a secret."""
        caller = self._caller
        viewer = table.viewer_of(caller.token)
        version = table.version(viewer)
        if self._shown == (version, connected):
            return None
        body = frame(table, caller, connected).copy()
        self._shown = (version, connected)
        query = FrameQuery(caller.query.lang, version, None, caller.query.shared)
        self._caller = Caller(caller.token, query, caller.quota, caller.owns_storage)
        had, self._view = self._view, body["view"]
        if self._as_changes and had is not None:
            body["changes"] = list(changes(had, body.pop("view")))
        known, self._layers = self._layers, layer_keys(body["scene"])
        return body | {"scene": without_layers(body["scene"], known)}


def changes(old: Any, new: Any, place: Place = ()) -> Iterator[tuple[Place, Any]]:
    """The values to put in `old`, each at its place, to make it `new`."""
    if type(old) is type(new) is dict and old.keys() == new.keys():
        for key, item in new.items():
            if item != old[key]:
                yield from changes(old[key], item, (*place, key))
    elif (
        type(old) is type(new) is list and len(old) == len(new) > 0 and type(new[0]) in (dict, list)
    ):
        for index, item in enumerate(new):
            if item != old[index]:
                yield from changes(old[index], item, (*place, index))
    elif old != new:
        yield place, new
