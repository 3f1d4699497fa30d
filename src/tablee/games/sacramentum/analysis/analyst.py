"""Winning chances for the coach and the lab: exact in a duel, estimated in a campaign."""

from collections.abc import Sequence

from tablee.engine.analysis import Analyst
from tablee.engine.state import State
from tablee.engine.translation import Words
from tablee.games.sacramentum.bots.evaluation import BEST, judge
from tablee.games.sacramentum.bots.prediction import promise
from tablee.games.sacramentum.rules.state import Duel
from tablee.games.sacramentum.rules.terms import BIDDING, BLOW, LUDUS, RIPOSTE

DIGITS = 10  # Past these, a figure depends on the order in which positions were solved.


class DuelAnalyst(Analyst):
    """Chances are those of best play. Against `dice`, moves are weighed for the best reply."""

    chapters = ("bout",)

    def __init__(self, exact: bool) -> None:
        self.exact = exact

    def chances(self, state: State) -> Sequence[float]:
        assert isinstance(state, Duel)
        first = judge(state).value(state)
        return round(first, DIGITS), round(1 - first, DIGITS)

    def name_moment(self, state: State, words: Words) -> str:
        assert isinstance(state, Duel)
        if state.phase == LUDUS:
            return words("moment.sending")
        return words("log.exchange", number=state.exchange) if state.phase == BIDDING else ""

    def weigh(self, known: State, seat: int, bots: Sequence[str | None]) -> list[tuple[int, float]]:
        assert isinstance(known, Duel)
        tempers = BEST
        if bots[1 - seat] == "dice":
            tempers = ("dice", None) if seat else (None, "dice")
        values = [round(value, DIGITS) for value in judge(known, tempers).weigh(known, seat)]
        # Cards are all alike against best play, so the one that suits the rival's habits leads.
        hunches = [0.0] * len(values)
        if known.phase in (BLOW, RIPOSTE) and tempers == BEST:
            hunches, _ = promise(known.fighter(1 - seat).shown, seat == known.attacker())
        order = sorted(range(len(values)), key=lambda index: (-values[index], -hunches[index]))
        return [(known.move_at(seat, index), values[index]) for index in order]
