"""A map: the JSON that describes it, and the spaces and islands that are read from it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from string import ascii_lowercase, ascii_uppercase
from typing import Annotated, Self
from unicodedata import category

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator

from tablee.engine.errors import quoted
from tablee.engine.validation import read_json, validated

BUILT_IN = {2: "small", 3: "small", 4: "medium", 5: "large"}
BUILT_IN_TITANS = {3: "titans-small", 4: "titans-small", 5: "titans-large", 6: "titans-large"}
SEATS = range(2, 7)
SEA_HORNS = {".": 0, "$": 1, "2": 2, "3": 3}
"""By a sea space's sign."""
GAP = "-"
MOST_ROWS = MOST_IN_A_ROW = 15
MOST_SEAS = 126  # A set of sea spaces is held in two machine words.
MOST_ISLANDS = len(ascii_lowercase)
LARGEST_ISLAND = 6
PRINTED_HORNS = {1: 2, 2: 1}
"""By an island's size. Larger ones have none."""
_AROUND = ((-1, -1), (-1, 1), (0, -2), (0, 2), (1, -1), (1, 1))

_Row = Annotated[str, StringConstraints(max_length=100)]
_Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=24)]
_Letter = Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True, max_length=4)]
_Sea = Annotated[str, StringConstraints(strip_whitespace=True, to_upper=True, max_length=4)]


class Start(BaseModel):
    """One seat's first islands, with a troop on each, and the spaces of its first fleets."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    islands: tuple[_Letter, ...] = Field(min_length=1, max_length=4)
    fleets: tuple[_Sea, ...] = Field(max_length=4)


class MapFile(BaseModel):
    """Rows are centred on one another. In a row, `.` is sea, `$` a trade space, `2` and `3`
    trade spaces with that many horns, a letter part of an island, and `-` nothing at all. Islands
    that touch are territories. `starts` holds one set-up for each number of players; a map
    without it is for free placement.
    """

    model_config = ConfigDict(frozen=True, extra="forbid")

    rows: tuple[_Row, ...] = Field(min_length=1, max_length=MOST_ROWS)
    islands: dict[_Letter, _Name] = Field(max_length=MOST_ISLANDS)
    horns: dict[_Letter, Annotated[int, Field(ge=0, le=4)]] = Field({}, max_length=MOST_ISLANDS)
    """For an island whose printed horns are not those of its size."""
    starts: tuple[tuple[Start, ...], ...] = Field((), max_length=len(SEATS))

    @model_validator(mode="after")
    def _can_be_played_on(self) -> Self:
        Archipelago(self)
        return self


@dataclass(frozen=True)
class Space:
    """A hexagon, point up. Its centre is `column` half-widths across and `row` rows down.

    Only a sea space has `horns`: those of the land are its island's.
    """

    name: str
    row: int
    column: int
    island: str | None
    horns: int
    neighbours: tuple[str, ...]

    @property
    def trade(self) -> bool:
        return self.horns > 0


@dataclass(frozen=True)
class Island:
    """An island or a territory. It has as many building sites as spaces.

    `coast` is the sea spaces that touch it, none if it is inland. `neighbours` is the letters of
    the territories that it borders, in order.
    """

    letter: str
    name: str
    spaces: tuple[str, ...]
    horns: int
    coast: tuple[str, ...]
    neighbours: tuple[str, ...]


class Archipelago:
    """Spaces by name (`C6`) and islands by letter (`a`), both in order.

    Each of `land_masses` is the letters of a lone island, or of territories that are joined.
    """

    def __init__(self, file: MapFile) -> None:
        self.spaces = _read_spaces(file.rows)
        self.seas = tuple(name for name, space in self.spaces.items() if space.island is None)
        if len(self.seas) > MOST_SEAS:
            raise ValueError(f"a map has at most {MOST_SEAS} sea spaces, not {len(self.seas)}")
        letters = sorted({space.island for space in self.spaces.values() if space.island})
        for letter in (*file.islands, *file.horns):
            if letter not in letters:
                raise ValueError(f"island {quoted(letter)} is in none of the rows")
        self.islands = {letter: self._read_island(letter, file) for letter in letters}
        self.land_masses = self._read_land_masses()
        cut_off = self._cut_off(self.seas)
        if cut_off:
            raise ValueError(f"no fleet can sail from {self.seas[0]} to {cut_off}")
        self.starts: dict[int, tuple[Start, ...]] = {}
        for seats in file.starts:
            self._check_set_up(seats)
            self.starts[len(seats)] = seats

    def _read_island(self, letter: str, file: MapFile) -> Island:
        land = tuple(name for name, space in self.spaces.items() if space.island == letter)
        shore = {near for name in land for near in self.spaces[name].neighbours} - set(land)
        if letter not in file.islands:
            raise ValueError(f"island {letter}, at {land[0]}, has no name")
        for sign in file.islands[letter]:
            if not sign.isprintable() and category(sign) != "Zs":  # Any kind of space will do.
                raise ValueError(
                    f"the name of island {letter} cannot be printed: it holds U+{ord(sign):04X}"
                )
        if len(land) > LARGEST_ISLAND:
            raise ValueError(f"island {letter} has {len(land)} spaces; {LARGEST_ISLAND} at most")
        if apart := self._cut_off(land):
            raise ValueError(f"island {letter} is in pieces: {apart} is apart from {land[0]}")
        horns = file.horns.get(letter, PRINTED_HORNS.get(len(land), 0))
        coast = tuple(name for name in self.seas if name in shore)
        neighbours = sorted({other for name in shore if (other := self.spaces[name].island)})
        return Island(letter, file.islands[letter], land, horns, coast, tuple(neighbours))

    def _read_land_masses(self) -> tuple[tuple[str, ...], ...]:
        masses: list[tuple[str, ...]] = []
        for letter in self.islands:
            if any(letter in mass for mass in masses):
                continue
            joined = [letter]
            for each in joined:
                joined += [near for near in self.islands[each].neighbours if near not in joined]
            if not any(self.islands[each].coast for each in joined):
                nor = ", nor does any territory joined to it" if len(joined) > 1 else ""
                raise ValueError(f"island {letter} touches no sea{nor}")
            masses.append(tuple(sorted(joined)))
        return tuple(masses)

    def _cut_off(self, names: Sequence[str]) -> str | None:
        """One of these spaces that the first cannot reach through the others."""
        reached = list(names[:1])
        for name in reached:
            around = self.spaces[name].neighbours
            reached += [near for near in around if near in names and near not in reached]
        return next((name for name in names if name not in reached), None)

    def _check_set_up(self, seats: Sequence[Start]) -> None:
        if len(seats) not in SEATS:
            raise ValueError(f"a set-up has from {SEATS[0]} to {SEATS[-1]} seats, not {len(seats)}")
        set_up = f"the set-up for {len(seats)} players"
        if len(seats) in self.starts:
            raise ValueError(f"{set_up} is given twice")
        taken: dict[str, int] = {}
        for seat, start in enumerate(seats):
            for letter in start.islands:
                if letter not in self.islands:
                    raise ValueError(f"in {set_up}, {quoted(letter)} is not an island")
                if letter in taken:
                    raise ValueError(f"in {set_up}, island {letter} is given twice")
                taken[letter] = seat
            for name in start.fleets:
                if name not in self.seas:
                    raise ValueError(f"in {set_up}, {quoted(name)} is not a sea space")
                if taken.setdefault(name, seat) != seat:
                    raise ValueError(f"in {set_up}, two players have a fleet on {name}")


def _read_spaces(rows: Iterable[str]) -> dict[str, Space]:
    lines = ["".join(row.lower().split()) for row in rows]
    widest = max(map(len, lines))
    places: dict[tuple[int, int], tuple[str, str]] = {}
    for row, line in enumerate(lines):
        label = ascii_uppercase[row]
        if not 1 <= len(line) <= MOST_IN_A_ROW:
            raise ValueError(f"row {label} must have 1 to {MOST_IN_A_ROW} signs, not {len(line)}")
        if row and (len(line) - len(lines[row - 1])) % 2 == 0:
            raise ValueError(
                f"row {label} must be longer or shorter than the one above by an odd number;"
                f" pad it with {GAP}"
            )
        drawn = [(index, sign) for index, sign in enumerate(line) if sign != GAP]
        for number, (index, sign) in enumerate(drawn, start=1):
            if sign not in ascii_lowercase and sign not in SEA_HORNS:
                raise ValueError(
                    f"space {label}{number} is {quoted(sign)}; valid: . $ 2 3 - or a letter"
                )
            places[row, widest - len(line) + 2 * index] = (f"{label}{number}", sign)
    spaces = {}
    for (row, column), (name, sign) in places.items():
        around = [(row + down, column + across) for down, across in _AROUND]
        neighbours = tuple(places[place][0] for place in around if place in places)
        island = sign if sign in ascii_lowercase else None
        spaces[name] = Space(name, row, column, island, SEA_HORNS.get(sign, 0), neighbours)
    return spaces


def built_in(players: int, titans: bool = False) -> Archipelago:
    return _read_built_in((BUILT_IN_TITANS if titans else BUILT_IN)[players])


@cache
def _read_built_in(name: str) -> Archipelago:
    path = Path(__file__).parent / "maps" / f"{name}.json"
    return Archipelago(validated(MapFile, read_json(path.read_bytes(), path.name)))
