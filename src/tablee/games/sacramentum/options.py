"""What can be agreed before a duel or a campaign."""

from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from tablee.engine.options import Options
from tablee.engine.translation import Phrase
from tablee.games.sacramentum.rules.terms import LARGEST_SCHOOL, LIFE_BY_RANK, MOST_LIFE


def _mistake(key: str, **values: object) -> Phrase:
    return Phrase.of(Path(__file__).parent, f"mistake.{key}", **values)


def _odd(length: int) -> int:
    if length % 2 == 0:
        raise ValueError(_mistake("even_length", given=length))
    return length


def _as_typed(value: Any) -> Any:
    """`"4,3"` is a pair, and `" Rolled"` is `rolled`."""
    if isinstance(value, str):
        words = value.replace(",", " ").lower().split()
        return words[0] if len(words) == 1 else words
    if isinstance(value, list | tuple):
        return [item.strip().lower() if isinstance(item, str) else item for item in value]
    return value


def _pair_or_rolled(value: Any) -> Any:
    value = _as_typed(value)
    if value != "rolled" and not (isinstance(value, list) and len(value) == 2):
        raise ValueError(_mistake("hp", most=MOST_LIFE))
    return value


def _four_arms(value: Any) -> Any:
    value = _as_typed(value)
    if not (isinstance(value, list) and len(value) == 4):
        raise ValueError(_mistake("arms"))
    return value


Life = Annotated[int, Field(ge=1, le=MOST_LIFE)]
LifePoints = Annotated[tuple[Life, Life] | Literal["rolled"], BeforeValidator(_pair_or_rolled)]
Length = Annotated[int, Field(ge=3, le=15, json_schema_extra={"step": 2}), AfterValidator(_odd)]
Faces = Annotated[int, Field(ge=2, le=20)]
Bonus = Annotated[int, Field(ge=1, le=10)]
Weapon = Literal["gladius", "sword", "axe"]
Shield = Literal["round", "square"]
Arms = Annotated[tuple[Weapon, Shield, Weapon, Shield], BeforeValidator(_four_arms)]


class SacramentumOptions(Options):
    mode: Literal["duel", "campaign"] = "duel"
    hp: LifePoints = (3, 3)
    arms: Arms = ("gladius", "square", "axe", "round")
    length: Length = 5
    bids: bool = True
    faces: Faces = 6
    bonus: Bonus = 1
    school: int = Field(default=3, ge=2, le=LARGEST_SCHOOL)
    recruit: int = Field(default=2, ge=1, le=max(LIFE_BY_RANK))

    def arms_of(self, seat: int) -> tuple[str, ...]:
        """Its weapon and its shield."""
        return self.arms[2 * seat : 2 * seat + 2]
