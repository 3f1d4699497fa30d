"""One board: a path, its castle, and the thirty coins on and around them."""

# Compiled with mypyc.

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64, mypyc_attr

from tablee.games.tower_defense.rules import coins, path
from tablee.games.tower_defense.rules.coins import KINDS, ONE, ONE_OF_EACH

# Chance moves in the first phase of each side's turn.
THROWING: Final[i64] = 0
PAIRING: Final[i64] = 1
FIRING: Final[i64] = 2
DARING: Final[i64] = 3
STRIKING: Final[i64] = 4
SWAPPING: Final[i64] = 5
RAZED: Final[i64] = 6
HELD: Final[i64] = 7
PHASES: Final = ("throw", "pair", "fire", "dare", "strike", "swap", "razed", "held")

# Rules 4, 5 and 14: the hand in each turn, as the counter's 1, 2, 5, 1, 2, 5 join it.
HANDS: Final[tuple[int, ...]] = (0x111, 0x112, 0x122, 0x222, 0x223, 0x233, 0x333)
# Rule 20: the garrison, from 111 to 555.
LADDER: Final[tuple[int, ...]] = (0x003, 0x012, 0x021, 0x030, 0x120, 0x210, 0x300)
# Of ten coins of each kind, one is in the castle and three are the hand's and the counter's.
IN_PLAY: Final[i64] = 0x666
FIRST_SOLDIERS: Final[i64] = path.only(path.spot_of(2, 1)) | (
    path.only(path.spot_of(1, 2)) | path.only(path.spot_of(0, 3))
)


@mypyc_attr(serializable=True)
class Rules:
    """The options, as the compiled rules read them."""

    def __init__(self, options: Any) -> None:
        self.length: i64 = options.length
        self.castle: i64 = options.starting_castle
        self.throws: i64 = options.throws
        self.last_entry: i64 = options.last_entry
        self.endless_reserve: bool = options.endless_reserve
        self.carry_always: bool = options.carry_always
        self.lasting_damage: bool = options.lasting_damage
        self.solo: bool = options.mode == "solo"


@mypyc_attr(serializable=True)
class Board:
    """Soldiers are sets from `path`, and coins are handfuls from `coins`."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.turn: i64 = 1
        self.phase: i64 = THROWING
        self.throws_made: i64 = 0
        self.soldiers: i64 = FIRST_SOLDIERS
        self.wounded: i64 = 0
        self.moved: i64 = 0
        # Lasting damage short of a wound, in binary: a set for each digit.
        self.dented1: i64 = 0
        self.dented2: i64 = 0
        self.dented4: i64 = 0
        self.castle: i64 = rules.castle
        # Of the castle's points, those gained with a coin of the reserve, and those without.
        self.added: i64 = 0
        self.bare: i64 = 0
        self.rung: i64 = 0
        self.reserve: i64 = IN_PLAY - ONE_OF_EACH - 3 * ONE
        self.showing: i64 = 0
        self.paired: i64 = 0
        self.total: i64 = 0
        self.kills: i64 = 0
        # How many moves the phase offers, counted as it opens.
        self.choices: i64 = 0
        # In an assault, its attacker is out.
        self.abandoned = False
        self.news: list[tuple[str, dict[str, Any]]] | None = None

    def become(self, other: Board) -> None:
        """Copy in place: a search keeps its boards."""
        self.turn, self.phase, self.throws_made = other.turn, other.phase, other.throws_made
        self.soldiers, self.wounded, self.moved = other.soldiers, other.wounded, other.moved
        self.dented1, self.dented2, self.dented4 = other.dented1, other.dented2, other.dented4
        self.castle, self.added, self.bare = other.castle, other.added, other.bare
        self.rung, self.reserve = other.rung, other.reserve
        self.showing, self.paired = other.showing, other.paired
        self.total, self.kills = other.total, other.kills
        self.choices, self.abandoned = other.choices, other.abandoned

    def copy(self) -> Board:
        twin = Board(self.rules)
        twin.become(self)
        return twin

    def attacking(self) -> bool:
        return self.phase <= PAIRING

    def decided(self) -> bool:
        return self.phase >= RAZED

    def in_the_air(self) -> bool:
        return self.phase == THROWING or self.phase == FIRING

    def entry_is_open(self) -> bool:
        """Rule 15."""
        return self.turn <= self.rules.last_entry

    def garrison(self) -> i64:
        return LADDER[self.rung]

    def in_reserve(self, kind: i64) -> bool:
        """Rule 6."""
        return self.rules.endless_reserve or coins.count(self.reserve, kind) > 0

    def restock(self, change: i64) -> None:
        if not self.rules.endless_reserve:
            self.reserve += change

    def dents(self, spot: i64) -> i64:
        if not self.rules.lasting_damage:
            return 0
        return (
            (self.dented1 >> spot & 1)
            + 2 * (self.dented2 >> spot & 1)
            + 4 * (self.dented4 >> spot & 1)
        )

    def set_dents(self, spot: i64, dents: i64) -> None:
        others = ~path.only(spot)
        self.dented1 = self.dented1 & others | (dents & 1) << spot
        self.dented2 = self.dented2 & others | (dents >> 1 & 1) << spot
        self.dented4 = self.dented4 & others | (dents >> 2) << spot

    def shift(self, group: i64, steps: i64) -> None:
        self.soldiers = path.shifted(self.soldiers, group, steps)
        self.wounded = path.shifted(self.wounded, group, steps)
        if self.rules.lasting_damage:
            self.dented1 = path.shifted(self.dented1, group, steps)
            self.dented2 = path.shifted(self.dented2, group, steps)
            self.dented4 = path.shifted(self.dented4, group, steps)

    def dismiss(self, group: i64) -> None:
        """These soldiers go back to the reserve."""
        self.soldiers &= ~group
        self.wounded &= ~group
        self.dented1 &= ~group
        self.dented2 &= ~group
        self.dented4 &= ~group
        self.restock(coins_of(group))

    def batter(self, damage: i64) -> None:
        """Rule 17: points with no coin go first, then the added coins, back to the reserve."""
        self.castle = max(self.castle - damage, 0)
        bare = min(self.bare, damage)
        added = min(self.added, damage - bare)
        self.bare -= bare
        self.added -= added
        self.restock(added * ONE)

    def fortify(self) -> None:
        """Rule 17: the castle gains a point, with a 1 from the reserve if there is one."""
        self.castle += 1
        if self.in_reserve(0):
            self.added += 1
            self.restock(-ONE)
        else:
            self.bare += 1

    def open(self, phase: i64) -> None:
        """Pick up the coins, for a new turn or for good."""
        self.phase = phase
        self.throws_made = self.moved = self.showing = self.paired = 0
        self.total = self.kills = self.choices = 0

    def check_end(self) -> bool:
        """Rules 21 and 22."""
        if self.castle == 0:
            self.open(RAZED)
        elif self.soldiers == 0 and not self.entry_is_open():
            self.open(HELD)
        else:
            return False
        if self.news is not None:
            self.tell(PHASES[self.phase], {})
        return True

    def tell(self, kind: str, data: dict[str, Any]) -> None:
        """Each event carries the board as it leaves it, so that a run of them can be drawn."""
        if self.news is not None:
            data["after"] = self.view()
            self.news.append((kind, data))

    def view(self) -> dict[str, Any]:
        recruited = not self.attacking() and not self.decided()
        return {
            "turn": self.turn,
            "phase": PHASES[self.phase],
            "throws_made": self.throws_made,
            "soldiers": [self._soldier(spot) for spot in path.spots(self.soldiers)[::-1]],
            "castle": self.castle,
            "garrison": coins.values_in(self.garrison()),
            "hand": coins.values_in(hand_in(self.turn + 1 if recruited else self.turn)),
            "reserve": None
            if self.rules.endless_reserve
            else [coins.count(self.reserve, kind) for kind in range(KINDS)],
            "showing": coins.values_in(self.showing),
            "paired": coins.values_in(self.paired),
            "total": self.total,
            "kills": self.kills,
            "abandoned": self.abandoned,
        }

    def _soldier(self, spot: i64) -> dict[str, Any]:
        return {
            "square": path.square_at(spot),
            "value": coins.value_of(path.kind_at(spot)),
            "wounded": path.has(self.wounded, spot),
            "moved": path.has(self.moved, spot),
            "dents": self.dents(spot),
        }


def hand_in(turn: i64) -> i64:
    return HANDS[min(turn, len(HANDS)) - 1]


def coins_of(soldiers: i64) -> i64:
    found: i64 = 0
    while soldiers:
        found += coins.coin(path.kind_at(path.first(soldiers)))
        soldiers &= soldiers - 1
    return found
