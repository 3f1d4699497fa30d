"""The opponents: three fixed tempers, the equilibrium, and one that reads its rival."""

from collections.abc import Sequence
from typing import ClassVar

from librt.random import Random

from tablee.engine.bot import Bot
from tablee.engine.state import State
from tablee.games.sacramentum.bots.evaluation import judge
from tablee.games.sacramentum.bots.prediction import promise
from tablee.games.sacramentum.bots.styles import EVEN, TEMPERS
from tablee.games.sacramentum.rules.campaign import Campaign
from tablee.games.sacramentum.rules.state import Duel
from tablee.games.sacramentum.rules.terms import LUDUS, STRUCK


class Gladiator(Bot):
    """It gives each legal move a weight, and draws one."""

    temper: ClassVar[str]

    def decide(self, known: State, seat: int, rng: Random) -> int:
        assert isinstance(known, Duel)
        if isinstance(known, Campaign) and known.phase == LUDUS:
            weights = self.selection(known, seat)
        else:
            weights = self.mix(known, seat)
        ticket = rng.random() * sum(weights)
        for index, weight in enumerate(weights):
            ticket -= weight
            if ticket < 0:
                return known.move_at(seat, index)
        return known.move_at(seat, weights.index(max(weights)))

    def mix(self, duel: Duel, seat: int) -> Sequence[float]:
        return TEMPERS[self.temper].mix(duel, seat)

    def selection(self, campaign: Campaign, seat: int) -> Sequence[float]:
        return [1.0] * campaign.move_count(seat)


class Dice(Gladiator):
    temper = "dice"


class Novice(Gladiator):
    temper = "novice"

    def selection(self, campaign: Campaign, seat: int) -> Sequence[float]:
        """Always its strongest."""
        return _only_the_best([each.life for each in campaign.schools[seat].waiting])


class Skilled(Gladiator):
    temper = "skilled"

    def mix(self, duel: Duel, seat: int) -> Sequence[float]:
        """Beaten either way in a campaign, it leaves its school the stronger candidate."""
        if isinstance(duel, Campaign) and duel.phase == STRUCK:
            ends = [duel.fighter(seat).having(move) for move in duel.legal_moves(seat)]
            if all(duel.is_beaten(end) for end in ends):
                return _only_the_best([duel.comeback(end).life for end in ends])
        return super().mix(duel, seat)


class Master(Skilled):
    """The equilibrium. Until a long walkway is solved in the time given, it plays as skilled."""

    def mix(self, duel: Duel, seat: int) -> Sequence[float]:
        if duel.choosing_at_once():
            return EVEN
        solution = judge(duel).bout(duel)
        if solution.work(duel, self.out_of_time):
            return solution.mix(duel, seat)
        return super().mix(duel, seat)

    def selection(self, campaign: Campaign, seat: int) -> Sequence[float]:
        return judge(campaign).selection(campaign, seat)


class MindReader(Master):
    """As far as it believes in a habit, it plays the card that punishes it."""

    def mix(self, duel: Duel, seat: int) -> Sequence[float]:
        if not duel.choosing_at_once():
            return super().mix(duel, seat)
        chances, belief = promise(duel.fighter(1 - seat).shown, seat == duel.attacker())
        answer = _only_the_best([round(chance, 9) for chance in chances])
        return [belief * each + (1 - belief) / len(answer) for each in answer]


def _only_the_best(worths: Sequence[float]) -> list[float]:
    best = max(worths)
    return [(worth == best) / worths.count(best) for worth in worths]
