"""Sailing, marching and flying (rules 18 to 20, 37 and 50, the Sylph and Pegasus).

A journey names a number of units, which `group_of` turns into a group. Where units of several
kinds stand together, any other group is picked one unit at a time, in a muster.
"""

# Compiled with mypyc.

from mypy_extensions import i64

from tablee.games.cyclades.rules import moves
from tablee.games.cyclades.rules.armies import (
    head_count,
    is_mixed,
    kinds_in,
    number,
    ordinary,
    unit,
    vanguard,
)
from tablee.games.cyclades.rules.battle import attack, land
from tablee.games.cyclades.rules.board import Board
from tablee.games.cyclades.rules.box import (
    GOD_TABLE,
    MEDUSA,
    NONE,
    POWER_PRICE,
    SAILING_STEPS,
    SYLPH,
    TITAN,
)
from tablee.games.cyclades.rules.menu import Menu
from tablee.games.cyclades.rules.moves import FLY, MARCH, SAIL, origin_of, place_of, simple, verb_of
from tablee.games.cyclades.rules.routes import (
    bridge,
    course,
    distance,
    flight_places,
    march_places,
    waters,
)
from tablee.games.cyclades.rules.sets import first, has, only, rest
from tablee.games.cyclades.rules.track import dismiss

# Who may go.


def free_fleets(board: Board, sea: i64) -> i64:
    """The army that no battle has stopped under the Sylph."""
    army = board.navies[sea]
    for place, halted in board.halted:
        if place == sea:
            army -= halted
    return army


def free_troops(board: Board, isle: i64) -> i64:
    """The army that may leave an island."""
    island = board.isles[isle]
    return 0 if island.figure == MEDUSA else island.army


def _free_army(board: Board, origin: i64, at_sea: bool) -> i64:
    return free_fleets(board, origin) if at_sea else free_troops(board, origin)


def _has_leader(board: Board, army: i64) -> bool:
    """Hades only moves a group with an undead."""
    leader = GOD_TABLE[board.god].leader
    return leader == NONE or number(army, leader) > 0


def _god_marches(board: Board, army: i64) -> bool:
    return GOD_TABLE[board.god].marches and _has_leader(board, army)


def march_price(board: Board, army: i64) -> i64:
    """By the god's power, or else behind a titan. NONE if this group cannot march."""
    if _god_marches(board, army):
        return POWER_PRICE
    return board.titan_moves + 1 if number(army, TITAN) else NONE


def group_of(board: Board, move: i64) -> i64:
    """The army that a journey moves. One unit is an ordinary one, where that may go alone."""
    if board.party:
        return board.party
    verb, count = verb_of(move), moves.count_of(move)
    army = _free_army(board, origin_of(move), verb == SAIL)
    if count == moves.LARGEST_COUNT or board.step == moves.PUSHING:
        return army
    if count == 1 and ordinary(army):
        by_the_god = _has_leader(board, 1) if verb == SAIL else _god_marches(board, 1)
        if by_the_god or verb == FLY or board.creature == SYLPH:
            return 1
    if verb == MARCH and not _god_marches(board, army):
        return unit(TITAN) + vanguard(army - unit(TITAN), count - 1)
    return vanguard(army, count)


def _offer(board: Board, menu: Menu, verb: i64, origin: i64, army: i64, places: int) -> None:
    most = 1 if board.party else min(head_count(army), moves.LARGEST_COUNT)
    menu.add_journeys(verb, origin, places, 1, most)
    if places and not board.party and is_mixed(army):
        menu.add(simple(moves.MUSTER, origin, 1 if verb == SAIL else 0))


def travel(board: Board, move: i64) -> None:
    verb, army = verb_of(move), group_of(board, move)
    _end_muster(board)
    if verb == SAIL:
        _sail(board, origin_of(move), place_of(move), army)
    else:
        _march(board, verb, origin_of(move), place_of(move), army)


# At sea.


def free_steps(board: Board, origin: i64) -> i64:
    """The steps already paid for: the Sylph's, or those left to the group under way."""
    return board.steps if board.creature == SYLPH or origin == board.sailing else 0


def sail_price(board: Board, origin: i64, sea: i64) -> i64:
    steps = free_steps(board, origin)
    return 0 if steps and has(waters(board, board.active, origin, steps), sea) else POWER_PRICE


def list_sailings(board: Board, menu: Menu) -> None:
    if menu.is_quiet() and board.creature != SYLPH and not GOD_TABLE[board.god].sails:
        return
    seas = board.players[board.active].seas
    while seas:
        _list_sailings_from(board, menu, first(seas), free_fleets(board, first(seas)))
        seas = rest(seas)


def _list_sailings_from(board: Board, menu: Menu, origin: i64, army: i64) -> None:
    menu.consider(SAIL, origin=origin)
    steps = free_steps(board, origin)
    if board.creature == SYLPH:
        may_sail = menu.require(army != 0, "fought") and steps > 0
    else:
        gold = board.players[board.active].gold
        may_sail = (
            menu.require(GOD_TABLE[board.god].sails, "wrong_god")
            and menu.require(_has_leader(board, army), "no_undead")
            and (steps > 0 or menu.afford(POWER_PRICE, gold))
        )
        if gold >= POWER_PRICE:
            steps = SAILING_STEPS
    if may_sail:
        _offer(board, menu, SAIL, origin, army, waters(board, board.active, origin, steps, menu))


def _sail(board: Board, origin: i64, sea: i64, army: i64) -> None:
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
    board.add_fleets(seat, origin, -army)
    if peaceful:
        board.add_fleets(seat, sea, army)
    if board.watched:
        path = [board.atlas.sea_names[each] for each in course(board, seat, origin, sea)]
        after = board.stock(0, only(origin) | only(sea))
        board.report("sailed", path=path, **board.describe(army), paid=price, after=after)
    board.step = moves.RESUMING
    if not peaceful:
        attack(board, sea, True, army)


def end_voyage(board: Board) -> None:
    board.sailing, board.steps = NONE, 0


# On land and in the air.


def list_marches(board: Board, menu: Menu) -> None:
    if menu.is_quiet() and march_price(board, board.players[board.active].army) == NONE:
        return
    isles = board.players[board.active].isles
    while isles:
        _list_marches_from(board, menu, first(isles), board.isles[first(isles)].army)
        isles = rest(isles)


def _list_marches_from(board: Board, menu: Menu, origin: i64, army: i64) -> None:
    menu.consider(MARCH, origin=origin)
    price = march_price(board, army)
    lack = "no_undead" if GOD_TABLE[board.god].marches else "wrong_god"
    if (
        menu.require(army != 0, "no_troops")
        and menu.require(price != NONE, lack)
        and menu.require(free_troops(board, origin) != 0, "medusa")
        and menu.afford(price, board.players[board.active].gold)
    ):
        _offer(board, menu, MARCH, origin, army, march_places(board, board.active, origin, menu))


def list_flights(board: Board, menu: Menu) -> None:
    """On Pegasus from any island, or for Perseus from the one that was his."""
    isles = board.players[board.active].isles if board.target == NONE else only(board.target)
    while isles:
        _list_flights_from(board, menu, first(isles), board.isles[first(isles)].army)
        isles = rest(isles)


def _list_flights_from(board: Board, menu: Menu, origin: i64, army: i64) -> None:
    menu.consider(FLY, origin=origin)
    if menu.require(army != 0, "no_troops") and menu.require(
        free_troops(board, origin) != 0, "medusa"
    ):
        _offer(board, menu, FLY, origin, army, flight_places(board, board.active, origin, menu))


def _march(board: Board, verb: i64, origin: i64, isle: i64, army: i64) -> None:
    seat, atlas = board.active, board.atlas
    price: i64 = 0
    if verb == FLY:
        dismiss(board)
        board.target = NONE
    else:
        end_voyage(board)
        price = march_price(board, army)
        if not _god_marches(board, army):
            board.titan_moves += 1
    board.players[seat].pay(price)
    board.add_troops(origin, -army)
    at_home = board.isles[isle].owner == seat
    if at_home:
        board.add_troops(isle, army)
    if board.watched:
        chain = bridge(board, seat, origin, isle) if verb == MARCH else []
        board.report(
            "marched",
            origin=atlas.isle_names[origin],
            island=atlas.isle_names[isle],
            path=[atlas.sea_names[sea] for sea in chain],
            **board.describe(army),
            paid=price,
            flown=verb == FLY,
            after=board.stock(only(origin) | only(isle), 0),
        )
    board.step = moves.RESUMING
    if not at_home:
        land(board, isle, army)


# The muster.


def begin_muster(board: Board, move: i64) -> None:
    board.mustering, board.at_sea = place_of(move), moves.kind_of(move) == 1
    board.step = moves.MUSTERING


def step_before_muster(board: Board) -> i64:
    if board.creature != NONE:
        return moves.CALLING
    return moves.ACTING if board.target == NONE else moves.FLYING


def list_muster(board: Board, menu: Menu) -> None:
    origin, party = board.mustering, board.party
    menu.add(simple(moves.CANCEL))
    menu.add_places(moves.ADD, kinds_in(_free_army(board, origin, board.at_sea) - party))
    if not party:
        return
    if board.at_sea:
        _list_sailings_from(board, menu, origin, party)
    elif step_before_muster(board) == moves.ACTING:
        _list_marches_from(board, menu, origin, party)
    else:
        _list_flights_from(board, menu, origin, party)


def muster(board: Board, move: i64) -> None:
    verb = verb_of(move)
    if verb == moves.ADD:
        board.party += unit(place_of(move))
    elif verb == moves.CANCEL:
        _end_muster(board)
        board.step = step_before_muster(board)
    else:
        travel(board, move)


def _end_muster(board: Board) -> None:
    board.mustering, board.party, board.at_sea = NONE, 0, False
