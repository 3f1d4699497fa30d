"""The creature track, its deck and its discards (rules 6 and 15)."""

# Compiled with mypyc.

from librt.vecs import vec
from mypy_extensions import i64

from tablee.games.cyclades.rules.board import Board, replaced, seat_or_none
from tablee.games.cyclades.rules.box import CHIMERA, NONE, POWER_PRICE, SLOTS, TEMPLE
from tablee.games.cyclades.rules.holdings import how_many
from tablee.games.cyclades.rules.moves import ACTING, DRAWING, RESUMING, SHUFFLING, THREATENING
from tablee.games.cyclades.rules.sets import only


def discount(board: Board, seat: i64) -> i64:
    player = board.players[seat]
    temples = how_many(player.buildings, TEMPLE) + player.metropolises
    return max(temples - player.temples_used, 0)


def creature_price(board: Board, seat: i64, slot: i64) -> i64:
    return max(board.terms.creature_prices[slot] - discount(board, seat), 1)


def slot_of(board: Board, creature: i64) -> i64:
    for slot in range(i64(SLOTS)):
        if board.track[slot] == creature:
            return slot
    return NONE


def track_names(board: Board) -> list[str | None]:
    return [None if card == NONE else board.card_name(card) for card in board.track]


def advance_track(board: Board) -> None:
    if board.track[0] != NONE:
        _discard_unbought(board, 0, 0)
    cards = [NONE] * int(_cheapest_slot(board)) + [card for card in board.track if card != NONE]
    slid = vec[i64]((cards + [NONE] * SLOTS)[:SLOTS])
    if board.watched and list(slid) != list(board.track):
        before = track_names(board)
        board.track = slid
        board.tell("slid", {"before": before, "track": track_names(board)})
    board.track = slid
    fill_track(board)


def _cheapest_slot(board: Board) -> i64:
    return max(SLOTS - board.cycle, 0) if board.terms.slow_start else 0


def fill_track(board: Board) -> None:
    for slot in range(_cheapest_slot(board), SLOTS):
        if board.track[slot] == NONE and board.deck | board.discards:
            _ask_for_card(board, slot)
            return
    board.step = THREATENING if board.terms.hades else SHUFFLING


def swap(board: Board, creature: i64) -> None:
    """The power of Zeus."""
    slot = slot_of(board, creature)
    board.players[board.active].pay(POWER_PRICE)
    _discard_unbought(board, slot, POWER_PRICE)
    _ask_for_card(board, slot)


def draw(board: Board, creature: i64) -> None:
    slot = board.target
    board.target = NONE
    board.deck &= ~only(creature)
    board.track = replaced(board.track, slot, creature)
    if board.watched:
        price = board.terms.creature_prices[slot]
        board.tell("drawn", {"creature": board.card_name(creature), "slot": slot, "price": price})
    if board.turn == NONE:
        fill_track(board)
    else:
        board.step = ACTING


def dismiss(board: Board) -> None:
    """The card that was called has done."""
    board.creature, board.steps, board.halted = NONE, 0, ()
    board.step = RESUMING


def reshuffle(board: Board, cause: str) -> None:
    board.deck |= board.discards
    board.discards = 0
    if board.watched:
        board.tell("shuffled", {"cause": cause})


def _ask_for_card(board: Board, slot: i64) -> None:
    if not board.deck:
        reshuffle(board, "empty")
    board.target = slot
    board.step = DRAWING


def _discard_unbought(board: Board, slot: i64, paid: i64) -> None:
    creature: i64 = board.track[slot]
    board.track = replaced(board.track, slot, NONE)
    board.discards |= only(creature)
    if board.watched:
        seat, name = seat_or_none(board.active), board.card_name(creature)
        board.report("discarded", seat=seat, creature=name, slot=slot, paid=paid)
    if creature == CHIMERA:
        reshuffle(board, "chimera")
