"""Short plans that only pay as a whole: recruits who set out at once."""

# Compiled with mypyc.

from typing import Final

from mypy_extensions import i64

from tablee.games.cyclades.bots.forecast import Forecast
from tablee.games.cyclades.bots.survey import worth
from tablee.games.cyclades.rules import battle, box, movement, moves, routes
from tablee.games.cyclades.rules.armies import head_count, kinds_in, number, unit
from tablee.games.cyclades.rules.board import Board
from tablee.games.cyclades.rules.box import GOD_TABLE, NONE, PIECE_TABLE
from tablee.games.cyclades.rules.favours import (
    gives_a_building,
    has_spare,
    recruit_places,
    recruit_price,
)
from tablee.games.cyclades.rules.menu import QUIET
from tablee.games.cyclades.rules.moves import going, simple
from tablee.games.cyclades.rules.sets import first, members, only, rest
from tablee.games.cyclades.rules.steps import menu_of

FORLORN: Final = 0.08
"""An attack with a smaller chance is not looked at."""
ONE_UNDEAD: Final[int] = unit(box.UNDEAD)
_ASSURED: Final = 0.95  # No more is recruited for an attack with this chance.
_FAVOURED: Final = 0.5
_SAFE_AT_SEA: Final = 0.75
_LEVIES_A_BREADTH: Final = 3
_CITY: Final = 3.0


def add_launches(board: Board, berths: int, found: list[list[int]]) -> None:
    """A new fleet that sails at once to where it could not be built."""
    affordable = 0 <= recruit_price(board) <= board.players[board.active].gold
    yards = recruit_places(board, box.FLEET) if affordable and has_spare(board, box.FLEET) else 0
    if yards and not yards & berths:
        found.append([simple(moves.RECRUIT, first(yards))])
    far = berths & ~yards if yards else 0
    while far:
        sea = first(far)
        far = rest(far)
        starts = yards & routes.waters(board, board.active, sea, box.SAILING_STEPS)
        if starts:
            yard = first(starts)
            found.append([simple(moves.RECRUIT, yard), going(moves.SAIL, yard, sea, 1)])


def add_squadrons(board: Board, forecast: Forecast, breadth: i64, found: list[list[int]]) -> None:
    """New fleets that attack together, where one after the other would each be outnumbered."""
    atlas, seat, player = board.atlas, board.active, board.players[board.active]
    most = min(_recruits_left(board), box.MOST_UNITS - head_count(player.navy))
    if most <= 0:
        return
    yards, home = recruit_places(board, box.FLEET), atlas.coasts(player.isles)
    peaceful = routes.peaceful_waters(board, seat, atlas.all_seas, QUIET)
    prizes = members(board.enemy_seas(seat) & (atlas.trade | home | atlas.next_to(home)))
    tries = breadth // 2
    for _, sea in sorted([(-int(atlas.sea_horns[sea]), sea) for sea in prizes]):
        reach = only(sea)
        for _ in range(box.SAILING_STEPS):
            reach |= atlas.next_to(reach) & peaceful
        if tries and yards & reach:
            tries -= 1
            manned = yards & reach & player.seas & ~atlas.trade
            _add_sea_attacks(board, forecast, first(manned or yards & reach), sea, most, found)


def _add_sea_attacks(
    board: Board, forecast: Forecast, yard: i64, sea: i64, most: i64, found: list[list[int]]
) -> None:
    plan: list[int] = []
    for recruits in range(1, most + 1):
        plan.append(simple(moves.RECRUIT, yard))
        fleets = board.navies[yard] + recruits
        chance = forecast.against(board, fleets, sea, True)
        if chance > _FAVOURED:
            found.append([*plan, going(moves.SAIL, yard, sea, fleets)])
        if chance > _SAFE_AT_SEA:
            return


def _recruits_left(board: Board) -> i64:
    """How many the god would still give, with a coin kept for the march."""
    prices = board.terms.recruit_prices[board.god]
    gold = board.players[board.active].gold - box.POWER_PRICE
    count: i64 = 0
    for price in prices[board.recruits + (1 if gives_a_building(board) else 0) :]:
        gold -= price
        if gold < 0:
            break
        count += 1
    return count


def add_levies(board: Board, forecast: Forecast, breadth: i64, found: list[list[int]]) -> None:
    """Recruits who attack with the units that they join. Hades may first bridge the way.

    Each island is attacked from the camp with the best chance, and only the best islands are.
    """
    seat, player = board.active, board.players[board.active]
    piece, left = PIECE_TABLE[GOD_TABLE[board.god].pieces[0]], _recruits_left(board)
    most = min(left, piece.most - number(player.army, piece.unit))
    if most <= 0:
        return
    bridges = board.god == box.HADES and left > 1 and has_spare(board, box.UNDEAD_FLEET)
    yards = recruit_places(board, box.UNDEAD_FLEET) if bridges else 0
    abroad = ~board.isles_of(board.terms.allies[seat]) & ~routes.sheltered_isles(board, seat)
    best: dict[int, tuple[float, int, int]] = {}
    for camp in members(player.isles & ~board.under(box.MEDUSA)):
        reached = routes.linked_isles(board, seat, camp) & abroad
        ways: list[tuple[int, int]] = [(NONE, reached)]
        if yards:
            ends = (
                board.atlas.next_to(routes.chain_from(board, seat, camp)) | board.atlas.coast[camp]
            )
            ways += [(yard, board.atlas.shores[yard] & ~reached) for yard in members(yards & ends)]
        for yard, targets in ways:
            recruits = most if yard == NONE else min(most, left - 1)
            army = board.isles[camp].army + recruits * unit(piece.unit)
            for isle in members(targets & abroad):
                island = board.isles[isle]
                prize = worth(island) + (_CITY if island.metropolis else 0.0)
                if island.buildings and routes.metropolises_won_with(board, seat, isle):
                    prize += _CITY
                value = prize * forecast.against(board, army, isle, False)
                value *= 1.0 if yard == NONE else _ASSURED
                if isle not in best or value > best[isle][0]:
                    best[isle] = (value, camp, yard)
    ranked = sorted([(-best[isle][0], isle) for isle in best])
    for _, isle in ranked[: breadth * _LEVIES_A_BREADTH // 2]:
        _, camp, yard = best[isle]
        recruits = most if yard == NONE else min(most, left - 1)
        _add_attacks(board, forecast, camp, yard, isle, recruits, found)


def _add_attacks(
    board: Board,
    forecast: Forecast,
    camp: i64,
    yard: i64,
    isle: i64,
    most: i64,
    found: list[list[int]],
) -> None:
    kind = PIECE_TABLE[GOD_TABLE[board.god].pieces[0]].unit
    plan: list[int] = [] if yard == NONE else [simple(moves.RECRUIT, yard, 1)]
    army = board.isles[camp].army
    for _ in range(most):
        plan.append(simple(moves.RECRUIT, camp))
        army += unit(kind)
        if not battle.is_defended(board, isle, False):
            found.append([*plan, going(moves.MARCH, camp, isle, 1)])
            return
        chance = forecast.against(board, army, isle, False)
        if chance > FORLORN:
            count = min(head_count(army), moves.LARGEST_COUNT)
            found.append([*plan, going(moves.MARCH, camp, isle, count)])
        if chance > _ASSURED:
            return


def add_musters(board: Board, found: list[list[int]]) -> None:
    """A bot begins no muster. In one that it finds, it may also send every unit that is left."""
    origin = board.mustering
    if board.at_sea:
        left = movement.free_fleets(board, origin) - board.party
    else:
        left = movement.free_troops(board, origin) - board.party
    plan: list[int] = []
    for kind in members(kinds_in(left)):
        plan += [simple(moves.ADD, kind)] * int(number(left, kind))
    if plan:
        board.party += left
        journeys = [move for move in menu_of(board).moves if moves.verb_of(move) != moves.CANCEL]
        board.party -= left
        found += [[*plan, move] for move in journeys]
