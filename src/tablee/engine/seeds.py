"""Seeds: any whole number from a caller, brought into the range of the generator."""

import operator
import secrets
from typing import Any

from tablee.engine.errors import quoted

SEED_RANGE = 2**62  # Leaves room below 2**63 to add a game's number and a seat.


def as_seed(seed: Any) -> int:
    """With None, the seed comes from the system's random generator."""
    if seed is None:
        return secrets.randbelow(SEED_RANGE)
    try:
        return operator.index(seed) % SEED_RANGE
    except TypeError:
        raise ValueError(f"a seed is a whole number, not {quoted(seed)}") from None
