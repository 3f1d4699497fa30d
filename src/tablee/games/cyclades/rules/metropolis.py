"""Founding a metropolis, from four philosophers or four buildings (rules 25 and 26)."""

# Compiled with mypyc.

from mypy_extensions import i64

from tablee.games.cyclades.rules.board import Board
from tablee.games.cyclades.rules.box import BUILDINGS, EVERY_KIND, KINDS, NONE, PHILOSOPHERS_NEEDED
from tablee.games.cyclades.rules.holdings import complete_sets
from tablee.games.cyclades.rules.moves import DESTROY, FOUNDING, GIVING, RAZING, RESUMING, Menu
from tablee.games.cyclades.rules.sets import first, only, rest


def begin_metropolis(board: Board) -> bool:
    """Start on one if it is due. Only the player whose turn it is can have earned it."""
    player = board.players[board.active]
    if player.philosophers >= PHILOSOPHERS_NEEDED:
        player.philosophers -= PHILOSOPHERS_NEEDED
        board.by_philosophers = True
        _ask_for_island(board)
    elif complete_sets(player.buildings):
        board.owed = EVERY_KIND
        board.step = GIVING
    else:
        return False
    return True


def isles_with(board: Board, isles: i64, kind: i64) -> i64:
    found: i64 = 0
    while isles:
        if board.isles[first(isles)].count(kind):
            found |= only(first(isles))
        isles = rest(isles)
    return found


def list_buildings(board: Board, menu: Menu, isles: i64) -> None:
    for kind in range(i64(KINDS)):
        menu.add_places(DESTROY, isles_with(board, isles, kind), kind)


def metropolis_places(board: Board, seat: i64) -> i64:
    places: i64 = 0
    isles = board.players[seat].isles
    while isles:
        if not board.isles[first(isles)].metropolis:
            places |= only(first(isles))
        isles = rest(isles)
    return places


def give(board: Board, isle: i64, kind: i64) -> None:
    destroy(board, isle, kind, "given")
    board.owed &= ~only(kind)
    if not board.owed:
        _ask_for_island(board)


def found(board: Board, isle: i64) -> None:
    board.isles[isle].metropolis = True
    board.players[board.active].metropolises += 1
    _close(board, isle)
    _make_room(board, isle)


def raze(board: Board, isle: i64, kind: i64) -> None:
    destroy(board, isle, kind, "no_room")
    _make_room(board, isle)


def destroy(board: Board, isle: i64, kind: i64, cause: str) -> None:
    board.add_buildings(isle, kind, -1)
    if board.watched:
        owner, island = board.isles[isle].owner, board.atlas.isle_names[isle]
        board.report("destroyed", owner=owner, island=island, building=BUILDINGS[kind], cause=cause)


def _ask_for_island(board: Board) -> None:
    if metropolis_places(board, board.active):
        board.step = FOUNDING
    else:
        _close(board, NONE)
        board.step = RESUMING


def _close(board: Board, isle: i64) -> None:
    if board.watched:
        board.report(
            "metropolis",
            island=None if isle == NONE else board.atlas.isle_names[isle],
            source="philosophers" if board.by_philosophers else "buildings",
            count=board.players[board.active].metropolises,
        )
    board.by_philosophers = False


def _make_room(board: Board, isle: i64) -> None:
    island = board.isles[isle]
    if not island.building_sites():
        for kind in range(i64(KINDS)):
            while island.count(kind):
                destroy(board, isle, kind, "no_room")
    if island.free_sites() < 0:
        board.step, board.target = RAZING, isle
    else:
        board.step, board.target = RESUMING, NONE
