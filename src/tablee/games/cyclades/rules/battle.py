"""A battle's start, its retreats and its end, on land and at sea (rules 20 and 22 to 24).

Its rounds are in `rounds.py`.
"""

# Compiled with mypyc.

from typing import Any

from mypy_extensions import i64

from tablee.games.cyclades.rules import moves
from tablee.games.cyclades.rules.armies import has_hero
from tablee.games.cyclades.rules.board import Board, seat_or_none
from tablee.games.cyclades.rules.box import FORTRESS, MIDAS, MINOTAUR, NONE, PORT, SYLPH
from tablee.games.cyclades.rules.combat import bonus_against
from tablee.games.cyclades.rules.conquest import conquer
from tablee.games.cyclades.rules.menu import Menu
from tablee.games.cyclades.rules.moves import DEFENDING, PRESSING, RESUMING, ROLLING, simple
from tablee.games.cyclades.rules.routes import retreat_places
from tablee.games.cyclades.rules.sets import first, has, only, rest


def bonus_at(board: Board, place: i64, at_sea: bool) -> i64:
    """The fortresses of an island, or the ports that help the fleets on a space."""
    if not at_sea:
        return board.isles[place].strength(FORTRESS)
    ports: i64 = 0
    admiral = board.admiral(place)
    isles = 0 if admiral == NONE else board.atlas.shores[place] & board.players[admiral].isles
    while isles:
        ports += board.isles[first(isles)].strength(PORT)
        isles = rest(isles)
    return ports


def minotaur_at(board: Board, place: i64, at_sea: bool) -> bool:
    return not at_sea and board.isles[place].figure == MINOTAUR


def is_defended(board: Board, place: i64, at_sea: bool) -> bool:
    return board.army_at(place, at_sea) > 0 or minotaur_at(board, place, at_sea)


def land(board: Board, isle: i64, army: i64) -> None:
    """Troops come to an island that is not their own."""
    if is_defended(board, isle, False):
        attack(board, isle, False, army)
    else:
        conquer(board, board.active, isle, army)


def attack(board: Board, place: i64, at_sea: bool, army: i64) -> None:
    board.front, board.at_sea, board.attackers = place, at_sea, army
    board.defender = board.admiral(place) if at_sea else board.isles[place].owner
    board.step = ROLLING
    if board.watched:
        board.tell("battle", describe_battle(board))


def describe_battle(board: Board) -> dict[str, Any]:
    place, at_sea = board.front, board.at_sea
    return {
        "place": board.atlas.place_name(place, at_sea),
        "attacker": board.active,
        **board.describe(board.attackers, "attackers", "attack_special"),
        "defender": seat_or_none(board.defender),
        **board.describe(board.army_at(place, at_sea), "defenders", "defence_special"),
        "bonus": bonus_against(board.attackers, bonus_at(board, place, at_sea)),
        "minotaur": minotaur_at(board, place, at_sea),
    }


def fighter(board: Board) -> i64:
    """Who is asked: the player whose turn it is, unless a battle asks its defender."""
    if board.losing:
        return board.active if has(board.losing, board.active) else board.defender
    if board.roll != NONE:
        return board.active if has_hero(board.attackers, MIDAS) else board.defender
    return board.defender if board.step == DEFENDING else board.active


def army_of(board: Board, seat: i64) -> i64:
    """In the battle."""
    return board.attackers if seat == board.active else board.army_at(board.front, board.at_sea)


def pull_out(board: Board, seat: i64, army: i64) -> None:
    """These units are no longer in the battle."""
    if seat == board.active:
        board.attackers -= army
    else:
        add_units(board, seat, board.front, -army)


def end_round(board: Board) -> None:
    if not settle_battle(board):
        if board.army_at(board.front, board.at_sea) and _may_retreat(board, board.defender):
            board.step = DEFENDING
        else:
            _ask_attacker(board)


def list_retreats(board: Board, menu: Menu) -> None:
    menu.add(simple(moves.STAY))
    menu.add(simple(moves.HOLD))
    menu.consider(moves.RETREAT)
    menu.add_places(moves.RETREAT, retreat_places(board, fighter(board), menu))


def stay_or_retreat(board: Board, move: i64) -> None:
    verb = moves.verb_of(move)
    if verb == moves.RETREAT:
        _retreat(board, moves.place_of(move))
        return
    if verb == moves.HOLD:
        board.holding |= only(fighter(board))
    stay(board)


def stay(board: Board) -> None:
    if board.step == DEFENDING:
        _ask_attacker(board)
    else:
        board.step = ROLLING


def _retreat(board: Board, place: i64) -> None:
    seat, front, at_sea = fighter(board), board.front, board.at_sea
    army = army_of(board, seat)
    pull_out(board, seat, army)
    if seat == board.active:
        _halt(board, place, army)
    is_neutral = not at_sea and board.isles[place].owner == NONE
    if not is_neutral:
        add_units(board, seat, place, army)
    if board.watched:
        origin, name = board.atlas.place_name(front, at_sea), board.atlas.place_name(place, at_sea)
        units, after = board.describe(army), stock(board, only(front) | only(place))
        board.report("retreated", seat=seat, origin=origin, place=name, **units, after=after)
    if is_neutral:
        conquer(board, seat, place, army)
    if not settle_battle(board):
        _ask_attacker(board)


def _may_retreat(board: Board, seat: i64) -> bool:
    return not has(board.never_retreat | board.holding, seat) and retreat_places(board, seat) != 0


def _ask_attacker(board: Board) -> None:
    board.step = PRESSING if _may_retreat(board, board.active) else ROLLING


def settle_battle(board: Board) -> bool:
    """End the battle if a side is gone. When both are, an island stays its owner's."""
    place, at_sea, attackers = board.front, board.at_sea, board.attackers
    defended = is_defended(board, place, at_sea)
    if attackers and defended:
        return False
    if attackers and at_sea:
        board.add_fleets(board.active, place, attackers)
        _halt(board, place, attackers)
    if board.watched:
        data = {
            "place": board.atlas.place_name(place, at_sea),
            "attacker": board.active,
            "defender": seat_or_none(board.defender),
            "winner": "attacker" if attackers else "defender" if defended else "nobody",
            "after": stock(board, only(place)),
        }
        board.tell("battle_over", data)
    board.front = board.defender = NONE
    board.attackers, board.holding, board.at_sea = 0, 0, False
    board.step = RESUMING
    if attackers and not at_sea:
        conquer(board, board.active, place, attackers)
    return True


def add_units(board: Board, seat: i64, place: i64, army: i64) -> None:
    if board.at_sea:
        board.add_fleets(seat, place, army)
    else:
        board.add_troops(place, army)


def stock(board: Board, places: int) -> dict[str, list[Any]]:
    return board.stock(0, places) if board.at_sea else board.stock(places, 0)


def _halt(board: Board, sea: i64, army: i64) -> None:
    if board.creature == SYLPH:
        board.halted = (*board.halted, (int(sea), int(army)))
