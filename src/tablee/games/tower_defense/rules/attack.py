"""The attacker's turn: the pairs that are allowed, why not, and playing them (rules 7 to 15)."""

# Compiled with mypyc.

from librt.vecs import append, vec
from mypy_extensions import i64

from tablee.games.tower_defense.rules import coins
from tablee.games.tower_defense.rules.board import NO_MOVES, Board
from tablee.games.tower_defense.rules.moves import (
    ADVANCE,
    CARRY,
    DONE,
    ENTER,
    action_in,
    number_in,
    pair_move,
    soldier_in,
)
from tablee.games.tower_defense.rules.path import EMPTY, soldier_at, square_of, value_of
from tablee.games.tower_defense.rules.terms import FIRING, PAIRING, THROWING, hand_in

# What may be played. Each `why_not` gives the reason for a refusal, or "" for a legal move.


def legal_pairs(board: Board) -> vec[i64]:
    if coins.size(board.showing) < 2:
        return NO_MOVES
    legal = vec[i64](capacity=16)
    for value in names(board):
        legal = _add_pairs(legal, board, value)
    return legal


def _add_pairs(legal: vec[i64], board: Board, value: i64) -> vec[i64]:
    """Rule 8: a soldier of this value enters on the number's square, or goes that far."""
    soldiers, carriers = board.path.soldiers_of(value), board.path.carriers_of(value)
    for number in numbers(board, value):
        if not why_not_enter(board, value, number):
            legal = append(legal, pair_move(ENTER, soldier_at(value, number), number))
        for soldier in soldiers:
            if not why_not_move(board, soldier, number, carrying=False):
                legal = append(legal, pair_move(ADVANCE, soldier, number))
        for soldier in carriers:
            if not why_not_move(board, soldier, number, carrying=True):
                legal = append(legal, pair_move(CARRY, soldier, number))
    return legal


def why_not_pair(board: Board, move: i64) -> str:
    """The same questions, of one move. What stops the soldier is told before a missing coin."""
    action, soldier, number = action_in(move), soldier_in(move), number_in(move)
    value = value_of(soldier)
    if action == ENTER:
        reason = why_not_enter(board, value, number)
    else:
        reason = why_not_move(board, soldier, number, carrying=action == CARRY)
    return reason or why_not_name(board, value) or why_not_number(board, value, number)


def names(board: Board) -> vec[i64]:
    """Rule 8: one coin of the pair names the soldier's value."""
    return coins.distinct(board.showing)


def numbers(board: Board, value: i64) -> vec[i64]:
    """Rule 8: once a coin has named this value, another gives the number."""
    return coins.distinct(board.showing - coins.coin(value))


def why_not_name(board: Board, value: i64) -> str:
    return "" if value in names(board) else "unnamed"


def why_not_number(board: Board, value: i64, number: i64) -> str:
    return "" if number in numbers(board, value) else "number"


def why_not_enter(board: Board, value: i64, square: i64) -> str:
    """Rules 6 and 15."""
    if not board.entry_is_open():
        return "closed"
    if not board.in_reserve(value):
        return "exhausted"
    return "" if can_land(board, value, square) else "blocked"


def why_not_move(board: Board, soldier: i64, steps: i64, carrying: bool) -> str:
    """Rules 10 and 11: once a turn, alone or with all those above it, whose move it is too."""
    path = board.path
    if path.has_moved(soldier):
        return "moved"
    if carrying and not path.riders(soldier):
        return "nobody_to_carry"
    if carrying and path.a_rider_has_moved(soldier):
        return "pinned"
    if not carrying and board.rules.carry_always and path.riders(soldier):
        return "must_carry"
    return "" if can_land(board, value_of(soldier), square_of(soldier) + steps) else "blocked"


def can_land(board: Board, value: i64, square: i64) -> bool:
    """Rule 9: a soldier may only end on top of a more valuable one."""
    top = board.path.top(square)
    return top == EMPTY or value < top


# What a pair would do.


def coins_in(move: i64) -> i64:
    """Rule 8: the two coins that it uses."""
    return coins.coin(value_of(soldier_in(move))) + coins.coin(number_in(move))


def group_in(board: Board, move: i64) -> i64:
    """The coin of the soldier that it names, with those that are carried."""
    soldier = soldier_in(move)
    carried: i64 = board.path.riders(soldier) if action_in(move) == CARRY else 0
    return coins.coin(value_of(soldier)) + carried


def landing(move: i64) -> i64:
    """The square on which it ends. Past the path's length, that is the castle."""
    square = square_of(soldier_in(move))
    return square if action_in(move) == ENTER else square + number_in(move)


def damage_by(board: Board, move: i64) -> i64:
    """Rule 12."""
    if landing(move) <= board.rules.length:
        return 0
    return coins.worth(group_in(board, move))


# The turn.


def land(board: Board, showing: i64) -> None:
    """Rule 7: the hand has been thrown."""
    if board.news is not None and board.throws_made == 0:
        board.tell("attack", {})
    board.throws_made += 1
    board.showing = showing
    board.phase = PAIRING
    if board.news is not None:
        board.tell("throw", {"playable": len(legal_pairs(board)) > 0})
    _offer_pairs(board)


def play(board: Board, move: i64) -> None:
    if move == DONE:
        if board.news is not None:
            board.tell("pass", {})
        _end_throw(board)
        return
    pair = coins_in(move)
    board.showing -= pair
    board.paired += pair
    if action_in(move) == ENTER:
        _enter(board, soldier_in(move))
    else:
        _advance(board, move)
    board.end_if_won()
    if not board.decided():
        _offer_pairs(board)


def _offer_pairs(board: Board) -> None:
    """A throw that allows no more pairs ends by itself."""
    pairs = legal_pairs(board)
    if len(pairs):
        board.moves = append(pairs, DONE)
    else:
        _end_throw(board)


def _enter(board: Board, soldier: i64) -> None:
    board.take_from_reserve(value_of(soldier))
    board.path.place(soldier)
    board.path.mark_moved(soldier)
    if board.news is not None:
        board.tell("enter", {"value": value_of(soldier), "square": square_of(soldier)})


def _advance(board: Board, move: i64) -> None:
    square, steps = square_of(soldier_in(move)), number_in(move)
    group, damage = group_in(board, move), damage_by(board, move)
    if damage:
        _reach_castle(board, square, group)
    else:
        board.path.advance(square, group, steps)
    if board.news is not None:
        values = coins.values_in(group)[::-1]
        board.tell("advance", {"values": values, "from": square, "steps": steps, "damage": damage})


def _reach_castle(board: Board, square: i64, group: i64) -> None:
    """Rule 12."""
    board.path.remove(square, group)
    board.return_to_reserve(group)
    board.lose_points(coins.worth(group))


def _end_throw(board: Board) -> None:
    if board.throws_made == board.rules.throws:
        march(board)
    else:
        board.throw_again(THROWING)


def march(board: Board) -> None:
    """Rules 13 and 14: all go one square, so no stack ever meets another."""
    anybody = not board.path.is_empty()
    arrived = board.path.stack(board.rules.length)
    if arrived:
        _reach_castle(board, board.rules.length, arrived)
    board.path.march()
    board.start_afresh(THROWING)
    if board.news is not None and anybody:
        board.tell("march", {"arrived": coins.values_in(arrived)})
    board.end_if_won()
    if board.decided():
        return
    board.phase = FIRING
    if board.news is not None and not board.abandoned:
        for value in coins.values_in(hand_in(board.turn + 1) - hand_in(board.turn)):
            board.tell("recruit", {"value": value})
