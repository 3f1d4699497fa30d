"""The moves that are worth a look in a turn, and short plans that only pay as a whole."""

# Compiled with mypyc.

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tablee.games.cyclades.bots.forecast import Forecast, defence_of
from tablee.games.cyclades.bots.survey import worth
from tablee.games.cyclades.rules import battle, box, moves, routes
from tablee.games.cyclades.rules.board import Board
from tablee.games.cyclades.rules.box import NONE
from tablee.games.cyclades.rules.favours import has_spare, recruit_places, recruit_price
from tablee.games.cyclades.rules.movement import free_fleets
from tablee.games.cyclades.rules.moves import count_of, going, origin_of, place_of, simple, verb_of
from tablee.games.cyclades.rules.sets import first, has, only, rest
from tablee.games.cyclades.rules.steps import menu_of

Plan = list[int]
"""Its first move is legal. The others are checked as they are played."""

_FORLORN: Final = 0.08  # An attack with a smaller chance is not looked at.


def plans(board: Board, forecast: Forecast, breadth: i64) -> list[Plan]:
    """All but `end` and `swap`. `breadth` is how many sea spaces are tried."""
    legal = menu_of(board).moves
    at_sea = board.creature == box.SYLPH or (board.creature == NONE and board.god == box.POSEIDON)
    berths = _best_berths(board, breadth) if at_sea and board.step != moves.PUSHING else 0
    found: list[Plan] = []
    for move in legal:
        if board.step == moves.PUSHING:
            wanted = origin_of(move) == origin_of(legal[0])
        else:
            wanted = _is_worth_a_look(board, forecast, move, berths)
        if wanted:
            found.append([move])
    if board.step != moves.ACTING:
        return found or [[legal[0]]]
    if board.god == box.POSEIDON:
        _add_launches(board, berths, found)
    elif board.god == box.ARES:
        _add_levies(board, forecast, found)
    return found


def _is_worth_a_look(board: Board, forecast: Forecast, move: i64, berths: int) -> bool:
    verb, place = verb_of(move), place_of(move)
    if verb == moves.SAIL:
        if not board.navies[place] or board.admiral(place) == board.active:
            return count_of(move) == 1 and has(berths, place)
        whole = count_of(move) == free_fleets(board, origin_of(move))
        return whole and forecast.victory[defence_of(board, place, True) + count_of(move)] > 0.3
    if verb in (moves.MARCH, moves.FLY):
        return _is_a_sound_march(board, forecast, move)
    if verb == moves.RECRUIT and board.god == box.POSEIDON:
        return has(berths, place)
    if verb == moves.PLACE:
        return _suits(board, place)
    if verb == moves.DESTROY and board.step == moves.CALLING:
        return board.isles[place].owner != board.active
    return verb not in (moves.END, moves.SWAP)


def _is_a_sound_march(board: Board, forecast: Forecast, move: i64) -> bool:
    isle, count = place_of(move), count_of(move)
    staying = board.isles[origin_of(move)].army - count
    if board.isles[isle].owner == board.active or not battle.is_defended(board, isle, False):
        return count == 1 or staying <= 1
    return staying <= 1 and forecast.victory[defence_of(board, isle, False) + count] > _FORLORN


def _suits(board: Board, place: i64) -> bool:
    """Where the Kraken or a figure does some good."""
    if board.creature == box.KRAKEN:
        return has(board.enemy_seas(board.active), place)
    island = board.isles[place]
    if island.figure != NONE:
        return island.caller != board.active
    if board.creature == box.MEDUSA:
        return island.owner != board.active and island.army > 1
    return island.owner == board.active


def _best_berths(board: Board, breadth: i64) -> int:
    """The spaces where a fleet would trade, open a way to an island, or close one."""
    atlas, player = board.atlas, board.players[board.active]
    home, enemies = atlas.coasts(player.isles), board.enemy_seas(board.active)
    joined = home | atlas.next_to(player.seas)
    unlinked = ~player.isles & ~atlas.touched_by(player.seas & joined)
    exposed = atlas.next_to(enemies) & home
    near = joined | atlas.next_to(joined)
    seas = (joined | (atlas.trade & (near | atlas.next_to(near)))) & ~enemies & ~board.barred_seas()
    worths = vec[float]([worth(isle) + (1.0 if isle.metropolis else 0.0) for isle in board.isles])
    appeal = vec[float]([-1.0] * len(atlas.sea_names))
    while seas:
        sea = first(seas)
        seas = rest(seas)
        if has(player.seas, sea):
            appeal[sea] = 0.1
            continue
        beyond = atlas.touched_by(atlas.around[sea]) & ~atlas.shores[sea]
        value = _total(worths, atlas.shores[sea] & unlinked)
        value += 0.25 * _total(worths, beyond & unlinked)
        if has(exposed, sea):
            value += 0.3 * _total(worths, atlas.shores[sea] & player.isles)
        appeal[sea] = value + (2.0 if has(atlas.trade, sea) else 0.0)
    berths: int = 0
    for _ in range(breadth):
        best: i64 = 0
        for sea in range(i64(len(appeal))):
            if appeal[sea] > appeal[best]:
                best = sea
        if appeal[best] >= 0.0:
            berths |= only(best)
            appeal[best] = -1.0
    return berths


def _total(worths: vec[float], isles: int) -> float:
    total = 0.0
    while isles:
        total += worths[first(isles)]
        isles = rest(isles)
    return total


def _can_recruit(board: Board) -> bool:
    affordable = 0 <= recruit_price(board) <= board.players[board.active].gold
    return affordable and has_spare(board, box.GOD_TABLE[board.god].pieces[0])


def _add_launches(board: Board, berths: int, found: list[Plan]) -> None:
    """A new fleet that sails at once to where it could not be built."""
    yards = recruit_places(board, box.FLEET) if _can_recruit(board) else 0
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


def _add_levies(board: Board, forecast: Forecast, found: list[Plan]) -> None:
    """Recruits who attack at once, with the troops that they join."""
    camps = recruit_places(board, box.TROOP) if _can_recruit(board) else 0
    player = board.players[board.active]
    most = min(
        len(board.terms.recruit_prices[box.ARES]) - board.recruits, box.MOST_UNITS - player.army
    )
    while camps:
        camp = first(camps)
        camps = rest(camps)
        targets = routes.march_places(board, board.active, camp) & ~player.isles
        while targets:
            isle = first(targets)
            targets = rest(targets)
            levy: Plan = [simple(moves.RECRUIT, camp)]
            if not battle.is_defended(board, isle, False):
                found.append([*levy, going(moves.MARCH, camp, isle, 1)])
                continue
            for recruits in range(1, most + 1):
                army = board.isles[camp].army + recruits
                if forecast.victory[defence_of(board, isle, False) + army] > _FORLORN:
                    found.append([*(levy * int(recruits)), going(moves.MARCH, camp, isle, army)])
