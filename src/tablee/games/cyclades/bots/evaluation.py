"""Each player's chance of winning, judged between two turns."""

# Compiled with mypyc.

import math
import time
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tablee.engine.bot import NO_DEADLINE
from tablee.games.cyclades.bots.cards import CYCLOPS, FATES, GRIFFIN, SATYR
from tablee.games.cyclades.bots.features import describe
from tablee.games.cyclades.bots.forecast import Forecast
from tablee.games.cyclades.bots.network import Network, Sheet
from tablee.games.cyclades.bots.survey import Survey, offering_slot
from tablee.games.cyclades.rules import box, column, cycle, victory
from tablee.games.cyclades.rules.box import APOLLO, KINDS, NONE
from tablee.games.cyclades.rules.moves import BIDDING
from tablee.games.cyclades.rules.sets import first, only, rest, set_of
from tablee.games.cyclades.rules.state import CycladesState
from tablee.games.cyclades.rules.track import creature_price

_COVETED: Final[int] = set_of((SATYR, CYCLOPS, FATES, GRIFFIN, box.PEGASUS))
_SCORE_RANGE: Final = 30.0


def affordable(state: CycladesState, seat: i64, gold: i64, creatures: int = _COVETED) -> int:
    found: int = 0
    while creatures:
        slot = offering_slot(state, first(creatures))
        if slot != NONE and creature_price(state, seat, slot) <= gold:
            found |= only(first(creatures))
        creatures = rest(creatures)
    return found


def foresee(state: CycladesState, survey: Survey, next_turn: i64) -> bool:
    """Note in a survey the turns that are still to come. True if one of them can act."""
    for seat in range(i64(len(state.players))):
        standing = survey.standings[seat]
        standing.gold = state.players[seat].gold
        if state.step == BIDDING:  # The features count on an income that has been paid already.
            standing.gold = max(standing.gold - standing.income, 0)
        standing.gods = standing.claims = 0
        standing.horn = False
    if state.turn == NONE:
        return False
    acts = False
    unclaimed: int = _COVETED
    for turn in range(next_turn, column.turn_count(state)):
        seat = column.seat_of_turn(state, turn)
        if seat == NONE:
            continue
        standing, god = survey.standings[seat], column.god_of_turn(state, turn)
        standing.gods |= only(god)
        standing.horn = standing.horn or turn == KINDS
        if god != APOLLO:
            acts = True
            standing.claims |= affordable(state, seat, standing.gold, unclaimed)
            unclaimed &= ~standing.claims
    return acts


@final
class Judge:
    """`work` counts the scores given, which is how a search measures its budget."""

    def __init__(self, network: Network, forecast: Forecast) -> None:
        self.forecast = forecast
        self.sheet = Sheet(network)
        self.work: i64 = 0
        self.deadline: float = NO_DEADLINE

    def is_late(self) -> bool:
        return self.deadline != NO_DEADLINE and time.monotonic() > self.deadline

    def score(self, state: CycladesState, survey: Survey, seat: i64) -> float:
        """Chances are in proportion to the exponentials of the scores."""
        self.work += 1
        describe(state, survey, seat, self.sheet)
        return min(max(self.sheet.total(), -_SCORE_RANGE), _SCORE_RANGE)

    def chances(self, state: CycladesState) -> vec[float]:
        """As if the turn under way ended here. An auction is judged as it stood at its start."""
        return self.chances_from(state, Survey(state, self.forecast), state.turn + 1)

    def chances_from(self, state: CycladesState, survey: Survey, next_turn: i64) -> vec[float]:
        if state.result is not None:
            return vec[float](state.result)
        if not foresee(state, survey, next_turn) and victory.has_victor(state):
            return self._close_cycle(state, next_turn)
        seats: i64 = len(state.players)
        chances = vec[float]([0.0] * seats)
        total = 0.0
        for seat in range(seats):
            if state.players[seat].isles:
                chances[seat] = math.exp(self.score(state, survey, seat))
                total += chances[seat]
        for seat in range(seats):
            chances[seat] /= total
        return chances

    def _close_cycle(self, state: CycladesState, next_turn: i64) -> vec[float]:
        """Only Apollo's players are left, and their gold may break a tie."""
        end = state.copy()
        for turn in range(next_turn, column.turn_count(end) if end.turn != NONE else 0):
            seat = column.seat_of_turn(end, turn)
            if seat != NONE:
                cycle.begin_turn(end, turn, seat)
        victory.check_victory(end)
        assert end.result is not None
        return vec[float](end.result)
