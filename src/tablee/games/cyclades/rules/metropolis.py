"""Founding a metropolis, and the necropolis that takes its site (rules 25, 26 and 39)."""

# Compiled with mypyc.

from mypy_extensions import i64

from tablee.games.cyclades.rules import moves
from tablee.games.cyclades.rules.armies import has_hero
from tablee.games.cyclades.rules.board import Board
from tablee.games.cyclades.rules.box import BUILDINGS, KINDS, NONE, PENTHESILEA, PHILOSOPHERS_NEEDED
from tablee.games.cyclades.rules.heroes import depart
from tablee.games.cyclades.rules.holdings import complete_sets, kinds_built
from tablee.games.cyclades.rules.menu import QUIET, Menu
from tablee.games.cyclades.rules.moves import kind_of, place_of, simple
from tablee.games.cyclades.rules.routes import metropolis_places
from tablee.games.cyclades.rules.sets import first, has, only, rest
from tablee.games.cyclades.rules.victory import note_metropolises


def begin_metropolis(board: Board) -> bool:
    """Start on one if it is due. Only the player whose turn it is can have earned it."""
    player = board.players[board.active]
    if player.philosophers >= PHILOSOPHERS_NEEDED:
        player.philosophers -= PHILOSOPHERS_NEEDED
        ask_for_island(board, "philosophers")
    elif complete_sets(player.buildings):
        ask_for_buildings(board, "buildings")
    else:
        return False
    return True


def isles_with(board: Board, isles: int, kind: i64) -> int:
    found = 0
    while isles:
        if board.isles[first(isles)].count(kind):
            found |= only(first(isles))
        isles = rest(isles)
    return found


def list_buildings(board: Board, menu: Menu, isles: int) -> None:
    for kind in range(i64(KINDS)):
        menu.add_places(moves.DESTROY, isles_with(board, isles, kind), kind)


def ask_for_buildings(board: Board, source: str) -> None:
    """One of each kind that the player has."""
    board.owed, board.source = kinds_built(board.players[board.active].buildings), source
    board.step = moves.GIVING


def list_gifts(board: Board, menu: Menu) -> None:
    kind = first(board.owed)
    menu.add_places(moves.GIVE, isles_with(board, board.players[board.active].isles, kind), kind)


def give(board: Board, move: i64) -> None:
    destroy(board, place_of(move), kind_of(move), "given")
    board.owed &= ~only(kind_of(move))
    if not board.owed:
        ask_for_island(board, board.source)


def _may_offer_penthesilea(board: Board, menu: Menu) -> bool:
    menu.consider(moves.SACRIFICE, PENTHESILEA, 0)
    is_at_hand = has_hero(board.players[board.active].army, PENTHESILEA)
    return is_at_hand and menu.require(not has(board.arrived, PENTHESILEA), "just_hired")


def has_room(board: Board) -> bool:
    """A metropolis founded now could stand somewhere, be it off the map."""
    isles = board.players[board.active].isles
    return metropolis_places(board, isles) != 0 or _may_offer_penthesilea(board, QUIET)


def ask_for_island(board: Board, source: str) -> None:
    board.source = source
    if has_room(board):
        board.step = moves.FOUNDING
    else:
        _close(board, NONE, False)


def list_foundings(board: Board, menu: Menu) -> None:
    menu.consider(moves.FOUND)
    isles = menu.keep(board.atlas.all_isles, board.players[board.active].isles, "not_yours")
    if board.necropolis != NONE:
        isles = menu.drop(isles, only(board.necropolis), "has_necropolis")
    isles = menu.keep(isles, metropolis_places(board, isles), "has_metropolis")
    menu.add_places(moves.FOUND, isles)
    if _may_offer_penthesilea(board, menu):
        menu.add(simple(moves.SACRIFICE, PENTHESILEA))
        # Another hero's sacrifice must have its effect, so only a due metropolis may be let go.
        if not isles and board.source in ("buildings", "philosophers"):
            menu.add(simple(moves.DONE))


def found(board: Board, move: i64) -> None:
    verb, isle = moves.verb_of(move), place_of(move)
    if verb == moves.DONE:
        _close(board, NONE, False)
        return
    board.players[board.active].metropolises += 1
    if verb == moves.SACRIFICE:
        depart(board, PENTHESILEA, "sacrificed")
        board.departed &= ~only(PENTHESILEA)  # Charon never brings her back.
        board.far_metropolis = board.active
        _close(board, NONE, True)
    else:
        board.isles[isle].metropolis = True
        _close(board, isle, False)
        _make_room(board, isle)


def _close(board: Board, isle: i64, far: bool) -> None:
    if board.watched:
        count = board.players[board.active].metropolises
        if far:
            board.report("far_metropolis", source=board.source, count=count)
        else:
            island = None if isle == NONE else board.atlas.isle_names[isle]
            board.report("metropolis", island=island, source=board.source, count=count)
    note_metropolises(board, board.active)
    board.source = "buildings"
    board.step = moves.RESUMING


def raise_necropolis(board: Board, isle: i64, price: i64) -> None:
    """There is only one: building it again moves it, with its gold."""
    origin, island = board.necropolis, board.isles[isle]
    if origin != NONE:
        board.isles[origin].necropolis = False
    razed = island.metropolis
    if razed:
        board.players[board.active].metropolises -= 1
    board.necropolis, island.necropolis, island.metropolis = isle, True, False
    if board.watched:
        names, gold = board.atlas.isle_names, board.necropolis_gold
        left = None if origin == NONE else names[origin]
        board.report(
            "necropolis", island=names[isle], origin=left, gold=gold, razed=razed, paid=price
        )
    _make_room(board, isle)


def list_razings(board: Board, menu: Menu) -> None:
    list_buildings(board, menu, only(board.target))


def raze(board: Board, move: i64) -> None:
    destroy(board, place_of(move), kind_of(move), "no_room")
    _make_room(board, place_of(move))


def destroy(board: Board, isle: i64, kind: i64, cause: str) -> None:
    board.add_buildings(isle, kind, -1)
    if board.watched:
        owner, island = board.isles[isle].owner, board.atlas.isle_names[isle]
        board.report("destroyed", owner=owner, island=island, building=BUILDINGS[kind], cause=cause)


def _make_room(board: Board, isle: i64) -> None:
    island = board.isles[isle]
    if not island.building_sites():
        for kind in range(i64(KINDS)):
            while island.count(kind):
                destroy(board, isle, kind, "no_room")
    if island.free_sites() < 0:
        board.step, board.target = moves.RAZING, isle
    else:
        board.step, board.target = moves.RESUMING, NONE
