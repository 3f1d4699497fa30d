"""Sacramentum for the coach, the lab and the adapters."""

from collections.abc import Iterator, Sequence
from typing import Any

from tablee.engine.analysis import HOW_IT_ENDED, Analyst, Encoding, Measure
from tablee.engine.event import Event
from tablee.engine.state import NOBODY, State
from tablee.games.sacramentum.evaluation import BEST, judge
from tablee.games.sacramentum.habits import promise
from tablee.games.sacramentum.options import SacramentumOptions
from tablee.games.sacramentum.rules import Duel
from tablee.games.sacramentum.terms import (
    ATTACK,
    BLOW,
    LARGEST_SCHOOL,
    MOST_LIFE,
    PHASES,
    PROFILE_DIE,
    RANKS,
    RETREAT,
    RIPOSTE,
    SEND,
    move_name,
)

DIGITS = 10  # Past these, a figure depends on the order in which positions were solved.
ENDS = {"fell": "a fall", "died": "a death"}


class Trainer(Analyst):
    """Chances are those of best play. Against `dice`, moves are weighed for the best reply."""

    def __init__(self, exact: bool) -> None:
        self.exact = exact

    def chances(self, state: State) -> Sequence[float]:
        assert isinstance(state, Duel)
        first = judge(state).value(state)
        return round(first, DIGITS), round(1 - first, DIGITS)

    def weigh(self, known: State, seat: int, bots: Sequence[str | None]) -> list[tuple[int, float]]:
        assert isinstance(known, Duel)
        tempers = BEST
        if bots[1 - seat] == "dice":
            tempers = ("dice", None) if seat else (None, "dice")
        values = [round(value, DIGITS) for value in judge(known, tempers).weigh(known, seat)]
        # Cards are all alike against best play, so the one that suits the rival's habits leads.
        hunches = [0.0] * len(values)
        if known.phase in (BLOW, RIPOSTE) and tempers == BEST:
            hunches, _ = promise(known.fighter(1 - seat).shown, seat == known.attacker())
        order = sorted(range(len(values)), key=lambda index: (-values[index], -hunches[index]))
        return [(known.move_at(seat, index), values[index]) for index in order]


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


def encoding(options: SacramentumOptions) -> Encoding:
    def observe(view: dict[str, Any], seat: int) -> list[float]:
        numbers = [float(seat), *_which(view["phase"], PHASES)]
        numbers += _which(view["chosen"], [move_name(move) for move in range(ATTACK, moves)])
        for side in (seat, 1 - seat):
            numbers += _fighter(view, side, options.length)
            if options.mode == "campaign":
                numbers += _school(view["schools"][side], options.school)
        return numbers

    moves = SEND + (options.school if options.mode == "campaign" else 0)
    return Encoding(moves, max(PROFILE_DIE, options.faces**2), observe)


def _fighter(view: dict[str, Any], seat: int, length: int) -> list[float]:
    cards = [move_name(card) for card in range(ATTACK, RETREAT)]
    shown, square = view["shown"][seat], view["squares"][seat]
    return [
        view["life"][seat] / MOST_LIFE,
        (length + 1 - square if seat else square) / (length + 1),
        float(view["active"] == seat),
        float(seat in view["to_move"]),
        *_which(view["said"][seat], ("roll", "bid")),
        *_which(shown[-1] if shown else None, cards),
        *(shown.count(card) / max(len(shown), 1) for card in cards),
    ]


def _school(school: dict[str, Any], size: int) -> list[float]:
    numbers = [len(school["gladiators"]) / LARGEST_SCHOOL]
    absent = [None] * (size - len(school["waiting"]))
    for member in (school["fighting"], *school["waiting"], *absent):
        numbers.append(member["life"] / MOST_LIFE if member else 0.0)
        numbers += _which(member and member["rank"], RANKS)
    return numbers


def _which(value: object, choices: Sequence[str]) -> list[float]:
    return [float(value == choice) for choice in choices]
