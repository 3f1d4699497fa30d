"""Read a position. A field left out is as at the start, or follows from those that are given."""

from __future__ import annotations

from typing import TYPE_CHECKING

from librt.vecs import vec
from mypy_extensions import i64

from tablee.engine.errors import quoted
from tablee.engine.position import number_in
from tablee.games.cyclades.notation.checking import check_position
from tablee.games.cyclades.notation.fields import MOST, BoardFields, index_of, parts
from tablee.games.cyclades.rules import armies, box, column, moves
from tablee.games.cyclades.rules.board import OPENING, replaced
from tablee.games.cyclades.rules.box import BUILDINGS, GODS, NONE, UNDEAD, UNITS
from tablee.games.cyclades.rules.heroes import home_of
from tablee.games.cyclades.rules.offerings import markers_placed
from tablee.games.cyclades.rules.sets import first, members, only, set_of
from tablee.games.cyclades.rules.state import CycladesState
from tablee.games.cyclades.rules.steps import name_mover
from tablee.games.cyclades.rules.terms import roll_of
from tablee.games.cyclades.rules.victory import check_victory, note_metropolises

if TYPE_CHECKING:
    from tablee.games.cyclades.game import Cyclades

LONGEST = 10_000
_FIELDS = (
    *("cycle", "step", "order", "gods", "open", "pair", "track", "discards", "held"),
    *("gold", "counted", "priests", "philosophers", "temples_used", "never_retreat", "counting"),
    *("fleets", "kraken", "bids", "apollo", "outbid", "raising", "turn", "recruits", "steps"),
    *("sailing", "halted", "creature", "target", "owed", "source", "battle", "holding"),
    *("choosing_losses", "muster", "losing", "defender"),
)
_FIELDS_OF_MODULE = {
    "hades": ("threat", "hades"),
    "heroes": ("hired", "arrived", "unpaid", "departed", "far_metropolis", "dice"),
    "titans": ("gift_built", "titan_moves"),
    "teams": ("last_cycle",),
}
_IMPLIED_STEPS = {
    "losing": moves.LOSING,
    "dice": moves.WEIGHING_DICE,
    "battle": moves.ROLLING,
    "muster": moves.MUSTERING,
    "creature": moves.CALLING,
    "turn": moves.ACTING,
    "unpaid": moves.PAYING_HEROES,
}
_SOURCES = ("buildings", "philosophers", "achilles", "midas", "ulysses")
_BEFORE_THE_GODS = (moves.ORDERING, moves.DRAWING, moves.THREATENING, moves.SHUFFLING)


def read_position(game: Cyclades, text: str) -> CycladesState:
    if len(text) > LONGEST:
        raise ValueError(f"a position has at most {LONGEST} characters")
    reading = _Reading(game, text)
    reading.read_players()
    reading.read_pieces()
    reading.read_cycle()
    reading.read_offerings()
    reading.read_turn()
    reading.read_battle()
    reading.read_cards()
    reading.read_heroes()
    state = reading.state
    check_position(state)
    for seat in members(state.living):
        note_metropolises(state, seat)
    if state.step == moves.OVER and not check_victory(state):
        raise ValueError("the game is not over while nobody has the metropolises")
    name_mover(state)
    return state


class _Reading:
    def __init__(self, game: Cyclades, text: str) -> None:
        self.start = game.start()
        self.state = game.empty_table()
        self.seas, self.isles = game.atlas.sea_names, game.atlas.isle_names
        names = [*_FIELDS, *self.isles]
        for module, more in _FIELDS_OF_MODULE.items():
            names += more if getattr(game.terms, module) else ()
        self.fields = BoardFields(text, names, self.state)
        self.gods = [GODS[god] for god in game.terms.columns[0]]
        self.bid_on = self.gods + [GODS[box.HADES]] * game.terms.hades

    def god(self, word: str, names: list[str], field: str = "a god") -> int:
        return GODS.index(names[index_of(word, names, field)])

    def read_players(self) -> None:
        state, fields, seats = self.state, self.fields, self.fields.seats
        gold = fields.numbers("gold", 0, MOST, [self.start.players[0].gold] * seats, seats)
        columns = {"gold": gold, "counted": fields.numbers("counted", 0, MOST, gold, seats)}
        most = {"priests": MOST, "philosophers": box.PHILOSOPHERS_NEEDED - 1, "temples_used": 200}
        for name, highest in most.items():
            columns[name] = fields.numbers(name, 0, highest, [0] * seats, seats)
        for name, numbers in columns.items():
            for player, number in zip(state.players, numbers, strict=True):
                setattr(player, name, number)
        for name in ("never_retreat", "choosing_losses", "counting"):
            setattr(state, name, set_of(fields.seat_list(name)))

    def read_pieces(self) -> None:
        state, start, fields = self.state, self.start, self.fields
        for isle, letter in enumerate(self.isles):
            island = start.isles[isle]
            default = ["-"] if island.owner == NONE else [str(island.owner), str(island.army)]
            self._read_island(isle, fields.words(letter, default))
        if "fleets" not in fields:
            for sea, navy in enumerate(start.navies):
                if navy:
                    state.add_fleets(start.admiral(sea), sea, navy)
        elif fields.text("fleets") != "-":
            for word in fields.words("fleets"):
                self._read_stack(word)
        state.kraken = fields.index("kraken", self.seas)

    def _read_stack(self, word: str) -> None:
        has_undead = self.state.terms.hades and word.count(":") == 3
        shape = "SPACE:SEAT:NUMBER:UNDEAD" if has_undead else "SPACE:SEAT:NUMBER"
        name, seat, count, *undead = parts(word, shape, "a stack of fleets")
        sea, field = index_of(name, self.seas, "a sea space"), "the fleets on a space"
        if self.state.navies[sea]:
            raise ValueError(f"the position gives fleets on {self.seas[sea]} twice")
        number_in(count, field, 0 if undead else 1, box.MOST_UNITS)
        navy = self.fields.army(count, [f"{UNITS[UNDEAD]}:{each}" for each in undead], field)
        self.state.add_fleets(self.fields.seat(seat, "fleets"), sea, navy)

    def _read_island(self, isle: int, words: list[str]) -> None:
        state, fields, field = self.state, self.fields, f"island {self.isles[isle]}"
        allowed = ["horn", *fields.figures]
        if words[:1] == ["-"]:
            things = words[1:]
        elif len(words) < 2:
            raise ValueError(f"{field} takes its owner and its troops, or -")
        else:
            units = [word for word in words[2:] if word.partition(":")[0].lower() in fields.special]
            things = [word for word in words[2:] if word not in units]
            state.hand_over(isle, fields.seat(words[0], field))
            state.add_troops(isle, fields.army(words[1], units, f"the troops of {field}"))
            allowed += [*BUILDINGS, "metropolis", *["necropolis"] * state.terms.hades]
            allowed += fields.special
        for word in things:
            name, _, number = word.partition(":")
            thing = allowed[index_of(name, allowed, f"what is on {field}")]
            self._put(isle, thing, number, field)

    def _put(self, isle: int, thing: str, number: str, field: str) -> None:
        state, island = self.state, self.state.isles[isle]
        if thing == "horn":
            island.horns += number_in(number or "1", f"the horns of {field}", 1, MOST)
        elif thing in self.fields.figures:
            figure = self.fields.card_numbers[thing]
            if island.figure != NONE or state.under(figure):
                raise ValueError(f"{thing} cannot also be on {field}")
            island.figure, island.caller = figure, self.fields.seat(number, thing)
            state.guarded |= only(isle)
        elif thing == "necropolis":
            if island.metropolis or state.necropolis != NONE:
                raise ValueError(f"{thing} cannot also be on {field}")
            island.necropolis, state.necropolis = True, isle
            state.necropolis_gold = number_in(number or "0", "the necropolis's gold", 0, MOST)
        elif number or (thing == "metropolis" and island.is_site_taken()):
            raise ValueError(f"{field} cannot hold {quoted(f'{thing}:{number}'.rstrip(':'))}")
        elif thing == "metropolis":
            island.metropolis = True
            state.players[island.owner].metropolises += 1
        elif island.free_sites() > -box.METROPOLIS_SITES:
            state.add_buildings(isle, BUILDINGS.index(thing), 1)
        else:
            raise ValueError(f"{field} has more buildings than sites")

    def read_cycle(self) -> None:
        state, fields, terms = self.state, self.fields, self.state.terms
        is_empty = terms.free_placement and not state.isles_of(state.living)
        earliest = OPENING if terms.free_placement else 1
        state.cycle = fields.number("cycle", earliest, MOST, default=OPENING if is_empty else 1)
        if state.cycle != OPENING:
            state.living = set_of(at for at, player in enumerate(state.players) if player.isles)
        state.step = fields.index("step", moves.STEP_NAMES, self._implied_step())
        markers = members(state.living) * (1 if state.cycle == OPENING else terms.markers)
        state.order = fields.seat_list("order", () if state.step == moves.ORDERING else markers)
        named = [word.partition(":")[0].lower() for word in fields.words("bids")]
        state.gods = tuple(self.god(word, self.gods, "gods") for word in fields.words("gods"))
        if not state.gods and (state.step not in _BEFORE_THE_GODS or "turn" in fields):
            state.gods = tuple(sorted(terms.columns[0], key=lambda god: GODS[god] not in named))
        if state.gods:
            fewest = 1 if state.cycle == OPENING else 2
            usual = column.gods_to_open(state)
            state.open_gods = fields.number("open", fewest, len(state.gods), usual)
        state.second_pair = fields.number("pair", 1, 2, default=1) == 2
        state.threat = fields.number("threat", 0, box.HADES_THREAT - 1, default=0)
        state.hades = fields.flag("hades", terms.hades and GODS[box.HADES] in named)
        state.last_cycle = fields.flag("last_cycle")

    def _implied_step(self) -> int:
        if "turn" in self.fields and self.state.cycle == OPENING:
            return moves.DEPLOYING
        if self.fields.text("turn").lower() == GODS[box.APOLLO]:
            return moves.PLACING_HORN
        implied = (step for name, step in _IMPLIED_STEPS.items() if name in self.fields)
        return next(implied, moves.BIDDING)

    def read_offerings(self) -> None:
        state, fields = self.state, self.fields
        for word in fields.words("bids"):
            name, seat, amount = parts(word, "GOD:SEAT:AMOUNT", "a bid")
            god = self.god(name, self.bid_on)
            if state.bids[god]:
                raise ValueError(f"the position has two bids on {GODS[god]}")
            state.bids = replaced(state.bids, god, number_in(amount, "a bid", 1, 2 * MOST))
            state.bidders = replaced(state.bidders, god, fields.seat(seat, "bids"))
        unplaced = list(state.order) if "turn" in fields else []
        for bidder in state.bidders:
            if bidder in unplaced:
                unplaced.remove(bidder)
        state.apollo = fields.seat_list("apollo", unplaced)
        if state.step == moves.BIDDING and markers_placed(state) < len(state.order):
            state.active = state.order[markers_placed(state)]
        if "outbid" in fields:
            name, seat = parts(fields.text("outbid"), "GOD:SEAT", "outbid")
            state.barred, state.active = self.god(name, self.bid_on), fields.seat(seat, "outbid")
        if "raising" in fields:
            name, amount = parts(fields.text("raising"), "GOD:AMOUNT", "raising")
            state.raising = self.god(name, self.bid_on)
            state.raised = number_in(amount, "raising", 1, 2 * MOST)

    def read_turn(self) -> None:
        state, fields = self.state, self.fields
        if "turn" in fields:
            state.god = self.god(fields.text("turn"), [*self.bid_on, GODS[box.APOLLO]], "turn")
            turns = range(column.turn_count(state))
            state.turn = next((at for at in turns if column.god_of_turn(state, at) == state.god), 0)
            if column.god_of_turn(state, state.turn) == state.god:
                state.active = column.seat_of_turn(state, state.turn)
        state.recruits = fields.number("recruits", 0, 5 if state.god == box.HADES else 4, default=0)
        state.gift_built = fields.flag("gift_built")
        state.titan_moves = fields.number("titan_moves", 0, MOST, default=0)
        if "creature" in fields:
            state.creature = fields.card(fields.text("creature"), "creature")
        state.steps = fields.number("steps", 0, box.SYLPH_STEPS, default=0)
        state.sailing = fields.index("sailing", self.seas)
        for word in fields.words("halted"):
            name, *undead = word.split(":")
            army = fields.army("0" if undead else "1", undead, "halted")
            state.halted += ((index_of(name, self.seas, "halted"), army),)
        if state.step == moves.DRAWING:
            state.target = fields.number("target", 0, box.SLOTS - 1, default=0)
        else:
            targets = self.seas if state.step == moves.LURING else self.isles
            state.target = fields.index("target", targets)
        state.owed = set_of(fields.indices("owed", BUILDINGS))
        state.source = fields.word("source", _SOURCES, _SOURCES[0])

    def read_battle(self) -> None:
        state, fields = self.state, self.fields
        if "muster" in fields:
            state.mustering, state.party = self._read_group("muster", "the units that muster")
        if "battle" in fields:
            state.front, state.attackers = self._read_group("battle", "the attackers")
            at_sea, front = state.at_sea, state.front
            state.defender = state.admiral(front) if at_sea else state.isles[front].owner
        state.holding = set_of(fields.seat_list("holding"))
        state.losing = set_of(fields.seat_list("losing"))
        if "defender" in fields and state.at_sea and state.defender == NONE:
            state.defender = fields.seat(fields.text("defender"), "defender")
        if "dice" in fields:
            state.roll = roll_of(*fields.numbers("dice", 0, max(state.terms.die), (), 2))

    def _read_group(self, field: str, units: str) -> tuple[int, int]:
        where, *special = self.fields.words(field) or [""]
        name, count = parts(where, "PLACE:NUMBER", field)
        self.state.at_sea = len(name) > 1
        names = self.seas if self.state.at_sea else self.isles
        return index_of(name, names, f"a {field}'s place"), self.fields.army(count, special, units)

    def read_cards(self) -> None:
        state, fields = self.state, self.fields
        if "track" in fields:
            words = fields.words("track")
            laid = [NONE if at == "-" else fields.card(at, "track") for at in words]
            state.track = vec[i64](laid)
        if len(state.track) != box.SLOTS:
            raise ValueError(f"track takes {box.SLOTS} creatures, with - for an empty place")
        forces = [island.army for island in state.isles] + [state.attackers]
        heroes = members(state.terms.hero_cards)
        hired = [hero for army in forces for hero in heroes if armies.has_hero(army, hero)]
        state.hired = fields.cards("hired") if "hired" in fields else tuple(hired)
        if sorted(state.hired) != sorted(hired):
            raise ValueError("hired must name each hero on the board")
        discards, departed = fields.cards("discards"), fields.cards("departed")
        cards = [*state.track, *discards, *fields.cards("held"), *hired, *departed]
        cards = [card for card in cards if card != NONE]
        for card in cards:
            if cards.count(card) > 1:
                raise ValueError(f"the position has the card {state.card_name(card)} twice")
        state.discards, state.departed = set_of(discards), set_of(departed)
        state.deck &= ~set_of(cards)

    def read_heroes(self) -> None:
        state, fields = self.state, self.fields
        state.arrived = set_of(fields.cards("arrived"))
        state.unpaid = set_of(fields.cards("unpaid"))
        if state.unpaid & ~set_of(state.hired) or (state.unpaid and state.turn != NONE):
            raise ValueError("only a hero on the board can be unpaid, and before the offerings")
        if state.unpaid:
            state.active = state.isles[home_of(state, first(state.unpaid))].owner
        if "far_metropolis" in fields:
            state.far_metropolis = fields.seat(fields.text("far_metropolis"), "far_metropolis")
            state.players[state.far_metropolis].metropolises += 1
            state.deck &= ~only(box.PENTHESILEA)
