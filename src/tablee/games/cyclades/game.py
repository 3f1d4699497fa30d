"""What Cyclades declares to the engine."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar, cast

from librt.vecs import vec
from mypy_extensions import i64

from tablee.engine.game import BotMaker, Game, Odds
from tablee.engine.variants import Variant
from tablee.games.cyclades.archipelago import Archipelago, Start, built_in
from tablee.games.cyclades.options import TEAM_PLAYERS, CycladesOptions
from tablee.games.cyclades.rules.atlas import Atlas
from tablee.games.cyclades.rules.board import OPENING
from tablee.games.cyclades.rules.cards import CARDS
from tablee.games.cyclades.rules.holdings import Isle, Player
from tablee.games.cyclades.rules.sets import members, set_of
from tablee.games.cyclades.rules.state import CycladesState
from tablee.games.cyclades.rules.steps import name_mover
from tablee.games.cyclades.rules.terms import Terms
from tablee.games.cyclades.winnable import check_winnable

if TYPE_CHECKING:
    from tablee.engine.analysis import Analyst, Encoding, Measure
    from tablee.engine.event import Event
    from tablee.engine.presenter import Reader
    from tablee.engine.state import State
    from tablee.games.cyclades.table.presenter import CycladesPresenter

_TWO_PLAYERS_IN_RULES_1 = (
    Start(islands=("a", "g"), fleets=("B2", "G5")),
    Start(islands=("b", "h"), fleets=("D4", "K2")),
)
_NO_MODULES = dict.fromkeys(("free_placement", "hades", "heroes", "titans", "teams"), False)


def _box(art: str, *modules: str) -> Variant:
    return Variant(_NO_MODULES | dict.fromkeys(modules, True), art)


class Cyclades(Game[CycladesOptions]):
    name = "cyclades"
    rules_version = 2
    options_model = CycladesOptions
    player_range = (2, 6)
    modules = ("muster.js",)
    presets: ClassVar[Mapping[str, Mapping[str, object]]] = {
        "box": {"slow_start": True, "temples_once": True}
    }
    variants: ClassVar[Mapping[str, Variant]] = {
        "base": _box("cy-poseidon"),
        "hades": _box("cy-hades", "free_placement", "hades", "heroes"),
        "titans": _box("cy-kronos", "titans"),
    }
    samples = (
        {},
        {"players": 2},
        {"players": 3, "open_gold": True},
        {"players": 5, "slow_start": True, "temples_once": True},
        {"players": 3, "free_placement": True, "hades": True, "heroes": True},
        {"players": 6, "titans": True, "hades": True, "heroes": True, "metropolises": 2},
    )
    max_steps = 20_000
    quick = True
    shelf = 30

    def __init__(self, options: Mapping[str, object] | None = None, rules: int | None = None):
        super().__init__(options, rules)
        if self.rules > 1 and self.options.map is not None:
            starts = () if self.options.free_placement else self._starts()
            check_winnable(self.atlas, self.terms, starts)

    @classmethod
    def options_for(cls, seats: int) -> dict[str, object]:
        six = seats == max(TEAM_PLAYERS)
        return {"players": seats, "titans": True} if six else {"players": seats}

    def partners(self, seat: int) -> Sequence[int]:
        return [other for other in members(self.terms.allies[seat]) if other != seat]

    @cached_property
    def archipelago(self) -> Archipelago:
        own = self.options.map
        return built_in(self.players, self.options.titans) if own is None else Archipelago(own)

    @cached_property
    def atlas(self) -> Atlas:
        return Atlas(self.archipelago)

    @cached_property
    def terms(self) -> Terms:
        return Terms(self.options, CARDS, self.rules)

    def empty_table(self) -> CycladesState:
        atlas = self.atlas
        players = vec[Player]([Player() for _ in range(self.players)])
        isles = vec[Isle]([Isle(*land) for land in zip(atlas.sites, atlas.horns, strict=True)])
        navies = vec[i64]([0] * len(atlas.sea_names))
        state = CycladesState(self, atlas, self.terms, players, isles, navies)
        state.deck, state.living = self.terms.deck, set_of(range(self.players))
        name_mover(state)
        return state

    @cached_property
    def _set_up(self) -> CycladesState:
        """Rules 1 and 32."""
        state = self.empty_table()
        for player in state.players:
            player.earn(self.options.start_gold)
        if self.options.free_placement:
            state.cycle = OPENING
            return state
        for seat, start in enumerate(self._starts()):
            for isle in map(self.atlas.isle_names.index, start.islands):
                state.hand_over(isle, seat)
                state.add_troops(isle, 1)
            for name in start.fleets:
                state.add_fleets(seat, self.atlas.sea_names.index(name), 1)
        return state

    def _starts(self) -> Sequence[Start]:
        if self.rules == 1 and self.players == 2 and self.options.map is None:
            return _TWO_PLAYERS_IN_RULES_1
        return self.archipelago.starts[self.players]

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
