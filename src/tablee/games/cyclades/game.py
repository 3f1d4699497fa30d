"""What Cyclades declares to the engine."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar, cast

from librt.vecs import vec
from mypy_extensions import i64

from tablee.engine.game import BotMaker, Game, Odds
from tablee.games.cyclades.archipelago import Archipelago, built_in
from tablee.games.cyclades.options import CycladesOptions
from tablee.games.cyclades.rules.atlas import Atlas
from tablee.games.cyclades.rules.box import ALL_CARDS
from tablee.games.cyclades.rules.holdings import Isle, Player
from tablee.games.cyclades.rules.state import CycladesState
from tablee.games.cyclades.rules.steps import name_mover
from tablee.games.cyclades.rules.terms import Terms

if TYPE_CHECKING:
    from tablee.engine.analysis import Analyst, Encoding, Measure
    from tablee.engine.event import Event
    from tablee.engine.presenter import Reader
    from tablee.engine.state import State
    from tablee.games.cyclades.table.presenter import CycladesPresenter


class Cyclades(Game[CycladesOptions]):
    name = "cyclades"
    options_model = CycladesOptions
    player_range = (2, 5)
    presets: ClassVar[Mapping[str, Mapping[str, object]]] = {
        "box": {"slow_start": True, "temples_once": True}
    }
    samples = (
        {},
        {"players": 2},
        {"players": 3, "open_gold": True},
        {"players": 5, "slow_start": True, "temples_once": True},
    )
    max_steps = 20_000
    quick = True
    shelf = 30

    @cached_property
    def archipelago(self) -> Archipelago:
        own = self.options.map
        return built_in(self.players) if own is None else Archipelago(own)

    @cached_property
    def atlas(self) -> Atlas:
        return Atlas(self.archipelago)

    @cached_property
    def terms(self) -> Terms:
        return Terms(self.options)

    def empty_table(self) -> CycladesState:
        atlas = self.atlas
        players = [Player() for _ in range(self.players)]
        isles = [Isle(sites, horns) for sites, horns in zip(atlas.sites, atlas.horns, strict=True)]
        fleets = vec[i64]([0] * len(atlas.sea_names))
        state = CycladesState(self, atlas, self.terms, players, isles, fleets)
        state.deck = ALL_CARDS
        name_mover(state)
        return state

    @cached_property
    def _set_up(self) -> CycladesState:
        """Rule 1."""
        state = self.empty_table()
        for seat, start in enumerate(self.archipelago.starts[self.players]):
            state.players[seat].earn(self.options.gold)
            for isle in map(self.atlas.isle_names.index, start.islands):
                state.hand_over(isle, seat)
                state.add_troops(isle, 1)
            for name in start.fleets:
                state.add_fleets(seat, self.atlas.sea_names.index(name), 1)
        return state

    def start(self) -> CycladesState:
        return self._set_up.copy()

    def read_position(self, text: str) -> CycladesState:
        from tablee.games.cyclades.notation.reading import read_position

        return read_position(self, text)

    def presenter(self, reader: Reader) -> CycladesPresenter:
        from tablee.games.cyclades.table.presenter import CycladesPresenter

        return CycladesPresenter(self, reader)

    @classmethod
    def bots(cls) -> Mapping[str, BotMaker]:
        from tablee.games.cyclades.bots.players import Master, Novice, Skilled

        return {"novice": Novice, "skilled": Skilled, "master": Master}

    @classmethod
    def odds(cls) -> Odds:
        from tablee.games.cyclades.odds import BattleQuery, answer

        return Odds(BattleQuery, answer)

    def analyst(self) -> Analyst:
        from tablee.games.cyclades.analysis.analyst import CycladesAnalyst

        return CycladesAnalyst(self)

    def measures(self, events: Sequence[Event], end: State) -> Iterable[Measure]:
        from tablee.games.cyclades.analysis.measures import measures

        return measures(events, cast(CycladesState, end))

    def encoding(self) -> Encoding:
        from tablee.games.cyclades.analysis.encoding import encoding

        return encoding(self)
