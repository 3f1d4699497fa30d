"""A name for each sea space, from the islands near it, that no other space has."""

import math
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from tablee.games.cyclades.archipelago import Archipelago, Space

WINDS = ("e", "ne", "n", "nw", "w", "sw", "s", "se")
_NEAR = 2.7
"""In spaces: a name is taken from an island further off only if there is no other."""


class SeaName(NamedTuple):
    """`form` is `near` or `far`, with a wind from the island, or `between` it and `other`."""

    form: str
    island: str
    wind: str = ""
    other: str = ""
    rank: int = 1
    """Above 1 where a wide sea has too few islands to name it by."""


@lru_cache(maxsize=32)
def sea_names(archipelago: Archipelago) -> dict[str, SeaName]:
    """The name that fits best is given first."""
    seas = [space for space in archipelago.spaces.values() if space.island is None]
    fits = sorted((*fit, sea.name) for sea in seas for fit in _fits(archipelago, sea))
    names: dict[str, SeaName] = {}
    taken = Counter[SeaName]()
    for _, distance, name, sea in fits:
        if sea not in names and not taken[name] and distance < _NEAR:
            names[sea], taken[name] = name, 1
    for _, _, name, sea in fits:
        if sea not in names:
            taken[name] += 1
            names[sea] = name._replace(rank=taken[name])
    return names


def _fits(archipelago: Archipelago, sea: Space) -> Iterator[tuple[float, float, SeaName]]:
    """Each true name, with how badly it fits and how far its island is."""
    x, y = _point(sea)
    shores = [each for each in archipelago.islands.values() if sea.name in each.coast]
    for island in archipelago.islands.values():
        land = [_point(archipelago.spaces[space]) for space in island.spaces]
        heart_x, heart_y = map(fmean, zip(*land, strict=True))
        angle = math.atan2(heart_y - y, x - heart_x) / math.tau * len(WINDS)
        distance = round(min(math.dist((x, y), each) for each in land), 3)
        form = "near" if island in shores else "far"
        for wind in {math.floor(angle), math.ceil(angle)}:
            error = round(abs(angle - wind), 3)
            if error < 0.9:
                name = SeaName(form, island.letter, WINDS[wind % len(WINDS)])
                yield 2 * distance + error, distance, name
    if len(shores) == 2 and len({*shores[0].coast} & {*shores[1].coast}) == 1:
        yield 0, 1, SeaName("between", shores[0].letter, other=shores[1].letter)


def _point(space: Space) -> tuple[float, float]:
    return space.column / 2, space.row * math.sqrt(3) / 2
