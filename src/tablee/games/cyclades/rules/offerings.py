"""Bidding for the gods, and paying them (rules 9 to 11, 29 and 32)."""

# Compiled with mypyc.

from typing import Final

from mypy_extensions import i64

from tablee.games.cyclades.rules.board import OPENING, Board, replaced, seat_or_none
from tablee.games.cyclades.rules.box import GODS, NONE
from tablee.games.cyclades.rules.column import god_at
from tablee.games.cyclades.rules.cycle import next_turn
from tablee.games.cyclades.rules.menu import QUIET, Menu
from tablee.games.cyclades.rules.moves import (
    BID,
    BID_MORE,
    PRAY,
    kind_of,
    place_of,
    simple,
    verb_of,
)

BIDS_A_STEP: Final = 10


def bill(board: Board, seat: i64, further_bid: i64 = 0) -> i64:
    """What a seat's bids cost as they stand, with one more if it is given.

    Each priest takes 1 off, once a cycle, and no bid costs less than 1.
    """
    count, offered = _bids_of(board, seat)
    if further_bid:
        count += 1
    return max(offered + further_bid - board.players[seat].priests, count)


def _bids_of(board: Board, seat: i64) -> tuple[i64, i64]:
    """How many they are, and their sum."""
    count: i64 = 0
    offered: i64 = 0
    for god in range(i64(len(board.bidders))):
        if board.bidders[god] == seat:
            count += 1
            offered += board.bids[god]
    return count, offered


def highest_bid(board: Board, seat: i64) -> i64:
    """The most that a seat could bid and pay, or 0."""
    player = board.players[seat]
    count, offered = _bids_of(board, seat)
    return max(player.gold + player.priests - offered, 0) if count < player.gold else 0


def may_bid_on(board: Board, god: i64, menu: Menu = QUIET) -> bool:
    """For an open god."""
    bidder: i64 = board.bidders[god]
    return menu.require(god != board.barred, "outbid") and menu.require(
        bidder != board.active, "own_bid"
    )


def may_pray(board: Board) -> bool:
    """In the opening auction, Apollo has one place."""
    return board.cycle != OPENING or not board.apollo


def bid_floor(board: Board, god: i64) -> i64:
    """A move names one of the ten amounts above this."""
    if board.raising != NONE:
        return board.raised
    standing: i64 = board.bids[god]
    return standing - standing % BIDS_A_STEP


def list_bids(board: Board, menu: Menu) -> None:
    highest = highest_bid(board, board.active)
    if board.raising != NONE:
        _list_amounts(board, menu, board.raising, highest)
        return
    gold = board.players[board.active].gold
    for rank in range(i64(len(board.gods))):
        god = god_at(board, rank)
        least: i64 = board.bids[god] + 1
        menu.consider(BID, kind=god)
        if (
            menu.require(rank < board.open_gods, "closed")
            and may_bid_on(board, god, menu)
            and (least <= highest or menu.afford(bill(board, board.active, least), gold))
        ):
            _list_amounts(board, menu, god, highest)
    menu.consider(PRAY)
    if menu.require(may_pray(board), "apollo_taken"):
        menu.add(simple(PRAY))


def _list_amounts(board: Board, menu: Menu, god: i64, highest: i64) -> None:
    floor = bid_floor(board, god)
    standing: i64 = board.bids[god]
    for amount in range(max(standing, floor) + 1, min(highest, floor + BIDS_A_STEP) + 1):
        menu.add(simple(BID, amount - floor, god))
    if highest > floor + BIDS_A_STEP:
        menu.add(simple(BID_MORE, 0, god))


def offer(board: Board, move: i64) -> None:
    verb, god = verb_of(move), kind_of(move)
    if verb == BID:
        bid(board, god, bid_floor(board, god) + place_of(move))
    elif verb == BID_MORE:
        bid_more(board, god)
    else:
        pray(board)


def bid_more(board: Board, god: i64) -> None:
    board.raised = bid_floor(board, god) + BIDS_A_STEP
    board.raising = god
    _count_on_paying(board, board.raised + 1)


def bid(board: Board, god: i64, amount: i64) -> None:
    _count_on_paying(board, amount)
    outbid: i64 = board.bidders[god]
    board.bids = replaced(board.bids, god, amount)
    board.bidders = replaced(board.bidders, god, board.active)
    board.raising, board.raised = NONE, 0
    if board.watched:
        board.report("bid", god=GODS[god], amount=amount, outbid=seat_or_none(outbid))
    if outbid == NONE:
        _next_bidder(board)
    else:
        board.active, board.barred = outbid, god


def pray(board: Board) -> None:
    """Go to Apollo."""
    if board.watched:
        board.report("apollo", rank=len(board.apollo))
    board.apollo = (*board.apollo, int(board.active))
    _next_bidder(board)


def markers_placed(board: Board) -> i64:
    placed: i64 = len(board.apollo)
    for seat in board.bidders:
        if seat != NONE:
            placed += 1
    return placed


def _count_on_paying(board: Board, amount: i64) -> None:
    """A bid shows the table that the bidder has at least its price."""
    player = board.players[board.active]
    player.counted = max(player.counted, bill(board, board.active, amount))


def _next_bidder(board: Board) -> None:
    board.barred = NONE
    placed = markers_placed(board)
    if placed < len(board.order):
        board.active = board.order[placed]
        return
    for seat in range(i64(len(board.players))):
        price = bill(board, seat)
        board.players[seat].pay(price)
        if price and board.watched:
            column = [god_at(board, rank) for rank in range(board.open_gods)]
            gods = [god for god in column if board.bidders[god] == seat]
            names, bids = [GODS[god] for god in gods], [board.bids[god] for god in gods]
            board.report("paid", seat=seat, gods=names, bids=bids, paid=price)
    next_turn(board)
