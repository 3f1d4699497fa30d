"""The game's phases, and its tables: what each side starts with, and how it grows."""

# Compiled with mypyc.

from collections import Counter
from itertools import pairwise
from typing import Final

from mypy_extensions import i64

from tablee.games.tower_defense.rules.coins import VALUES, handful

THROWING: Final[i64] = 0  # The attacker's hand is in the air.
PAIRING: Final[i64] = 1
FIRING: Final[i64] = 2  # The garrison is in the air.
DARING: Final[i64] = 3  # The defender throws again, or stops.
STRIKING: Final[i64] = 4
SWAPPING: Final[i64] = 5
RAZED: Final[i64] = 6
HELD: Final[i64] = 7
PHASES: Final = ("throw", "pair", "fire", "dare", "strike", "swap", "razed", "held")

COINS_OF_EACH_VALUE: Final = 10
# Rule 2. The castle's points are an option, but these coins are set aside for it in any case.
CASTLE_COINS: Final = (5, 2, 1)
# Rule 3: the value of the soldier on each square.
FIRST_SOLDIERS: Final = {1: 5, 2: 2, 3: 1}
# Rules 4, 5 and 14.
FIRST_HAND: Final = (1, 2, 5)
TURN_COUNTER: Final = (1, 2, 5, 1, 2, 5)
# Rules 2 and 20: the garrison starts on the first rung, and each swap takes it up one.
LADDER: Final[tuple[tuple[int, ...], ...]] = (
    (1, 1, 1),
    (1, 1, 2),
    (1, 2, 2),
    (2, 2, 2),
    (2, 2, 5),
    (2, 5, 5),
    (5, 5, 5),
)

# The rest follows from the tables above.

# The hand in each turn, until the counter runs out.
HANDS: Final[list[int]] = [
    handful(FIRST_HAND + TURN_COUNTER[:joined]) for joined in range(len(TURN_COUNTER) + 1)
]
GARRISONS: Final[list[int]] = [handful(rung) for rung in LADDER]
# From each rung but the last: the value given up, and the value taken.
SWAPS: Final[list[tuple[int, int]]] = [
    (min(Counter(rung) - Counter(above)), min(Counter(above) - Counter(rung)))
    for rung, above in pairwise(LADDER)
]
# The coins that go between the reserve, the path, the garrison and the castle's added points.
IN_PLAY: Final[i64] = handful(VALUES * COINS_OF_EACH_VALUE) - handful(CASTLE_COINS) - HANDS[-1]


def hand_in(turn: i64) -> i64:
    return HANDS[min(turn, len(HANDS)) - 1]
