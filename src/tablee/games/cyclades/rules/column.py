"""The column of gods: which are open, how they rotate, and who plays when (rules 7, 12, 47)."""

# Compiled with mypyc.

from mypy_extensions import i64

from tablee.games.cyclades.rules.board import OPENING, Board
from tablee.games.cyclades.rules.box import APOLLO, HADES, NONE, OPEN_GODS, OPEN_GODS_WITH_KRONOS
from tablee.games.cyclades.rules.sets import has, set_of, size


def gods_to_open(board: Board) -> i64:
    if board.cycle == OPENING:
        return len(board.players) - 1
    by_players = OPEN_GODS_WITH_KRONOS if board.terms.titans else OPEN_GODS
    return by_players[size(board.living)]


def possible_columns(board: Board) -> list[int]:
    """Those of `terms.columns` that may come next. The closed gods lead, as far as they fit."""
    gods, opening = board.gods, gods_to_open(board)
    if not board.terms.titans:
        if opening != board.open_gods or board.second_pair:
            return _columns_led_by(board, 0, 0)
        if opening == 2:
            return [board.terms.columns.index(gods[2:] + gods[:2])]
    closed = set_of(gods[board.open_gods :])
    return _columns_led_by(board, closed, min(size(closed), opening))


def _columns_led_by(board: Board, gods: int, leading: i64) -> list[int]:
    known = board.terms.columns_led_by[leading]
    if gods not in known:
        columns = enumerate(board.terms.columns)
        known[gods] = [at for at, column in columns if not set_of(column[:leading]) & ~gods]
    return known[gods]


def lay_column(board: Board, column: i64) -> None:
    opening = gods_to_open(board)
    in_pairs = opening == 2 and board.open_gods == 2 and not board.terms.titans
    board.second_pair = in_pairs and not board.second_pair
    board.gods = board.terms.columns[column]
    board.open_gods = opening


def god_at(board: Board, rank: i64) -> i64:
    """Hades covers the open god just above Apollo (rule 35)."""
    return HADES if board.hades and rank == board.open_gods - 1 else board.gods[rank]


def turn_count(board: Board) -> i64:
    return len(board.gods) + len(board.apollo)


def god_of_turn(board: Board, turn: i64) -> i64:
    return god_at(board, turn) if turn < len(board.gods) else APOLLO


def seat_of_turn(board: Board, turn: i64) -> i64:
    """NONE where nobody has the god, or the player is out."""
    gods: i64 = len(board.gods)
    seat: i64 = board.bidders[god_at(board, turn)] if turn < gods else board.apollo[turn - gods]
    return seat if seat != NONE and has(board.living, seat) else NONE
