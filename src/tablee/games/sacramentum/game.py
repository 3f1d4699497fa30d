"""What Sacramentum declares to the engine."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tablee.engine.game import Game
from tablee.engine.position import Fields
from tablee.games.sacramentum.notation import FIELDS, read_duel
from tablee.games.sacramentum.options import SacramentumOptions
from tablee.games.sacramentum.rules import Duel

if TYPE_CHECKING:
    from tablee.engine.presenter import Reader
    from tablee.games.sacramentum.presenter import DuelPresenter


class Sacramentum(Game[SacramentumOptions]):
    name = "sacramentum"
    options_model = SacramentumOptions
    samples = (
        {},
        {"hp": "rolled", "bids": False, "length": 3},
        {"hp": (6, 2), "length": 9, "faces": 8, "arms": ("sword", "round", "sword", "square")},
    )
    waiting_bots = frozenset({"dice"})
    shelf = 20

    def start(self) -> Duel:
        options = self.options
        duel = Duel(self, options.length, options.bids, options.faces, options.bonus)
        if options.hp != "rolled":
            duel.enter(*options.hp)
        return duel

    def read_position(self, text: str) -> Duel:
        duel = self.start()
        read_duel(Fields(text, FIELDS), duel)
        return duel

    def presenter(self, reader: Reader) -> DuelPresenter:
        from tablee.games.sacramentum.presenter import DuelPresenter

        return DuelPresenter(self, reader)
