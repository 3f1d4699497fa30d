"""The coach's jobs, as a worker does them."""

import pickle
from dataclasses import asdict

from tablee.coach import hint as hints
from tablee.coach import review as reviews
from tablee.coach.telling import review_json
from tablee.engine.presenter import Reader
from tablee.engine.record import Record
from tablee.engine.wire import Json


def hint(packed: bytes, reader: Reader) -> Json:
    return asdict(hints.hint(pickle.loads(packed), reader))


def review(record: bytes, lang: str, seconds: float) -> Json:
    return review_json(reviews.review(Record.read(record), lang, seconds), lang)
