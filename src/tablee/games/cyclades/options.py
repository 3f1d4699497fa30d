"""Cyclades' options: players, expansions, the readings that differ between tables, and prices."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from pydantic import Field, ValidationInfo, field_validator, model_validator

from tablee.engine.errors import listed
from tablee.engine.options import Options
from tablee.engine.translation import Phrase
from tablee.games.cyclades.archipelago import BUILT_IN_TITANS, MapFile
from tablee.games.cyclades.rules.box import DIE, FREE_PLACEMENT_GOLD, START_GOLD
from tablee.games.cyclades.rules.cards import CARDS, CREATURES

_Price = Annotated[int, Field(ge=1, le=9)]
_Face = Annotated[int, Field(ge=0, le=6)]
if TYPE_CHECKING:
    _CardName = str
else:
    _CardName = Literal[CREATURES]
TEAM_PLAYERS = (4, 6)
_CARDS_NEED: dict[str, Any] = {card.name: list(card.needs) for card in CARDS if card.needs}


def mistake(key: str, **values: object) -> Phrase:
    return Phrase.of(Path(__file__).parent, f"mistake.{key}", **values)


def read_names(names: object) -> object:
    """One name alone is a list of one, as `--set without=harpy` gives it."""
    if isinstance(names, str):
        names = names.replace(",", " ").split()
    if isinstance(names, list | tuple | set | frozenset):
        return [name.strip().lower() if isinstance(name, str) else name for name in names]
    return names


class CycladesOptions(Options):
    players: int = Field(default=4, ge=2, le=6)
    metropolises: int | None = Field(default=None, ge=1, le=4)
    """With None: two, or three for two players or a team."""
    hades: bool = False
    heroes: bool = False
    titans: bool = False
    teams: bool = Field(default=False, validate_default=True)
    free_placement: bool = Field(default=False, validate_default=True)
    open_gold: bool = False
    slow_start: bool = False
    temples_once: bool = False
    without: tuple[_CardName, ...] = Field(default=(), json_schema_extra={"needs": _CARDS_NEED})
    """The cards that are left out of the deck."""
    map: MapFile | None = None
    gold: int | None = Field(default=None, ge=0, le=30, examples=[START_GOLD])
    """With None: 5, or 7 with free placement."""
    building_price: _Price = 2
    creature_prices: tuple[_Price, _Price, _Price] = (2, 3, 4)
    fleet_prices: tuple[_Price, _Price, _Price] = (1, 2, 3)
    troop_prices: tuple[_Price, _Price, _Price] = (2, 3, 4)
    priest_price: _Price = 4
    philosopher_price: _Price = 4
    die: tuple[_Face, _Face, _Face, _Face, _Face, _Face] = DIE  # type: ignore[assignment]

    @property
    def needed(self) -> int:
        """The metropolises that win."""
        return self.metropolises or (3 if self.players == 2 or self.teams else 2)

    @property
    def start_gold(self) -> int:
        usual = FREE_PLACEMENT_GOLD if self.free_placement else START_GOLD
        return usual if self.gold is None else self.gold

    @field_validator("teams")
    @classmethod
    def _six_bring_teams(cls, teams: bool, info: ValidationInfo) -> bool:
        return teams or info.data.get("players") == max(TEAM_PLAYERS)

    @field_validator("free_placement")
    @classmethod
    def _titans_bring_free_placement(cls, free: bool, info: ValidationInfo) -> bool:
        return free or bool(info.data.get("titans"))

    _read_without = field_validator("without", mode="before")(read_names)

    @field_validator("without")
    @classmethod
    def _each_once(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(name for name in CREATURES if name in names)

    @model_validator(mode="after")
    def _modules_combine(self) -> Self:
        if self.titans and self.players not in BUILT_IN_TITANS:
            raise ValueError(mistake("titans_players", given=self.players))
        if self.teams and not self.titans:
            six = self.players == max(TEAM_PLAYERS)
            raise ValueError(mistake("six_need_titans" if six else "teams_need_titans"))
        if self.teams and self.players not in TEAM_PLAYERS:
            raise ValueError(mistake("teams_players", given=self.players))
        if self.free_placement and not self.start_gold:
            raise ValueError(mistake("opening_gold"))
        return self

    @model_validator(mode="after")
    def _map_fits(self) -> Self:
        if self.map is None:
            return self
        islands, seats = len(self.map.islands), [len(start) for start in self.map.starts]
        if self.free_placement:
            if islands < (fewest := 2 * self.players + 1):
                raise ValueError(mistake("map_free", needed=fewest, given=islands))
        elif not seats:
            raise ValueError(mistake("map_starts"))
        elif self.players not in seats:
            raise ValueError(mistake("map_players", valid=listed(seats), given=self.players))
        off_the_map = self.heroes and "penthesilea" not in self.without
        if islands + off_the_map < self.needed:
            raise ValueError(mistake("map_islands", needed=self.needed))
        return self
