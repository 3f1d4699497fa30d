"""The house tables: every number that is ours and not the author's, weapons, and kinds of NPC."""

from collections.abc import Iterable
from typing import Annotated, Literal, Self

from pydantic import Field, StrictInt, model_validator

from tablee.engine.errors import listed, quoted
from tablee.games.punch.files.parts import (
    TIDY,
    WHOLE,
    Band,
    Difficulty,
    File,
    Id,
    Name,
    Part,
    Tag,
    Whole,
)

HANDS = "hands"

Level = Annotated[StrictInt, Field(ge=0, le=4), WHOLE]
Metres = Annotated[float, Field(ge=0, le=1000)]
Count = Annotated[StrictInt, Field(ge=0, le=20), WHOLE]
Modifier = Annotated[StrictInt, Field(ge=-6, le=6), WHOLE]


class Weapon(Part):
    name: Name
    damage: Level
    ranges: dict[Band, Difficulty] = Field(min_length=1)
    """A band left out is out of range."""
    damage_at: dict[Band, Level] = Field(default_factory=dict)
    """Where it differs from `damage`."""
    tag: Tag = "shoot"
    """The Assets that help with it. Only what shoots can jam."""
    silent: bool = False
    automatic: bool = False
    blast: Metres = 0
    """Above 0 it is thrown at a square, and reaches this far from it."""
    carried: Count = 0
    """How many of a thrown weapon one has."""


class Kind(Part):
    """A kind of NPC."""

    name: Name
    rank: Annotated[Literal["extra", "veteran", "leader"], TIDY] = "extra"
    weapons: tuple[Id, ...] = Field(default=(), max_length=4)
    armour: bool = False


class Numbers(Part):
    """Distances are in metres."""

    # Rules 5 to 7, and 18
    bonus_dice: Count
    weakness_dice: Count
    red_dice: Count
    reinforcements: Count
    veteran_dice: Count
    leader_dice: Count
    # Rules 9 and 12
    diagonal: float = Field(ge=1, le=2)
    short_move: Metres
    run: Metres
    # Rule 11
    wound_initiative: Modifier
    vantage_initiative: Modifier
    surprise_initiative: Modifier
    unaware_sight: Metres
    hearing: Metres
    warning: Metres
    sneak: Difficulty
    sneak_at_contact: Difficulty
    # Rules 12 and 16
    unlock: Difficulty
    search: Difficulty
    search_range: Metres
    cover_steps: Whole = Field(ge=0, le=2)
    # Rules 17 to 19
    armour_levels: Level
    first_aid: Difficulty
    first_aid_levels: Level
    mine_damage: Level
    mine_range: Metres
    scatter: Metres
    # Rules 20 and 21
    round_limit: Whole = Field(ge=1, le=200)
    downtime_healing: Level
    downtime_dice: Count


class Tables(File):
    name: Name | None = None
    numbers: Numbers
    weapons: dict[Id, Weapon] = Field(max_length=100)
    kinds: dict[Id, Kind] = Field(min_length=1, max_length=100)

    @model_validator(mode="after")
    def _weapons_exist(self) -> Self:
        if HANDS not in self.weapons or self.weapons[HANDS].blast:
            raise ValueError(f"weapons must have {HANDS!r}, with no blast, for the unarmed")
        for name, kind in self.kinds.items():
            self.check_weapons(kind.weapons, f"kinds.{name}.weapons")
        return self

    def check_weapons(self, weapons: Iterable[str], field: str) -> None:
        for weapon in weapons:
            if weapon not in self.weapons:
                valid = listed(self.weapons)
                raise ValueError(f"{field}: unknown weapon {quoted(weapon)}; valid: {valid}")

    def check_kind(self, kind: str, field: str) -> None:
        if kind not in self.kinds:
            raise ValueError(f"{field}: unknown kind {quoted(kind)}; valid: {listed(self.kinds)}")
