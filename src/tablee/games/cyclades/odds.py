"""The exact odds of a battle fought to its end, through the rules' own round."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import product

from pydantic import Field

from tablee.engine.options import Options
from tablee.games.cyclades.rules.battle import survivors
from tablee.games.cyclades.rules.box import DIE, MOST_UNITS
from tablee.games.cyclades.rules.terms import roll_of


@dataclass(frozen=True)
class BattleOdds:
    attacker: Fraction
    defender: Fraction
    both_fall: Fraction


@lru_cache(maxsize=4096)
def battle_odds(
    attack: int, defend: int, bonus: int = 0, minotaur: bool = False, die: tuple[int, ...] = DIE
) -> BattleOdds:
    """`bonus` is the defender's fortresses or ports. Nobody retreats."""
    won, lost = Fraction(attack > 0), Fraction(defend > 0 or minotaur)
    if won and lost:
        won = lost = Fraction()
        rolls = [roll_of(*faces) for faces in product(die, die)]
        rounds = Counter(survivors(attack, defend, bonus, minotaur, roll) for roll in rolls)
        for (attackers, defenders, standing), ways in rounds.items():
            odds = battle_odds(attackers, defenders, bonus, standing, die)
            won += odds.attacker * ways / len(rolls)
            lost += odds.defender * ways / len(rolls)
    return BattleOdds(won, lost, 1 - won - lost)


class BattleQuery(Options):
    attack: int = Field(ge=1, le=MOST_UNITS, description="The attacker's troops or fleets.")
    defend: int = Field(ge=0, le=MOST_UNITS, description="The defender's troops or fleets.")
    bonus: int = Field(default=0, ge=0, le=20, description="The defender's fortresses or ports.")
    minotaur: bool = Field(default=False, description="The Minotaur guards the island.")


def answer(query: BattleQuery) -> dict[str, object]:
    odds = battle_odds(query.attack, query.defend, query.bonus, query.minotaur)
    return {outcome: float(chance) for outcome, chance in vars(odds).items()}
