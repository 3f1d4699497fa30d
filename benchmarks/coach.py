"""The coach's speed: a hint within 1 s, and a review within 10 s.

    python -m benchmarks.coach [GAME...]

A `novice` takes the place of a person against `skilled` bots. Each of its decisions gets a hint,
and each game the table's review. Times are the process's, and so is the review's own time limit:
a busy machine hardly counts.
"""

import sys
import time
from statistics import median
from unittest.mock import patch

import tablee
from tablee.coach.hint import hint
from tablee.coach.review import review
from tablee.coach.telling import review_json
from tablee.engine.presenter import Reader
from tablee.engine.record import Player, Record
from tablee.lab.tables import Table
from tablee.tables.coaching import REVIEW_SECONDS

SEED = 15
GAMES = 2
MOST_HINTS = 40
TABLES = [
    ("pig", {}),
    ("sacramentum", {}),
    ("sacramentum", {"mode": "campaign"}),
    ("tower-defense", {}),
    ("tower-defense", {"mode": "solo"}),
    ("tower-defense", {"mode": "assault", "players": 4}),
    ("cyclades", {"players": 2}),
    ("cyclades", {"players": 5}),
    ("cyclades", {"players": 4, "free_placement": True, "hades": True, "heroes": True}),
    ("cyclades", {"players": 6, "titans": True, "teams": True}),
]


def timed(function, *arguments):
    start = time.process_time()
    function(*arguments)
    return time.process_time() - start


def timed_review(record):
    """Its seconds, and its accounts."""
    start = time.process_time()
    with patch("time.monotonic", time.process_time):
        accounts = review_json(review(record, "en", REVIEW_SECONDS), "en")["accounts"]
    return time.process_time() - start, accounts


def share_weighed(accounts):
    return f"{sum(it['weighed'] for it in accounts) / sum(it['decisions'] for it in accounts):.0%}"


def measure(name, options):
    game = tablee.load(name, **options)
    bots = ["novice"] + ["skilled"] * (game.players - 1)
    played = tablee.simulate(game, bots, GAMES, SEED, rotate=False, workers=1)
    hints, reviews, people, others = [], [], [], []
    for number in range(1, GAMES + 1):
        record = Record.read(played.record(number))
        record = record.model_copy(update={"players": [Player(), *record.players[1:]]})
        asked = [state for state in tablee.replay(record) if 0 in state.to_move]
        sampled = asked[:: 1 + len(asked) // MOST_HINTS]
        hints += [timed(hint, state, Reader.of(game, 0)) for state in sampled]
        seconds, (person, *rest) = timed_review(record)
        reviews.append(seconds)
        people.append(person)
        others += rest
    words = [key if value is True else str(value) for key, value in options.items()]
    times = (median(hints), max(hints), max(reviews))
    shares = [share_weighed(each) if each else "-" for each in (people, others)]
    return [" ".join([name, *words]), *(f"{seconds:.2f} s" for seconds in times), *shares]


def main(games=()):
    rows = [measure(*each) for each in TABLES if not games or each[0] in games]
    heads = ["Game", "A hint, median", "Slowest hint", "Slowest review"]
    print(Table([*heads, "Weighed: the person's", "The bots'"], rows).text())


if __name__ == "__main__":
    main(sys.argv[1:])
