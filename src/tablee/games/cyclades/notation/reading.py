"""Read a position. A field left out is as at the start, or follows from those that are given."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from tablee.engine.errors import listed, quoted
from tablee.engine.position import Fields, number_in
from tablee.games.cyclades.notation.checking import check_position
from tablee.games.cyclades.rules import box, cycle, moves
from tablee.games.cyclades.rules.board import replaced
from tablee.games.cyclades.rules.box import BUILDINGS, CREATURES, GODS, KINDS, MOST_UNITS, NONE
from tablee.games.cyclades.rules.offerings import markers_placed
from tablee.games.cyclades.rules.sets import members, only, set_of
from tablee.games.cyclades.rules.state import CycladesState
from tablee.games.cyclades.rules.steps import name_mover

if TYPE_CHECKING:
    from tablee.games.cyclades.game import Cyclades

LONGEST = 10_000
_MOST = 1_000_000
_FIELDS = (
    *("cycle", "step", "order", "gods", "open", "pair", "track", "discards", "held"),
    *("gold", "counted", "priests", "philosophers", "temples_used", "never_retreat", "counting"),
    *("fleets", "kraken", "bids", "apollo", "outbid", "raising", "turn", "recruits", "steps"),
    *("sailing", "halted", "creature", "target", "owed", "source", "battle", "holding"),
)
_BID_ON = GODS[:KINDS]


def read_position(game: Cyclades, text: str) -> CycladesState:
    if len(text) > LONGEST:
        raise ValueError(f"a position has at most {LONGEST} characters")
    reading = _Reading(game, Fields(text, _FIELDS + game.atlas.isle_names))
    reading.read_players()
    reading.read_pieces()
    reading.read_cards()
    reading.read_cycle()
    reading.read_offerings()
    reading.read_turn()
    state = reading.state
    check_position(state)
    if state.step == moves.OVER and not cycle.check_victory(state):
        raise ValueError("the game is not over while nobody has the metropolises")
    name_mover(state)
    return state


def _index(word: str, names: Sequence[str], field: str) -> int:
    folded = [name.lower() for name in names]
    if word.lower() not in folded:
        raise ValueError(f"{field} must be one of {listed(names)}, not {quoted(word)}")
    return folded.index(word.lower())


def _parts(word: str, shape: str, field: str) -> list[str]:
    if word.count(":") != shape.count(":"):
        raise ValueError(f"{field} is written {shape}, not {quoted(word)}")
    return word.split(":")


class _Reading:
    def __init__(self, game: Cyclades, fields: Fields) -> None:
        self.fields = fields
        self.start = game.start()
        self.state = game.empty_table()
        self.seats = game.players
        self.seas, self.isles = game.atlas.sea_names, game.atlas.isle_names

    def seat(self, word: str, field: str) -> int:
        return number_in(word, f"a seat in {field}", 0, self.seats - 1)

    def seat_list(self, field: str, default: Sequence[int] = ()) -> tuple[int, ...]:
        return tuple(self.fields.numbers(field, 0, self.seats - 1, default))

    def indices(self, field: str, names: Sequence[str]) -> tuple[int, ...]:
        return tuple(_index(word, names, field) for word in self.fields.words(field))

    def text(self, field: str) -> str:
        return " ".join(self.fields.words(field))

    def index(self, field: str, names: Sequence[str], default: int = NONE) -> int:
        return _index(self.text(field), names, field) if field in self.fields else default

    def read_players(self) -> None:
        state, seats = self.state, self.seats
        gold = self.fields.numbers("gold", 0, _MOST, [self.start.players[0].gold] * seats, seats)
        columns = {"gold": gold, "counted": self.fields.numbers("counted", 0, _MOST, gold, seats)}
        most = {"priests": _MOST, "philosophers": box.PHILOSOPHERS_NEEDED - 1, "temples_used": 200}
        for name, highest in most.items():
            columns[name] = self.fields.numbers(name, 0, highest, [0] * seats, seats)
        for name, numbers in columns.items():
            for player, number in zip(state.players, numbers, strict=True):
                setattr(player, name, number)
        state.never_retreat = set_of(self.seat_list("never_retreat"))
        state.counting = set_of(self.seat_list("counting"))

    def read_pieces(self) -> None:
        state, start = self.state, self.start
        for isle, letter in enumerate(self.isles):
            first = start.isles[isle]
            default = ["-"] if first.owner == NONE else [str(first.owner), str(first.troops)]
            self._read_island(isle, self.fields.words(letter, default))
        if "fleets" not in self.fields:
            for sea in range(len(self.seas)):
                if start.fleets[sea]:
                    state.add_fleets(start.admiral(sea), sea, start.fleets[sea])
        elif self.text("fleets") != "-":
            for word in self.fields.words("fleets"):
                name, seat, count = _parts(word, "SPACE:SEAT:NUMBER", "a stack of fleets")
                sea = _index(name, self.seas, "a sea space")
                if state.fleets[sea]:
                    raise ValueError(f"the position gives fleets on {self.seas[sea]} twice")
                number = number_in(count, "the fleets on a space", 1, MOST_UNITS)
                state.add_fleets(self.seat(seat, "fleets"), sea, number)
        state.kraken = self.index("kraken", self.seas)

    def _read_island(self, isle: int, words: list[str]) -> None:
        state, island, field = self.state, self.state.isles[isle], f"island {self.isles[isle]}"
        neutral = words[:1] == ["-"]
        if not neutral:
            if len(words) < 2:
                raise ValueError(f"{field} takes its owner and its troops, or -")
            state.hand_over(isle, self.seat(words[0], field))
            state.add_troops(isle, number_in(words[1], f"the troops of {field}", 0, MOST_UNITS))
        figures = [CREATURES[figure] for figure in members(box.FIGURES)]
        allowed = ["horn", *figures] + ([] if neutral else [*BUILDINGS, "metropolis"])
        for word in words[1 if neutral else 2 :]:
            name, _, number = word.partition(":")
            thing = allowed[_index(name, allowed, f"what is on {field}")]
            if thing == "horn":
                island.horns += number_in(number or "1", f"the horns of {field}", 1, _MOST)
            elif thing in figures:
                if island.figure != NONE or state.under(CREATURES.index(thing)):
                    raise ValueError(f"{thing} cannot also be on {field}")
                island.figure, island.caller = CREATURES.index(thing), self.seat(number, thing)
                state.guarded |= only(isle)
            elif number or (thing == "metropolis" and island.metropolis):
                raise ValueError(f"{field} cannot hold {quoted(word)}")
            elif thing == "metropolis":
                island.metropolis = True
                state.players[island.owner].metropolises += 1
            elif island.free_sites() > -box.METROPOLIS_SITES:
                state.add_buildings(isle, BUILDINGS.index(thing), 1)
            else:
                raise ValueError(f"{field} has more buildings than sites")

    def read_cards(self) -> None:
        state = self.state
        if "track" in self.fields:
            state.track = tuple(card - 1 for card in self.indices("track", ("-", *CREATURES)))
        if len(state.track) != box.SLOTS:
            raise ValueError(f"track takes {box.SLOTS} creatures, with - for an empty place")
        discards, held = self.indices("discards", CREATURES), self.indices("held", CREATURES)
        cards = [card for card in (*state.track, *discards, *held) if card != NONE]
        for card in cards:
            if cards.count(card) > 1:
                raise ValueError(f"the position has the card {CREATURES[card]} twice")
        state.discards = set_of(discards)
        state.deck &= ~set_of(cards)

    def read_cycle(self) -> None:
        state, fields = self.state, self.fields
        state.cycle = fields.number("cycle", 1, _MOST, default=1)
        implied = {"battle": moves.ROLLING, "creature": moves.CALLING, "turn": moves.ACTING}
        step = next((step for name, step in implied.items() if name in fields), moves.BIDDING)
        is_apollo = self.text("turn").lower() == GODS[box.APOLLO]
        state.step = self.index("step", moves.STEP_NAMES, moves.PLACING_HORN if is_apollo else step)
        markers = members(state.living()) * state.terms.markers
        state.order = self.seat_list("order", () if state.step == moves.ORDERING else markers)
        state.gods = self.indices("gods", _BID_ON)
        if not state.gods and (state.step > moves.SHUFFLING or "turn" in fields):
            named = [word.partition(":")[0].lower() for word in fields.words("bids")]
            state.gods = tuple(sorted(range(KINDS), key=lambda god: GODS[god] not in named))
        if state.gods:
            state.open_gods = fields.number("open", 2, KINDS, cycle.gods_to_open(state))
        state.second_pair = fields.number("pair", 1, 2, default=1) == 2

    def read_offerings(self) -> None:
        state, fields = self.state, self.fields
        for word in fields.words("bids"):
            name, seat, amount = _parts(word, "GOD:SEAT:AMOUNT", "a bid")
            god = _index(name, _BID_ON, "a god")
            if state.bids[god]:
                raise ValueError(f"the position has two bids on {GODS[god]}")
            state.bids = replaced(state.bids, god, number_in(amount, "a bid", 1, 2 * _MOST))
            state.bidders = replaced(state.bidders, god, self.seat(seat, "bids"))
        unplaced = list(state.order) if "turn" in fields else []
        for bidder in state.bidders:
            if bidder in unplaced:
                unplaced.remove(bidder)
        state.apollo = self.seat_list("apollo", unplaced)
        if state.step == moves.BIDDING and markers_placed(state) < len(state.order):
            state.active = state.order[markers_placed(state)]
        if "outbid" in fields:
            name, seat = _parts(self.text("outbid"), "GOD:SEAT", "outbid")
            state.barred, state.active = _index(name, _BID_ON, "a god"), self.seat(seat, "outbid")
        if "raising" in fields:
            name, amount = _parts(self.text("raising"), "GOD:AMOUNT", "raising")
            state.raising = _index(name, _BID_ON, "a god")
            state.raised = number_in(amount, "raising", 1, 2 * _MOST)

    def read_turn(self) -> None:
        state, fields = self.state, self.fields
        state.god = self.index("turn", GODS)
        if state.god != NONE:
            state.turn = state.gods.index(state.god) if state.god in state.gods else KINDS
            if state.turn < cycle.turn_count(state):
                state.active = cycle.seat_of_turn(state, state.turn)
        state.recruits = fields.number("recruits", 0, 4, default=0)
        state.creature = self.index("creature", CREATURES)
        state.steps = fields.number("steps", 0, box.SYLPH_STEPS, default=0)
        state.sailing = self.index("sailing", self.seas)
        state.halted = self.indices("halted", self.seas)
        if state.step == moves.DRAWING:
            state.target = fields.number("target", 0, box.SLOTS - 1, default=0)
        else:
            targets = self.seas if state.step == moves.LURING else self.isles
            state.target = self.index("target", targets)
        state.owed = set_of(self.indices("owed", BUILDINGS))
        state.by_philosophers = self.index("source", ("buildings", "philosophers")) == 1
        if "battle" in fields:
            name, count = _parts(self.text("battle"), "PLACE:ATTACKERS", "battle")
            state.at_sea = len(name) > 1
            state.front = _index(
                name, self.seas if state.at_sea else self.isles, "a battle's place"
            )
            state.attackers = number_in(count, "the attackers", 1, MOST_UNITS)
            at_sea, front = state.at_sea, state.front
            state.defender = state.admiral(front) if at_sea else state.isles[front].owner
        state.holding = set_of(self.seat_list("holding"))
