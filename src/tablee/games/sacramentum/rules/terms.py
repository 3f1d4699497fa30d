"""The game's terms as numbers: heights, moves, phases and profiles, with their notation."""

# Compiled with mypyc.

from typing import Final

from mypy_extensions import i64

NONE: Final[i64] = -1
MOST_LIFE: Final = 10
LARGEST_SCHOOL: Final = 4

HEIGHTS: Final[int] = 3
HEIGHT_NAMES: Final[tuple[str, ...]] = ("low", "middle", "high")

ROLL: Final[i64] = 0
BID: Final[i64] = 1
ATTACK: Final[i64] = 2  # Plus a height.
DEFEND: Final[i64] = 5  # Plus a height.
RETREAT: Final[i64] = 8
BLEED: Final[i64] = 9
SEND: Final[i64] = 10  # Plus a candidate's place in the school.
MOVE_NAMES: Final[tuple[str, ...]] = (
    "roll",
    "bid",
    *[f"attack {height}" for height in HEIGHT_NAMES],
    *[f"defend {height}" for height in HEIGHT_NAMES],
    "retreat",
    "bleed",
)
OATH: Final = "swear"

PROFILES: Final[i64] = 0
BIDDING: Final[i64] = 1
INITIATIVE: Final[i64] = 2
BLOW: Final[i64] = 3
RIPOSTE: Final[i64] = 4
STRUCK: Final[i64] = 5
OVER: Final[i64] = 6
LUDUS: Final[i64] = 7
PHASES: Final[tuple[str, ...]] = (
    "profiles",
    "bidding",
    "initiative",
    "blow",
    "riposte",
    "struck",
    "over",
    "ludus",
)

NEOPHYTE: Final = 0
SEASONED: Final = 1
TRAINED: Final = 2
RANKS: Final[tuple[str, ...]] = ("neophyte", "seasoned", "trained")
PROFILE_DIE: Final[i64] = 6
_RANK_BY_FACE: Final[tuple[int, ...]] = (NEOPHYTE, NEOPHYTE, NEOPHYTE, SEASONED, SEASONED, TRAINED)
LIFE_BY_RANK: Final[tuple[int, ...]] = (3, 4, 5)


def rank_of(face: i64) -> i64:
    return _RANK_BY_FACE[face - 1]


def life_of(rank: i64) -> i64:
    return LIFE_BY_RANK[rank]


def kind_of(card: i64) -> i64:
    return ATTACK if card < DEFEND else DEFEND


def height_of(card: i64) -> i64:
    return card - kind_of(card)


def move_name(move: i64) -> str:
    return MOVE_NAMES[move] if move < SEND else f"send {move - SEND + 1}"
