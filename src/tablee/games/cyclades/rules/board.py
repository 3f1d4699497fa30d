"""All that is on the table, and the few ways in which pieces are put down and picked up."""

# Compiled with mypyc.

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from librt.vecs import vec
from mypy_extensions import i64

from tablee.engine.state import State
from tablee.games.cyclades.rules.atlas import Atlas
from tablee.games.cyclades.rules.box import NONE, POLYPHEMUS
from tablee.games.cyclades.rules.holdings import Isle, Player, one
from tablee.games.cyclades.rules.moves import ORDERING
from tablee.games.cyclades.rules.sets import first, members, only, rest, size
from tablee.games.cyclades.rules.terms import Terms

if TYPE_CHECKING:
    from tablee.engine.game import Game

_NOTHING: Final[tuple[int, ...]] = ()
EMPTY_TRACK: Final[tuple[int, ...]] = (NONE, NONE, NONE)
NO_BIDS: Final[tuple[int, ...]] = (0, 0, 0, 0)
NO_BIDDERS: Final[tuple[int, ...]] = (NONE, NONE, NONE, NONE)


class Board(State):
    """Tuples are replaced and never changed, so that copies share them."""

    def __init__(
        self,
        game: Game[Any],
        atlas: Atlas,
        terms: Terms,
        players: list[Player],
        isles: list[Isle],
        fleets: vec[i64],
    ) -> None:
        super().__init__(game)
        self.atlas = atlas
        self.terms = terms
        self.players = players
        self.isles = isles
        self.fleets = fleets
        """How many are on each sea space."""
        self.kraken: i64 = NONE
        self.guarded: i64 = 0
        """The islands with a figure."""
        self.never_retreat: i64 = 0
        self.counting: i64 = 0

        # The cycle.
        self.step: i64 = ORDERING
        self.cycle: i64 = 1
        self.track = EMPTY_TRACK
        self.deck: i64 = 0
        self.discards: i64 = 0
        self.gods = _NOTHING
        self.open_gods: i64 = 0
        self.second_pair = False
        """With three players: the open gods are those that were closed last cycle."""

        # The offerings. Bids and bidders are listed by god.
        self.order = _NOTHING
        self.bids = NO_BIDS
        self.bidders = NO_BIDDERS
        self.apollo = _NOTHING
        self.barred: i64 = NONE
        self.raising: i64 = NONE
        self.raised: i64 = 0

        # The turn.
        self.active: i64 = NONE
        """Who bids, or whose turn it is."""
        self.turn: i64 = NONE
        """The god's place in the column. From 4 on, Apollo's players."""
        self.god: i64 = NONE
        self.recruits: i64 = 0
        self.sailing: i64 = NONE
        self.steps: i64 = 0
        self.halted = _NOTHING
        """The space of each fleet that has fought under the Sylph."""
        self.creature: i64 = NONE
        self.target: i64 = NONE
        """The slot to draw for, the Siren's prey, or the island that lacks room."""
        self.owed: i64 = 0
        """The kinds of building still to be given up for a metropolis."""
        self.by_philosophers = False

        # The battle. The defenders stay on their place.
        self.front: i64 = NONE
        self.at_sea = False
        self.attackers: i64 = 0
        self.defender: i64 = NONE
        self.holding: i64 = 0
        """The seats that will fight this battle to its end."""

    def copy_rest(self, original: Board) -> None:
        """Take all that is not given to the constructor."""
        self.copy_turn(original)
        self.kraken, self.guarded = original.kraken, original.guarded
        self.never_retreat, self.counting = original.never_retreat, original.counting
        self.step, self.cycle, self.track = original.step, original.cycle, original.track
        self.deck, self.discards, self.gods = original.deck, original.discards, original.gods
        self.open_gods, self.second_pair = original.open_gods, original.second_pair
        self.order, self.bids, self.bidders = original.order, original.bids, original.bidders
        self.apollo, self.barred = original.apollo, original.barred
        self.raising, self.raised = original.raising, original.raised
        self.active, self.turn, self.god = original.active, original.turn, original.god
        self.recruits, self.sailing = original.recruits, original.sailing
        self.steps, self.halted = original.steps, original.halted
        self.creature, self.target = original.creature, original.target
        self.owed, self.by_philosophers = original.owed, original.by_philosophers
        self.front, self.at_sea = original.front, original.at_sea
        self.attackers, self.defender = original.attackers, original.defender
        self.holding = original.holding

    def income(self, seat: i64) -> i64:
        """Rule 8."""
        player = self.players[seat]
        gold = size(player.seas & self.atlas.trade)
        isles = player.isles
        while isles:
            gold += self.isles[first(isles)].horns
            isles = rest(isles)
        return gold

    def living(self) -> i64:
        seats: i64 = 0
        for seat in range(i64(len(self.players))):
            if self.players[seat].isles:
                seats |= only(seat)
        return seats

    def admiral(self, sea: i64) -> i64:
        """Whose fleets are on a space."""
        for seat in range(i64(len(self.players))):
            if self.players[seat].seas & only(sea):
                return seat
        return NONE

    def enemy_seas(self, seat: i64) -> i64:
        seas: i64 = 0
        for player in self.players:
            seas |= player.seas
        return seas & ~self.players[seat].seas

    def barred_seas(self) -> i64:
        """Where the Kraken and Polyphemus let no fleet in."""
        seas: i64 = 0 if self.kraken == NONE else only(self.kraken)
        return seas | self.atlas.coasts(self.under(POLYPHEMUS))

    def under(self, figure: i64) -> i64:
        """The island on which a figure stands, as a set that may be empty."""
        isles = self.guarded
        while isles:
            if self.isles[first(isles)].figure == figure:
                return only(first(isles))
            isles = rest(isles)
        return 0

    def add_fleets(self, seat: i64, sea: i64, count: i64) -> None:
        """A count below zero takes them away, as it does troops and buildings."""
        player = self.players[seat]
        player.fleets += count
        self.fleets[sea] += count
        if self.fleets[sea]:
            player.seas |= only(sea)
        else:
            player.seas &= ~only(sea)

    def add_troops(self, isle: i64, count: i64) -> None:
        island = self.isles[isle]
        island.troops += count
        self.players[island.owner].troops += count

    def add_buildings(self, isle: i64, kind: i64, count: i64) -> None:
        island = self.isles[isle]
        island.buildings += count * one(kind)
        self.players[island.owner].buildings += count * one(kind)

    def hand_over(self, isle: i64, seat: i64) -> None:
        """An island with no troop changes hands, with all that is on it."""
        island = self.isles[isle]
        metropolises: i64 = 1 if island.metropolis else 0
        if island.owner != NONE:
            loser = self.players[island.owner]
            loser.isles &= ~only(isle)
            loser.buildings -= island.buildings
            loser.metropolises -= metropolises
        island.owner = seat
        player = self.players[seat]
        player.isles |= only(isle)
        player.buildings += island.buildings
        player.metropolises += metropolises

    def stock(self, isles: i64, seas: i64) -> dict[str, list[int | None]]:
        """For an event: the owner and the units of these places."""
        places: dict[str, list[int | None]] = {}
        for isle in members(isles):
            island = self.isles[isle]
            places[self.atlas.isle_names[isle]] = [seat_or_none(island.owner), int(island.troops)]
        for sea in members(seas):
            owner = seat_or_none(self.admiral(sea))
            places[self.atlas.sea_names[sea]] = [owner, int(self.fleets[sea])]
        return places

    def report(self, kind: str, **data: Any) -> None:
        """Tell a public event. Unless it names a seat, it is the active player's deed."""
        self.tell(kind, {"seat": self.active, **data})


def seat_or_none(seat: i64) -> int | None:
    return None if seat == NONE else int(seat)


def replaced(items: tuple[int, ...], index: i64, item: i64) -> tuple[int, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)
