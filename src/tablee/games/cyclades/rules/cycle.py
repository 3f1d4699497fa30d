"""A cycle's frame: the gods, income, and the turns (rules 4 to 8, 12, 16 and 34)."""

# Compiled with mypyc.

from mypy_extensions import i64

from tablee.games.cyclades.rules import hades, heroes
from tablee.games.cyclades.rules.board import NO_BIDDERS, NO_BIDS, OPENING, Board
from tablee.games.cyclades.rules.box import (
    APOLLO,
    APOLLO_GOLD,
    APOLLO_GOLD_WITH_ONE_ISLAND,
    CERBERUS,
    GODS,
    NONE,
)
from tablee.games.cyclades.rules.column import (
    god_at,
    god_of_turn,
    lay_column,
    seat_of_turn,
    turn_count,
)
from tablee.games.cyclades.rules.figures import expire_figures
from tablee.games.cyclades.rules.menu import Menu
from tablee.games.cyclades.rules.moves import (
    ACTING,
    DEPLOYING,
    HORN,
    PLACING_HORN,
    SHUFFLING,
    place_of,
)
from tablee.games.cyclades.rules.sets import members, size
from tablee.games.cyclades.rules.track import advance_track, fill_track
from tablee.games.cyclades.rules.victory import check_victory


def set_order(board: Board, outcome: i64) -> None:
    board.order = board.terms.orders[outcome]
    if board.watched:
        board.tell("order", {"order": list(board.order)})
    if board.cycle == OPENING:
        board.tell("opening", {})
        board.step = SHUFFLING
        return
    if board.watched:
        board.tell("cycle", {"cycle": board.cycle})
    fill_track(board)


def set_gods(board: Board, column: i64) -> None:
    lay_column(board, column)
    if board.watched:
        gods = [GODS[god_at(board, rank)] for rank in range(len(board.gods))]
        board.tell("gods", {"gods": gods, "open": board.open_gods})
    if board.cycle > 1 or not board.terms.free_placement:
        _pay_income(board)
    heroes.begin_upkeep(board)


def _pay_income(board: Board) -> None:
    for seat in range(i64(len(board.players))):
        board.players[seat].earn(board.income(seat))
    if board.watched:
        board.tell("income", {"gold": [board.income(seat) for seat in range(len(board.players))]})
        _tell_of_cerberus(board)
    if board.necropolis_gold:
        hades.empty_necropolis(board, board.isles[board.necropolis].owner, "necropolis")


def _tell_of_cerberus(board: Board) -> None:
    for isle in members(board.under(CERBERUS)):
        island, name = board.isles[isle], board.atlas.isle_names[isle]
        if island.horns and board.hostile(island.caller, island.owner):
            board.report("cerberus", seat=island.caller, island=name, gold=island.horns)


def next_turn(board: Board) -> None:
    board.recruits = board.titan_moves = 0
    board.gift_built = False
    for turn in range(board.turn + 1, turn_count(board)):
        seat = seat_of_turn(board, turn)
        if seat == NONE:
            continue
        begin_turn(board, turn, seat)
        if turn <= len(board.gods):  # Of Apollo's players, only the first has a choice to make.
            return
    _end_cycle(board)


def begin_turn(board: Board, turn: i64, seat: i64) -> None:
    board.turn, board.active, board.god = turn, seat, god_of_turn(board, turn)
    if board.watched:
        board.report("placing" if board.cycle == OPENING else "turn", god=GODS[board.god])
    if board.cycle == OPENING:
        board.step = DEPLOYING
        return
    expire_figures(board, seat)
    board.step = ACTING
    if board.god == APOLLO:
        gold = apollo_gold(board, seat)
        board.players[seat].earn(gold)
        if board.watched:
            board.report("gained", gold=gold, cause="apollo")
        board.step = PLACING_HORN


def apollo_gold(board: Board, seat: i64) -> i64:
    return APOLLO_GOLD_WITH_ONE_ISLAND if size(board.players[seat].isles) == 1 else APOLLO_GOLD


def list_horns(board: Board, menu: Menu) -> None:
    menu.consider(HORN)
    own = menu.keep(board.atlas.all_isles, board.players[board.active].isles, "not_yours")
    menu.add_places(HORN, own)


def place_horn(board: Board, move: i64) -> None:
    isle = place_of(move)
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
    if board.cycle == OPENING:
        board.order = tuple(order * int(board.terms.markers))
        board.gods, board.open_gods = (), 0
    board.bids, board.bidders, board.apollo = NO_BIDS, NO_BIDDERS, ()
    board.active = board.turn = board.god = NONE
    board.arrived = 0
    for player in board.players:
        player.temples_used = 0
    if board.hades:
        hades.leave(board)
    if check_victory(board):
        return
    board.cycle += 1
    if board.watched:
        board.tell("cycle", {"cycle": board.cycle})
    advance_track(board)
