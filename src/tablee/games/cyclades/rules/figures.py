"""The creatures that stand on the board: the figures (rule 30), and the Kraken."""

# Compiled with mypyc.

from mypy_extensions import i64

from tablee.games.cyclades.rules import moves
from tablee.games.cyclades.rules.armies import head_count
from tablee.games.cyclades.rules.board import Board
from tablee.games.cyclades.rules.box import CERBERUS, KRAKEN_PRICE, NONE, POLYPHEMUS
from tablee.games.cyclades.rules.hades import bury
from tablee.games.cyclades.rules.menu import QUIET, Menu
from tablee.games.cyclades.rules.moves import PLACE, place_of
from tablee.games.cyclades.rules.routes import peaceful_waters
from tablee.games.cyclades.rules.sets import first, has, only, rest
from tablee.games.cyclades.rules.track import dismiss


def any_island(board: Board, menu: Menu) -> None:
    menu.add_places(PLACE, board.atlas.all_isles)


def any_but_a_partners(board: Board, menu: Menu) -> None:
    menu.consider(PLACE)
    spared = board.isles_of(board.partners(board.active))
    menu.add_places(PLACE, menu.drop(board.atlas.all_isles, spared, "partner"))


def place_figure(board: Board, move: i64) -> None:
    figure, isle, names = board.creature, place_of(move), board.atlas.isle_names
    dismiss(board)
    origin = board.under(figure)
    if origin:
        _lift(board, first(origin))
    if board.watched:
        left = names[first(origin)] if origin else None
        board.report("figure", creature=board.card_name(figure), island=names[isle], origin=left)
    island = board.isles[isle]
    if island.figure != NONE:
        remove_figure(board, isle, "clash")
        _send_away(board, figure, isle, "clash")
        return
    island.figure, island.caller = figure, board.active
    board.guarded |= only(isle)
    if figure == CERBERUS:
        board.arrived |= only(figure)
    if figure == POLYPHEMUS:
        _clear_coast(board)


def expire_figures(board: Board, caller: i64) -> None:
    """As their caller's turn begins. Cerberus waits for the next cycle."""
    staying = board.under(CERBERUS) if has(board.arrived, CERBERUS) else 0
    dismiss_figures(board, caller, board.guarded & ~staying, "expired")


def dismiss_figures(board: Board, caller: i64, isles: int, cause: str) -> None:
    while isles:
        if board.isles[first(isles)].caller == caller:
            remove_figure(board, first(isles), cause)
        isles = rest(isles)


def remove_figure(board: Board, isle: i64, cause: str) -> None:
    figure = board.isles[isle].figure
    _lift(board, isle)
    _send_away(board, figure, isle, cause)


def _lift(board: Board, isle: i64) -> None:
    island = board.isles[isle]
    board.arrived &= ~only(island.figure)
    island.figure = island.caller = NONE
    board.guarded &= ~only(isle)


def _send_away(board: Board, figure: i64, isle: i64, cause: str) -> None:
    # Called through the Chimera, a figure does not hold its card.
    if not has(board.deck, figure) and figure not in board.track:
        board.discards |= only(figure)
    if board.watched:
        name, island = board.card_name(figure), board.atlas.isle_names[isle]
        board.tell("figure_left", {"creature": name, "island": island, "cause": cause})


def stacks_to_push(board: Board) -> int:
    return board.atlas.coasts(board.under(POLYPHEMUS)) & board.seas_of(board.living)


def push_places(board: Board, sea: i64) -> int:
    return peaceful_waters(board, board.admiral(sea), board.atlas.around[sea], QUIET)


def list_pushes(board: Board, menu: Menu) -> None:
    stacks = stacks_to_push(board)
    while stacks:
        sea = first(stacks)
        count = min(head_count(board.navies[sea]), moves.LARGEST_COUNT)
        menu.add_journeys(moves.SAIL, sea, push_places(board, sea), count, count)
        stacks = rest(stacks)


def push(board: Board, move: i64) -> None:
    origin, sea = moves.origin_of(move), place_of(move)
    seat, army = board.admiral(origin), board.navies[origin]
    board.add_fleets(seat, origin, -army)
    board.add_fleets(seat, sea, army)
    if board.watched:
        left, place = board.atlas.sea_names[origin], board.atlas.sea_names[sea]
        units, after = board.describe(army), board.stock(0, only(origin) | only(sea))
        board.report("pushed", seat=seat, origin=left, place=place, **units, after=after)
    _clear_coast(board)


def _clear_coast(board: Board) -> None:
    board.step = moves.RESUMING
    stacks = stacks_to_push(board)
    while stacks:
        if push_places(board, first(stacks)):
            board.step = moves.PUSHING
        else:
            _sink(board, first(stacks), "polyphemus")
        stacks = rest(stacks)


def any_sea(board: Board, menu: Menu) -> None:
    menu.add_places(PLACE, board.atlas.all_seas)


def list_swims(board: Board, menu: Menu) -> None:
    menu.add(moves.simple(moves.DONE))
    menu.consider(PLACE, price=KRAKEN_PRICE)
    if menu.afford(KRAKEN_PRICE, board.players[board.active].gold):
        menu.add_places(PLACE, board.atlas.around[board.kraken])


def move_kraken(board: Board, move: i64) -> None:
    """It rises anywhere for nothing, and then swims one space for each gold."""
    if moves.verb_of(move) == moves.DONE:
        dismiss(board)
        return
    sea = place_of(move)
    price: i64 = KRAKEN_PRICE if board.step == moves.SWIMMING else 0
    board.players[board.active].pay(price)
    if board.watched:
        names = board.atlas.sea_names
        origin = None if board.kraken == NONE else names[board.kraken]
        board.report("kraken", origin=origin, place=names[sea], paid=price)
    board.kraken = sea
    if board.navies[sea]:
        _sink(board, sea, "kraken")
    board.step = moves.SWIMMING


def _sink(board: Board, sea: i64, cause: str) -> None:
    seat, army = board.admiral(sea), board.navies[sea]
    board.add_fleets(seat, sea, -army)
    if board.watched:
        place, after = board.atlas.sea_names[sea], board.stock(0, only(sea))
        units = board.describe(army)
        board.report("sunk", seat=seat, place=place, **units, cause=cause, after=after)
    bury(board, army)
