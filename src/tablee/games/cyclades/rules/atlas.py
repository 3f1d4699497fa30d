"""The map, as the numbers and sets that the rules read."""

# Compiled with mypyc.

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, final

from librt.vecs import vec
from mypy_extensions import i64

from tablee.games.cyclades.rules.sets import first, rest, set_of

if TYPE_CHECKING:
    from tablee.games.cyclades.archipelago import Archipelago


@final
class Atlas:
    """Sea spaces and islands are numbered apart, in the map's order."""

    def __init__(self, archipelago: Archipelago) -> None:
        self.sea_names: tuple[str, ...] = archipelago.seas
        self.isle_names: tuple[str, ...] = tuple(archipelago.islands)
        islands = list(archipelago.islands.values())
        spaces = [archipelago.spaces[name] for name in self.sea_names]
        self.all_seas = set_of(range(len(spaces)))
        self.all_isles = set_of(range(len(islands)))
        self.trade = self._seas([space.name for space in spaces if space.horns])
        self.sea_horns = vec[i64]([space.horns for space in spaces])
        self.around = [self._seas(space.neighbours) for space in spaces]
        self.coast = [self._seas(island.coast) for island in islands]
        self.shores = [
            set_of([isle for isle, island in enumerate(islands) if space.name in island.coast])
            for space in spaces
        ]
        self.borders = [
            set_of([self.isle_names.index(letter) for letter in island.neighbours])
            for island in islands
        ]
        """The territories next to each (rule 46)."""
        self.sites = vec[i64]([len(island.spaces) for island in islands])
        self.horns = vec[i64]([island.horns for island in islands])

    def _seas(self, names: Iterable[str]) -> int:
        return set_of([self.sea_names.index(name) for name in names if name in self.sea_names])

    def next_to(self, seas: int) -> int:
        """The sea spaces that touch any of these."""
        return _union(self.around, seas)

    def coasts(self, isles: int) -> int:
        return _union(self.coast, isles)

    def touched_by(self, seas: int) -> int:
        """The islands that any of these spaces touches."""
        return _union(self.shores, seas)

    def place_name(self, place: i64, at_sea: bool) -> str:
        return self.sea_names[place] if at_sea else self.isle_names[place]


def _union(table: list[int], keys: int) -> int:
    union = 0
    while keys:
        union |= table[int(first(keys))]
        keys = rest(keys)
    return union
