"""Who could win in this cycle, and how: each threat is a turn played out on a copy.

Only short turns are tried, so a threat that is found is real, and one may be missed.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from tablee.games.cyclades.notation.moves import action
from tablee.games.cyclades.rules import battle, column, cycle, moves, offerings, steps
from tablee.games.cyclades.rules.armies import head_count
from tablee.games.cyclades.rules.board import OPENING, replaced
from tablee.games.cyclades.rules.box import BUILDINGS, GODS, KINDS, NONE
from tablee.games.cyclades.rules.holdings import kinds_built
from tablee.games.cyclades.rules.routes import march_places
from tablee.games.cyclades.rules.sets import has, members, only, size
from tablee.games.cyclades.rules.state import CycladesState
from tablee.games.cyclades.rules.victory import has_victor
from tablee.games.cyclades.schema import Action
from tablee.games.cyclades.table.foresight import FOUNDING_STEPS, after, conquered, odds_in

SERIOUS = Fraction(1, 5)
"""A smaller chance is no threat."""
_MOST_POSITIONS = 150
_USEFUL_CARDS = ("satyr", "cyclops", "pegasus", "chimera")
_LEVIES = ("troop", "undead_troop", "titan")
_MARCHES = (moves.MARCH, moves.FLY)
_OTHER_DEEDS = (moves.RECRUIT, moves.BUILD, moves.CALL, moves.ROB, moves.CHANGE, moves.SACRIFICE)


@dataclass(frozen=True)
class Coup:
    """A way to one more metropolis within a turn, with the card called and the island taken."""

    start: CycladesState
    moves: tuple[int, ...] = ()
    chance: Fraction = Fraction(1)
    card: str | None = None
    island: str | None = None
    last: str | None = None
    """The philosopher or the building that is bought last, if that completes it."""

    @property
    def seat(self) -> int:
        return self.start.active

    @property
    def god(self) -> str:
        return GODS[self.start.god]


def leaders(board: CycladesState) -> list[int]:
    """Those with the most metropolises, if the game would end with this cycle."""
    if not has_victor(board):
        return []
    counts = {seat: board.team_metropolises(seat) for seat in members(board.living)}
    return [seat for seat, count in counts.items() if count == max(counts.values())]


def is_winning(board: CycladesState, seat: int) -> bool:
    """If the cycle ended now, whatever the purses hold."""
    ahead = leaders(board)
    return bool(ahead) and not any(board.hostile(seat, each) for each in ahead)


def is_one_short(board: CycladesState, seat: int) -> bool:
    """One more metropolis would win, as the others stand."""
    count = board.team_metropolises(seat)
    is_ahead = all(board.team_metropolises(each) <= count for each in members(board.enemies(seat)))
    return board.cycle != OPENING and is_ahead and count == board.terms.needed - 1


def threats_to(board: CycladesState, seat: int) -> list[Coup]:
    """From the turns that enemies have yet to play or could still bid for, the gravest first."""
    if board.result is not None or board.front != NONE or board.step in FOUNDING_STEPS:
        return []
    coups = [
        coup_in(turn_of(board, rival, rank, price))
        for rival in members(board.enemies(seat))
        if is_one_short(board, rival)
        for rank, price in _turns_open_to(board, rival)
    ]
    found = [coup for coup in coups if coup and coup.chance >= SERIOUS]
    return sorted(found, key=lambda coup: (-coup.chance, coup.card is not None))


def _turns_open_to(board: CycladesState, seat: int) -> Iterator[tuple[int, int]]:
    """Each place in the column, with what the seat has yet to pay for it."""
    is_bidding = board.step == moves.BIDDING
    if not is_bidding and board.turn == NONE:
        return
    waiting = [board.active, *board.order[offerings.markers_placed(board) + 1 :]]
    highest = offerings.highest_bid(board, seat) if is_bidding and seat in waiting else 0
    for rank in range(0 if is_bidding else board.turn, board.open_gods):
        god = column.god_at(board, rank)
        if board.bidders[god] == seat:
            if is_bidding:
                yield rank, offerings.bill(board, seat)
            elif rank > board.turn or board.active == seat:
                yield rank, 0
        elif board.bids[god] < highest and (seat, god) != (board.active, board.barred):
            yield rank, offerings.bill(board, seat, board.bids[god] + 1)


def turn_of(board: CycladesState, seat: int, rank: int, price: int) -> CycladesState:
    """As if this seat paid this price, and its turn with this god began now."""
    turn = board.copy()
    turn.players[seat].pay(price)
    turn.creature = turn.target = turn.sailing = turn.mustering = NONE
    turn.steps = turn.party = turn.recruits = turn.titan_moves = 0
    turn.halted, turn.gift_built = (), False
    turn.bidders = replaced(turn.bidders, column.god_at(turn, rank), seat)
    cycle.begin_turn(turn, rank, seat)
    steps.name_mover(turn)
    return turn


def coup_in(turn: CycladesState) -> Coup | None:
    """The likeliest that is found for the player whose turn it is."""
    return _Search(turn).best(turn, Coup(turn), None)


class _Search:
    def __init__(self, start: CycladesState) -> None:
        self.seat, self.turn = start.active, start.turn
        self.goal = start.team_metropolises(start.active) + 1
        self.left = _MOST_POSITIONS

    def best(self, board: CycladesState, coup: Coup, camp: str | None) -> Coup | None:
        """`camp` is where troops were recruited: any others go there too, and march from there."""
        self.left -= 1
        if board.team_metropolises(self.seat) >= self.goal:
            return coup
        if board.front != NONE:
            if conquered(board).team_metropolises(self.seat) < self.goal:
                return None
            return replace(coup, chance=odds_in(board, battle.describe_battle(board)).attacker)
        if board.result is not None or (board.turn, board.mover) != (self.turn, self.seat):
            return None
        best = None
        for move, act in self._promising(board, camp):
            if self.left <= 0 or (best and best.chance == 1):
                break
            line = replace(coup, moves=(*coup.moves, move))
            if board.step == moves.ACTING:
                is_bought = act.verb == "build" or act.what == "philosopher"
                line = replace(line, last=act.what if is_bought else None)
            if act.verb in ("call", "sacrifice"):
                line = replace(line, card=coup.card or act.what)
            elif act.origin:
                line = replace(line, island=act.place)
            child = after(board, move)
            found = self.best(child, line, act.place if act.what in _LEVIES else camp)
            if found and (best is None or found.chance > best.chance):
                best = found
        return best

    def _promising(self, board: CycladesState, camp: str | None) -> list[tuple[int, Action]]:
        """One move of each purpose. Cards come last, so that a way that needs none is preferred."""
        legal = board.legal_moves(self.seat)
        if board.step in FOUNDING_STEPS:
            return [(legal[0], action(board, legal[0]))]
        kinds, names = kinds_built(board.players[self.seat].buildings), board.atlas.isle_names
        lacking = [BUILDINGS[kind] for kind in range(KINDS) if not has(kinds, kind)]
        prizes = self._prizes(board, kinds)
        largest = {
            (moves.origin_of(move), moves.place_of(move)): move
            for move in legal
            if moves.verb_of(move) in _MARCHES and has(prizes, moves.place_of(move))
        }
        marches = [move for (origin, _), move in largest.items() if camp in (None, names[origin])]
        camps = {camp} if camp else self._camps(board, prizes)
        found: dict[object, tuple[int, Action]] = {}
        for move in [*marches, *(each for each in legal if moves.verb_of(each) in _OTHER_DEEDS)]:
            act = action(board, move)
            if (
                act.origin
                or act.verb == "sacrifice"
                or (act.what in _LEVIES and act.place in camps)
            ):
                found[move] = move, act
            elif (act.into or act.what) in lacking and len(lacking) <= 2:
                found.setdefault((act.what, act.into), (move, act))
            elif act.what in ("philosopher", *_USEFUL_CARDS) or act.verb == "rob":
                found.setdefault(act.what, (move, act))
        return sorted(found.values(), key=lambda each: each[1].verb == "call")

    def _prizes(self, board: CycladesState, kinds: int) -> int:
        """The enemies' islands with a metropolis, or with the buildings that are lacking."""
        prizes = 0
        for isle in members(board.isles_of(board.enemies(self.seat))):
            island = board.isles[isle]
            if island.metropolis or size(kinds | kinds_built(island.buildings)) == KINDS:
                prizes |= only(isle)
        return prizes

    def _camps(self, board: CycladesState, prizes: int) -> set[str]:
        """The islands with a way to a prize, and the strongest, from which troops could fly."""
        own = members(board.players[self.seat].isles)
        if not prizes:
            return set()
        camps = [isle for isle in own if march_places(board, self.seat, isle) & prizes]
        camps.append(max(own, key=lambda isle: head_count(board.isles[isle].army)))
        return {board.atlas.isle_names[isle] for isle in camps}
