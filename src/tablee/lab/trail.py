"""A match's trail, which is the seat and then the move of each step, to and from its record."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from tablee.engine.record import Player, Record
from tablee.engine.state import CHANCE
from tablee.lab.plan import Plan

Json = dict[str, Any]


def steps_of(trail: list[int]) -> Iterator[tuple[int, int]]:
    return zip(trail[::2], trail[1::2], strict=True)


def record_of(plan: Plan, number: int, trail: list[int], error: str | None = None) -> Json:
    """With an `error`, the record goes as far as the rules do, and ends on the step at fault."""
    events: list[Json] = []
    result = None
    with suppress(*([Exception] if error else [])):
        state = plan.game.start()
        for seat, move in steps_of(trail):
            if seat == CHANCE:
                events.append({"chance": state.write_outcome(move)})
                state.apply_chance(move)
            else:
                events.append({"seat": seat, "move": state.write_move(seat, move)})
                state.apply(seat, move)
        result = state.result
    players = [Player(bot=name[:200]) for name in plan.seated(plan.names, number)]
    batch = plan.stamp() | {"number": number} | ({"error": error} if error else {})
    return Record.of(plan.game, players, [], result).as_json() | {"batch": batch, "events": events}


def trail_of(plan: Plan, record: Json) -> list[int]:
    state = plan.game.start()
    trail = []
    for step in Record.read(record).events:
        seat = CHANCE if step.seat is None else step.seat
        move = state.parse(seat, step.chance or step.move)
        trail += [seat, move]
        state.apply_chance(move) if seat == CHANCE else state.apply(seat, move)
    return trail
