"""One decision of one seat: its legal moves in words, and what each does when it is tried."""

from functools import cached_property
from typing import Any

from tablee.games.cyclades.notation.moves import action
from tablee.games.cyclades.rules.state import CycladesState
from tablee.games.cyclades.schema import Action, SeatView
from tablee.games.cyclades.table.voice import Voice
from tablee.games.cyclades.view import seen_by

JOURNEYS = frozenset({"sail", "march", "fly"})


def is_motley(act: Action) -> bool:
    """Too many kinds of unit to list on a button."""
    return len({*act.special}) + bool(act.amount) > 2


class Trial:
    """A move played on a copy, so that the rules themselves say what it does."""

    def __init__(self, known: CycladesState, seat: int, move: int) -> None:
        self.seat = seat
        self.after = known.copy()
        self.events = self.after.play(seat, move)

    @cached_property
    def view(self) -> SeatView:
        return seen_by(self.after, self.seat)

    def told(self, kind: str) -> list[dict[str, Any]]:
        return [event.data for event in self.events if event.kind == kind]

    @property
    def founds(self) -> bool:
        raised = any(each["island"] for each in self.told("metropolis"))
        if raised or self.told("far_metropolis"):
            return True
        # Room is also made for the necropolis.
        step = self.view["step"]
        return step in ("give", "found") or (step == "raze" and not self.told("necropolis"))

    @property
    def wastes(self) -> bool:
        """The makings of a metropolis are given up, and no island is free for it."""
        return bool(self.told("metropolis")) and not self.founds


class Choices:
    def __init__(self, say: Voice, known: CycladesState, seat: int) -> None:
        self.say = say
        self.known = known
        self.seat = seat
        self.view = seen_by(known, seat)
        self.actions = {move: action(known, move) for move in known.moves(seat)}

    def trial(self, move: int) -> Trial:
        return Trial(self.known, self.seat, move)

    def holder(self, god: str | None) -> int | None:
        """The seat whose bid stands on this god."""
        return next(each["bidder"] for each in self.view["gods"] if each["god"] == god)

    def may(self, verb: str) -> bool:
        return any(act.verb == verb for act in self.actions.values())

    def gift_is_on_offer(self) -> bool:
        favours = (act for act in self.actions.values() if act.verb in ("recruit", "build"))
        turn = self.view["turn"]
        return bool(turn and turn["gift"]) and any(not act.price for act in favours)
