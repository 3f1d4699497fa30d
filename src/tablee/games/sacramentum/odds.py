"""`tablee odds sacramentum`: seat 0's exact chance in a duel."""

from typing import Literal

from pydantic import Field

from tablee.engine.options import Options
from tablee.games.sacramentum.bots.evaluation import judge
from tablee.games.sacramentum.game import Sacramentum
from tablee.games.sacramentum.options import Bonus, Faces, Length, LifePoints

Play = Literal["best", "dice", "random", "novice", "skilled"]


class DuelQuery(Options):
    hp: LifePoints = Field(default=(3, 3), description="Each fighter's life points, or rolled.")
    length: Length = Field(default=5, description="The squares of the walkway.")
    against: Play = Field(default="best", description="How seat 1 plays.")
    playing: Play = Field(default="best", description="How seat 0 plays.")
    bids: bool = Field(default=True, description="Whether life may be bid.")
    faces: Faces = Field(default=6, description="The faces of the initiative die.")
    bonus: Bonus = Field(default=1, description="What a bid adds to the roll.")


def answer(query: DuelQuery) -> dict[str, float]:
    duel = Sacramentum(query.model_dump(exclude={"against", "playing"})).start()
    left, right = (None if play == "best" else play for play in (query.playing, query.against))
    return {"win": round(judge(duel, (left, right)).value(duel), 10)}
