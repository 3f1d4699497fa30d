"""Checks that secrets are kept. Twins are two states that differ only in what a seat cannot know.

They are found in two ways: by what the seat imagines, and by a rival's moves that it cannot see.
"""

from collections.abc import Iterator
from itertools import combinations
from random import Random

from tablee.contract.subject import Subject, advance, choices, draw, few, require, require_same
from tablee.engine.event import Event
from tablee.engine.presenter import Reader
from tablee.engine.state import State
from tablee.engine.wire import offers_json, scene_json


def imagined_twins(subject: Subject, most: int) -> Iterator[tuple[State, State, int]]:
    for index, state in enumerate(subject.positions(most)):
        for seat in dict.fromkeys([*state.to_move[:1], index % len(subject.seats)]):
            text = str(state)
            twin = state.imagine(seat, index + 1)
            require(twin is not state, "imagine gives a new state")
            require_same(str(state), text, "imagining changed the state")
            yield state.copy(), twin, seat


def twins_look_alike(subject: Subject) -> None:
    for state, twin, seat in imagined_twins(subject, 40):
        _require_twins(state, twin, seat)
        # A spectator may follow the players, whom a bot in the master's seat cannot see.
        if seat != subject.game.master:
            fault = f"a spectator knows more than seat {seat}"
            require_same(twin.view(None), state.view(None), fault)
        if str(twin) != str(state):
            subject.game.position(str(twin))


def twins_are_shown_alike(subject: Subject) -> None:
    for state, twin, seat in imagined_twins(subject, 12):
        if str(twin) != str(state):
            presenter = subject.game.presenter(Reader.of(subject.game, seat))
            shown = [
                [scene_json(presenter, each.view(seat)), *offers_json(presenter, each)]
                for each in (state, twin)
            ]
            require_same(shown[0], shown[1], f"seat {seat}'s scene or offers hold a secret")


def twins_are_told_alike(subject: Subject) -> None:
    """While a step leaves twins looking alike, the log must not tell them apart."""
    for state, twin, seat in imagined_twins(subject, 40):
        if state.result is not None or str(twin) == str(state):
            continue
        mover, move = draw(state, Random(0))
        if move not in dict(choices(twin)).get(mover, []):
            continue
        if twin.notation(mover, move) != state.notation(mover, move):
            continue
        told = [_seen(advance(each, mover, move), seat) for each in (state, twin)]
        revealed = any(event.reveals for events in told for event in events)
        if not revealed and twin.view(seat) == state.view(seat):
            require_same(told[0], told[1], f"seat {seat}'s log holds a secret")


def unseen_moves_stay_secret(subject: Subject) -> None:
    for state, mover in subject.decisions(20):
        after = []
        for move in few(list(state.moves(mover)), 4):
            child = state.copy()
            after.append((child, child.play(mover, move)))
        for seat in few([seat for seat in subject.seats if seat != mover], 2):
            seen = [(child, child.view(seat), _seen(events, seat)) for child, events in after]
            for (one, view, told), (other, other_view, other_told) in combinations(seen, 2):
                if told != other_told:
                    continue
                if view == other_view or seat in state.to_move:
                    _require_twins(one, other, seat)


def _seen(events: list[Event], seat: int) -> list[Event]:
    return [event for event in events if event.visible_to(seat)]


def _require_twins(state: State, twin: State, seat: int) -> None:
    require_same(twin.view(seat), state.view(seat), f"seat {seat}'s view holds a secret")
    require_same(twin.moves(seat), state.moves(seat), f"seat {seat}'s moves depend on a secret")
    imagined = [[str(each.imagine(seat, seed)) for seed in (0, 1)] for each in (state, twin)]
    require_same(imagined[0], imagined[1], f"what seat {seat} imagines depends on a secret")


CHECKS = (twins_look_alike, twins_are_shown_alike, twins_are_told_alike, unseen_moves_stay_secret)
