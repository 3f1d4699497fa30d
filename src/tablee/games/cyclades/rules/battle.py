"""Battles on land and at sea, retreats, and conquest (rules 20 to 24)."""

# Compiled with mypyc.

from typing import Any

from mypy_extensions import i64

from tablee.games.cyclades.rules.board import Board, seat_or_none
from tablee.games.cyclades.rules.box import FORTRESS, MINOTAUR, MINOTAUR_STRENGTH, NONE, PORT, SYLPH
from tablee.games.cyclades.rules.figures import dismiss_figures, remove_figure
from tablee.games.cyclades.rules.moves import DEFENDING, PRESSING, RESUMING, ROLLING
from tablee.games.cyclades.rules.routes import retreat_places
from tablee.games.cyclades.rules.sets import first, has, members, only, rest
from tablee.games.cyclades.rules.terms import faces_of


def totals(
    attackers: i64, defenders: i64, bonus: i64, minotaur: bool, roll: i64
) -> tuple[i64, i64]:
    attack_die, defence_die = faces_of(roll)
    defence = defence_die + defenders + bonus + (MINOTAUR_STRENGTH if minotaur else 0)
    return attack_die + attackers, defence


def survivors(
    attackers: i64, defenders: i64, bonus: i64, minotaur: bool, roll: i64
) -> tuple[i64, i64, bool]:
    """One round. The lower total loses a unit, both do on a tie, and the Minotaur falls last."""
    attack, defence = totals(attackers, defenders, bonus, minotaur, roll)
    if attack <= defence:
        attackers -= 1
    if defence > attack:
        return attackers, defenders, minotaur
    return attackers, max(defenders - 1, 0), minotaur and defenders > 0


def bonus_at(board: Board, place: i64, at_sea: bool) -> i64:
    """The fortresses of an island, or the ports that help the fleets on a space."""
    if not at_sea:
        return board.isles[place].strength(FORTRESS)
    ports: i64 = 0
    isles = board.atlas.shores[place] & board.players[board.admiral(place)].isles
    while isles:
        ports += board.isles[first(isles)].strength(PORT)
        isles = rest(isles)
    return ports


def defenders_at(board: Board, place: i64, at_sea: bool) -> i64:
    return board.fleets[place] if at_sea else board.isles[place].troops


def minotaur_at(board: Board, place: i64, at_sea: bool) -> bool:
    return not at_sea and board.isles[place].figure == MINOTAUR


def is_defended(board: Board, place: i64, at_sea: bool) -> bool:
    return defenders_at(board, place, at_sea) > 0 or minotaur_at(board, place, at_sea)


def land(board: Board, isle: i64, count: i64) -> None:
    """Troops come to an island that is not their own."""
    if is_defended(board, isle, False):
        attack(board, isle, False, count)
    else:
        _take(board, board.active, isle, count)


def attack(board: Board, place: i64, at_sea: bool, count: i64) -> None:
    board.front, board.at_sea, board.attackers = place, at_sea, count
    board.defender = board.admiral(place) if at_sea else board.isles[place].owner
    board.step = ROLLING
    if board.watched:
        board.tell("battle", describe_battle(board))


def describe_battle(board: Board) -> dict[str, Any]:
    place, at_sea = board.front, board.at_sea
    return {
        "place": board.atlas.place_name(place, at_sea),
        "attacker": board.active,
        "attackers": board.attackers,
        "defender": seat_or_none(board.defender),
        "defenders": defenders_at(board, place, at_sea),
        "bonus": bonus_at(board, place, at_sea),
        "minotaur": minotaur_at(board, place, at_sea),
    }


def fight_round(board: Board, roll: i64) -> None:
    place, at_sea, attackers = board.front, board.at_sea, board.attackers
    defenders, minotaur = defenders_at(board, place, at_sea), minotaur_at(board, place, at_sea)
    bonus = bonus_at(board, place, at_sea)
    told = describe_battle(board) if board.watched else None
    attacking, defending, standing = survivors(attackers, defenders, bonus, minotaur, roll)
    board.attackers = attacking
    slain = minotaur and not standing
    if defending < defenders:
        add_units(board, board.defender, place, -1)
    if told is not None:
        told["rolls"] = list(faces_of(roll))
        told["totals"] = list(totals(attackers, defenders, bonus, minotaur, roll))
        told["losses"] = [attackers - attacking, 1 if slain else defenders - defending]
        told["after"] = _stock(board, only(place))
        board.tell("round", told)
    if slain:
        remove_figure(board, place, "slain")
    if not is_decided(board):
        if defending and _may_retreat(board, board.defender):
            board.step = DEFENDING
        else:
            _ask_attacker(board)


def fighter(board: Board) -> i64:
    """Who is asked about retreat."""
    return board.defender if board.step == DEFENDING else board.active


def stay(board: Board) -> None:
    if board.step == DEFENDING:
        _ask_attacker(board)
    else:
        board.step = ROLLING


def hold(board: Board) -> None:
    board.holding |= only(fighter(board))
    stay(board)


def retreat(board: Board, place: i64) -> None:
    seat, front, at_sea = fighter(board), board.front, board.at_sea
    if board.step == DEFENDING:
        count = defenders_at(board, front, at_sea)
        add_units(board, seat, front, -count)
    else:
        count = board.attackers
        board.attackers = 0
        _halt(board, place, count)
    is_neutral = not at_sea and board.isles[place].owner == NONE
    if not is_neutral:
        add_units(board, seat, place, count)
    if board.watched:
        origin, name = board.atlas.place_name(front, at_sea), board.atlas.place_name(place, at_sea)
        after = _stock(board, only(front) | only(place))
        board.report("retreated", seat=seat, origin=origin, place=name, count=count, after=after)
    if is_neutral:
        _take(board, seat, place, count)
    if not is_decided(board):
        _ask_attacker(board)


def _may_retreat(board: Board, seat: i64) -> bool:
    return not has(board.never_retreat | board.holding, seat) and retreat_places(board, seat) != 0


def _ask_attacker(board: Board) -> None:
    board.step = PRESSING if _may_retreat(board, board.active) else ROLLING


def is_decided(board: Board) -> bool:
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
            "after": _stock(board, only(place)),
        }
        board.tell("battle_over", data)
    call_off(board)
    if attackers and not at_sea:
        _take(board, board.active, place, attackers)
    return True


def call_off(board: Board) -> None:
    board.front = board.defender = NONE
    board.attackers = board.holding = 0
    board.at_sea = False
    board.step = RESUMING


def add_units(board: Board, seat: i64, place: i64, count: i64) -> None:
    if board.at_sea:
        board.add_fleets(seat, place, count)
    else:
        board.add_troops(place, count)


def _stock(board: Board, places: i64) -> dict[str, list[int | None]]:
    return board.stock(0, places) if board.at_sea else board.stock(places, 0)


def _halt(board: Board, sea: i64, count: i64) -> None:
    if board.creature == SYLPH:
        board.halted += (int(sea),) * int(count)


def _take(board: Board, seat: i64, isle: i64, troops: i64) -> None:
    island = board.isles[isle]
    loser = island.owner
    board.hand_over(isle, seat)
    board.add_troops(isle, troops)
    if board.watched:
        board.report(
            "taken",
            seat=seat,
            island=board.atlas.isle_names[isle],
            loser=seat_or_none(loser),
            buildings=island.building_names(),
            metropolis=island.metropolis,
            after=board.stock(only(isle), 0),
        )
    if loser != NONE and not board.players[loser].isles:
        _put_out(board, loser)


def _put_out(board: Board, seat: i64) -> None:
    player = board.players[seat]
    seas = player.seas
    for sea in members(seas):
        board.add_fleets(seat, sea, -board.fleets[sea])
    player.priests = player.philosophers = 0
    if board.watched:
        board.report("out", seat=seat, after=board.stock(0, seas))
    dismiss_figures(board, seat, "out")
