"""The coach's jobs, as a worker does them."""

import pickle
import time
from collections.abc import Sequence
from dataclasses import asdict

from tablee.coach import hint as hints
from tablee.coach import puzzles
from tablee.coach import review as reviews
from tablee.coach.telling import judgement_json, review_json
from tablee.engine.presenter import Reader
from tablee.engine.record import Record
from tablee.engine.wire import Json

PackedPuzzle = tuple[bytes, int, list[str], list[str]]
"""The fields of a Puzzle, with its state pickled."""


def hint(packed: bytes, reader: Reader) -> Json:
    return asdict(hints.hint(pickle.loads(packed), reader))


def review(record: bytes, lang: str, seconds: float) -> Json:
    return review_json(reviews.review(Record.read(record), lang, seconds), lang)


def check_puzzles(packed: Sequence[PackedPuzzle], seconds: float) -> list[bool | None]:
    return puzzles.which_hold([_unpack(each) for each in packed], time.monotonic() + seconds)


def judge(packed: PackedPuzzle, reader: Reader, moves: Sequence[str]) -> Json:
    puzzle = _unpack(packed)
    game = puzzle.known.game
    presenter = game.presenter(reader)
    names = [presenter.name(seat) for seat in range(game.players)]
    judged = puzzles.judge(puzzle, reader, moves)
    return judgement_json(judged, names, hints.analyst_of(game).exact, reader.lang)


def _unpack(packed: PackedPuzzle) -> puzzles.Puzzle:
    known, seat, played, better = packed
    return puzzles.Puzzle(pickle.loads(known), seat, played, better)
