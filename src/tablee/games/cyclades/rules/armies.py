"""An army: any group of units, on land or at sea, as one number. No other module knows the packing.

Armies add and subtract as numbers do, and an army of ordinary units alone is its own count.
"""

# Compiled with mypyc.

from typing import Final

from mypy_extensions import i64

from tablee.games.cyclades.rules.box import ACHILLES, FIRST_HERO, ORDINARY, TITAN, UNDEAD, UNITS
from tablee.games.cyclades.rules.sets import only, rest

_BITS: Final = 7
MOST_OF_A_KIND: Final = (1 << _BITS) - 1


def unit(kind: i64) -> i64:
    """An army of one."""
    return 1 << (kind * _BITS)


def number(army: i64, kind: i64) -> i64:
    return army >> (kind * _BITS) & MOST_OF_A_KIND


def ordinary(army: i64) -> i64:
    return army & MOST_OF_A_KIND


def is_plain(army: i64) -> bool:
    """It has only ordinary units, or none."""
    return army <= MOST_OF_A_KIND


def head_count(army: i64) -> i64:
    count: i64 = 0
    while army:
        count += army & MOST_OF_A_KIND
        army >>= _BITS
    return count


def kinds_in(army: i64) -> int:
    kinds = 0
    kind: i64 = 0
    while army:
        if army & MOST_OF_A_KIND:
            kinds |= only(kind)
        army >>= _BITS
        kind += 1
    return kinds


def is_mixed(army: i64) -> bool:
    return not is_plain(army) and rest(kinds_in(army)) != 0


def kind_of_hero(card: i64) -> i64:
    return card - ACHILLES + FIRST_HERO


def hero_of_kind(kind: i64) -> i64:
    return kind - FIRST_HERO + ACHILLES


def has_hero(army: i64, card: i64) -> bool:
    return number(army, kind_of_hero(card)) > 0


def vanguard(army: i64, count: i64) -> i64:
    """So many of its units: the undead first, then titans, heroes, and ordinary units last."""
    if is_plain(army):
        return count
    group: i64 = 0
    for kind in range(i64(UNDEAD), i64(len(UNITS))):
        taken = min(number(army, kind), count)
        group += taken * unit(kind)
        count -= taken
    return group + count


def first_loss(army: i64, hired: tuple[int, ...]) -> i64:
    """The standing order: undead, ordinary units, titans, then heroes, the latest hired first."""
    if number(army, UNDEAD):
        return UNDEAD
    if ordinary(army):
        return ORDINARY
    if number(army, TITAN):
        return TITAN
    return kind_of_hero([card for card in hired if has_hero(army, card)][-1])


def special_names(army: i64, hired: tuple[int, ...]) -> list[str]:
    """One name for each unit that is not ordinary. Heroes come last, in the order of hiring."""
    if is_plain(army):
        return []
    names = [UNITS[UNDEAD]] * int(number(army, UNDEAD)) + [UNITS[TITAN]] * int(number(army, TITAN))
    return names + [UNITS[kind_of_hero(card)] for card in hired if has_hero(army, card)]
