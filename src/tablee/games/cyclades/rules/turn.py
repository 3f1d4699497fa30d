"""A player's turn with a god: its actions, in any order (rule 13)."""

# Compiled with mypyc.

from mypy_extensions import i64

from tablee.games.cyclades.rules import calling, cycle, favours, movement, moves, sacrifices, track
from tablee.games.cyclades.rules.board import Board
from tablee.games.cyclades.rules.menu import Menu
from tablee.games.cyclades.rules.moves import kind_of, place_of, simple


def list_actions(board: Board, menu: Menu) -> None:
    menu.add(simple(moves.END))
    favours.list_recruits(board, menu)
    favours.list_builds(board, menu)
    calling.list_calls(board, menu)
    movement.list_sailings(board, menu)
    movement.list_marches(board, menu)
    sacrifices.list_sacrifices(board, menu)


def act(board: Board, move: i64) -> None:
    verb = moves.verb_of(move)
    if verb in (moves.SAIL, moves.MARCH):
        movement.travel(board, move)
        return
    movement.end_voyage(board)
    if verb == moves.END:
        cycle.next_turn(board)
    elif verb == moves.RECRUIT:
        favours.recruit(board, kind_of(move), place_of(move))
    elif verb == moves.BUILD:
        favours.build(board, kind_of(move), place_of(move))
    elif verb == moves.CALL:
        calling.call(board, place_of(move))
    elif verb == moves.SWAP:
        track.swap(board, place_of(move))
    else:
        sacrifices.sacrifice(board, move)
