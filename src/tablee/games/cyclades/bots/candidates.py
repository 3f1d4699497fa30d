"""The moves that are worth a look in a turn. One that no filter here knows is always looked at."""

# Compiled with mypyc.

from typing import Final

from mypy_extensions import i64

from tablee.games.cyclades.bots import campaigns
from tablee.games.cyclades.bots.berths import best_berths
from tablee.games.cyclades.bots.campaigns import FORLORN
from tablee.games.cyclades.bots.cards import GIANT
from tablee.games.cyclades.bots.forecast import Forecast
from tablee.games.cyclades.rules import battle, box, favours, movement, moves
from tablee.games.cyclades.rules.armies import has_hero, head_count, number
from tablee.games.cyclades.rules.board import Board
from tablee.games.cyclades.rules.box import GOD_TABLE, NONE
from tablee.games.cyclades.rules.holdings import how_many
from tablee.games.cyclades.rules.moves import kind_of, origin_of, place_of, verb_of
from tablee.games.cyclades.rules.sets import has
from tablee.games.cyclades.rules.steps import menu_of
from tablee.games.cyclades.rules.track import creature_price, slot_of
from tablee.games.cyclades.rules.victory import has_victor

Plan = list[int]
"""Its first move is legal. The others are checked as they are played."""

_RISKY_AT_SEA: Final = 0.3
_USEFUL_TEMPLES: Final = 2
_USEFUL_FORTRESSES: Final = 2  # On one island.
_TROOPS_KEPT: Final = 4
_FLEETS_KEPT: Final = 2
_PRIESTS_KEPT: Final = 2


def plans(board: Board, forecast: Forecast, breadth: i64) -> list[Plan]:
    """All but `end` and `swap`. `breadth` is how many sea spaces are tried."""
    legal = menu_of(board).moves
    sails = GOD_TABLE[board.god].sails and board.creature == NONE
    at_sea = (sails or board.creature == box.SYLPH) and board.step != moves.PUSHING
    berths = best_berths(board, breadth) if at_sea else 0
    found: list[Plan] = []
    for move in legal:
        if board.step == moves.PUSHING:
            wanted = origin_of(move) == origin_of(legal[0])
        else:
            wanted = _is_worth_a_look(board, forecast, move, berths)
        if wanted:
            found.append([move])
    if board.step == moves.MUSTERING:
        campaigns.add_musters(board, found)
    if board.step != moves.ACTING:
        return found or [[legal[0]]]
    if board.god == box.POSEIDON:
        campaigns.add_launches(board, berths, found)
        campaigns.add_squadrons(board, forecast, breadth, found)
    elif GOD_TABLE[board.god].marches or board.god == box.KRONOS:
        campaigns.add_levies(board, forecast, breadth, found)
    return found


def _is_worth_a_look(board: Board, forecast: Forecast, move: i64, berths: int) -> bool:
    verb, place = verb_of(move), place_of(move)
    if verb == moves.SAIL:
        return board.party != 0 or _is_a_sound_sail(board, forecast, move, berths)
    if verb in (moves.MARCH, moves.FLY):
        return board.party != 0 or _is_a_sound_march(board, forecast, move)
    if verb == moves.RECRUIT and board.god == box.HADES:
        # An undead is only good for a march, so one alone is only worth taking as the gift.
        return favours.gift_is_due(board) and kind_of(move) == 0
    if verb == moves.RECRUIT and board.god == box.POSEIDON:
        return has(berths, place)
    if verb == moves.BUILD:
        return _is_of_use(board, favours.building_of(board, kind_of(move)), place)
    if verb == moves.CALL and board.step == moves.ACTING and has(board.terms.hero_cards, place):
        return _can_be_kept(board, place)
    if verb == moves.PLACE:
        return _suits(board, place)
    if verb == moves.SELL:
        return _can_be_spared(board, kind_of(move), place)
    if verb == moves.DESTROY and board.creature == GIANT:
        return board.hostile(board.active, board.isles[place].owner)
    return verb not in (moves.END, moves.SWAP, moves.MUSTER, moves.ADD)


def _is_a_sound_sail(board: Board, forecast: Forecast, move: i64, berths: int) -> bool:
    sea = place_of(move)
    if not board.navies[sea] or board.admiral(sea) == board.active:
        return moves.count_of(move) == 1 and has(berths, sea)
    group = movement.group_of(board, move)
    is_whole = group == movement.free_fleets(board, origin_of(move))
    return is_whole and forecast.against(board, group, sea, True) > _RISKY_AT_SEA


def _is_a_sound_march(board: Board, forecast: Forecast, move: i64) -> bool:
    isle, group = place_of(move), movement.group_of(board, move)
    staying = head_count(board.isles[origin_of(move)].army - group)
    if board.isles[isle].owner == board.active or not battle.is_defended(board, isle, False):
        return moves.count_of(move) == 1 or staying <= 1
    is_all_the_undead = group == number(group, box.UNDEAD) * campaigns.ONE_UNDEAD
    is_in_force = staying <= 1 or is_all_the_undead
    return is_in_force and forecast.against(board, group, isle, False) > FORLORN


def _is_of_use(board: Board, building: i64, isle: i64) -> bool:
    """It counts toward a metropolis that is still needed, or does its own job."""
    player, island = board.players[board.active], board.isles[isle]
    if building == box.NECROPOLIS:
        buildings = island.sites - island.free_sites()
        return not island.metropolis and buildings <= max(island.sites - box.METROPOLIS_SITES, 0)
    owned = how_many(player.buildings, building)
    if not owned or board.god == box.KRONOS:
        return True
    if building == box.FORTRESS:
        guards = head_count(island.army)
        wanted = _USEFUL_FORTRESSES if island.metropolis else min(guards, _USEFUL_FORTRESSES)
        return guards > 0 and island.count(box.FORTRESS) < wanted
    if owned == 1 and board.terms.needed - board.team_metropolises(board.active) > 1:
        return True
    if building == box.PORT:
        return board.atlas.coast[isle] & player.seas != 0 and not island.count(box.PORT)
    return building == box.TEMPLE and owned < _USEFUL_TEMPLES


def _can_be_spared(board: Board, piece: i64, place: i64) -> bool:
    """The Sphinx gets only a surplus, and no philosopher, until gold breaks a tie."""
    player = board.players[board.active]
    if has_victor(board):
        return True
    if piece == box.TROOP:
        return head_count(board.isles[place].army) > 1 and head_count(player.army) > _TROOPS_KEPT
    if piece == box.FLEET:
        return head_count(player.navy) > _FLEETS_KEPT
    return piece == box.PRIEST and player.priests > _PRIESTS_KEPT


def _can_be_kept(board: Board, hero: i64) -> bool:
    """The hero can fight at once, or the next wages could all be paid."""
    seat, player = board.active, board.players[board.active]
    if GOD_TABLE[board.god].marches or number(player.army, box.TITAN):
        return True
    heroes = 1 + len([each for each in board.hired if has_hero(player.army, each)])
    left = player.gold - creature_price(board, seat, slot_of(board, hero))
    return left + board.income(seat) >= heroes * box.UPKEEP


def _suits(board: Board, place: i64) -> bool:
    """Where the Kraken or a figure does some good."""
    seat, creature = board.active, board.creature
    if creature == box.KRAKEN:
        return has(board.enemy_seas(seat), place)
    if not board.terms.cards[creature].figure:
        return True
    island = board.isles[place]
    if island.figure != NONE:
        return board.hostile(seat, island.caller)
    is_an_enemys = board.hostile(seat, island.owner)
    if creature == box.MEDUSA:
        return is_an_enemys and head_count(island.army) > 1
    if creature == box.CERBERUS:
        return is_an_enemys and island.horns > 0
    if creature == box.POLYPHEMUS and board.atlas.coast[place] & board.seas_of(
        board.partners(seat)
    ):
        return False
    if creature in (box.MINOTAUR, box.CHIRON, box.POLYPHEMUS):
        return island.owner != NONE and not is_an_enemys
    return True
