"""The exact odds of a battle fought to its end, through the rules' own round."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import product

from pydantic import Field

from tablee.engine.options import Options
from tablee.games.cyclades.rules.battle import survivors
from tablee.games.cyclades.rules.box import DIE, MOST_UNITS
from tablee.games.cyclades.rules.setup import roll_of


@dataclass(frozen=True)
class BattleOdds:
    attacker: Fraction
    defender: Fraction
    both_fall: Fraction


def battle_odds(
    attack: int, defend: int, bonus: int = 0, minotaur: bool = False, die: tuple[int, ...] = DIE
) -> BattleOdds:
    """`bonus` is the defender's fortresses or ports. Nobody retreats."""
    ends = _endings(attack, defend, bonus, minotaur, tuple(die))
    won = sum((chance for left, chance in ends.items() if left > 0), Fraction())
    both_fall = ends.get(0, Fraction())
    return BattleOdds(won, 1 - won - both_fall, both_fall)


@lru_cache(maxsize=4096)
def _endings(
    attack: int, defend: int, bonus: int, minotaur: bool, die: tuple[int, ...]
) -> Mapping[int, Fraction]:
    """The chance of each number of attackers left, or below zero, of defenders."""
    if not attack or not (defend or minotaur):
        return {attack - defend - minotaur: Fraction(1)}
    rounds = Counter(
        survivors(attack, defend, bonus, minotaur, roll_of(*faces)) for faces in product(die, die)
    )
    ends: dict[int, Fraction] = {}
    for (attackers, defenders, standing), ways in rounds.items():
        for left, chance in _endings(attackers, defenders, bonus, standing, die).items():
            ends[left] = ends.get(left, 0) + chance * ways / len(die) ** 2
    return ends


class BattleQuery(Options):
    attack: int = Field(ge=1, le=MOST_UNITS, description="The attacker's troops or fleets.")
    defend: int = Field(ge=0, le=MOST_UNITS, description="The defender's troops or fleets.")
    bonus: int = Field(default=0, ge=0, le=20, description="The defender's fortresses or ports.")
    minotaur: bool = Field(default=False, description="The Minotaur guards the island.")


def answer(query: BattleQuery) -> dict[str, object]:
    odds = battle_odds(query.attack, query.defend, query.bonus, query.minotaur)
    return {outcome: float(chance) for outcome, chance in vars(odds).items()}
