"""How a battle is likely to end: a table made from the rules' own round, for searches."""

# Compiled with mypyc.

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tablee.games.cyclades.rules import battle
from tablee.games.cyclades.rules.board import Board
from tablee.games.cyclades.rules.box import MOST_UNITS
from tablee.games.cyclades.rules.combat import survivors
from tablee.games.cyclades.rules.figures import remove_figure
from tablee.games.cyclades.rules.terms import Terms

_SIDE: Final = MOST_UNITS + 1
_BONUSES: Final = 10  # A greater bonus is read as the greatest here.


def _entry(attackers: i64, defenders: i64, bonus: i64, minotaur: bool) -> i64:
    walls = min(bonus, _BONUSES - 1) * 2 + (1 if minotaur else 0)
    return (walls * _SIDE + defenders) * _SIDE + attackers


def defence_of(board: Board, place: i64, at_sea: bool) -> i64:
    """The table's row for a place. Add the number of attackers to find an entry."""
    defenders = board.army_at(place, at_sea)
    bonus = battle.bonus_at(board, place, at_sea)
    return _entry(0, defenders, bonus, battle.minotaur_at(board, place, at_sea))


@final
class Forecast:
    """For each battle: the attacker's chance, and the units that each side expects to keep."""

    def __init__(self, terms: Terms) -> None:
        entries = 2 * _BONUSES * _SIDE * _SIDE
        self.victory = vec[float]([0.0] * entries)
        self.attackers = vec[float]([0.0] * entries)
        self.defenders = vec[float]([0.0] * entries)
        for bonus in range(_BONUSES):
            for minotaur in (False, True):
                for defenders in range(_SIDE):
                    for attackers in range(_SIDE):
                        self._fill(terms, attackers, defenders, bonus, minotaur)

    def _fill(self, terms: Terms, attackers: i64, defenders: i64, bonus: i64, bull: bool) -> None:
        entry = _entry(attackers, defenders, bonus, bull)
        if not attackers or not (defenders or bull):
            self.victory[entry] = 1.0 if attackers else 0.0
            self.attackers[entry], self.defenders[entry] = float(attackers), float(defenders)
            return
        for roll, ways in terms.roll_chances:
            attacking, defending, stands = survivors(attackers, defenders, bonus, bull, roll, ())
            after, chance = _entry(attacking, defending, bonus, stands), ways / len(terms.rolls)
            self.victory[entry] += chance * self.victory[after]
            self.attackers[entry] += chance * self.attackers[after]
            self.defenders[entry] += chance * self.defenders[after]

    def chance(self, board: Board) -> float:
        """The attacker's, in the battle under way."""
        return self.victory[defence_of(board, board.front, board.at_sea) + board.attackers]

    def conclude(self, board: Board, won: bool) -> None:
        """End the battle under way as it typically ends when it is won, or lost."""
        place, at_sea = board.front, board.at_sea
        entry = defence_of(board, place, at_sea) + board.attackers
        chance = self.victory[entry]
        kept: i64 = 0
        if won:
            board.attackers = int(self.attackers[entry] / chance + 0.5)
            if battle.minotaur_at(board, place, at_sea):
                remove_figure(board, place, "slain")
        else:
            board.attackers = 0
            kept = int(self.defenders[entry] / (1.0 - chance) + 0.5)
        fallen = board.army_at(place, at_sea) - kept
        if fallen:
            battle.add_units(board, board.defender, place, -fallen)
        battle.settle_battle(board)
