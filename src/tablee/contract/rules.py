"""Checks of a game's rules: they end, read back what they write, and refuse what is illegal."""

import copy
import json
import pickle
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from random import Random
from typing import Any

from librt.random import Random as Stream

from tablee.contract.subject import (
    BrokenContract,
    Subject,
    advance,
    choices,
    draw,
    few,
    require,
    require_same,
)
from tablee.engine.errors import IllegalMove
from tablee.engine.record import Player, Record
from tablee.engine.state import CHANCE, State

NOT_NUMBERS = (None, True, 1.0, "0", [0], 2**70, -(2**70), float("nan"))
NOT_NOTATION = ("", " ", "?", "9" * 30, "\x00", "\ud800", "é 1 2", "-1", None, 3)
STRAY_WORDS = ("", "-1", "0", "1", "7", "99", "9" * 20, "x", "-", ":", "²", "|")


def random_games_end(subject: Subject) -> None:
    for match in subject.matches:
        end = subject.at = match.end
        require(end.result is not None, f"no end after {len(match.steps)} random steps")
        scores = end.result or ()
        require(isinstance(scores, tuple), "a result is a tuple")
        require_same(len(scores), len(subject.seats), "a result has a score for each seat")
        require(all(0 <= score <= 1 for score in scores), f"scores are from 0 to 1: {scores}")


def lists_and_numbers_agree(subject: Subject) -> None:
    """Searches count moves and take the nth: that must be the list, in its order."""
    for state in subject.positions(60):
        for seat in state.to_move:
            moves = list(state.moves(seat))
            require(all(type(move) is int for move in moves), "moves are integers")
            require_same(len(set(moves)), len(moves), "a move is listed twice")
            require_same(state.move_count(seat), len(moves), "move_count")
            for index in few(list(range(len(moves))), 20):
                require_same(state.move_at(seat, index), moves[index], f"move_at {index}")
            for seed in range(4):
                expected = moves[Stream(seed).randrange(len(moves))]
                require_same(state.random_move(seat, Stream(seed)), expected, "random_move")
        if state.to_move:
            require(state.mover in state.to_move, "mover is one of the seats to move")
        if chances := state.chances():
            _check_tickets(state, chances)


def _check_tickets(state: State, chances: tuple[tuple[int, int], ...]) -> None:
    require(isinstance(chances, tuple), "outcomes are a tuple, which no caller can change")
    require_same(len(dict(chances)), len(chances), "an outcome is listed twice")
    ticket = 0
    for outcome, weight in chances:
        require(type(weight) is int and weight > 0, f"a weight is a whole number: {weight}")
        for held in {ticket, ticket + weight - 1}:
            require_same(state.outcome_at(held), outcome, f"outcome_at {held}")
        ticket += weight
    require_same(state.ticket_count(), ticket, "ticket_count")


def unwatched_play_is_the_same(subject: Subject) -> None:
    """A search makes no events, and must reach the same positions."""
    for state in subject.positions(30):
        searched, dice = state.copy(), Random(0)
        for _ in range(10):
            if state.result is None:
                seat, move = draw(state, dice)
                advance(state, seat, move)
                searched.apply_chance(move) if seat == CHANCE else searched.apply(seat, move)
        require_same(str(searched), str(state), "apply and play differ")


def notation_reads_back(subject: Subject) -> None:
    for state in subject.positions(60):
        for seat, moves in choices(state):
            for move in few(moves, 8):
                text = state.notation(seat, move)
                require(text.strip() and text.isprintable(), f"bad notation {text!r}")
                require_same(state.parse(seat, text), move, f"{text!r} reads as another move")
                sloppy = f" {text.upper().replace(' ', '  ')}\r\n"
                require_same(state.parse(seat, sloppy), move, f"{sloppy!r} reads as another move")


def positions_read_back(subject: Subject) -> None:
    for state in subject.positions(40):
        text = str(state)
        require_same(str(subject.game.position(f"\ufeff {text} \r\n")), text, "a saved position")
        read = subject.game.position(text)
        for viewer in subject.viewers:
            require_same(read.view(viewer), state.view(viewer), "a position read back looks other")
        require_same(_future(read), _future(state), "a position read back plays otherwise")


def copies_are_independent(subject: Subject) -> None:
    ways: list[Callable[[State], State]] = [
        lambda state: state.copy(),
        copy.deepcopy,
        lambda state: pickle.loads(pickle.dumps(state)),
    ]
    for index, state in enumerate(subject.positions(24)):
        text, twin = str(state), ways[index % len(ways)](state)
        require_same(str(twin), text, "a copy differs")
        future = _future(twin)
        require_same(str(state), text, "playing on a copy changed the original")
        require_same(_future(state), future, "a copy plays otherwise")


def _future(state: State) -> list[object]:
    """Play on for a while: whatever a state holds shows in what follows."""
    dice = Random(0)
    seen: list[object] = []
    for _ in range(20):
        if state.result is None:
            seen += [dict(choices(state)), state.chances(), advance(state, *draw(state, dice))]
    return [*seen, state.result, str(state)]


def illegal_input_changes_nothing(subject: Subject) -> None:
    for state in subject.positions(8):
        text = str(state)
        for attempt in _illegal_attempts(subject, state):
            try:
                attempt()
            except IllegalMove as refusal:
                require("\n" not in str(refusal), f"a refusal is one line: {refusal}")
            else:
                raise BrokenContract(f"{attempt.func.__name__}{attempt.args} was accepted")
        require_same(str(state), text, "a refusal changed the state")


def _illegal_attempts(subject: Subject, state: State) -> Iterator[partial[Any]]:
    legal = dict(choices(state))
    for seat in [CHANCE, *subject.seats]:
        moves = legal.get(seat, [])
        wrong = [*NOT_NUMBERS, max(moves, default=-1) + 1, min(moves, default=0) - 1]
        play = partial(state.resolve) if seat == CHANCE else partial(state.play, seat)
        yield from (partial(play, move) for move in wrong)
        texts = [text for text in NOT_NOTATION if seat != CHANCE or text != "-1"]
        yield from (partial(state.parse, seat, text) for text in texts)
        yield from (partial(state.command, seat, text) for text in texts)
    yield from (partial(state.play, seat, 0) for seat in [*NOT_NUMBERS, len(subject.seats)])


def records_replay(subject: Subject) -> None:
    game = subject.game
    for match in subject.matches[:3]:
        written = Record.of(game, [Player()] * game.players, match.steps, match.end.result)
        record = Record.read(json.dumps(written.as_json()))
        require_same(record.load_game(), game, "a record's options give another game")
        state = subject.at = record.load_game().start()
        events = [event for told in record.playback(state) for event in told]
        require_same(str(state), str(match.end), "a record ends elsewhere")
        require_same(events, match.events, "a record gives other events")


def views_and_events_are_plain(subject: Subject) -> None:
    for event in few([event for match in subject.matches for event in match.events], 500):
        _require_json(event.data, f"the event {event.kind}")
    for state in subject.positions(20):
        for viewer in subject.viewers:
            text, view = str(state), state.view(viewer)
            before = _require_json(view, "a view")
            _spoil(view)
            require_same(state.view(viewer), before, "a view shares a list or a dictionary")
            require_same(str(state), text, "changing a view changed the state")
        if state.result is None:
            events = advance(state, *draw(state, Random(0)))
            text = str(state)
            _spoil([event.data for event in events])
            require_same(str(state), text, "changing an event changed the state")


def _require_json(data: object, what: str) -> object:
    read = json.loads(json.dumps(data, allow_nan=False))
    require_same(data, read, f"{what} is not plain JSON (lists, and text for keys)")
    return read


def _spoil(data: object) -> None:
    if isinstance(data, dict | list):
        for item in data.values() if isinstance(data, dict) else data:
            _spoil(item)
        data.clear()


def bad_positions_are_refused(subject: Subject) -> None:
    """A damaged position raises ValueError, or else it can be seen and played on."""
    dice = Random(0)
    for state in subject.positions(20):
        words = str(state).split(" ")
        for _ in range(8):
            damaged, place = list(words), dice.randrange(len(words))
            damaged[place] = dice.choice([*STRAY_WORDS, *few(words, 6), words[place][:-1]])
            text = " ".join(damaged[: dice.choice([len(words), len(words), place + 1])])
            try:
                _try_position(subject, text)
            except Exception as fault:
                fault.add_note(f"with the damaged position: {text}")
                raise


def _try_position(subject: Subject, text: str) -> None:
    read = None
    with suppress(ValueError):
        read = subject.game.position(text)
    if read is not None:
        read.view(0)
        _future(read)


CHECKS = (
    random_games_end,
    lists_and_numbers_agree,
    unwatched_play_is_the_same,
    notation_reads_back,
    positions_read_back,
    copies_are_independent,
    illegal_input_changes_nothing,
    records_replay,
    views_and_events_are_plain,
    bad_positions_are_refused,
)
