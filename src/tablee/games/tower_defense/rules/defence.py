"""The defender's turn: the garrison's throws, the damage and the swaps (rules 16 to 20)."""

# Compiled with mypyc.

from mypy_extensions import i64

from tablee.games.tower_defense.rules import coins, path
from tablee.games.tower_defense.rules.board import (
    DARING,
    FIRING,
    LADDER,
    STRIKING,
    SWAPPING,
    THROWING,
    Board,
)
from tablee.games.tower_defense.rules.moves import (
    DENT,
    DONE,
    HURT,
    PAST_THE_LAST,
    STOP,
    SWAP,
    THROW,
    action_in,
    amount_in,
    move_of,
    spot_in,
)


def toughness(board: Board, spot: i64) -> i64:
    """Rule 18: the damage that wounds this soldier, or kills it if it is wounded."""
    return coins.value_of(path.kind_at(spot)) - board.dents(spot)


def cost_of(board: Board, move: i64) -> i64:
    return amount_in(move) + 1 if action_in(move) == DENT else toughness(board, spot_in(move))


def blow_at(board: Board, index: i64) -> i64:
    """One of the blows that the total allows, each on the top of a stack (rule 19).

    Past the last, it is the number of blows that were lacking, as a negative number.
    """
    targets = path.uncovered(board.soldiers)
    while targets:
        spot = path.first(targets)
        targets &= targets - 1
        needed = toughness(board, spot)
        if needed <= board.total:
            if index == 0:
                return move_of(HURT, spot, 0)
            index -= 1
        if board.rules.lasting_damage:
            dents = min(needed - 1, board.total)
            if index < dents:
                return move_of(DENT, spot, index)
            index -= dents
    return -1 - index


def count_blows(board: Board) -> i64:
    return PAST_THE_LAST + 1 + blow_at(board, PAST_THE_LAST)


def swapped_kind(board: Board) -> i64:
    """Rule 20: the garrison gives up its lowest coin, for one of the next kind."""
    return 0 if coins.count(board.garrison(), 0) else 1


def can_swap(board: Board) -> bool:
    if board.kills == 0 or board.rung == len(LADDER) - 1:
        return False
    return board.in_reserve(swapped_kind(board) + 1)


def land(board: Board, showing: i64) -> None:
    """Rules 16 and 17: the garrison has been thrown."""
    if board.news is not None and board.total == 0:
        board.tell("defence", {})
    board.showing = showing
    board.phase = DARING
    if showing == 0:
        lost = board.total
        board.total = 0
        if board.news is not None:
            board.tell("failure", {"lost": lost})
        _end_turn(board)
        return
    board.total += coins.worth(showing)
    if showing == board.garrison():
        board.fortify()
        if board.news is not None:
            board.tell("success", {})
        offer_blows(board)
    else:
        board.choices = 2
        if board.news is not None:
            board.tell("volley", {})


def play(board: Board, move: i64) -> None:
    if move == THROW:
        board.phase = FIRING
        board.showing = board.choices = 0
    elif move == STOP:
        if board.news is not None:
            board.tell("stop", {"useful": count_blows(board) > 0})
        offer_blows(board)
    elif move == SWAP:
        _swap(board)
    elif move != DONE:
        _strike(board, move)
    elif board.phase == STRIKING:
        _offer_swap(board)
    else:
        _end_turn(board)


def offer_blows(board: Board) -> None:
    blows = count_blows(board)
    if blows:
        board.phase = STRIKING
        board.choices = blows + 1
    else:
        _offer_swap(board)


def _strike(board: Board, move: i64) -> None:
    spot, damage = spot_in(move), cost_of(board, move)
    board.total -= damage
    if action_in(move) == DENT:
        deed = "dent"
        board.set_dents(spot, board.dents(spot) + damage)
    elif path.has(board.wounded, spot):
        deed = "kill"
        board.dismiss(path.only(spot))
        board.kills += 1
    else:
        deed = "wound"
        board.wounded |= path.only(spot)
        board.set_dents(spot, 0)
    if board.news is not None:
        value = coins.value_of(path.kind_at(spot))
        board.tell(deed, {"value": value, "square": path.square_at(spot), "damage": damage})
    if not board.check_end():
        offer_blows(board)


def _offer_swap(board: Board) -> None:
    if can_swap(board):
        board.phase = SWAPPING
        board.showing = board.total = 0
        board.choices = 2
    else:
        _end_turn(board)


def _swap(board: Board) -> None:
    kind = swapped_kind(board)
    board.restock(coins.coin(kind) - coins.coin(kind + 1))
    board.rung += 1
    board.kills -= 1
    if board.news is not None:
        board.tell("swap", {"old": coins.value_of(kind), "new": coins.value_of(kind + 1)})
    _offer_swap(board)


def _end_turn(board: Board) -> None:
    board.turn += 1
    board.open(THROWING)
    board.check_end()
