"""A cycle's frame: the gods, income, the order of turns, and victory (rules 4 to 8, 12 and 27)."""

# Compiled with mypyc.

from itertools import permutations
from typing import Final

from mypy_extensions import i64

from tablee.games.cyclades.rules.board import NO_BIDDERS, NO_BIDS, Board
from tablee.games.cyclades.rules.box import (
    APOLLO,
    APOLLO_GOLD,
    APOLLO_GOLD_WITH_ONE_ISLAND,
    GODS,
    KINDS,
    NONE,
    OPEN_GODS,
)
from tablee.games.cyclades.rules.figures import dismiss_figures
from tablee.games.cyclades.rules.moves import ACTING, BIDDING, OVER, PLACING_HORN
from tablee.games.cyclades.rules.sets import members, size
from tablee.games.cyclades.rules.track import advance_track, fill_track

COLUMNS: Final[list[tuple[int, ...]]] = list(permutations(range(KINDS)))
"""Every column of gods. Those that start with the same god stand together."""
_WITH_ONE_FIRST: Final = 6


def set_order(board: Board, outcome: i64) -> None:
    board.order = board.terms.orders[outcome]
    if board.watched:
        board.tell("order", {"order": list(board.order)})
        board.tell("cycle", {"cycle": board.cycle})
    fill_track(board)


def gods_to_open(board: Board) -> i64:
    return OPEN_GODS[size(board.living())]


def possible_columns(board: Board) -> tuple[i64, i64]:
    """Rule 7: the first of the `COLUMNS` that may come, and how many may."""
    if gods_to_open(board) == board.open_gods:
        gods = board.gods
        if board.open_gods == 3:
            return gods[3] * _WITH_ONE_FIRST, _WITH_ONE_FIRST
        if board.open_gods == 2 and not board.second_pair:
            return COLUMNS.index(gods[2:] + gods[:2]), 1
    return 0, len(COLUMNS)


def set_gods(board: Board, column: i64) -> None:
    opening = gods_to_open(board)
    board.second_pair = opening == 2 and board.open_gods == 2 and not board.second_pair
    board.gods = COLUMNS[column]
    board.open_gods = opening
    for seat in range(i64(len(board.players))):
        board.players[seat].earn(board.income(seat))
    if board.watched:
        board.tell("gods", {"gods": [GODS[god] for god in board.gods], "open": opening})
        board.tell("income", {"gold": [board.income(seat) for seat in range(len(board.players))]})
    board.active = board.order[0]
    board.step = BIDDING


def turn_count(board: Board) -> i64:
    return KINDS + len(board.apollo)


def god_of_turn(board: Board, turn: i64) -> i64:
    return board.gods[turn] if turn < KINDS else APOLLO


def seat_of_turn(board: Board, turn: i64) -> i64:
    """NONE where nobody has the god, or the player is out."""
    seat: i64 = board.bidders[board.gods[turn]] if turn < KINDS else board.apollo[turn - KINDS]
    return seat if seat != NONE and board.players[seat].isles else NONE


def next_turn(board: Board) -> None:
    board.recruits = 0
    for turn in range(board.turn + 1, turn_count(board)):
        seat = seat_of_turn(board, turn)
        if seat == NONE:
            continue
        begin_turn(board, turn, seat)
        if board.god != APOLLO or turn == KINDS:
            return
    _end_cycle(board)


def begin_turn(board: Board, turn: i64, seat: i64) -> None:
    board.turn, board.active, board.god = turn, seat, god_of_turn(board, turn)
    if board.watched:
        board.report("turn", god=GODS[board.god])
    dismiss_figures(board, seat, "expired")
    board.step = ACTING
    if board.god == APOLLO:
        gold = apollo_gold(board, seat)
        board.players[seat].earn(gold)
        if board.watched:
            board.report("gained", gold=gold, cause="apollo")
        board.step = PLACING_HORN


def apollo_gold(board: Board, seat: i64) -> i64:
    return APOLLO_GOLD_WITH_ONE_ISLAND if size(board.players[seat].isles) == 1 else APOLLO_GOLD


def place_horn(board: Board, isle: i64) -> None:
    island = board.isles[isle]
    island.horns += 1
    if board.watched:
        board.report("horn", island=board.atlas.isle_names[isle], horns=island.horns)
    next_turn(board)


def _end_cycle(board: Board) -> None:
    order: list[int] = []
    for turn in range(turn_count(board) - 1, -1, -1):
        seat = seat_of_turn(board, turn)
        if seat != NONE:
            order.append(seat)
    board.order = tuple(order)
    board.bids, board.bidders, board.apollo = NO_BIDS, NO_BIDDERS, ()
    board.active = board.turn = board.god = NONE
    for player in board.players:
        player.temples_used = 0
    if check_victory(board):
        return
    board.cycle += 1
    if board.watched:
        board.tell("cycle", {"cycle": board.cycle})
    advance_track(board)


def has_victor(board: Board) -> bool:
    return any(player.metropolises >= board.terms.needed for player in board.players)


def check_victory(board: Board) -> bool:
    if not has_victor(board):
        return False
    players = board.players
    most = max([player.metropolises for player in players])
    leaders = [seat for seat in members(board.living()) if players[seat].metropolises == most]
    richest = max([players[seat].gold for seat in leaders])
    winners = [seat for seat in leaders if players[seat].gold == richest]
    board.result = tuple([1 / len(winners) if at in winners else 0.0 for at in range(len(players))])
    board.step = OVER
    if board.watched:
        _tell_victory(board, leaders, winners)
    return True


def _tell_victory(board: Board, leaders: list[int], winners: list[int]) -> None:
    players = board.players
    gold: list[int | None] | None = None
    if len(leaders) > 1:
        by = "shared" if len(winners) > 1 else "gold"
        gold = [int(each.gold) if seat in leaders else None for seat, each in enumerate(players)]
    elif len([each for each in players if each.metropolises >= board.terms.needed]) > 1:
        by = "most_metropolises"
    else:
        by = "metropolises"
    most = players[winners[0]].metropolises
    data = {"seats": winners, "metropolises": most, "by": by, "gold": gold}
    board.tell("won", data, None, gold is not None and not board.terms.open_gold)
