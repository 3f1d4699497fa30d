"""What each hero's sacrifice needs, and what it brings (rule 43).

Penthesilea's is offered as a metropolis is founded, in `metropolis.py`.
"""

# Compiled with mypyc.

from collections.abc import Callable
from typing import Final, NamedTuple

from mypy_extensions import i64

from tablee.games.cyclades.rules import box
from tablee.games.cyclades.rules.armies import has_hero, head_count
from tablee.games.cyclades.rules.board import Board
from tablee.games.cyclades.rules.heroes import depart, home_of
from tablee.games.cyclades.rules.holdings import kinds_built
from tablee.games.cyclades.rules.menu import QUIET, Menu
from tablee.games.cyclades.rules.metropolis import ask_for_buildings, ask_for_island, has_room
from tablee.games.cyclades.rules.moves import (
    FLYING,
    RESUMING,
    SACRIFICE,
    kind_of,
    place_of,
    simple,
)
from tablee.games.cyclades.rules.routes import flight_places
from tablee.games.cyclades.rules.sets import has, size


class Sacrifice(NamedTuple):
    """A hero with several `bargains` is given the number of one. The effect also gets the isle."""

    allowed: Callable[[Board, Menu, int], bool]
    effect: Callable[[Board, int, int], None]
    bargains: int = 1
    price: int = 0


def _has_room(board: Board, menu: Menu) -> bool:
    return menu.require(has_room(board), "no_metropolis_site")


def _holds_enough_islands(board: Board, menu: Menu, bargain: int) -> bool:
    needed: i64 = box.ACHILLES_TERRITORIES if board.terms.titans else box.ACHILLES_ISLANDS
    held = size(board.players[board.active].isles)
    return menu.require(held >= needed, "few_islands", needed) and _has_room(board, menu)


def _found_for_achilles(board: Board, bargain: int, isle: int) -> None:
    ask_for_island(board, "achilles")


def _may_found(board: Board, menu: Menu, bargain: int) -> bool:
    return _has_room(board, menu)


def _found_for_midas(board: Board, bargain: int, isle: int) -> None:
    ask_for_island(board, "midas")


def _has_three_buildings(board: Board, menu: Menu, bargain: int) -> bool:
    kinds, needed = size(kinds_built(board.players[board.active].buildings)), box.ULYSSES_BUILDINGS
    return menu.require(kinds >= needed, "few_buildings", needed) and _has_room(board, menu)


def _found_for_ulysses(board: Board, bargain: int, isle: int) -> None:
    """There is no choice of kinds: a fourth would already have made a metropolis."""
    ask_for_buildings(board, "ulysses")


def _has_the_priests(board: Board, menu: Menu, bargain: int) -> bool:
    needed: i64 = box.HECTOR_PRIESTS[bargain]
    return menu.require(board.players[board.active].priests >= needed, "few_priests", needed)


def _convert_priests(board: Board, bargain: int, isle: int) -> None:
    player, priests = board.players[board.active], box.HECTOR_PRIESTS[bargain]
    player.priests -= priests
    player.philosophers += bargain + 1
    if board.watched:
        board.report("converted", priests=priests, philosophers=bargain + 1)
    board.step = RESUMING


def _others_may_fly(board: Board, menu: Menu, bargain: int) -> bool:
    isle = home_of(board, box.PERSEUS)
    island = board.isles[isle]
    return (
        menu.require(head_count(island.army) > 1, "alone")
        and menu.require(island.figure != box.MEDUSA, "medusa")
        and menu.require(flight_places(board, board.active, isle, QUIET) != 0, "nowhere")
    )


def _take_wing(board: Board, bargain: int, isle: int) -> None:
    board.step, board.target = FLYING, isle


SACRIFICES: Final[dict[int, Sacrifice]] = {
    box.ACHILLES: Sacrifice(_holds_enough_islands, _found_for_achilles),
    box.MIDAS: Sacrifice(_may_found, _found_for_midas, price=box.MIDAS_GOLD),
    box.ULYSSES: Sacrifice(_has_three_buildings, _found_for_ulysses),
    box.HECTOR: Sacrifice(_has_the_priests, _convert_priests, len(box.HECTOR_PRIESTS)),
    box.PERSEUS: Sacrifice(_others_may_fly, _take_wing),
}


def list_sacrifices(board: Board, menu: Menu) -> None:
    player = board.players[board.active]
    for hero in board.hired:
        if not has_hero(player.army, hero):
            continue
        rule = SACRIFICES.get(hero)
        if rule is None:
            menu.consider(SACRIFICE, hero, 0)
            menu.require(False, "not_founding")
            continue
        for bargain in range(rule.bargains):
            menu.consider(SACRIFICE, hero, bargain, price=rule.price)
            if (
                menu.require(not has(board.arrived, hero), "just_hired")
                and rule.allowed(board, menu, bargain)
                and menu.afford(rule.price, player.gold)
            ):
                menu.add(simple(SACRIFICE, hero, bargain))


def sacrifice(board: Board, move: i64) -> None:
    hero = place_of(move)
    rule, isle = SACRIFICES[hero], home_of(board, hero)
    board.players[board.active].pay(rule.price)
    depart(board, hero, "sacrificed")
    rule.effect(board, kind_of(move), isle)
