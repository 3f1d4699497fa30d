"""The exact chance of a check."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from tablee.games.punch.files.parts import DIFFICULTIES
from tablee.games.punch.rules.checks import chance


class Check(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    difficulty: Literal["standard", "complex", "heroic"] = Field(
        default="standard", description="Standard needs 3+, Complex 4+ and Heroic 6."
    )
    bonus_dice: int = Field(default=0, ge=0, le=100, description="Green dice added to the first.")
    red_dice: int = Field(default=0, ge=0, le=20, description="Red dice, useless when Heroic.")


def answer(check: Check) -> dict[str, object]:
    success = chance(DIFFICULTIES.index(check.difficulty), 1 + check.bonus_dice, check.red_dice)
    return {"success": float(success), "fraction": str(success)}
