"""One round of a battle: the dice, Midas's second roll, and each side's loss (rule 21)."""

# Compiled with mypyc.

from typing import Any

from mypy_extensions import i64

from tablee.games.cyclades.rules import battle, box, combat, moves
from tablee.games.cyclades.rules.armies import (
    first_loss,
    has_hero,
    hero_of_kind,
    is_plain,
    kinds_in,
    unit,
)
from tablee.games.cyclades.rules.battle import army_of, fighter
from tablee.games.cyclades.rules.board import Board
from tablee.games.cyclades.rules.box import NONE
from tablee.games.cyclades.rules.figures import remove_figure
from tablee.games.cyclades.rules.hades import bury
from tablee.games.cyclades.rules.heroes import strike_off
from tablee.games.cyclades.rules.menu import QUIET, Menu
from tablee.games.cyclades.rules.moves import simple
from tablee.games.cyclades.rules.routes import retreat_places
from tablee.games.cyclades.rules.sets import has, only
from tablee.games.cyclades.rules.terms import faces_of, roll_of


def losers(board: Board, roll: i64) -> tuple[bool, bool]:
    """Whether these dice cost the attacker a unit, and the defender."""
    place, at_sea = board.front, board.at_sea
    bonus, bull = battle.bonus_at(board, place, at_sea), battle.minotaur_at(board, place, at_sea)
    return combat.losers(board.attackers, board.army_at(place, at_sea), bonus, bull, roll)


def describe_dice(board: Board, roll: i64) -> dict[str, Any]:
    place, at_sea = board.front, board.at_sea
    bonus, bull = battle.bonus_at(board, place, at_sea), battle.minotaur_at(board, place, at_sea)
    totals = combat.totals(board.attackers, board.army_at(place, at_sea), bonus, bull, roll)
    return {**battle.describe_battle(board), "rolls": list(faces_of(roll)), "totals": list(totals)}


def roll_dice(board: Board, roll: i64) -> None:
    """Midas's owner is asked only if a higher face would change the round."""
    if has_hero(board.attackers | board.army_at(board.front, board.at_sea), box.MIDAS):
        board.roll = roll
        highest = board.terms.faces[len(board.terms.faces) - 1]
        if losers(board, with_midas_face(board, highest)) != losers(board, roll):
            if board.watched:
                board.tell("dice", describe_dice(board, roll))
            board.step = moves.WEIGHING_DICE
            return
    _fight(board, roll)


def with_midas_face(board: Board, face: i64) -> i64:
    attack, defence = faces_of(board.roll)
    return roll_of(face, defence) if fighter(board) == board.active else roll_of(attack, face)


def list_rerolls(board: Board, menu: Menu) -> None:
    menu.add(simple(moves.ACCEPT))
    menu.consider(moves.REROLL, price=box.REROLL_PRICE)
    if menu.afford(box.REROLL_PRICE, board.players[fighter(board)].gold):
        menu.add(simple(moves.REROLL))


def accept_or_reroll(board: Board, move: i64) -> None:
    if moves.verb_of(move) == moves.ACCEPT:
        _fight(board, board.roll)
        return
    board.players[fighter(board)].pay(box.REROLL_PRICE)
    if board.watched:
        board.report("rerolled", seat=fighter(board), paid=box.REROLL_PRICE)
    board.step = moves.ROLLING_AGAIN


def roll_again(board: Board, face: i64) -> None:
    _fight(board, with_midas_face(board, face))


def _fight(board: Board, roll: i64) -> None:
    """A side of ordinary units takes its loss at once. Any other has a unit to name."""
    board.roll = NONE
    told = describe_dice(board, roll) if board.watched else None
    attack_loses, defence_loses = losers(board, roll)
    slain = defence_loses and not board.army_at(board.front, board.at_sea)
    fallen: i64 = 0
    if attack_loses:
        fallen += _hit(board, board.active)
    if defence_loses and not slain:
        fallen += _hit(board, board.defender)
    if told is not None:
        told["losses"] = [int(attack_loses), int(defence_loses)]
        told["after"] = battle.stock(board, only(board.front))
        board.tell("round", told)
    bury(board, fallen)
    if slain:
        remove_figure(board, board.front, "slain")
    _next_loss(board)


def _hit(board: Board, seat: i64) -> i64:
    """The army that falls at once."""
    if is_plain(army_of(board, seat)):
        battle.pull_out(board, seat, 1)
        return 1
    board.losing |= only(seat)
    return 0


def _next_loss(board: Board) -> None:
    if not board.losing:
        battle.end_round(board)
    elif has(board.choosing_losses, fighter(board)):
        board.step = moves.LOSING
    else:
        lose_by_order(board)


def list_losses(board: Board, menu: Menu) -> None:
    menu.add_places(moves.LOSE, kinds_in(army_of(board, fighter(board))))


def choose_loss(board: Board, move: i64) -> None:
    _lose(board, moves.place_of(move))


def lose_by_order(board: Board) -> None:
    _lose(board, first_loss(army_of(board, fighter(board)), board.hired))


def _lose(board: Board, kind: i64) -> None:
    seat = fighter(board)
    if kind == box.ORDINARY and refuges(board, QUIET):
        board.step = moves.WITHDRAWING
        return
    battle.pull_out(board, seat, unit(kind))
    if kind >= box.FIRST_HERO:
        strike_off(board, hero_of_kind(kind))
    if board.watched:
        place = board.atlas.place_name(board.front, board.at_sea)
        name, after = unit_name(kind, board.at_sea), battle.stock(board, only(board.front))
        board.report("lost", seat=seat, unit=name, place=place, after=after)
    bury(board, unit(kind))
    board.losing &= ~only(seat)
    _next_loss(board)


def unit_name(kind: i64, at_sea: bool) -> str:
    return box.UNITS[kind] if kind != box.ORDINARY else "fleet" if at_sea else "troop"


def refuges(board: Board, menu: Menu) -> int:
    """Where a troop that is lost beside Perseus may withdraw."""
    seat = fighter(board)
    if not has_hero(army_of(board, seat), box.PERSEUS):
        return 0
    return menu.keep(retreat_places(board, seat, menu), board.players[seat].isles, "not_yours")


def list_withdrawals(board: Board, menu: Menu) -> None:
    menu.consider(moves.WITHDRAW)
    menu.add_places(moves.WITHDRAW, refuges(board, menu))


def withdraw(board: Board, move: i64) -> None:
    seat, isle = fighter(board), moves.place_of(move)
    battle.pull_out(board, seat, 1)
    board.add_troops(isle, 1)
    if board.watched:
        names, after = board.atlas.isle_names, board.stock(only(board.front) | only(isle), 0)
        origin = names[board.front]
        board.report("withdrew", seat=seat, origin=origin, island=names[isle], after=after)
    board.losing &= ~only(seat)
    _next_loss(board)
