"""Hiring heroes, paying them, and their departure (rules 41 and 42)."""

# Compiled with mypyc.

from mypy_extensions import i64

from tablee.games.cyclades.rules.armies import has_hero, kind_of_hero, unit
from tablee.games.cyclades.rules.board import Board
from tablee.games.cyclades.rules.box import NONE, UPKEEP
from tablee.games.cyclades.rules.menu import Menu
from tablee.games.cyclades.rules.moves import (
    BIDDING,
    KEEP,
    PAYING_HEROES,
    PLACE,
    RELEASE,
    place_of,
    simple,
    verb_of,
)
from tablee.games.cyclades.rules.sets import first, only, set_of
from tablee.games.cyclades.rules.track import dismiss


def home_of(board: Board, hero: i64) -> i64:
    """A hired hero's island, or NONE while the hero attacks."""
    for isle in range(i64(len(board.isles))):
        if has_hero(board.isles[isle].army, hero):
            return isle
    return NONE


def list_homes(board: Board, menu: Menu) -> None:
    menu.consider(PLACE)
    own = menu.keep(board.atlas.all_isles, board.players[board.active].isles, "not_yours")
    menu.add_places(PLACE, own)


def hire(board: Board, move: i64) -> None:
    hero, isle = board.creature, place_of(move)
    board.hired = (*board.hired, int(hero))
    board.arrived |= only(hero)
    board.add_troops(isle, unit(kind_of_hero(hero)))
    if board.watched:
        island, after = board.atlas.isle_names[isle], board.stock(only(isle), 0)
        board.report("hired", hero=board.card_name(hero), island=island, after=after)
    dismiss(board)


def strike_off(board: Board, hero: i64) -> None:
    """A hero who has left the board is out of the game, until Charon is called."""
    board.hired = tuple([card for card in board.hired if card != hero])
    board.arrived &= ~only(hero)
    board.departed |= only(hero)


def depart(board: Board, hero: i64, cause: str) -> None:
    isle = home_of(board, hero)
    board.add_troops(isle, -unit(kind_of_hero(hero)))
    strike_off(board, hero)
    if board.watched:
        name, island = board.card_name(hero), board.atlas.isle_names[isle]
        after = board.stock(only(isle), 0)
        board.report("departed", hero=name, island=island, cause=cause, after=after)


def begin_upkeep(board: Board) -> None:
    """The offerings follow."""
    board.unpaid = set_of(board.hired)
    _ask_next(board)


def _ask_next(board: Board) -> None:
    if board.unpaid:
        board.active = board.isles[home_of(board, first(board.unpaid))].owner
        board.step = PAYING_HEROES
    else:
        board.active = board.order[0]
        board.step = BIDDING


def list_upkeep(board: Board, menu: Menu) -> None:
    hero = first(board.unpaid)
    menu.consider(KEEP, hero, price=UPKEEP)
    if menu.afford(UPKEEP, board.players[board.active].gold):
        menu.add(simple(KEEP, hero))
    menu.add(simple(RELEASE, hero))


def keep_or_release(board: Board, move: i64) -> None:
    hero = place_of(move)
    board.unpaid &= ~only(hero)
    if verb_of(move) == RELEASE:
        depart(board, hero, "unpaid")
    else:
        board.players[board.active].pay(UPKEEP)
        if board.watched:
            board.report("kept", hero=board.card_name(hero), paid=UPKEEP)
    _ask_next(board)
