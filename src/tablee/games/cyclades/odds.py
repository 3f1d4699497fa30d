"""The exact odds of a battle fought to its end, through the rules' own round."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import Self

from pydantic import Field, field_validator, model_validator

from tablee.engine.errors import listed, quoted
from tablee.engine.options import Options
from tablee.games.cyclades.options import read_names
from tablee.games.cyclades.rules import armies
from tablee.games.cyclades.rules.box import DIE, FIRST_HERO, MOST_UNITS, UNDEAD, UNITS
from tablee.games.cyclades.rules.combat import survivors
from tablee.games.cyclades.rules.terms import roll_of

_SPECIAL = UNITS[UNDEAD:]


@dataclass(frozen=True)
class BattleOdds:
    attacker: Fraction
    defender: Fraction
    both_fall: Fraction


def battle_odds(
    attack: int,
    defend: int,
    bonus: int = 0,
    minotaur: bool = False,
    die: tuple[int, ...] = DIE,
    attack_special: Sequence[str] = (),
    defence_special: Sequence[str] = (),
) -> BattleOdds:
    """Nobody retreats, Midas does not roll again, and losses follow the standing order.

    `attack` and `defend` count ordinary units, and `bonus` the defender's fortresses or ports.
    Each other unit is named: `undead`, `titan`, or a hero. Heroes are in the order of hiring.
    """
    attackers, defenders = _army(attack, attack_special), _army(defend, defence_special)
    kinds = [UNITS.index(name) for name in (*attack_special, *defence_special)]
    hired = tuple(armies.hero_of_kind(kind) for kind in kinds if kind >= FIRST_HERO)
    if len(set(hired)) < len(hired):
        raise ValueError("a hero is named twice")
    return _odds(attackers, defenders, bonus, minotaur, die, hired)


def _army(ordinary: int, special: Sequence[str]) -> int:
    for name in special:
        if name not in _SPECIAL:
            raise ValueError(f"a unit must be one of {listed(_SPECIAL)}, not {quoted(name)}")
    if ordinary + len(special) > armies.MOST_OF_A_KIND:
        raise ValueError(f"a side has at most {armies.MOST_OF_A_KIND} units")
    return max(ordinary, 0) + sum(armies.unit(UNITS.index(name)) for name in special)


@lru_cache(maxsize=8192)
def _odds(
    attack: int, defend: int, bonus: int, bull: bool, die: tuple[int, ...], hired: tuple[int, ...]
) -> BattleOdds:
    won, lost = Fraction(attack > 0), Fraction(defend > 0 or bull)
    if won and lost:
        won = lost = Fraction()
        rolls = [roll_of(*faces) for faces in product(die, die)]
        rounds = Counter(survivors(attack, defend, bonus, bull, roll, hired) for roll in rolls)
        for (attackers, defenders, standing), ways in rounds.items():
            odds = _odds(attackers, defenders, bonus, standing, die, hired)
            won += odds.attacker * ways / len(rolls)
            lost += odds.defender * ways / len(rolls)
    return BattleOdds(won, lost, 1 - won - lost)


class BattleQuery(Options):
    attack: int = Field(ge=0, le=MOST_UNITS, description="The attacker's troops or fleets.")
    defend: int = Field(ge=0, le=MOST_UNITS, description="The defender's troops or fleets.")
    bonus: int = Field(default=0, ge=0, le=20, description="The defender's fortresses or ports.")
    minotaur: bool = Field(default=False, description="The Minotaur guards the island.")
    attack_with: tuple[str, ...] = Field(
        default=(), max_length=20, description="Its other units, such as achilles,titan,undead."
    )
    defend_with: tuple[str, ...] = Field(
        default=(), max_length=20, description="The defender's, likewise."
    )

    _read_units = field_validator("attack_with", "defend_with", mode="before")(read_names)

    @model_validator(mode="after")
    def _somebody_attacks(self) -> Self:
        if not self.attack and not self.attack_with:
            raise ValueError(f"attack must be from 1 to {MOST_UNITS}, unless other units attack")
        return self


def answer(query: BattleQuery) -> dict[str, object]:
    special = query.attack_with, query.defend_with
    odds = battle_odds(query.attack, query.defend, query.bonus, query.minotaur, DIE, *special)
    return {outcome: float(chance) for outcome, chance in vars(odds).items()}
