"""Sailing, marching and flying (rules 18 to 20, the Sylph and Pegasus)."""

# Compiled with mypyc.

from mypy_extensions import i64

from tablee.games.cyclades.rules.battle import attack, land
from tablee.games.cyclades.rules.board import Board
from tablee.games.cyclades.rules.box import NONE, POWER_PRICE, SAILING_STEPS, SYLPH
from tablee.games.cyclades.rules.moves import FLY, MARCH, RESUMING, SAIL, Menu
from tablee.games.cyclades.rules.routes import (
    bridge,
    course,
    distance,
    flight_places,
    free_troops,
    march_places,
    waters,
)
from tablee.games.cyclades.rules.sets import first, has, only, rest


def free_fleets(board: Board, sea: i64) -> i64:
    """Those that no battle has stopped under the Sylph."""
    count = board.fleets[sea]
    for halted in board.halted:
        if halted == sea:
            count -= 1
    return count


def free_steps(board: Board, origin: i64) -> i64:
    """The steps already paid for: the Sylph's, or those left to the group under way."""
    return board.steps if board.creature == SYLPH or origin == board.sailing else 0


def sail_price(board: Board, origin: i64, sea: i64) -> i64:
    steps = free_steps(board, origin)
    return 0 if steps and has(waters(board, board.active, origin, steps), sea) else POWER_PRICE


def sailing_range(board: Board, origin: i64) -> i64:
    if board.creature != SYLPH and board.players[board.active].gold >= POWER_PRICE:
        return SAILING_STEPS
    return free_steps(board, origin)


def list_sailings(board: Board, menu: Menu) -> None:
    seas = board.players[board.active].seas
    while seas:
        origin = first(seas)
        steps = sailing_range(board, origin)
        if steps:
            places = waters(board, board.active, origin, steps)
            menu.add_journeys(SAIL, origin, places, 1, free_fleets(board, origin))
        seas = rest(seas)


def sail(board: Board, origin: i64, sea: i64, count: i64) -> None:
    """A group that stops short may go on from there, larger or smaller, with the steps left."""
    seat = board.active
    price = sail_price(board, origin, sea)
    board.players[seat].pay(price)
    steps = (SAILING_STEPS if price else board.steps) - distance(board, seat, origin, sea)
    peaceful = not has(board.enemy_seas(seat), sea)
    if board.creature == SYLPH:
        board.steps = steps
    elif steps and peaceful:
        board.sailing, board.steps = sea, steps
    else:
        end_voyage(board)
    board.add_fleets(seat, origin, -count)
    if peaceful:
        board.add_fleets(seat, sea, count)
    if board.watched:
        path = [board.atlas.sea_names[each] for each in course(board, seat, origin, sea)]
        after = board.stock(0, only(origin) | only(sea))
        board.report("sailed", path=path, count=count, paid=price, after=after)
    board.step = RESUMING
    if not peaceful:
        attack(board, sea, True, count)


def end_voyage(board: Board) -> None:
    board.sailing, board.steps = NONE, 0


def list_marches(board: Board, menu: Menu, verb: i64) -> None:
    """With Ares if the verb is MARCH, and on Pegasus if it is FLY."""
    seat = board.active
    isles = board.players[seat].isles
    while isles:
        origin = first(isles)
        troops = free_troops(board, origin)
        if troops:
            places = (
                flight_places(board, seat) if verb == FLY else march_places(board, seat, origin)
            )
            menu.add_journeys(verb, origin, places & ~only(origin), 1, troops)
        isles = rest(isles)


def march(board: Board, verb: i64, origin: i64, isle: i64, count: i64) -> None:
    seat, atlas = board.active, board.atlas
    price: i64 = POWER_PRICE if verb == MARCH else 0
    board.players[seat].pay(price)
    board.add_troops(origin, -count)
    at_home = board.isles[isle].owner == seat
    if at_home:
        board.add_troops(isle, count)
    if board.watched:
        chain = bridge(board, seat, origin, isle) if verb == MARCH else []
        board.report(
            "marched",
            origin=atlas.isle_names[origin],
            island=atlas.isle_names[isle],
            path=[atlas.sea_names[sea] for sea in chain],
            count=count,
            paid=price,
            flown=verb == FLY,
            after=board.stock(only(origin) | only(isle), 0),
        )
    board.step = RESUMING
    if not at_home:
        land(board, isle, count)
