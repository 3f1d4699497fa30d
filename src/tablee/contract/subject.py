"""A game under test: a few random games of it, and positions of every kind taken from them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any

from tablee.engine.event import Event
from tablee.engine.game import Game
from tablee.engine.record import Step
from tablee.engine.state import CHANCE, State

MOST_GAMES = 12
ENOUGH_STEPS = 1500
KEPT_OF_A_KIND = 4


class BrokenContract(AssertionError):
    pass


def require(condition: object, fault: str) -> None:
    if not condition:
        raise BrokenContract(fault)


def require_same(first: object, second: object, fault: str) -> None:
    if first != second:
        raise BrokenContract(f"{fault}: {_difference(first, second)}")


def _difference(first: Any, second: Any) -> str:
    if isinstance(first, dict) and isinstance(second, dict) and first.keys() == second.keys():
        key = next(key for key in first if first[key] != second[key])
        return f"[{key!r}] {_difference(first[key], second[key])}"
    if isinstance(first, list) and isinstance(second, list) and len(first) == len(second):
        return next(_difference(a, b) for a, b in zip(first, second, strict=True) if a != b)
    left, right = repr(first), repr(second)
    same = next((i for i, (a, b) in enumerate(zip(left, right, strict=False)) if a != b), 0)
    start = max(0, same - 80)
    return f"{left[start : start + 400]} against {right[start : start + 400]}"


def draw(state: State, dice: Random) -> tuple[int, int]:
    """A seat and its move, or chance and its outcome, by the public calls alone."""
    if state.to_move:
        seat = dice.choice(state.to_move)
        moves = state.moves(seat)
        require(moves, f"seat {seat} is to move, and has no move")
        return seat, dice.choice(moves)
    chances = state.chances()
    require(chances, "a dead end: the game is not over, and has no move and no chance")
    outcomes, weights = zip(*chances, strict=True)
    return CHANCE, dice.choices(outcomes, weights)[0]


def advance(state: State, seat: int, move: int) -> list[Event]:
    return state.resolve(move) if seat == CHANCE else state.play(seat, move)


def choices(state: State) -> Iterator[tuple[int, list[int]]]:
    """Each seat to move with its moves, or chance with its outcomes."""
    for seat in state.to_move:
        yield seat, list(state.moves(seat))
    if state.chances():
        yield CHANCE, [outcome for outcome, _ in state.chances()]


def few(items: list[Any], count: int) -> list[Any]:
    return items if len(items) <= count else Random(len(items)).sample(items, count)


@dataclass
class Match:
    end: State
    steps: list[Step] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)


class Subject:
    def __init__(self, game: Game[Any]) -> None:
        self.game = game
        self.seats = range(game.players)
        self.viewers: list[int | None] = [*self.seats, None]
        self.at: State | None = None
        """The position being checked, for the message if it fails."""
        self._kept: dict[str, list[State]] = {}
        self._met: dict[str, int] = {}

    @cached_property
    def matches(self) -> list[Match]:
        played: list[Match] = []
        while len(played) < MOST_GAMES and sum(len(each.steps) for each in played) < ENOUGH_STEPS:
            played.append(self._play(Random(len(played))))
        return played

    def positions(self, most: int) -> Iterator[State]:
        """Copies of the start, of an end, then of one position for each kind of step in turn."""
        states = [self.game.start(), self.matches[0].end]
        for rank in range(KEPT_OF_A_KIND):
            kinds = [kept[rank] for kept in self._kept.values() if rank < len(kept)]
            states += few(kinds, max(0, most - len(states)))
        for state in states:
            self.at = state
            yield state.copy()

    def decisions(self, most: int) -> Iterator[tuple[State, int]]:
        """Positions in which a seat has a real choice, with that seat."""
        found = [
            (state, seat)
            for state in self.positions(40)
            for seat in state.to_move
            if len(state.moves(seat)) > 1
        ]
        for state, seat in few(found, most):
            self.at = state
            yield state.copy(), seat

    def _play(self, dice: Random) -> Match:
        match = Match(self.game.start())
        state = self.at = match.end
        while state.result is None and len(match.steps) < self.game.max_steps:
            seat, move = draw(state, dice)
            step = Step.of(state, seat, move)
            self._consider(state, step, dice)
            match.steps.append(step)
            match.events += advance(state, seat, move)
        return match

    def _consider(self, state: State, step: Step, dice: Random) -> None:
        """Reservoir sampling for each kind of step, so that rare phases are checked too."""
        word = "".join(filter(str.isalpha, (step.move or "chance").split()[0]))
        kind = f"{word} {len(state.to_move)}"
        kept = self._kept.setdefault(kind, [])
        self._met[kind] = self._met.get(kind, 0) + 1
        place = dice.randrange(self._met[kind])
        if place < KEPT_OF_A_KIND:
            kept.insert(place, state.copy())
            del kept[KEPT_OF_A_KIND:]
