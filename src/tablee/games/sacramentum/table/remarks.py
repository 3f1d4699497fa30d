"""What a review says of a finished game: the habits that each fighter has shown."""

from collections.abc import Iterator, Sequence

from tablee.engine.event import Event
from tablee.games.sacramentum.analysis.habits import Habit, noticed
from tablee.games.sacramentum.rules.terms import (
    ATTACK,
    DEFEND,
    HEIGHT_NAMES,
    height_of,
)
from tablee.games.sacramentum.table.pieces import Host


def remarks_on(host: Host, events: Sequence[Event]) -> Iterator[str]:
    cards: tuple[list[int], ...] = ([], [])
    for event in events:
        if event.kind in ("landed", "parried"):
            cards[event.data["seat"]].append(ATTACK + event.data["attack"])
            cards[1 - event.data["seat"]].append(DEFEND + event.data["defence"])
    for seat, shown in enumerate(cards):
        habits = noticed(shown)
        yield from (_told(host, seat, habit) for habit in habits)
        if shown and not habits:
            low, middle, high = (
                sum(height_of(card) == height for card in shown)
                for height in range(len(HEIGHT_NAMES))
            )
            yield host.words("habit.none", name=host.name(seat), low=low, middle=middle, high=high)


def _told(host: Host, seat: int, habit: Habit) -> str:
    where = "" if habit.height is None else host.words(f"where.{HEIGHT_NAMES[habit.height]}")
    counts = {"times": habit.times, "out_of": habit.out_of}
    return host.words(f"habit.{habit.kind}", name=host.name(seat), where=where, **counts)
