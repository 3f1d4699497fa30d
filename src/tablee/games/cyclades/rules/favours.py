"""What a god grants in a turn: recruits and a building (rules 13 and 14)."""

# Compiled with mypyc.

from mypy_extensions import i64

from tablee.games.cyclades.rules.board import Board
from tablee.games.cyclades.rules.box import (
    BUILDINGS,
    FLEET,
    MOST_UNITS,
    NONE,
    PHILOSOPHER,
    PHILOSOPHERS_NEEDED,
    PIECES,
    PRIEST,
    TROOP,
)
from tablee.games.cyclades.rules.moves import RESUMING
from tablee.games.cyclades.rules.sets import first, only, rest


def recruit_price(board: Board) -> i64:
    """0 for the gift, and NONE once the god has no more to give."""
    prices = board.terms.recruit_prices[board.god]
    return prices[board.recruits] if board.recruits < len(prices) else NONE


def all_in_play(board: Board) -> bool:
    """Rule 3, for the pieces of the god whose turn it is."""
    player = board.players[board.active]
    if board.god == TROOP:
        return player.troops >= MOST_UNITS
    return board.god == FLEET and player.fleets >= MOST_UNITS


def recruit_places(board: Board) -> i64:
    """A card, which goes on no place, has place 0."""
    if all_in_play(board):
        return 0
    if board.god == TROOP:
        return board.players[board.active].isles
    return shipyards(board, board.active) if board.god == FLEET else only(0)


def shipyards(board: Board, seat: i64) -> i64:
    coasts = board.atlas.coasts(board.players[seat].isles)
    return coasts & ~board.enemy_seas(seat) & ~board.barred_seas()


def gift_needs_no_thought(board: Board) -> bool:
    """Nothing is gained by putting off a card, unless it founds a metropolis."""
    if board.recruits:
        return False
    if board.god == PHILOSOPHER:
        return board.players[board.active].philosophers < PHILOSOPHERS_NEEDED - 1
    return board.god == PRIEST


def recruit(board: Board, place: i64) -> None:
    price = recruit_price(board)
    board.players[board.active].pay(price)
    board.recruits += 1
    add_piece(board, board.god, place, 1)
    if board.watched:
        report_piece(board, "recruited", board.god, place, "paid", price)
    board.step = RESUMING


def add_piece(board: Board, piece: i64, place: i64, count: i64) -> None:
    player = board.players[board.active]
    if piece == FLEET:
        board.add_fleets(board.active, place, count)
    elif piece == TROOP:
        board.add_troops(place, count)
    elif piece == PRIEST:
        player.priests += count
    else:
        player.philosophers += count


def report_piece(board: Board, event: str, piece: i64, place: i64, key: str, gold: i64) -> None:
    after = board.stock(only(place) if piece == TROOP else 0, only(place) if piece == FLEET else 0)
    name = next(iter(after), None)
    board.report(event, piece=PIECES[piece], place=name, after=after, **{key: gold})


def building_places(board: Board, seat: i64) -> i64:
    places: i64 = 0
    isles = board.players[seat].isles
    while isles:
        if board.isles[first(isles)].free_sites() > 0:
            places |= only(first(isles))
        isles = rest(isles)
    return places


def build(board: Board, isle: i64) -> None:
    price = board.terms.building_price
    board.players[board.active].pay(price)
    board.add_buildings(isle, board.god, 1)
    if board.watched:
        island = board.atlas.isle_names[isle]
        board.report("built", building=BUILDINGS[board.god], island=island, paid=price)
    board.step = RESUMING
