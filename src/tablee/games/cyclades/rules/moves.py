"""Moves as numbers, and the steps at which they are asked. No other module knows the packing."""

# Compiled with mypyc.

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tablee.games.cyclades.rules.sets import set_of

# The base game's steps.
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
# The expansions'.
THREATENING: Final = 17
ROLLING_AGAIN: Final = 18
DEPLOYING: Final = 19
PAYING_HEROES: Final = 20
MUSTERING: Final = 21
FLYING: Final = 22
WEIGHING_DICE: Final = 23
LOSING: Final = 24
WITHDRAWING: Final = 25
RESUMING: Final = 26
"""No position rests here: the rules go on by themselves."""
STEP_NAMES: Final[tuple[str, ...]] = (
    *("order", "draw", "gods", "roll", "bid", "act", "swim", "horn", "defend", "press"),
    *("give", "found", "raze", "creature", "lure", "push", "over"),
    *("threat", "recast", "deploy", "upkeep", "muster", "flight", "reroll", "lose", "withdraw"),
)
CHANCE_STEPS: Final[int] = set_of(
    (ORDERING, DRAWING, SHUFFLING, ROLLING, THREATENING, ROLLING_AGAIN)
)
PLAYER_STEPS: Final[int] = set_of(range(RESUMING)) & ~CHANCE_STEPS & ~set_of((OVER,))
PRICED_STEPS: Final[int] = set_of((BIDDING, ACTING, SWIMMING, PAYING_HEROES, WEIGHING_DICE))
"""Their moves depend on the mover's gold."""

# The base game's verbs, with what their place, kind and origin hold.
END: Final = 0
DONE: Final = 1
BID: Final = 2  # The amount within its ten, and the god.
BID_MORE: Final = 3  # The god is the kind.
PRAY: Final = 4
RECRUIT: Final = 5  # A place, and which of the god's pieces.
BUILD: Final = 6  # An island and, with Kronos, the building.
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
MARCH: Final = 23  # The three journeys. The kind holds the number of units.
FLY: Final = 24
SAIL: Final = 25  # Also a stack that Polyphemus pushes.
# The expansions'.
MUSTER: Final = 26  # A place, and 1 if it is at sea.
ADD: Final = 27  # The kind of unit is the place.
CANCEL: Final = 28
KEEP: Final = 29  # The hero is the place.
RELEASE: Final = 30  # Likewise.
SACRIFICE: Final = 31  # Likewise. The kind is 1 for Hector's larger bargain.
REROLL: Final = 32
ACCEPT: Final = 33
LOSE: Final = 34  # The kind of unit is the place.
WITHDRAW: Final = 35
DRAIN: Final = 36
STEAL: Final = 37  # From one island to another.

LARGEST_COUNT: Final = 8
"""A journey of so many takes every unit, however many there are."""

# A move is a row (a verb, with its origin if it has one), a place and a kind. An origin or a
# place too great for its field sets a high bit, so small maps keep small numbers.
_ORIGINS: Final = {CHANGE: 4, MARCH: 20, FLY: 20, SAIL: 63, STEAL: 20}
_ROWS: Final = vec[i64]([_ORIGINS.get(verb, 1) for verb in range(STEAL + 1)])
_VERB_OF_ROW: Final = vec[i64]([verb for verb in range(STEAL + 1) for _ in range(_ROWS[verb])])
_FIRST_ROW: Final = vec[i64]([list(_VERB_OF_ROW).index(verb) for verb in range(STEAL + 1)])
_PLACES: Final = 64
_FAR_ORIGIN: Final = 1 << 17
_FAR_PLACE: Final = 1 << 18


def move_range(isles: int, seas: int, expanded: bool) -> int:
    """Every move of a game is below this."""
    rows = len(_VERB_OF_ROW) if expanded else int(_FIRST_ROW[MUSTER])
    far_origin = _FAR_ORIGIN if isles > _ORIGINS[MARCH] or seas > _ORIGINS[SAIL] else 0
    return (rows << 9) + far_origin + (_FAR_PLACE if seas > _PLACES else 0)


def simple(verb: i64, place: i64 = 0, kind: i64 = 0) -> i64:
    """A move with no origin."""
    return _FIRST_ROW[verb] << 9 | at_place(place) | kind


def going(verb: i64, origin: i64, place: i64, count: i64) -> i64:
    far: i64 = 0
    if origin >= _ROWS[verb]:
        far = _FAR_ORIGIN
        origin -= _ROWS[verb]
    return far | (_FIRST_ROW[verb] + origin) << 9 | at_place(place) | (count - 1)


def at_place(place: i64) -> i64:
    return place << 3 if place < _PLACES else _FAR_PLACE | (place - _PLACES) << 3


def changing(isle: i64, old: i64, new: i64) -> i64:
    return going(CHANGE, old, isle, new + 1)


def verb_of(move: i64) -> i64:
    return _VERB_OF_ROW[move >> 9 & 255]


def origin_of(move: i64) -> i64:
    verb = verb_of(move)
    origin = (move >> 9 & 255) - _FIRST_ROW[verb]
    return origin + _ROWS[verb] if move & _FAR_ORIGIN else origin


def place_of(move: i64) -> i64:
    place = move >> 3 & 63
    return place + _PLACES if move & _FAR_PLACE else place


def kind_of(move: i64) -> i64:
    return move & 7


def count_of(move: i64) -> i64:
    return (move & 7) + 1
