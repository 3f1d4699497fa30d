"""What the map holds for each player: progress, islands within reach, and threats."""

# Compiled with mypyc.

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tablee.games.cyclades.bots.forecast import Forecast, defence_of
from tablee.games.cyclades.rules import box, routes
from tablee.games.cyclades.rules.board import Board
from tablee.games.cyclades.rules.box import KINDS, MOST_UNITS, NONE
from tablee.games.cyclades.rules.holdings import Isle, how_many
from tablee.games.cyclades.rules.movement import free_troops
from tablee.games.cyclades.rules.sets import first, has, only, rest
from tablee.games.cyclades.rules.track import slot_of

_LEVY: Final = 2  # The troops that Ares is expected to add before an attack.
_LINKED: Final = 0
_NEAR: Final = 1
_FLYING: Final = 2


def worth(island: Isle) -> float:
    """Roughly what an island brings, apart from a metropolis."""
    buildings = island.building_sites() - island.free_sites()
    return 0.3 + 0.3 * float(island.horns + buildings) + 0.05 * float(island.sites)


def offering_slot(board: Board, creature: i64) -> i64:
    """Where a creature can be had on the track, be it through the Chimera."""
    return slot_of(board, box.CHIMERA if has(board.discards, creature) else creature)


@final
class Reach:
    """The best attack that one way of travelling allows, and the worst that it threatens."""

    def __init__(self) -> None:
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
        self.income: i64 = 0
        self.kinds: int = 0
        """The kinds of building that are owned, as a set."""
        self.spares: i64 = 0
        self.free_sites: i64 = 0
        self.army: i64 = 0
        """The largest stack."""
        self.unguarded = 0.0
        self.weakest = 0.0
        """The chance that the greatest rival army would take a metropolis, if it got there."""
        self.neutral = 0.0
        self.linked = Reach()
        self.near = Reach()
        """With one more fleet."""
        self.flying = Reach()

        # What is left of this cycle, which an auction changes without changing the map.
        self.gold: i64 = 0
        self.gods: int = 0
        self.horn = False
        self.claims: int = 0
        """The creatures that this player will be the first to afford."""


@final
class Survey:
    def __init__(self, board: Board, forecast: Forecast) -> None:
        self.victory = forecast.victory
        self.standings = [Standing() for _ in board.players]
        seats: i64 = len(board.players)
        self.harms = vec[float]([0.0] * (seats * seats))
        """What each player could do to each other by a chain that is in place."""
        self.perils = self.harms[:]
        self.worths = vec[float]([worth(island) for island in board.isles])
        self.defences = vec[i64](
            [defence_of(board, isle, False) for isle in range(i64(len(board.isles)))]
        )
        for seat in range(seats):
            self._take_stock(board, seat)
        # While Pegasus is out of sight, only a flight onto a metropolis is worth the time.
        by_air: int = 0
        pegasus = offering_slot(board, box.PEGASUS) != NONE
        for isle in range(i64(len(board.isles))):
            if pegasus or board.isles[isle].metropolis:
                by_air |= only(isle)
        for seat in range(seats):
            if board.players[seat].isles:
                self._look_abroad(board, seat, by_air)

    def _take_stock(self, board: Board, seat: i64) -> None:
        player, standing = board.players[seat], self.standings[seat]
        standing.income = board.income(seat)
        for kind in range(i64(KINDS)):
            owned = how_many(player.buildings, kind)
            if owned:
                standing.kinds |= only(kind)
                standing.spares += owned - 1
        isles = player.isles
        while isles:
            isle = first(isles)
            standing.free_sites += board.isles[isle].free_sites()
            standing.army = max(standing.army, free_troops(board, isle))
            standing.unguarded += self.worths[isle] * self.victory[self.defences[isle] + 2]
            isles = rest(isles)

    def _look_abroad(self, board: Board, seat: i64, by_air: int) -> None:
        player, standing, atlas = board.players[seat], self.standings[seat], board.atlas
        abroad = ~player.isles & ~routes.sheltered_isles(board, seat)
        levy = min(_LEVY, MOST_UNITS - player.army)
        passable = ~board.enemy_seas(seat) & ~board.barred_seas()
        within_reach: int = 0
        isles = player.isles
        while isles:
            isle = first(isles)
            isles = rest(isles)
            if board.isles[isle].metropolis:
                chance = self.victory[self.defences[isle] + self._greatest_rival_army(seat)]
                standing.weakest = max(standing.weakest, chance)
            if board.isles[isle].figure == box.MEDUSA:
                continue
            chain = routes.chain_from(board, seat, isle)
            linked = atlas.touched_by(chain)
            near = atlas.touched_by((atlas.next_to(chain) | atlas.coast[isle]) & passable) & ~linked
            support = _troops_on(board, linked & player.isles & ~only(isle))
            army = board.isles[isle].army + levy + support // 2
            self._weigh_attacks(board, seat, army, linked & abroad, _LINKED)
            self._weigh_attacks(board, seat, army, near & abroad, _NEAR)
            within_reach |= linked
        while within_reach:
            if board.isles[first(within_reach)].owner == NONE:
                standing.neutral += self.worths[first(within_reach)]
            within_reach = rest(within_reach)
        targets = by_air & routes.flight_places(board, seat, first(player.isles)) & ~player.isles
        self._weigh_attacks(board, seat, standing.army, targets, _FLYING)

    def _greatest_rival_army(self, seat: i64) -> i64:
        army: i64 = 0
        for rival in range(i64(len(self.standings))):
            if rival != seat:
                army = max(army, self.standings[rival].army + 1)
        return min(army, MOST_UNITS)

    def _weigh_attacks(self, board: Board, seat: i64, army: i64, targets: int, way: i64) -> None:
        reach = _reach(self.standings[seat], way)
        while targets:
            isle = first(targets)
            targets = rest(targets)
            island = board.isles[isle]
            chance = self.victory[self.defences[isle] + army]
            loot = chance * self.worths[isle]
            reach.loot = max(reach.loot, loot)
            if island.owner == NONE:
                continue
            is_built = island.metropolis or island.buildings != 0
            if is_built and routes.metropolises_won_with(board, seat, isle):
                reach.coup = max(reach.coup, chance)
            peril = chance if island.metropolis else 0.0
            victim = _reach(self.standings[island.owner], way)
            victim.harm, victim.peril = max(victim.harm, loot), max(victim.peril, peril)
            if way == _LINKED:
                pair = seat * len(self.standings) + island.owner
                self.harms[pair] = max(self.harms[pair], loot)
                self.perils[pair] = max(self.perils[pair], peril)


def _reach(standing: Standing, way: i64) -> Reach:
    if way == _LINKED:
        return standing.linked
    return standing.near if way == _NEAR else standing.flying


def _troops_on(board: Board, isles: int) -> i64:
    troops: i64 = 0
    while isles:
        troops += free_troops(board, first(isles))
        isles = rest(isles)
    return troops
