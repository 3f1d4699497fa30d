"""The end of a game: how it was won, what each people holds, and what each did."""

from collections import Counter
from collections.abc import Sequence

from tablee.engine.event import Event
from tablee.engine.scene import Standing
from tablee.engine.wording import capital
from tablee.games.cyclades.schema import SeatView
from tablee.games.cyclades.table.teams import metropolises_of, side_of, sides_of
from tablee.games.cyclades.table.units import HEROES
from tablee.games.cyclades.table.voice import Voice

_DEEDS = ("offered", "battles", "conquests", "creatures", "heroes")


def how_it_was_won(say: Voice, view: SeatView, result: list[float]) -> str:
    cities = [metropolises_of(view, side) for side in sides_of(view)]
    winners = [side for side in sides_of(view) if result[side[0]] > 0]
    how = "gold" if cities.count(max(cities)) > len(winners) else "metropolises"
    return say(f"ending.{how}", n=max(cities), cycle=view["cycle"])


def standings(say: Voice, view: SeatView, result: list[float]) -> list[Standing]:
    """In the order that decides the game: metropolises, then gold. Partners stay together."""
    owners, purses = [island["owner"] for island in view["islands"].values()], view["purses"]

    def totals(seats: list[int]) -> tuple[int, int]:
        return metropolises_of(view, seats), sum(purses[seat] for seat in seats)

    def holdings(seats: list[int]) -> str:
        return ", ".join(map(say.count, ("metropolis", "gold"), totals(seats)))

    rows = []
    for side in sorted(sides_of(view), key=lambda side: (result[side[0]], totals(side)))[::-1]:
        heading = say("ending.team", held=holdings(side)) if len(side) > 1 else ""
        for seat in sorted(side_of(view, side[0]), key=lambda each: totals([each]), reverse=True):
            lands = say.count("island", owners.count(seat))
            rows.append(Standing(seat, f"{holdings([seat])}, {lands}", heading))
            heading = ""
    return rows


def deeds_of(say: Voice, events: Sequence[Event], seat: int) -> str:
    """A people's story, in a few figures."""
    done = Counter[str]()
    for event in events:
        kind, data = event.kind, event.data
        if kind == "battle_over":
            done["battles"] += data.get(data["winner"]) == seat
        elif data.get("seat") != seat:
            continue
        elif kind == "paid":
            done["offered"] += data["paid"]
        elif kind == "taken":
            done["conquests"] += data["loser"] is not None
        elif kind == "hired":
            done["heroes"] += 1
        elif kind == "called" and data["slot"] is not None:
            done["creatures"] += data["creature"] not in HEROES
    return capital(", ".join(say(f"ending.{deed}", n=done[deed]) for deed in _DEEDS if done[deed]))
