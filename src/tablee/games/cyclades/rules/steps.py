"""Which moves each step offers, which rule each move calls, and what then follows unasked."""

# Compiled with mypyc.

from mypy_extensions import i64

from tablee.engine.state import CHANCE
from tablee.games.cyclades.rules import (
    battle,
    box,
    creatures,
    cycle,
    favours,
    figures,
    metropolis,
    movement,
    moves,
    offerings,
    track,
)
from tablee.games.cyclades.rules.board import Board
from tablee.games.cyclades.rules.box import NONE
from tablee.games.cyclades.rules.moves import Menu, count_of, kind_of, origin_of, place_of, simple
from tablee.games.cyclades.rules.routes import retreat_places
from tablee.games.cyclades.rules.sets import first, has, only


def menu_of(board: Board) -> Menu:
    """At a player's step."""
    menu, step = Menu(), board.step
    player = board.players[board.active]
    if step == moves.BIDDING:
        offerings.list_bids(board, menu)
    elif step == moves.ACTING:
        _list_actions(board, menu)
    elif step == moves.PLACING_HORN:
        menu.add_places(moves.HORN, player.isles)
    elif step in (moves.DEFENDING, moves.PRESSING):
        menu.add(simple(moves.STAY))
        menu.add(simple(moves.HOLD))
        menu.add_places(moves.RETREAT, retreat_places(board, battle.fighter(board)))
    elif step == moves.GIVING:
        kind = first(board.owed)
        menu.add_places(moves.GIVE, metropolis.isles_with(board, player.isles, kind), kind)
    elif step == moves.FOUNDING:
        menu.add_places(moves.FOUND, metropolis.metropolis_places(board, board.active))
    elif step == moves.RAZING:
        metropolis.list_buildings(board, menu, only(board.target))
    elif step == moves.CALLING:
        if has(box.MAY_BE_DECLINED, board.creature):
            menu.add(simple(moves.DONE))
        creatures.list_targets(board, menu)
    elif step == moves.SWIMMING:
        menu.add(simple(moves.DONE))
        if player.gold >= box.KRAKEN_PRICE:
            menu.add_places(moves.PLACE, board.atlas.around[board.kraken])
    elif step == moves.LURING:
        menu.add_places(moves.TAKE, player.seas)
    elif step == moves.PUSHING:
        figures.list_pushes(board, menu)
    return menu


def _list_actions(board: Board, menu: Menu) -> None:
    """Rule 13."""
    seat, god = board.active, board.god
    gold = board.players[seat].gold
    menu.add(simple(moves.END))
    price = favours.recruit_price(board)
    if price != NONE and price <= gold:
        menu.add_places(moves.RECRUIT, favours.recruit_places(board))
    if gold >= board.terms.building_price:
        menu.add_places(moves.BUILD, favours.building_places(board, seat))
    for slot in range(i64(box.SLOTS)):
        creature: i64 = board.track[slot]
        if creature != NONE and gold >= track.creature_price(board, seat, slot):
            menu.add(simple(moves.CALL, creature))
        if creature != NONE and god == box.ZEUS and gold >= box.POWER_PRICE:
            menu.add(simple(moves.SWAP, creature))
    if god == box.POSEIDON:
        movement.list_sailings(board, menu)
    elif god == box.ARES and gold >= box.POWER_PRICE:
        movement.list_marches(board, menu, moves.MARCH)


def perform(board: Board, move: i64) -> None:
    verb, place = moves.verb_of(move), place_of(move)
    if board.step == moves.BIDDING:
        _offer(board, verb, kind_of(move), place)
    elif board.step == moves.ACTING:
        _act(board, verb, move)
    elif verb == moves.HORN:
        cycle.place_horn(board, place)
    elif verb == moves.STAY:
        battle.stay(board)
    elif verb == moves.HOLD:
        battle.hold(board)
    elif verb == moves.RETREAT:
        battle.retreat(board, place)
    elif verb == moves.GIVE:
        metropolis.give(board, place, kind_of(move))
    elif verb == moves.FOUND:
        metropolis.found(board, place)
    elif board.step == moves.RAZING:
        metropolis.raze(board, place, kind_of(move))
    elif board.step == moves.PUSHING:
        figures.push(board, origin_of(move), place)
    else:
        _command_creature(board, verb, move)


def _offer(board: Board, verb: i64, god: i64, above_floor: i64) -> None:
    if verb == moves.BID:
        offerings.bid(board, god, offerings.bid_floor(board, god) + above_floor)
    elif verb == moves.BID_MORE:
        offerings.bid_more(board, god)
    else:
        offerings.pray(board)


def _act(board: Board, verb: i64, move: i64) -> None:
    place = place_of(move)
    if verb == moves.SAIL:
        movement.sail(board, origin_of(move), place, count_of(move))
        return
    movement.end_voyage(board)
    if verb == moves.END:
        cycle.next_turn(board)
    elif verb == moves.RECRUIT:
        favours.recruit(board, place)
    elif verb == moves.BUILD:
        favours.build(board, place)
    elif verb == moves.CALL:
        creatures.call(board, place)
    elif verb == moves.SWAP:
        track.swap(board, place)
    else:
        movement.march(board, verb, origin_of(move), place, count_of(move))


def _command_creature(board: Board, verb: i64, move: i64) -> None:
    place, creature = place_of(move), board.creature
    if verb == moves.SAIL:
        movement.sail(board, origin_of(move), place, count_of(move))
    elif verb == moves.SELL:
        creatures.sell(board, kind_of(move), place)
    elif verb == moves.ROB:
        creatures.rob(board, place)
    elif verb == moves.REMOVE:
        creatures.remove_troop(board, place)
    elif verb == moves.CHANGE:
        creatures.change(board, place, origin_of(move), kind_of(move))
    elif verb == moves.LURE:
        creatures.lure(board, place)
    elif verb == moves.TAKE:
        creatures.replace_prey(board, place)
    elif verb == moves.CALL:
        creatures.call_through_chimera(board, place)
    elif verb == moves.PLACE and creature == box.KRAKEN:
        figures.move_kraken(board, place)
    else:
        creatures.dismiss(board)
        if verb == moves.FLY:
            movement.march(board, verb, origin_of(move), place, count_of(move))
        elif verb == moves.DESTROY:
            metropolis.destroy(board, place, kind_of(move), "giant")
        elif verb == moves.PLACE:
            figures.place_figure(board, creature, place)


def settle(board: Board) -> None:
    """Go on until a player has a choice, chance is needed, or the game is over."""
    while True:
        if board.step == moves.RESUMING:
            _resume(board)
        elif board.step == moves.ACTING and favours.gift_needs_no_thought(board):
            favours.recruit(board, 0)
        elif board.step == moves.SHUFFLING and cycle.possible_columns(board)[1] == 1:
            cycle.set_gods(board, cycle.possible_columns(board)[0])
        elif _may_be_skipped(board):
            choices = menu_of(board).moves
            if len(choices) != 1:
                break
            perform(board, choices[0])
        else:
            break
    name_mover(board)


def name_mover(board: Board) -> None:
    is_a_decision = moves.BIDDING <= board.step < moves.OVER
    board.mover = battle.fighter(board) if is_a_decision else CHANCE


def _may_be_skipped(board: Board) -> bool:
    """A step whose moves depend on hidden gold is always asked: skipping it would tell."""
    if moves.BIDDING <= board.step <= moves.SWIMMING:
        return board.terms.open_gold
    return moves.SWIMMING < board.step < moves.OVER


def _resume(board: Board) -> None:
    """Back to the Sphinx or the Sylph, or else to the turn."""
    if board.creature != NONE:
        board.step = moves.CALLING
    elif not metropolis.begin_metropolis(board):
        board.step = moves.ACTING
