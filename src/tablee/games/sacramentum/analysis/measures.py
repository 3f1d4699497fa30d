"""Figures about one finished game, for the lab's report."""

from collections.abc import Iterator, Sequence

from tablee.engine.analysis import HOW_IT_ENDED, Measure
from tablee.engine.event import Event
from tablee.engine.state import NOBODY, State

ENDS = {"fell": "a fall", "died": "a death"}


def measures(events: Sequence[Event], end: State) -> Iterator[Measure]:
    bids = [0, 0]
    for event in events:
        data = event.data
        if event.kind == "bid":
            bids[data["seat"]] += 1
        elif event.kind == "landed":
            yield Measure("How exchanges end", "a riposte" if data["riposte"] else "a blow")
        elif event.kind == "parried" and data["riposte"]:
            yield Measure("How exchanges end", "two parries")
        elif event.kind in ("retreated", "fell"):
            yield Measure("What a struck fighter gives up", "a square")
        elif event.kind in ("bled", "died"):
            yield Measure("What a struck fighter gives up", "a life point")
        if event.kind in ENDS:
            yield Measure("Life left to the loser of a bout", data["life"])
    yield Measure("Length in exchanges", sum(event.kind == "exchange" for event in events))
    if end.resigned != NOBODY:
        yield Measure(HOW_IT_ENDED, "a resignation")
    else:
        last = next(event.kind for event in reversed(events) if event.kind in ENDS)
        yield Measure(HOW_IT_ENDED, ENDS[last])
    for points, score in zip(bids, end.result or (), strict=True):
        yield Measure("Win rate by life points bid", points, score)
