"""A review: the winning chance through a game, its turning points, and luck told from mistakes.

Luck is how far a chance outcome fell from the mean of all that could have come. A mistake is
how far a move fell below the best, on what its seat knew then. Where seats choose at once,
what is left of the swing is a guess.
"""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from tablee.coach.hint import Advice, advise, analyst_of, weigh
from tablee.engine.errors import mistake
from tablee.engine.event import Event
from tablee.engine.presenter import Reader
from tablee.engine.record import Record, Step
from tablee.engine.state import State

TURNING_POINTS = 6
NOTABLE_SWING = 0.05
NOTABLE_MISTAKE = {True: 0.01, False: 0.04}
"""For exact figures, and for estimates, whose small differences are noise."""
MOST_WEIGHED = 300
MOST_OUTCOMES = 64
LINES_OF_A_MOVE = 2

Cause = Literal["luck", "guess", "mistake", "play"]


@dataclass(frozen=True)
class TurningPoint:
    act: int
    """Act 0 is the start. Each later one is a move or a command, with the chance that follows."""
    cause: Cause
    seat: int
    """Who made the mistake, or who gained."""
    size: float
    text: str
    better: Advice | None = None


@dataclass
class Account:
    """One seat's game. `luck`, `guesses` and `mistakes` are sums of winning chance."""

    name: str
    colour: str
    luck: float = 0
    guesses: float = 0
    mistakes: float = 0
    decisions: int = 0
    weighed: int = 0


@dataclass(frozen=True)
class Review:
    exact: bool
    chances: Sequence[Sequence[float]]
    """After each act, each seat's winning chance."""
    turning_points: Sequence[TurningPoint]
    accounts: Sequence[Account]
    remarks: Sequence[str]


@dataclass
class _Act:
    events: list[Event] = field(default_factory=list)
    chances: Sequence[float] = ()
    strokes: list[tuple[Sequence[float], list[Event]]] = field(default_factory=list)
    """Each chance outcome's luck, and its events."""
    decided_in: State | None = None
    """The state before it, if it was a move with a choice."""
    seat: int = 0
    move: int = 0
    swing: Sequence[float] = ()
    """What the move alone changed."""
    guess: bool = False


def review(record: object, lang: str = "en", seconds: float | None = None) -> Review:
    """With `seconds`, decisions are weighed until then; each account says how many were."""
    return _Reviewer(Record.read(record), lang).review(seconds)


class _Reviewer:
    def __init__(self, record: Record, lang: str) -> None:
        self.record = record
        self.game = record.load_game()
        self.analyst = analyst_of(self.game)
        if not self.analyst.scored:
            raise ValueError(mistake("no_review", game=self.game.name))
        self.reader = Reader(None, lang, tuple(record.players))
        self.presenter = self.game.presenter(self.reader)
        self.seats = range(self.game.players)
        self.accounts = [
            Account(self.presenter.name(seat), self.presenter.colour(seat)) for seat in self.seats
        ]

    def review(self, seconds: float | None) -> Review:
        deadline = None if seconds is None else time.monotonic() + seconds
        for _ in self.record.playback(self.game.start()):
            pass  # A bad record is refused, with its event, before any work is done.
        acts = self._follow()
        mistakes = {point.act: point for point in self._mistakes(acts, deadline)}
        swings = [point for number, act in enumerate(acts) for point in self._swings(number, act)]
        # The other side of a mistake is no second turning point.
        swings = [each for each in swings if each.cause == "luck" or each.act not in mistakes]
        half = TURNING_POINTS // 2
        worst = sorted(mistakes.values(), key=lambda point: -point.size)
        rest = sorted(worst[half:] + swings, key=lambda point: -point.size)
        chosen = sorted((worst[:half] + rest)[:TURNING_POINTS], key=lambda point: point.act)
        remarks = self.presenter.remarks([event for act in acts for event in act.events])
        curve = [act.chances for act in acts]
        return Review(self.analyst.exact, curve, chosen, self.accounts, remarks)

    def _value(self, state: State) -> Sequence[float]:
        if state.result:
            return list(self.analyst.final_chances(state.result))
        return list(self.analyst.chances(state))

    def _follow(self) -> list[_Act]:
        state = self.game.start()
        none = [0.0 for _ in self.seats]
        acts = [_Act(chances=self._value(state), swing=none)]
        several_were_choosing = False
        for step in self.record.events:
            before = acts[-1].chances
            if step.chance is None:
                acts.append(self._begin(state, step, none))
                acts[-1].guess = several_were_choosing and len(state.to_move) == 1
                several_were_choosing = len(state.to_move) > 1
            else:
                before = self._expected(state) or before
            act = acts[-1]
            events = step.play(state)
            act.events += events
            act.chances = self._value(state)
            change = [now - then for now, then in zip(act.chances, before, strict=True)]
            if step.chance is not None:
                act.strokes.append((change, events))
            elif step.move is not None:
                act.swing = change
        for act in acts:
            self.accounts[act.seat].decisions += act.decided_in is not None
            for seat, account in enumerate(self.accounts):
                account.luck += sum(luck[seat] for luck, _ in act.strokes)
                account.guesses += act.swing[seat] * act.guess
        return acts

    def _begin(self, state: State, step: Step, none: Sequence[float]) -> _Act:
        act = _Act(swing=none, seat=step.seat or 0)
        if step.move is not None and len(state.moves(act.seat)) > 1:
            act.decided_in, act.move = state.copy(), state.parse(act.seat, step.move)
        return act

    def _expected(self, state: State) -> list[float] | None:
        chances = state.chances()
        if len(chances) > MOST_OUTCOMES:
            return None
        tickets, mean = int(state.ticket_count()), [0.0 for _ in self.seats]
        for outcome, weight in chances:
            future = state.copy()
            future.apply_chance(outcome)
            for seat, value in enumerate(self._value(future)):
                mean[seat] += value * weight / tickets
        return mean

    def _mistakes(self, acts: list[_Act], deadline: float | None) -> Iterator[TurningPoint]:
        """People's decisions are weighed first, and among them those that look worst."""

        def urgency(number: int) -> tuple[bool, float]:
            act = acts[number]
            return self.reader.players[act.seat].bot is not None, act.swing[act.seat]

        for number in sorted(range(len(acts)), key=urgency):
            act, state = acts[number], acts[number].decided_in
            done = sum(account.weighed for account in self.accounts)
            if done == MOST_WEIGHED or (deadline is not None and time.monotonic() > deadline):
                return
            if state is None:
                continue
            ranked = weigh(self.analyst, state, act.seat, self.reader)
            best, highest = ranked[0]
            # A move too poor to be ranked is no better than the last that was.
            lost = highest - dict(ranked).get(act.move, ranked[-1][1])
            self.accounts[act.seat].weighed += 1
            if lost >= NOTABLE_MISTAKE[self.analyst.exact]:
                self.accounts[act.seat].mistakes += lost
                known = state.imagine(act.seat, 0)
                adviser = self.game.presenter(
                    Reader(act.seat, self.reader.lang, self.reader.players)
                )
                played = adviser.preview(known, act.seat, act.move).label
                better = advise(adviser, known, act.seat, best, highest)
                yield TurningPoint(number, "mistake", act.seat, lost, played, better)

    def _swings(self, number: int, act: _Act) -> Iterator[TurningPoint]:
        """Of several throws in a row, the one that weighed most is told, and told alone."""
        causes: dict[Cause, tuple[Sequence[float], list[Event]]] = {}
        if act.strokes:
            causes["luck"] = max(act.strokes, key=lambda stroke: max(stroke[0]))
        if act.guess or max(act.swing) == act.swing[act.seat]:
            causes["guess" if act.guess else "play"] = act.swing, act.events
        for cause, (gains, events) in causes.items():
            if max(gains) >= NOTABLE_SWING:
                told = self._told(events) or self._told(act.events)
                text = " ".join(told[: 1 if cause == "luck" else LINES_OF_A_MOVE])
                yield TurningPoint(number, cause, gains.index(max(gains)), max(gains), text)

    def _told(self, events: list[Event]) -> list[str]:
        lines = self.presenter.lines(events)
        return [line.text for line in lines if line.text and not line.heading]
