"""How a battle is likely to end, worked out from the rules' own round and kept for searches."""

# Compiled with mypyc.

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tablee.games.cyclades.rules import armies, battle, box
from tablee.games.cyclades.rules.armies import head_count, number, unit
from tablee.games.cyclades.rules.board import Board
from tablee.games.cyclades.rules.box import TITAN, UNDEAD
from tablee.games.cyclades.rules.combat import survivors
from tablee.games.cyclades.rules.figures import remove_figure
from tablee.games.cyclades.rules.hades import bury
from tablee.games.cyclades.rules.heroes import strike_off
from tablee.games.cyclades.rules.sets import members
from tablee.games.cyclades.rules.terms import Terms

_SIDE: Final = 16  # Smaller forces with no hero are looked up in a table, which is quicker.
_BONUSES: Final = 10  # A greater bonus is read as the greatest here.
_MOST_KEPT: Final = 50_000


def force_of(army: i64) -> i64:
    """An army as it fights: its undead and its titans are as good as ordinary units."""
    if armies.is_plain(army):
        return army
    undead, titans = number(army, UNDEAD), number(army, TITAN)
    return army + undead * (1 - unit(UNDEAD)) + titans * (1 - unit(TITAN))


def walls_of(board: Board, place: i64, at_sea: bool) -> i64:
    """The defender's bonus and the Minotaur, as one number."""
    bonus = min(battle.bonus_at(board, place, at_sea), _BONUSES - 1)
    return 2 * bonus + (1 if battle.minotaur_at(board, place, at_sea) else 0)


@final
class Prospect:
    """The attacker's chance, and the number of units that each side expects to keep."""

    def __init__(self) -> None:
        self.victory = 0.0
        self.attackers = 0.0
        self.defenders = 0.0


@final
class Forecast:
    """Nobody retreats or rolls again, and heroes fall last, in the order of their cards."""

    def __init__(self, terms: Terms) -> None:
        self.terms = terms
        self.heroes = tuple(members(terms.hero_cards))
        self.table = vec[float]([-1.0] * (2 * _BONUSES * _SIDE * _SIDE))
        self.known: dict[tuple[int, int, int], Prospect] = {}

    def victory(self, attackers: i64, defenders: i64, walls: i64) -> float:
        """For two forces."""
        if attackers >= _SIDE or defenders >= _SIDE:
            return self._prospect(attackers, defenders, walls).victory
        entry = (walls * _SIDE + defenders) * _SIDE + attackers
        if self.table[entry] < 0.0:
            self.table[entry] = self._prospect(attackers, defenders, walls).victory
        return self.table[entry]

    def against(self, board: Board, army: i64, place: i64, at_sea: bool) -> float:
        """The chance that an army takes a place."""
        defenders = force_of(board.army_at(place, at_sea))
        return self.victory(force_of(army), defenders, walls_of(board, place, at_sea))

    def chance(self, board: Board) -> float:
        """The attacker's, in the battle under way."""
        return self.against(board, board.attackers, board.front, board.at_sea)

    def _prospect(self, attackers: i64, defenders: i64, walls: i64) -> Prospect:
        key = (int(attackers), int(defenders), int(walls))
        found = self.known.get(key)
        if found is None:
            found = self._work_out(attackers, defenders, walls)
            if len(self.known) >= _MOST_KEPT:
                self.known.clear()
            self.known[key] = found
        return found

    def _work_out(self, attackers: i64, defenders: i64, walls: i64) -> Prospect:
        found, bonus, bull = Prospect(), walls // 2, walls % 2 == 1
        if not attackers or not (defenders or bull):
            found.victory = 1.0 if attackers else 0.0
            found.attackers = float(head_count(attackers))
            found.defenders = float(head_count(defenders))
            return found
        for roll, ways in self.terms.roll_chances:
            attack, defence, stands = survivors(
                attackers, defenders, bonus, bull, roll, self.heroes
            )
            after = self._prospect(attack, defence, 2 * bonus + (1 if stands else 0))
            chance = ways / len(self.terms.rolls)
            found.victory += chance * after.victory
            found.attackers += chance * after.attackers
            found.defenders += chance * after.defenders
        return found

    def conclude(self, board: Board, won: bool) -> None:
        """End the battle under way as it typically ends when it is won, or lost."""
        place, at_sea = board.front, board.at_sea
        defenders, walls = force_of(board.army_at(place, at_sea)), walls_of(board, place, at_sea)
        prospect = self._prospect(force_of(board.attackers), defenders, walls)
        kept = prospect.attackers if won else prospect.defenders
        left: i64 = int(kept / (prospect.victory if won else 1.0 - prospect.victory) + 0.5)
        _cut_down(board, board.active, left if won else 0)
        _cut_down(board, board.defender, 0 if won else left)
        if won and battle.minotaur_at(board, place, at_sea):
            remove_figure(board, place, "slain")
        battle.settle_battle(board)


def _cut_down(board: Board, seat: i64, left: i64) -> None:
    for _ in range(head_count(battle.army_of(board, seat)) - left):
        kind = armies.first_loss(battle.army_of(board, seat), board.hired)
        battle.pull_out(board, seat, unit(kind))
        bury(board, unit(kind))
        if kind >= box.FIRST_HERO:
            strike_off(board, armies.hero_of_kind(kind))
