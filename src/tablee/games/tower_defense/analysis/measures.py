"""Figures about one finished game, for the lab's report."""

from collections.abc import Iterator, Sequence
from typing import Any

from tablee.engine.analysis import HOW_IT_ENDED, Measure
from tablee.engine.event import Event
from tablee.engine.state import State

_ASSAULT_ENDINGS = ("the last castles fall together", "one castle stands", "several castles hold")


def measures(events: Sequence[Event], end: State) -> Iterator[Measure]:
    view = end.view(None)
    yield Measure(HOW_IT_ENDED, _ending(events, view))
    for board in view["boards"]:
        yield Measure("Length in turns", board["turn"])
        yield Measure("The garrison at the end", "".join(map(str, board["garrison"])))
        if board["phase"] == "held":
            yield Measure("Points left in a castle that holds", board["castle"])
    for event in events:
        data = event.data
        if event.kind == "kill":
            yield Measure("The square on which soldiers die", data["square"])
        if event.kind == "enter":
            yield Measure("The value of the soldiers that enter", data["value"])
        if event.kind == "defence":
            yield Measure("Castle points, by turn", data["after"]["turn"], data["after"]["castle"])
        if event.kind in ("stop", "success", "failure"):
            garrison = "".join(map(str, data["after"]["garrison"]))
            yield Measure("Damage in a turn, by garrison", garrison, data["after"]["total"])
        for value in _arrivals(event):
            yield Measure("The value of the soldiers that reach the castle", value)


def _arrivals(event: Event) -> Sequence[int]:
    if event.kind == "march":
        return list(event.data["arrived"])
    return event.data["values"] if event.kind == "advance" and event.data["damage"] else ()


def _ending(events: Sequence[Event], end: dict[str, Any]) -> str:
    if end["resigned"] is not None:
        return "resignation"
    standing = sum(board["phase"] != "razed" for board in end["boards"])
    if len(end["boards"]) > 1:
        return _ASSAULT_ENDINGS[min(standing, 2)]
    if not standing:
        return "the castle is razed"
    killed = len(events) > 1 and events[-2].kind in ("kill", "swap")
    return "the last soldier is killed" if killed else "the soldiers run out"
