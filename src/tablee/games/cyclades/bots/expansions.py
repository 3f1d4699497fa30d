"""The features that only Hades, the heroes, the titans or a team bring."""

# Compiled with mypyc.

import math
from typing import Final

from mypy_extensions import i64

from tablee.games.cyclades.bots.network import Sheet
from tablee.games.cyclades.bots.survey import Standing
from tablee.games.cyclades.rules import box
from tablee.games.cyclades.rules.armies import number
from tablee.games.cyclades.rules.board import Board
from tablee.games.cyclades.rules.box import ACHILLES, HECTOR, MIDAS, NONE, ULYSSES
from tablee.games.cyclades.rules.sets import has, only, size
from tablee.games.cyclades.rules.terms import faces_of

_SPARE_GOLD: Final = 2  # What a god is expected to cost before Midas is paid.


def hades_chance(board: Board) -> float:
    """That he comes in the next cycle."""
    ways: i64 = 0
    for index in range(i64(len(board.terms.rolls))):
        one, other = faces_of(board.terms.rolls[index])
        if board.threat + one + other >= box.HADES_THREAT:
            ways += 1
    return float(ways) / float(len(board.terms.rolls))


def founding_heroes(board: Board, standing: Standing, seat: i64, gold: i64) -> int:
    """The heroes whose sacrifice would give this player a metropolis, with so much gold."""
    player = board.players[seat]
    heroes: int = 0
    if not standing.room and not has(standing.heroes, box.PENTHESILEA):
        return heroes
    if size(player.isles) >= _islands_for_achilles(board):
        heroes |= only(ACHILLES)
    if gold >= box.MIDAS_GOLD:
        heroes |= only(MIDAS)
    if size(standing.kinds) >= box.ULYSSES_BUILDINGS:
        heroes |= only(ULYSSES)
    if player.philosophers + _converts(player.priests) >= box.PHILOSOPHERS_NEEDED:
        heroes |= only(HECTOR)
    return heroes


def founding_heroes_next_cycle(board: Board, standing: Standing, seat: i64) -> int:
    return founding_heroes(board, standing, seat, standing.purse - _SPARE_GOLD)


def _islands_for_achilles(board: Board) -> i64:
    return box.ACHILLES_TERRITORIES if board.terms.titans else box.ACHILLES_ISLANDS


def _converts(priests: i64) -> i64:
    """The philosophers that Hector gives for them."""
    philosophers: i64 = 0
    for price in box.HECTOR_PRIESTS:
        if priests >= price:
            philosophers += 1
    return philosophers


def describe_hades(board: Board, standing: Standing, seat: i64, sheet: Sheet) -> None:
    coming = hades_chance(board) if board.threat else 0.0
    raid, last = standing.undead, 1.0 if standing.missing == 1 else 0.0
    sheet.put("purse for hades", coming * math.sqrt(float(min(max(standing.purse, 0), 16))) / 2.0)
    sheet.put("undead loot", coming * raid.loot)
    sheet.put("undead coup", coming * raid.coup)
    sheet.put("winning undead coup", last * coming * raid.coup)
    sheet.put("undead harm", coming * raid.harm)
    sheet.put("undead peril", coming * raid.peril)
    has_him = has(standing.gods, box.HADES)
    sheet.flag("hades", has_him)
    sheet.put("funds for hades", math.sqrt(float(min(standing.gold, 12))) / 2.0 if has_him else 0.0)
    owner = NONE if board.necropolis == NONE else board.isles[board.necropolis].owner
    sheet.flag("necropolis", owner == seat)


def describe_heroes(board: Board, standing: Standing, seat: i64, sheet: Sheet) -> None:
    player, heroes = board.players[seat], standing.heroes
    sheet.flag("achilles", has(heroes, ACHILLES))
    sheet.flag("midas", has(heroes, MIDAS))
    sheet.flag("ulysses", has(heroes, ULYSSES))
    sheet.flag("hector", has(heroes, HECTOR))
    sheet.flag("penthesilea", has(heroes, box.PENTHESILEA))
    sheet.flag("perseus", has(heroes, box.PERSEUS))
    islands = _nearness(size(player.isles), _islands_for_achilles(board))
    gold = _nearness(standing.purse - _SPARE_GOLD, box.MIDAS_GOLD)
    kinds = _nearness(size(standing.kinds), box.ULYSSES_BUILDINGS)
    sheet.put("islands for achilles", islands if has(heroes, ACHILLES) else 0.0)
    sheet.put("gold for midas", gold if has(heroes, MIDAS) else 0.0)
    sheet.put("kinds for ulysses", kinds if has(heroes, ULYSSES) else 0.0)
    sheet.put("priests for hector", float(_converts(player.priests) if has(heroes, HECTOR) else 0))
    founders = founding_heroes_next_cycle(board, standing, seat)
    sheet.flag("a sacrifice would found", founders & heroes != 0)
    sheet.flag("a sacrifice would win", founders & heroes != 0 and standing.missing == 1)
    sheet.flag("hero for hire", standing.claims & board.terms.hero_cards != 0)
    sheet.flag("founder for hire", standing.claims & founders != 0)
    sheet.flag("metropolis off the map", board.far_metropolis == seat)


def _nearness(held: i64, needed: i64) -> float:
    share = float(min(max(held, 0), needed)) / float(needed)
    return share * share


def describe_titans(board: Board, standing: Standing, seat: i64, sheet: Sheet) -> None:
    titans = number(board.players[seat].army, box.TITAN)
    has_kronos = has(standing.gods, box.KRONOS)
    sheet.put("titans", float(titans) / 2.0)
    sheet.flag("a titan", titans > 0)
    sheet.flag("kronos", has_kronos)
    recruits = has_kronos and (not standing.builds or standing.gold >= box.TITAN_PRICE)
    sheet.flag("first titan from kronos", recruits and not titans)
    sheet.flag("free building", has_kronos and standing.builds != 0 and standing.free_sites > 0)


def describe_leaders(standing: Standing, sheet: Sheet) -> None:
    """The attacks that need no particular god."""
    led = standing.led
    sheet.put("led loot", led.loot)
    sheet.put("led coup", led.coup)
    sheet.put("winning led coup", led.coup if standing.missing == 1 else 0.0)
    sheet.put("led harm", led.harm)
    sheet.put("led peril", led.peril)
