"""Moves as numbers, and the steps at which they are asked. No other module knows the packing."""

# Compiled with mypyc.

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from tablee.games.cyclades.rules.sets import first, rest

# Steps. Chance's come first, then the players', then those that need nobody.
ORDERING: Final = 0
DRAWING: Final = 1
SHUFFLING: Final = 2
ROLLING: Final = 3
BIDDING: Final = 4
ACTING: Final = 5
SWIMMING: Final = 6
PLACING_HORN: Final = 7
DEFENDING: Final = 8
PRESSING: Final = 9
GIVING: Final = 10
FOUNDING: Final = 11
RAZING: Final = 12
CALLING: Final = 13
LURING: Final = 14
PUSHING: Final = 15
OVER: Final = 16
RESUMING: Final = 17
STEP_NAMES: Final[tuple[str, ...]] = (
    *("order", "draw", "gods", "roll", "bid", "act", "swim", "horn", "defend", "press"),
    *("give", "found", "raze", "creature", "lure", "push", "over"),
)

# Verbs, with what their place, kind and origin hold.
END: Final = 0
DONE: Final = 1
BID: Final = 2  # The amount within its ten, and the god.
BID_MORE: Final = 3  # The god is the kind.
PRAY: Final = 4
RECRUIT: Final = 5
BUILD: Final = 6
SWAP: Final = 7  # The creature is the place.
CALL: Final = 8  # Likewise.
HORN: Final = 9
STAY: Final = 10
HOLD: Final = 11
RETREAT: Final = 12
GIVE: Final = 13  # An island and a building.
FOUND: Final = 14
DESTROY: Final = 15  # An island and a building.
ROB: Final = 16  # The victim is the place.
SELL: Final = 17  # A place and a piece.
REMOVE: Final = 18
LURE: Final = 19
TAKE: Final = 20
PLACE: Final = 21
CHANGE: Final = 22  # An island, the new building, and the old one as origin.
MARCH: Final = 23  # From here on, the kind holds the number of units.
FLY: Final = 24
SAIL: Final = 25  # Also a stack that Polyphemus pushes.

_ORIGINS: Final = {CHANGE: 4, MARCH: 20, FLY: 20, SAIL: 63}
_VERB_OF_ROW: Final = vec[i64](
    [verb for verb in range(SAIL + 1) for _ in range(_ORIGINS.get(verb, 1))]
)
_FIRST_ROW: Final = vec[i64]([list(_VERB_OF_ROW).index(verb) for verb in range(SAIL + 1)])
MOVE_RANGE: Final[int] = len(_VERB_OF_ROW) << 9


def simple(verb: i64, place: i64 = 0, kind: i64 = 0) -> i64:
    """A move with no origin."""
    return verb << 9 | place << 3 | kind


def going(verb: i64, origin: i64, place: i64, count: i64) -> i64:
    return (_FIRST_ROW[verb] + origin) << 9 | place << 3 | (count - 1)


def changing(isle: i64, old: i64, new: i64) -> i64:
    return going(CHANGE, old, isle, new + 1)


def verb_of(move: i64) -> i64:
    return _VERB_OF_ROW[move >> 9]


def origin_of(move: i64) -> i64:
    return (move >> 9) - _FIRST_ROW[verb_of(move)]


def place_of(move: i64) -> i64:
    return move >> 3 & 63


def kind_of(move: i64) -> i64:
    return move & 7


def count_of(move: i64) -> i64:
    return (move & 7) + 1


@final
class Menu:
    """The legal moves, as they are gathered."""

    def __init__(self) -> None:
        self.moves = vec[i64](capacity=48)

    def add(self, move: i64) -> None:
        self.moves = append(self.moves, move)

    def add_places(self, verb: i64, places: i64, kind: i64 = 0) -> None:
        moves = self.moves
        while places:
            moves = append(moves, simple(verb, first(places), kind))
            places = rest(places)
        self.moves = moves

    def add_journeys(self, verb: i64, origin: i64, places: i64, fewest: i64, most: i64) -> None:
        moves = self.moves
        while places:
            alone = going(verb, origin, first(places), 1)
            for count in range(fewest, most + 1):
                moves = append(moves, alone + count - 1)
            places = rest(places)
        self.moves = moves
