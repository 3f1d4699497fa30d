"""What the map holds for each player: progress, islands within reach, and threats."""

# Compiled with mypyc.

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tablee.games.cyclades.bots.forecast import Forecast, force_of, walls_of
from tablee.games.cyclades.rules import box, routes
from tablee.games.cyclades.rules.armies import (
    has_hero,
    head_count,
    kind_of_hero,
    number,
    ordinary,
    unit,
)
from tablee.games.cyclades.rules.board import Board
from tablee.games.cyclades.rules.box import EVERY_KIND, KINDS, MOST_UNITS, NONE
from tablee.games.cyclades.rules.combat import strength
from tablee.games.cyclades.rules.holdings import Isle, how_many, kinds_built
from tablee.games.cyclades.rules.sets import first, has, only, rest
from tablee.games.cyclades.rules.track import slot_of

_LEVY: Final = 2  # The troops that Ares is expected to add before an attack.
_UNDEAD_LEVY: Final = 4

# The ways in which an island may be reached.
LINKED: Final = 0
NEAR: Final = 1  # With one more fleet.
FLYING: Final = 2
LED: Final = 3  # Under any god: behind a titan, or by the sacrifice of Perseus.
_WAYS: Final = 4

# The attacks that are weighed. The first four are those of the ways.
UNDEAD_RAID: Final = 4
NOW: Final = 5  # With the turns that are left in this cycle.


def worth(island: Isle) -> float:
    """Roughly what an island brings, apart from a metropolis."""
    buildings = island.building_sites() - island.free_sites()
    return 0.3 + 0.3 * float(island.horns + buildings) + 0.05 * float(island.sites)


def offering_slot(board: Board, creature: i64) -> i64:
    """Where a creature can be had on the track, be it through the Chimera."""
    return slot_of(board, box.CHIMERA if has(board.discards, creature) else creature)


@final
class Reach:
    """The best attack that a player has by one means, and the worst that it fears by the same."""

    def __init__(self) -> None:
        self.targets: int = 0
        self.loot = 0.0
        self.coup = 0.0
        """The chance of winning a metropolis."""
        self.harm = 0.0
        self.peril = 0.0
        """The chance of losing one."""


@final
class Standing:
    """One player's place in the game."""

    def __init__(self) -> None:
        self.missing: i64 = 0
        """The metropolises that the player, or the team, still needs."""
        self.income: i64 = 0
        self.kinds: int = 0
        """The kinds of building that are owned, as a set."""
        self.spares: i64 = 0
        self.free_sites: i64 = 0
        self.room: i64 = 0
        """The islands that could take a metropolis."""
        self.heroes: int = 0
        self.army: i64 = 0
        """The largest stack, as a force."""
        self.unguarded = 0.0
        self.weakest = 0.0
        """The chance that the greatest rival army would take a metropolis, if it got there."""
        self.open_cities: i64 = 0
        """The metropolises that nobody guards."""
        self.neutral = 0.0
        self.linked = Reach()
        self.near = Reach()
        self.flying = Reach()
        self.led = Reach()
        self.undead = Reach()

        # What is left of this cycle, which an auction changes without changing the map.
        self.now = Reach()
        self.gold: i64 = 0
        self.purse: i64 = 0
        """The gold that would be brought to the next auction."""
        self.gods: int = 0
        self.builds: int = 0
        """The kinds of building that those gods allow, and that can be paid for."""
        self.horn = False
        self.claims: int = 0
        """The cards that this player will be the first to afford."""

    def reach(self, raid: i64) -> Reach:
        if raid == NOW:
            return self.now
        if raid <= NEAR:
            return self.linked if raid == LINKED else self.near
        if raid == FLYING:
            return self.flying
        return self.led if raid == LED else self.undead


@final
class Survey:
    def __init__(self, board: Board, forecast: Forecast) -> None:
        self.board = board
        self.forecast = forecast
        self.standings = [Standing() for _ in board.players]
        seats: i64 = len(board.players)
        isles: i64 = len(board.isles)
        self.isles = isles
        self.worths = vec[float]([0.0] * isles)
        self.garrisons = vec[i64]([0] * isles)
        self.walls = vec[i64]([0] * isles)
        self.forces = vec[i64]([0] * (seats * _WAYS * isles))
        """For each seat and way: the greatest force that could be brought against each island."""
        self.cities: int = 0
        self.unmanned: int = 0
        for isle in range(isles):
            self._note_island(board, isle)
        for seat in range(seats):
            self._take_stock(board, seat)
        # While Pegasus is out of sight, only a flight onto a metropolis is worth the time.
        by_air = self.cities if offering_slot(board, box.PEGASUS) == NONE else board.atlas.all_isles
        for seat in range(seats):
            if board.players[seat].isles:
                self._look_abroad(board, seat, by_air)
                self._weigh_ways(board, seat)

    def _note_island(self, board: Board, isle: i64) -> None:
        island = board.isles[isle]
        hoard = 0.2 + 0.05 * float(min(board.necropolis_gold, 10)) if island.necropolis else 0.0
        self.worths[isle] = worth(island) + hoard
        self.garrisons[isle] = force_of(island.army)
        self.walls[isle] = walls_of(board, isle, False)
        if island.metropolis:
            self.cities |= only(isle)
        if not island.army and island.figure == NONE:
            self.unmanned |= only(isle)

    def _take_stock(self, board: Board, seat: i64) -> None:
        player, standing = board.players[seat], self.standings[seat]
        standing.missing = board.terms.needed - board.team_metropolises(seat)
        for kind in range(i64(KINDS)):
            owned = how_many(player.buildings, kind)
            if owned:
                standing.kinds |= only(kind)
                standing.spares += owned - 1
        for hero in board.hired:
            if has_hero(player.army, hero):
                standing.heroes |= only(hero)
        isles, seas = player.isles, player.seas & board.atlas.trade
        while seas:
            standing.income += board.atlas.sea_horns[first(seas)]
            seas = rest(seas)
        while isles:
            isle = first(isles)
            isles = rest(isles)
            island, garrison = board.isles[isle], self.garrisons[isle]
            standing.income += island.horns
            standing.free_sites += island.free_sites()
            standing.open_cities += 1 if island.metropolis and not garrison else 0
            standing.room += 0 if island.is_site_taken() else 1
            if island.figure != box.MEDUSA and strength(garrison) > strength(standing.army):
                standing.army = garrison
            standing.unguarded += self.worths[isle] * self._victory(_LEVY, isle)

    def _victory(self, force: i64, isle: i64) -> float:
        return self.forecast.victory(force, self.garrisons[isle], self.walls[isle])

    def _look_abroad(self, board: Board, seat: i64, by_air: int) -> None:
        player, standing, atlas = board.players[seat], self.standings[seat], board.atlas
        allied = board.isles_of(board.terms.allies[seat])
        abroad = atlas.all_isles & ~allied & ~routes.sheltered_isles(board, seat)
        passable = ~board.enemy_seas(seat) & ~board.barred_seas()
        crossable = player.isles | (self.unmanned & abroad)
        by_air &= abroad & ~board.under(box.CHIRON)
        isles = player.isles
        while isles:
            isle = first(isles)
            isles = rest(isles)
            island, force = board.isles[isle], self.garrisons[isle]
            if island.metropolis:
                chance = self._victory(self._greatest_enemy_army(board, seat), isle)
                standing.weakest = max(standing.weakest, chance)
            if island.figure == box.MEDUSA:
                continue
            chain = routes.chain_from(board, seat, isle)
            linked = atlas.touched_by(chain) | atlas.borders[isle]
            support = self._troops_on(board, linked & player.isles & ~only(isle)) // 2
            if atlas.borders[isle]:
                linked |= neighbours(board, linked & crossable)
            near = atlas.touched_by((atlas.next_to(chain) | atlas.coast[isle]) & passable) & ~linked
            self._aim(seat, LINKED, linked & abroad, force + support)
            self._aim(seat, NEAR, near & abroad, force + support)
            if number(island.army, box.TITAN):
                self._aim(seat, LED, linked & abroad, force)
            if has_hero(force, box.PERSEUS):
                self._aim(seat, LED, by_air, force - unit(kind_of_hero(box.PERSEUS)))
        self._aim(seat, FLYING, by_air, standing.army)
        isles = standing.linked.targets
        while isles:
            if board.isles[first(isles)].owner == NONE:
                standing.neutral += self.worths[first(isles)]
            isles = rest(isles)

    def _troops_on(self, board: Board, isles: int) -> i64:
        troops: i64 = 0
        while isles:
            if board.isles[first(isles)].figure != box.MEDUSA:
                troops += head_count(self.garrisons[first(isles)])
            isles = rest(isles)
        return troops

    def _greatest_enemy_army(self, board: Board, seat: i64) -> i64:
        army: i64 = 0
        for rival in range(i64(len(self.standings))):
            if board.hostile(seat, rival):
                army = max(army, strength(self.standings[rival].army) + 1)
        return min(army, MOST_UNITS)

    def _aim(self, seat: i64, way: i64, targets: int, force: i64) -> None:
        self.standings[seat].reach(way).targets |= targets
        row, might = (seat * _WAYS + way) * self.isles, strength(force)
        while targets:
            entry = row + first(targets)
            targets = rest(targets)
            if might > strength(self.forces[entry]):
                self.forces[entry] = force

    def _weigh_ways(self, board: Board, seat: i64) -> None:
        levy = min(_LEVY, MOST_UNITS - ordinary(board.players[seat].army))
        for way in range(i64(_WAYS)):
            self.weigh(seat, way, levy if way <= NEAR else 0, way)
        if board.terms.hades:
            self.weigh(seat, LINKED, _UNDEAD_LEVY, UNDEAD_RAID)
            self.weigh(seat, NEAR, _UNDEAD_LEVY - 1, UNDEAD_RAID)

    def weigh(self, seat: i64, way: i64, levy: i64, raid: i64) -> None:
        """Note what a seat could take by one way with so many recruits, and who would lose it."""
        standing = self.standings[seat]
        reach, targets = standing.reach(raid), standing.reach(way).targets
        row = (seat * _WAYS + way) * self.isles
        while targets:
            isle = first(targets)
            targets = rest(targets)
            island = self.board.isles[isle]
            chance = self._victory(self.forces[row + isle] + levy, isle)
            loot = chance * self.worths[isle]
            reach.loot = max(reach.loot, loot)
            if island.owner == NONE:
                continue
            victim = self.standings[island.owner].reach(raid)
            victim.harm = max(victim.harm, loot)
            if island.metropolis:
                reach.coup, victim.peril = max(reach.coup, chance), max(victim.peril, chance)
            elif island.buildings and standing.kinds | kinds_built(island.buildings) == EVERY_KIND:
                reach.coup = max(reach.coup, chance)


def neighbours(board: Board, isles: int) -> int:
    found: int = 0
    while isles:
        found |= board.atlas.borders[first(isles)]
        isles = rest(isles)
    return found
