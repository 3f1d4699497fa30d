"""The attacker's turn: throws, pairs and the march (rules 7 to 15)."""

# Compiled with mypyc.

from mypy_extensions import i64

from tablee.games.tower_defense.rules import coins, path
from tablee.games.tower_defense.rules.board import (
    FIRING,
    PAIRING,
    THROWING,
    Board,
    coins_of,
    hand_in,
)
from tablee.games.tower_defense.rules.coins import KINDS
from tablee.games.tower_defense.rules.moves import (
    ADVANCE,
    CARRY,
    DONE,
    ENTER,
    PAST_THE_LAST,
    action_in,
    amount_in,
    move_of,
    spot_in,
)


def closed_to(board: Board, kind: i64) -> i64:
    """Rule 9: the squares whose top coin is not more valuable than this kind."""
    return path.squares_below(board.soldiers, kind + 1)


def pair_at(board: Board, index: i64) -> i64:
    """One of the moves that the showing coins allow (rule 8), found without making their list.

    Past the last, it is the number of moves that were lacking, as a negative number.
    """
    showing = board.showing
    for kind in range(KINDS):
        others = coins.without(showing, kind)
        if others <= 0:
            continue
        closed = closed_to(board, kind)
        may_enter = board.entry_is_open() and board.in_reserve(kind)
        # Rules 10 and 11: one move a turn, whether on foot or carried.
        walkers = path.lane(board.soldiers & ~board.moved, kind)
        carriers = walkers & path.squares_below(board.soldiers, kind)
        if carriers:
            if board.rules.carry_always:
                walkers &= ~carriers
            carriers &= ~path.squares_below(board.moved, kind)
        for number in range(KINDS):
            if coins.count(others, number) == 0:
                continue
            steps = coins.value_of(number)
            if may_enter and not path.has(closed, steps):
                if index == 0:
                    return move_of(ENTER, path.spot_of(kind, steps), number)
                index -= 1
            for action in range(ADVANCE, CARRY + 1):
                able = (walkers if action == ADVANCE else carriers) & ~(closed >> steps)
                while able:
                    if index == 0:
                        return move_of(action, path.spot_of(kind, path.first(able)), number)
                    able &= able - 1
                    index -= 1
    return -1 - index


def count_pairs(board: Board) -> i64:
    return PAST_THE_LAST + 1 + pair_at(board, PAST_THE_LAST)


def coins_in(move: i64) -> i64:
    """Rule 8: the pair that a move uses."""
    return coins.coin(path.kind_at(spot_in(move))) + coins.coin(amount_in(move))


def group_in(board: Board, move: i64) -> i64:
    """The soldier that a move names, with those that it carries."""
    spot = spot_in(move)
    carried = path.riders(board.soldiers, spot) if action_in(move) == CARRY else 0
    return path.only(spot) | carried


def landing(move: i64) -> i64:
    """The square on which a move ends. Past the path's length, it is the castle."""
    square = path.square_at(spot_in(move))
    return square if action_in(move) == ENTER else square + coins.value_of(amount_in(move))


def damage_by(board: Board, move: i64) -> i64:
    """Rule 12."""
    if landing(move) <= board.rules.length:
        return 0
    return coins.worth(coins_of(group_in(board, move)))


def land(board: Board, showing: i64) -> None:
    """Rule 7: the hand has been thrown. A throw that allows no move is passed over."""
    if board.news is not None and board.throws_made == 0:
        board.tell("attack", {})
    board.throws_made += 1
    board.showing = showing
    board.phase = PAIRING
    pairs = count_pairs(board)
    if board.news is not None:
        board.tell("throw", {"playable": pairs > 0})
    _offer(board, pairs)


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
        _enter(board, spot_in(move))
    else:
        _advance(board, move)
    if not board.check_end():
        _offer(board, count_pairs(board))


def march(board: Board) -> None:
    """Rules 13 and 14: all go one square, so no stack ever meets another."""
    arrived = path.stack_on(board.soldiers, board.rules.length)
    marched = board.soldiers != 0
    if arrived:
        board.dismiss(arrived)
        board.batter(coins.worth(coins_of(arrived)))
    board.shift(board.soldiers, 1)
    board.open(THROWING)
    if board.news is not None and marched:
        board.tell("march", {"arrived": coins.values_in(coins_of(arrived))})
    if board.check_end():
        return
    board.phase = FIRING
    if board.news is not None and not board.abandoned:
        for value in coins.values_in(hand_in(board.turn + 1) - hand_in(board.turn)):
            board.tell("recruit", {"value": value})


def _enter(board: Board, spot: i64) -> None:
    kind = path.kind_at(spot)
    board.restock(-coins.coin(kind))
    board.soldiers |= path.only(spot)
    board.moved |= path.only(spot)
    if board.news is not None:
        board.tell("enter", {"value": coins.value_of(kind), "square": path.square_at(spot)})


def _advance(board: Board, move: i64) -> None:
    group, damage = group_in(board, move), damage_by(board, move)
    steps = coins.value_of(amount_in(move))
    if damage:
        board.dismiss(group)
        board.batter(damage)
    else:
        board.shift(group, steps)
        board.moved |= group << steps
    if board.news is not None:
        values = coins.values_in(coins_of(group))[::-1]
        square = path.square_at(spot_in(move))
        board.tell("advance", {"values": values, "from": square, "steps": steps, "damage": damage})


def _offer(board: Board, pairs: i64) -> None:
    if pairs:
        board.choices = pairs + 1
    else:
        _end_throw(board)


def _end_throw(board: Board) -> None:
    if board.throws_made == board.rules.throws:
        march(board)
    else:
        board.phase = THROWING
        board.showing = board.paired = board.choices = 0
