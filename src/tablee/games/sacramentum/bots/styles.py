"""Ways of fighting that can be written as chances, so that they can be both played and solved."""

# Compiled with mypyc.

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from tablee.games.sacramentum.rules.state import Duel
from tablee.games.sacramentum.rules.terms import BIDDING, BLEED, RETREAT, STRUCK


@mypyc_attr(allow_interpreted_subclasses=True)
class Style:
    def mix(self, duel: Duel, seat: int) -> list[float]:
        """The chance of each legal move of a bout, in their order."""
        raise NotImplementedError


class Temper(Style):
    """Fixed leanings. `retreats` is the chance of stepping back from a blow, then from a riposte.
    A `wary` fighter never gives the duel away while it has another choice.
    """

    def __init__(
        self,
        attacks: list[float],
        guards: list[float],
        bids: float,
        retreats: tuple[float, float],
        wary: bool,
    ) -> None:
        self.attacks = attacks
        self.guards = guards
        self.bids = bids
        self.retreats = retreats
        self.wary = wary

    def mix(self, duel: Duel, seat: int) -> list[float]:
        if duel.phase == BIDDING:
            return [1.0] if duel.move_count(seat) == 1 else [1 - self.bids, self.bids]
        if duel.phase != STRUCK:
            return self.attacks if seat == duel.attacker() else self.guards
        would_fall, would_die = duel.would_lose(seat, RETREAT), duel.would_lose(seat, BLEED)
        if would_fall and would_die:
            return [0.5, 0.5]
        if self.wary and (would_fall or would_die):
            return [0.0, 1.0] if would_fall else [1.0, 0.0]
        from_blow, from_riposte = self.retreats
        retreats = from_riposte if seat == duel.active else from_blow
        return [retreats, 1 - retreats]


EVEN: Final[list[float]] = [1 / 3, 1 / 3, 1 / 3]

# Heights are low, middle, high.
TEMPERS: Final[dict[str, Temper]] = {
    "random": Temper(EVEN, EVEN, bids=0.5, retreats=(0.5, 0.5), wary=False),
    # Rules 13 and 14.
    "dice": Temper(EVEN, EVEN, bids=0.0, retreats=(0.5, 0.5), wary=False),
    # It swings at the head, hides behind its shield, and is too free with its blood.
    "novice": Temper([0.15, 0.2, 0.65], [0.25, 0.5, 0.25], 0.3, (0.6, 0.8), wary=True),
    # It leans only slightly, and often pays a point to keep the ground that it has just won.
    "skilled": Temper([0.36, 0.3, 0.34], [0.31, 0.31, 0.38], 0.0, (1.0, 0.4), wary=True),
}
