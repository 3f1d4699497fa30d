"""The defender's turn: the garrison's throws, the blows and the swaps (rules 16 to 20)."""

# Compiled with mypyc.

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from tablee.games.tower_defense.rules import coins
from tablee.games.tower_defense.rules.board import Board
from tablee.games.tower_defense.rules.moves import (
    DENT,
    DONE,
    STOP,
    SWAP,
    THROW,
    action_in,
    damage_in,
    dent_move,
    hurt_move,
    soldier_in,
)
from tablee.games.tower_defense.rules.path import square_of, value_of
from tablee.games.tower_defense.rules.terms import (
    DARING,
    FIRING,
    STRIKING,
    SWAPPING,
    SWAPS,
    THROWING,
)

THROW_OR_STOP: Final = vec[i64]([THROW, STOP])
SWAP_OR_NOT: Final = vec[i64]([SWAP, DONE])

# What may be played. Each `why_not` gives the reason for a refusal, or "" for a legal move.


def legal_blows(board: Board) -> vec[i64]:
    legal = vec[i64](capacity=8)
    for soldier in board.path.soldiers():
        if not why_not_hurt(board, soldier):
            legal = append(legal, hurt_move(soldier))
        damage: i64 = 1
        while not why_not_dent(board, soldier, damage):
            legal = append(legal, dent_move(soldier, damage))
            damage += 1
    return legal


def why_not_hurt(board: Board, soldier: i64) -> str:
    return _why_not_strike(board, soldier, toughness(board, soldier))


def why_not_dent(board: Board, soldier: i64, damage: i64) -> str:
    """Rule 18: damage short of a wound only counts with `lasting_damage`."""
    if not board.rules.lasting_damage:
        return "no_lasting_damage"
    if damage >= toughness(board, soldier):
        return "would_hurt"
    return _why_not_strike(board, soldier, damage)


def _why_not_strike(board: Board, soldier: i64, damage: i64) -> str:
    """Rules 18 and 19: with the damage in hand, on the top of a stack."""
    if damage > board.total:
        return "tough"
    if board.path.riders(soldier):
        return "covered"
    return ""


def why_not_swap(board: Board) -> str:
    """Rules 6 and 20."""
    if board.kills == 0:
        return "no_kill"
    if board.rung == len(SWAPS):
        return "top_rung"
    _, new = SWAPS[board.rung]
    return "" if board.in_reserve(new) else "exhausted"


def toughness(board: Board, soldier: i64) -> i64:
    """Rule 18: the damage that wounds this soldier, or kills it if it is wounded."""
    return value_of(soldier) - board.path.dents(soldier)


def cost_of(board: Board, blow: i64) -> i64:
    return damage_in(blow) if action_in(blow) == DENT else toughness(board, soldier_in(blow))


# The turn.


def land(board: Board, showing: i64) -> None:
    """Rules 16 and 17: the garrison has been thrown."""
    if board.news is not None and board.total == 0:
        board.tell("defence", {})
    board.showing = showing
    board.phase = DARING
    board.total += coins.worth(showing)
    if showing == 0:
        _critical_failure(board)
    elif showing == board.garrison():
        _critical_success(board)
    else:
        board.moves = THROW_OR_STOP
        if board.news is not None:
            board.tell("volley", {})


def _critical_failure(board: Board) -> None:
    lost = board.total
    board.total = 0
    if board.news is not None:
        board.tell("failure", {"lost": lost})
    _end_turn(board)


def _critical_success(board: Board) -> None:
    board.gain_point()
    if board.news is not None:
        board.tell("success", {})
    offer_blows(board)


def play(board: Board, move: i64) -> None:
    if move == THROW:
        board.throw_again(FIRING)
    elif move == STOP:
        if board.news is not None:
            board.tell("stop", {"useful": len(legal_blows(board)) > 0})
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
    """Damage that can hurt nobody is lost."""
    blows = legal_blows(board)
    if len(blows):
        board.phase, board.moves = STRIKING, append(blows, DONE)
    else:
        _offer_swap(board)


def _strike(board: Board, blow: i64) -> None:
    """Rule 18."""
    soldier, damage = soldier_in(blow), cost_of(board, blow)
    value, square = value_of(soldier), square_of(soldier)
    board.total -= damage
    if action_in(blow) == DENT:
        deed = "dent"
        board.path.set_dents(soldier, board.path.dents(soldier) + damage)
    elif board.path.is_wounded(soldier):
        deed = "kill"
        board.path.remove(square, coins.coin(value))
        board.return_to_reserve(coins.coin(value))
        board.kills += 1
    else:
        deed = "wound"
        board.path.wound(soldier)
        board.path.set_dents(soldier, 0)
    if board.news is not None:
        board.tell(deed, {"value": value, "square": square, "damage": damage})
    board.end_if_won()
    if not board.decided():
        offer_blows(board)


def _offer_swap(board: Board) -> None:
    if why_not_swap(board):
        _end_turn(board)
    else:
        board.phase, board.moves = SWAPPING, SWAP_OR_NOT
        board.showing = board.total = 0


def _swap(board: Board) -> None:
    """Rule 20."""
    old, new = SWAPS[board.rung]
    board.take_from_reserve(new)
    board.return_to_reserve(coins.coin(old))
    board.rung += 1
    board.kills -= 1
    if board.news is not None:
        board.tell("swap", {"old": old, "new": new})
    _offer_swap(board)


def _end_turn(board: Board) -> None:
    board.turn += 1
    board.start_afresh(THROWING)
    board.end_if_won()
