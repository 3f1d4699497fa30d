"""Which rule lists each step's moves, which plays them, and what then follows unasked."""

# Compiled with mypyc.

from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from tablee.engine.state import CHANCE
from tablee.games.cyclades.rules import (
    battle,
    calling,
    creatures,
    cycle,
    favours,
    figures,
    heroes,
    metropolis,
    movement,
    moves,
    offerings,
    placement,
    rounds,
    turn,
)
from tablee.games.cyclades.rules.board import Board
from tablee.games.cyclades.rules.box import NONE
from tablee.games.cyclades.rules.column import possible_columns
from tablee.games.cyclades.rules.menu import Menu
from tablee.games.cyclades.rules.sets import has

_RULES: Final[dict[int, tuple[Callable[[Board, Menu], None], Callable[[Board, i64], None]]]] = {
    moves.DEPLOYING: (placement.list_deployments, placement.deploy),
    moves.PAYING_HEROES: (heroes.list_upkeep, heroes.keep_or_release),
    moves.PLACING_HORN: (cycle.list_horns, cycle.place_horn),
    moves.MUSTERING: (movement.list_muster, movement.muster),
    moves.FLYING: (movement.list_flights, movement.travel),
    moves.WEIGHING_DICE: (rounds.list_rerolls, rounds.accept_or_reroll),
    moves.LOSING: (rounds.list_losses, rounds.choose_loss),
    moves.WITHDRAWING: (rounds.list_withdrawals, rounds.withdraw),
    moves.DEFENDING: (battle.list_retreats, battle.stay_or_retreat),
    moves.PRESSING: (battle.list_retreats, battle.stay_or_retreat),
    moves.GIVING: (metropolis.list_gifts, metropolis.give),
    moves.FOUNDING: (metropolis.list_foundings, metropolis.found),
    moves.RAZING: (metropolis.list_razings, metropolis.raze),
    moves.CALLING: (calling.list_targets, calling.command),
    moves.SWIMMING: (figures.list_swims, figures.move_kraken),
    moves.LURING: (creatures.list_decoys, creatures.send_decoy),
    moves.PUSHING: (figures.list_pushes, figures.push),
}


def menu_of(board: Board, explaining: bool = False) -> Menu:
    """At a player's step."""
    menu = Menu(explaining)
    # Most steps are of these two kinds, and compiled code is slow to call through a table.
    if board.step == moves.ACTING:
        turn.list_actions(board, menu)
    elif board.step == moves.BIDDING:
        offerings.list_bids(board, menu)
    else:
        _RULES[board.step][0](board, menu)
    return menu


def perform(board: Board, move: i64) -> None:
    if moves.verb_of(move) == moves.MUSTER:  # It may come wherever a journey may.
        movement.begin_muster(board, move)
    elif board.step == moves.ACTING:
        turn.act(board, move)
    elif board.step == moves.BIDDING:
        offerings.offer(board, move)
    else:
        _RULES[board.step][1](board, move)


def settle(board: Board) -> None:
    """Go on until a player has a choice, chance is needed, or the game is over."""
    while True:
        if board.step == moves.RESUMING:
            _resume(board)
        elif board.step == moves.ACTING and favours.gift_needs_no_thought(board):
            favours.recruit(board, 0, 0)
        elif board.step == moves.SHUFFLING and len(columns := possible_columns(board)) == 1:
            cycle.set_gods(board, columns[0])
        elif _may_be_skipped(board):
            choices = menu_of(board).moves
            if len(choices) != 1:
                break
            perform(board, choices[0])
        else:
            break
    name_mover(board)


def name_mover(board: Board) -> None:
    board.mover = battle.fighter(board) if has(moves.PLAYER_STEPS, board.step) else CHANCE


def _may_be_skipped(board: Board) -> bool:
    """A step whose moves depend on hidden gold is always asked: skipping it would tell."""
    if has(moves.PRICED_STEPS, board.step):
        return board.terms.open_gold
    return has(moves.PLAYER_STEPS, board.step)


def _resume(board: Board) -> None:
    """Back to the Sphinx or the Sylph, or else to the turn."""
    if board.creature != NONE:
        board.step = moves.CALLING
    elif not metropolis.begin_metropolis(board):
        board.step = moves.ACTING
