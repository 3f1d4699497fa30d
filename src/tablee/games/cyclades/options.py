"""Cyclades' options: the players, the readings that differ between tables, and the prices."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, model_validator

from tablee.engine.errors import listed
from tablee.engine.options import Options
from tablee.engine.translation import Phrase
from tablee.games.cyclades.archipelago import MapFile
from tablee.games.cyclades.rules.box import DIE
from tablee.games.cyclades.rules.terms import Terms

_Price = Annotated[int, Field(ge=1, le=9)]
_Face = Annotated[int, Field(ge=0, le=6)]


def _mistake(key: str, **values: object) -> Phrase:
    return Phrase.of(Path(__file__).parent, f"mistake.{key}", **values)


class CycladesOptions(Options):
    players: int = Field(default=4, ge=2, le=5)
    metropolises: int | None = Field(default=None, ge=1, le=4)
    """With None: two, or three for two players."""
    open_gold: bool = False
    slow_start: bool = False
    temples_once: bool = False
    map: MapFile | None = None
    gold: int = Field(default=5, ge=0, le=30)
    building_price: _Price = 2
    creature_prices: tuple[_Price, _Price, _Price] = (2, 3, 4)
    fleet_prices: tuple[_Price, _Price, _Price] = (1, 2, 3)
    troop_prices: tuple[_Price, _Price, _Price] = (2, 3, 4)
    priest_price: _Price = 4
    philosopher_price: _Price = 4
    die: tuple[_Face, _Face, _Face, _Face, _Face, _Face] = DIE  # type: ignore[assignment]

    @model_validator(mode="after")
    def _map_fits(self) -> Self:
        if self.map is not None:
            seats = [len(start) for start in self.map.starts]
            if self.players not in seats:
                raise ValueError(_mistake("map_players", valid=listed(seats), given=self.players))
            needed = Terms(self).needed
            if len(self.map.islands) < needed:
                raise ValueError(_mistake("map_islands", needed=needed))
        return self
