"""What the dice of one round decide, whatever the board (rule 21, and the heroes' powers)."""

# Compiled with mypyc.

from mypy_extensions import i64

from tablee.games.cyclades.rules.armies import first_loss, has_hero, head_count, unit
from tablee.games.cyclades.rules.box import (
    ACHILLES,
    HECTOR,
    MINOTAUR_STRENGTH,
    PENTHESILEA,
    ULYSSES,
)
from tablee.games.cyclades.rules.terms import faces_of


def strength(army: i64) -> i64:
    """Each unit counts 1, and Achilles 2."""
    return head_count(army) + (1 if has_hero(army, ACHILLES) else 0)


def bonus_against(attackers: i64, bonus: i64) -> i64:
    """Against Ulysses, fortresses and the metropolis add nothing."""
    return 0 if has_hero(attackers, ULYSSES) else bonus


def totals(
    attackers: i64, defenders: i64, bonus: i64, minotaur: bool, roll: i64
) -> tuple[i64, i64]:
    attack_die, defence_die = faces_of(roll)
    defence = defence_die + strength(defenders) + bonus_against(attackers, bonus)
    if has_hero(defenders, HECTOR):
        defence += 1
    if minotaur:
        defence += MINOTAUR_STRENGTH
    return attack_die + strength(attackers), defence


def losers(
    attackers: i64, defenders: i64, bonus: i64, minotaur: bool, roll: i64
) -> tuple[bool, bool]:
    """The lower total loses a unit. On a tie both sides do, unless one has Penthesilea."""
    attack, defence = totals(attackers, defenders, bonus, minotaur, roll)
    if attack == defence:
        return not has_hero(attackers, PENTHESILEA), not has_hero(defenders, PENTHESILEA)
    return attack < defence, defence < attack


def survivors(
    attackers: i64, defenders: i64, bonus: i64, minotaur: bool, roll: i64, hired: tuple[int, ...]
) -> tuple[i64, i64, bool]:
    """One round, with losses by the standing order. The Minotaur falls last."""
    attack_loses, defence_loses = losers(attackers, defenders, bonus, minotaur, roll)
    if attack_loses:
        attackers -= unit(first_loss(attackers, hired))
    if not defence_loses:
        return attackers, defenders, minotaur
    if not defenders:
        return attackers, defenders, False
    return attackers, defenders - unit(first_loss(defenders, hired)), minotaur
