"""The creatures that stand on the board: the four figures (rule 30), and the Kraken."""

# Compiled with mypyc.

from mypy_extensions import i64

from tablee.games.cyclades.rules.board import Board
from tablee.games.cyclades.rules.box import CREATURES, KRAKEN_PRICE, NONE, POLYPHEMUS
from tablee.games.cyclades.rules.moves import PUSHING, RESUMING, SAIL, SWIMMING, Menu
from tablee.games.cyclades.rules.sets import first, has, only, rest


def place_figure(board: Board, figure: i64, isle: i64) -> None:
    names = board.atlas.isle_names
    origin = board.under(figure)
    if origin:
        _lift(board, first(origin))
    if board.watched:
        left = names[first(origin)] if origin else None
        board.report("figure", creature=CREATURES[figure], island=names[isle], origin=left)
    island = board.isles[isle]
    if island.figure != NONE:
        remove_figure(board, isle, "clash")
        _send_away(board, figure, isle, "clash")
        return
    island.figure, island.caller = figure, board.active
    board.guarded |= only(isle)
    if figure == POLYPHEMUS:
        _clear_coast(board)


def dismiss_figures(board: Board, caller: i64, cause: str) -> None:
    isles = board.guarded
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
    island.figure = island.caller = NONE
    board.guarded &= ~only(isle)


def _send_away(board: Board, figure: i64, isle: i64, cause: str) -> None:
    # Called through the Chimera, a figure does not hold its card.
    if not has(board.deck, figure) and figure not in board.track:
        board.discards |= only(figure)
    if board.watched:
        island = board.atlas.isle_names[isle]
        board.tell("figure_left", {"creature": CREATURES[figure], "island": island, "cause": cause})


def stacks_to_push(board: Board) -> i64:
    coast = board.atlas.coasts(board.under(POLYPHEMUS))
    return coast & (board.enemy_seas(board.active) | board.players[board.active].seas)


def push_places(board: Board, sea: i64) -> i64:
    return board.atlas.around[sea] & ~board.barred_seas() & ~board.enemy_seas(board.admiral(sea))


def list_pushes(board: Board, menu: Menu) -> None:
    stacks = stacks_to_push(board)
    while stacks:
        sea = first(stacks)
        menu.add_journeys(SAIL, sea, push_places(board, sea), board.fleets[sea], board.fleets[sea])
        stacks = rest(stacks)


def push(board: Board, origin: i64, sea: i64) -> None:
    seat, count = board.admiral(origin), board.fleets[origin]
    board.add_fleets(seat, origin, -count)
    board.add_fleets(seat, sea, count)
    if board.watched:
        left, place = board.atlas.sea_names[origin], board.atlas.sea_names[sea]
        after = board.stock(0, only(origin) | only(sea))
        board.report("pushed", seat=seat, origin=left, place=place, count=count, after=after)
    _clear_coast(board)


def _clear_coast(board: Board) -> None:
    board.step = RESUMING
    stacks = stacks_to_push(board)
    while stacks:
        if push_places(board, first(stacks)):
            board.step = PUSHING
        else:
            _sink(board, first(stacks), "polyphemus")
        stacks = rest(stacks)


def move_kraken(board: Board, sea: i64) -> None:
    """It rises anywhere for nothing, and then swims one space for each gold."""
    price: i64 = KRAKEN_PRICE if board.step == SWIMMING else 0
    board.players[board.active].pay(price)
    if board.watched:
        names = board.atlas.sea_names
        origin = None if board.kraken == NONE else names[board.kraken]
        board.report("kraken", origin=origin, place=names[sea], paid=price)
    board.kraken = sea
    if board.fleets[sea]:
        _sink(board, sea, "kraken")
    board.step = SWIMMING


def _sink(board: Board, sea: i64, cause: str) -> None:
    seat, count = board.admiral(sea), board.fleets[sea]
    board.add_fleets(seat, sea, -count)
    if board.watched:
        place, after = board.atlas.sea_names[sea], board.stock(0, only(sea))
        board.report("sunk", seat=seat, place=place, count=count, cause=cause, after=after)
