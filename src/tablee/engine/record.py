"""A game is its record: the options, then every move, outcome and command, in notation."""

import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, Field, StrictInt, model_validator

from tablee.engine.catalogue import find
from tablee.engine.event import Event
from tablee.engine.game import Game
from tablee.engine.state import CHANCE, State
from tablee.engine.validation import read_file, read_json, validated

FORMAT = 1


class Step(BaseModel):
    """`{"seat": 0, "move": "roll"}`, `{"chance": "4"}` or `{"seat": 1, "command": "resign"}`."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    seat: StrictInt | None = Field(default=None, ge=0, le=99)
    move: str | None = None
    chance: str | None = None
    command: str | None = None

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        given = sum(text is not None for text in (self.move, self.chance, self.command))
        if given != 1 or (self.seat is None) != (self.chance is not None):
            raise ValueError("an event has seat and move, seat and command, or chance alone")
        return self

    @classmethod
    def of(cls, state: State, seat: int, move: int) -> "Step":
        """The step for a move or an outcome that is about to be played."""
        text = state.notation(seat, move)
        return cls(chance=text) if seat == CHANCE else cls(seat=seat, move=text)

    @classmethod
    def drawn(cls, state: State, dice: Random) -> "Step":
        """A step for chance's turn."""
        return cls.of(state, CHANCE, state.outcome_at(dice.randrange(state.ticket_count())))

    def play(self, state: State) -> list[Event]:
        if self.chance is not None:
            return state.resolve(state.parse(CHANCE, self.chance))
        if self.move is not None:
            return state.play(self.seat, state.parse(self.seat, self.move))
        return state.command(self.seat, self.command)

    def as_json(self) -> dict[str, Any]:
        return self.model_dump(exclude_none=True)


class Player(BaseModel):
    model_config = ConfigDict(frozen=True)

    name: str | None = Field(default=None, max_length=200)
    bot: str | None = Field(default=None, max_length=200)


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    format: StrictInt = Field(ge=1)
    game: str
    rules: StrictInt = Field(ge=1)
    options: dict[str, Any]
    players: list[Player]
    events: list[Step]
    result: list[float] | None = None
    rewound: bool = False
    """An undo went back past a chance outcome, a revealed secret or another's decision."""

    @model_validator(mode="before")
    @classmethod
    def _not_from_the_future(cls, data: Any) -> Any:
        version = data.get("format") if isinstance(data, dict) else None
        if isinstance(version, int) and version > FORMAT:
            raise ValueError(f"its format is newer than {FORMAT}: upgrade Tablée to read it")
        return data

    @classmethod
    def of(
        cls,
        game: Game[Any],
        players: Sequence[Player],
        steps: Iterable[Step],
        result: Sequence[float] | None,
        rewound: bool = False,
    ) -> "Record":
        return cls(
            format=FORMAT,
            game=game.name,
            rules=game.rules,
            options=game.settings(),
            players=list(players),
            events=list(steps),
            result=None if result is None else list(result),
            rewound=rewound,
        )

    @classmethod
    def read(cls, source: object) -> "Record":
        """From a record, its JSON data, its JSON text, or the path of its file."""
        if isinstance(source, Record):
            return source
        if isinstance(source, str) and source.lstrip("\ufeff \t\r\n")[:1] not in "{[":
            source = Path(source)
        if isinstance(source, os.PathLike):
            source = read_file(Path(source), "a record")
        if isinstance(source, str | bytes):
            source = read_json(source, "the record")
        try:
            return validated(cls, source)
        except ValueError as fault:
            raise ValueError(f"bad record: {fault}") from None

    def load_game(self) -> Game[Any]:
        game = recorded_game(self.game, self.options, self.rules)
        if len(self.players) != game.players:
            raise ValueError(f"bad record: {len(self.players)} players for {game.players} seats")
        return game

    def playback(self, state: State) -> Iterator[list[Event]]:
        """Play each step on `state`, a game at its start, and give that step's events."""
        for number, step in enumerate(self.events, 1):
            try:
                yield step.play(state)
            except ValueError as fault:
                raise ValueError(f"bad record: event {number}: {fault}") from None
        reached = None if state.result is None else list(state.result)
        if self.result is not None and self.result != reached:
            raise ValueError(f"bad record: its result is {self.result}, its events give {reached}")

    def as_json(self) -> dict[str, Any]:
        data = self.model_dump(mode="json", exclude={"events"})
        return data | {"events": [step.as_json() for step in self.events]}


def recorded_game(name: str, options: dict[str, Any], rules: int) -> Game[Any]:
    """The game as it was when a record or a table was stored."""
    kind = find(name)
    if rules > kind.rules_version:
        raise ValueError(
            f"this game was played under version {rules} of the rules of {kind.name}, "
            f"and the newest here is {kind.rules_version}: upgrade Tablée to read it"
        )
    return kind({**kind.unrecorded_options, **options}, rules)


def replay(record: object) -> list[State]:
    """The states of a record, in order: the start, then one after each event."""
    checked = Record.read(record)
    state = checked.load_game().start()
    return [state.copy(), *(state.copy() for _ in checked.playback(state))]
