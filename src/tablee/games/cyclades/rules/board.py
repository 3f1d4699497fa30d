"""All that is on the table, and the few ways in which pieces are put down and picked up."""

# Compiled with mypyc.

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from librt.vecs import vec
from mypy_extensions import i64

from tablee.engine.state import State
from tablee.games.cyclades.rules.armies import is_plain, ordinary, special_names
from tablee.games.cyclades.rules.atlas import Atlas
from tablee.games.cyclades.rules.box import CERBERUS, GODS, NONE, POLYPHEMUS
from tablee.games.cyclades.rules.holdings import Isle, Player, one
from tablee.games.cyclades.rules.moves import ORDERING
from tablee.games.cyclades.rules.sets import first, has, members, only, rest
from tablee.games.cyclades.rules.terms import Terms

if TYPE_CHECKING:
    from tablee.engine.game import Game

_NOTHING: Final[tuple[int, ...]] = ()
_NONE_HALTED: Final[tuple[tuple[int, int], ...]] = ()
EMPTY_TRACK: Final = vec[i64]([NONE] * 3)
NO_BIDS: Final = vec[i64]([0] * len(GODS))
NO_BIDDERS: Final = vec[i64]([NONE] * len(GODS))
OPENING: Final = 0
"""The cycle of free placement."""


class Board(State):
    """Tuples, the track and the bids are replaced, never changed, so that copies share them."""

    def __init__(
        self,
        game: Game[Any],
        atlas: Atlas,
        terms: Terms,
        players: vec[Player],
        isles: vec[Isle],
        navies: vec[i64],
    ) -> None:
        super().__init__(game)
        self.atlas = atlas
        self.terms = terms
        self.players = players
        self.isles = isles
        self.navies = navies
        """The army on each sea space."""
        self.manned = 0
        """The sea spaces with a fleet."""
        self.living = 0
        """The seats that are not out."""
        self.kraken: i64 = NONE
        self.guarded = 0
        """The islands with a figure."""

        # Standing orders, as sets of seats.
        self.never_retreat = 0
        self.choosing_losses = 0
        self.counting = 0

        # The cycle.
        self.step: i64 = ORDERING
        self.cycle: i64 = 1
        self.track = EMPTY_TRACK
        self.deck = 0
        self.discards = 0
        self.gods = _NOTHING
        self.open_gods: i64 = 0
        self.second_pair = False
        """With three players: the open gods are those that were closed last cycle."""
        self.last_cycle = False
        """A team has held enough metropolises (rule 51)."""

        # Hades.
        self.threat: i64 = 0
        self.hades = False
        """He covers the last open god."""
        self.necropolis: i64 = NONE
        self.necropolis_gold: i64 = 0

        # The heroes, by their cards.
        self.hired = _NOTHING
        """Those on the board, in the order of their hiring."""
        self.departed = 0
        self.unpaid = 0
        self.arrived = 0
        """Those hired in this cycle, and Cerberus if he came in it."""
        self.far_metropolis: i64 = NONE
        """The seat that has Penthesilea's."""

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
        """The god's place in the column. Past its end, Apollo's players."""
        self.god: i64 = NONE
        self.recruits: i64 = 0
        self.gift_built = False
        """Kronos has given his building."""
        self.titan_moves: i64 = 0
        self.sailing: i64 = NONE
        self.steps: i64 = 0
        self.halted = _NONE_HALTED
        """The space and the army of each group that has fought under the Sylph."""
        self.mustering: i64 = NONE
        self.party: i64 = 0
        """The units picked so far, on the place where they muster."""
        self.creature: i64 = NONE
        self.target: i64 = NONE
        """The slot to draw for, the Siren's prey, the island that lacks room, or Perseus's."""
        self.owed = 0
        """The kinds of building still to be given up for a metropolis."""
        self.source = "buildings"
        """Of the metropolis that is being founded."""

        # The battle. The defenders stay on their place.
        self.front: i64 = NONE
        self.at_sea = False
        """Of the battle, or of the muster."""
        self.attackers: i64 = 0
        self.defender: i64 = NONE
        self.holding = 0
        """The seats that will fight this battle to its end."""
        self.roll: i64 = NONE
        """The dice, while Midas may roll again."""
        self.losing = 0
        """The seats that have yet to take this round's loss."""

    def copy_rest(self, original: Board) -> None:
        """Take all that is not given to the constructor."""
        self.copy_turn(original)
        self.manned, self.living = original.manned, original.living
        self.kraken, self.guarded = original.kraken, original.guarded
        self.never_retreat, self.counting = original.never_retreat, original.counting
        self.choosing_losses, self.last_cycle = original.choosing_losses, original.last_cycle
        self.step, self.cycle, self.track = original.step, original.cycle, original.track
        self.deck, self.discards, self.gods = original.deck, original.discards, original.gods
        self.open_gods, self.second_pair = original.open_gods, original.second_pair
        self.threat, self.hades = original.threat, original.hades
        self.necropolis, self.necropolis_gold = original.necropolis, original.necropolis_gold
        self.hired, self.departed, self.unpaid = original.hired, original.departed, original.unpaid
        self.arrived, self.far_metropolis = original.arrived, original.far_metropolis
        self.order, self.bids, self.bidders = original.order, original.bids, original.bidders
        self.apollo, self.barred = original.apollo, original.barred
        self.raising, self.raised = original.raising, original.raised
        self.active, self.turn, self.god = original.active, original.turn, original.god
        self.recruits, self.sailing = original.recruits, original.sailing
        self.gift_built, self.titan_moves = original.gift_built, original.titan_moves
        self.steps, self.halted = original.steps, original.halted
        self.mustering, self.party = original.mustering, original.party
        self.creature, self.target = original.creature, original.target
        self.owed, self.source = original.owed, original.source
        self.front, self.at_sea = original.front, original.at_sea
        self.attackers, self.defender = original.attackers, original.defender
        self.holding, self.roll, self.losing = original.holding, original.roll, original.losing

    # Who is against whom.

    def hostile(self, seat: i64, other: i64) -> bool:
        """`other` is a player, and neither this seat nor its partner."""
        return other != NONE and not has(self.terms.allies[seat], other)

    def enemies(self, seat: i64) -> int:
        return self.living & ~self.terms.allies[seat]

    def partners(self, seat: i64) -> int:
        return self.terms.allies[seat] & ~only(seat)

    def seas_of(self, seats: int) -> int:
        seas = 0
        while seats:
            seas |= self.players[first(seats)].seas
            seats = rest(seats)
        return seas

    def isles_of(self, seats: int) -> int:
        isles = 0
        while seats:
            isles |= self.players[first(seats)].isles
            seats = rest(seats)
        return isles

    def enemy_seas(self, seat: i64) -> int:
        return self.manned & ~self.seas_of(self.terms.allies[seat])

    def team_metropolises(self, seat: i64) -> i64:
        """A seat's own, and its partner's."""
        count = self.players[seat].metropolises
        if self.terms.teams:
            count += self.players[first(self.partners(seat))].metropolises
        return count

    # What is where.

    def income(self, seat: i64) -> i64:
        """Rule 8. Cerberus's caller collects in the place of an enemy."""
        player = self.players[seat]
        isles, seas = player.isles, player.seas & self.atlas.trade
        if den := self.under(CERBERUS):
            island = self.isles[first(den)]
            if self.hostile(island.caller, island.owner):
                isles = isles | den if island.caller == seat else isles & ~den
        gold: i64 = 0
        while isles:
            gold += self.isles[first(isles)].horns
            isles = rest(isles)
        while seas:
            gold += self.atlas.sea_horns[first(seas)]
            seas = rest(seas)
        return gold

    def admiral(self, sea: i64) -> i64:
        """Whose fleets are on a space."""
        for seat in range(i64(len(self.players))):
            if has(self.players[seat].seas, sea):
                return seat
        return NONE

    def army_at(self, place: i64, at_sea: bool) -> i64:
        return self.navies[place] if at_sea else self.isles[place].army

    def barred_seas(self) -> int:
        """Where the Kraken and Polyphemus let no fleet in."""
        return self.under_kraken() | self.atlas.coasts(self.under(POLYPHEMUS))

    def under_kraken(self) -> int:
        return 0 if self.kraken == NONE else only(self.kraken)

    def under(self, figure: i64) -> int:
        """The island on which a figure stands, as a set that may be empty."""
        isles = self.guarded
        while isles:
            if self.isles[first(isles)].figure == figure:
                return only(first(isles))
            isles = rest(isles)
        return 0

    def card_name(self, card: i64) -> str:
        return self.terms.cards[card].name

    # Pieces come and go. An army or a count below zero takes them away.

    def add_fleets(self, seat: i64, sea: i64, army: i64) -> None:
        player = self.players[seat]
        player.navy += army
        self.navies[sea] += army
        if self.navies[sea]:
            player.seas |= only(sea)
            self.manned |= only(sea)
        else:
            player.seas &= ~only(sea)
            self.manned &= ~only(sea)

    def add_troops(self, isle: i64, army: i64) -> None:
        island = self.isles[isle]
        island.army += army
        self.players[island.owner].army += army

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

    # Events.

    def describe(self, army: i64, count: str = "count", special: str = "special") -> dict[str, Any]:
        """The number of its ordinary units and, if it has others, their names."""
        if is_plain(army):
            return {count: int(army)}
        return {count: int(ordinary(army)), special: special_names(army, self.hired)}

    def stock(self, isles: int, seas: int) -> dict[str, list[Any]]:
        """The owner and the units of these places."""
        places: dict[str, list[Any]] = {}
        for isle in members(isles):
            island = self.isles[isle]
            units = self.describe(island.army).values()
            places[self.atlas.isle_names[isle]] = [seat_or_none(island.owner), *units]
        for sea in members(seas):
            units = self.describe(self.navies[sea]).values()
            places[self.atlas.sea_names[sea]] = [seat_or_none(self.admiral(sea)), *units]
        return places

    def report(self, kind: str, **data: Any) -> None:
        """Tell a public event. Unless it names a seat, it is the active player's deed."""
        self.tell(kind, {"seat": self.active, **data})


def seat_or_none(seat: i64) -> int | None:
    return None if seat == NONE else int(seat)


def replaced(items: vec[i64], index: i64, item: i64) -> vec[i64]:
    changed = items[:]
    changed[index] = item
    return changed
