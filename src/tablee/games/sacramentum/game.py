"""What Sacramentum declares to the engine."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from tablee.engine.game import BotMaker, Game, Odds
from tablee.engine.position import Fields
from tablee.engine.seating import Seating
from tablee.engine.state import NOBODY
from tablee.engine.variants import Variant
from tablee.games.sacramentum.notation import position, schools
from tablee.games.sacramentum.options import SacramentumOptions
from tablee.games.sacramentum.rules.campaign import Campaign
from tablee.games.sacramentum.rules.state import Duel

if TYPE_CHECKING:
    from tablee.engine.analysis import Analyst, Encoding, Measure
    from tablee.engine.event import Event
    from tablee.engine.presenter import Reader
    from tablee.engine.state import State
    from tablee.games.sacramentum.table.presenter import DuelPresenter


class Sacramentum(Game[SacramentumOptions]):
    name = "sacramentum"
    options_model = SacramentumOptions
    presets: ClassVar[Mapping[str, Mapping[str, object]]] = {
        "rolled": {"hp": "rolled"},
        "campaign": {"mode": "campaign"},
    }
    variants: ClassVar[Mapping[str, Variant]] = {
        "duel": Variant({"mode": "duel"}),
        "campaign": Variant({"mode": "campaign"}),
    }
    samples = (
        {},
        {"hp": "rolled", "bids": False, "length": 3},
        {"hp": (6, 2), "length": 9, "faces": 8, "arms": ("sword", "round", "sword", "square")},
        {"mode": "campaign", "length": 3},
    )
    seating = Seating(waiting_bots=frozenset({"dice"}))
    quick = True
    shelf = 20

    def start(self) -> Duel:
        options = self.options
        rules = (options.length, options.bids, options.faces, options.bonus)
        if options.mode == "campaign":
            return Campaign(self, *rules, options.school, options.recruit)
        duel = Duel(self, *rules)
        if options.hp != "rolled":
            duel.enter(*options.hp)
        return duel

    def read_position(self, text: str) -> Duel:
        state = self.start()
        if isinstance(state, Campaign):
            schools.read_campaign(Fields(text, schools.FIELDS), state)
        else:
            position.read_duel(Fields(text, position.FIELDS), state)
        return state

    def presenter(self, reader: Reader) -> DuelPresenter:
        from tablee.games.sacramentum.table.presenter import DuelPresenter

        return DuelPresenter(self, reader)

    @classmethod
    def bots(cls) -> Mapping[str, BotMaker]:
        from tablee.games.sacramentum.bots.players import Dice, Master, MindReader, Novice, Skilled

        levels = {"novice": Novice, "skilled": Skilled, "master": Master}
        return {**levels, "reader": MindReader, "dice": Dice}

    @classmethod
    def odds(cls) -> Odds:
        from tablee.games.sacramentum.odds import DuelQuery, answer

        return Odds(DuelQuery, answer)

    def analyst(self) -> Analyst:
        from tablee.games.sacramentum.analysis.analyst import DuelAnalyst

        return DuelAnalyst(exact=self.options.mode == "duel")

    def measures(self, events: Sequence[Event], end: State) -> Iterable[Measure]:
        from tablee.games.sacramentum.analysis.measures import measures

        return measures(events, end)

    def score(self, end: State, seat: int) -> int | None:
        """By how many bouts a campaign was won, with the usual numbers."""
        usual = SacramentumOptions(mode="campaign", arms=self.options.arms)
        if not isinstance(end, Campaign) or self.options != usual or end.resigned != NOBODY:
            return None
        return end.size - len(end.schools[1 - seat].gladiators)

    def encoding(self) -> Encoding:
        from tablee.games.sacramentum.analysis.encoding import encoding

        return encoding(self.options)
