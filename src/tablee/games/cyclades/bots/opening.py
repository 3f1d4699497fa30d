"""Free placement by rule of thumb, so that an opening can be finished roughly and then judged."""

# Compiled with mypyc.

from typing import Final

from mypy_extensions import i64

from tablee.games.cyclades.rules import box, column, moves, steps
from tablee.games.cyclades.rules.board import OPENING, Board
from tablee.games.cyclades.rules.box import NONE
from tablee.games.cyclades.rules.placement import piece_due
from tablee.games.cyclades.rules.sets import first, has, rest
from tablee.games.cyclades.rules.state import CycladesState

_GIFTS: Final[dict[int, float]] = {box.ARES: 0.45, box.KRONOS: 0.35, box.APOLLO: 0.3}
_OTHER_GIFT: Final = 0.2
_LATER_TURN: Final = 0.05
_COIN: Final = 0.12


def opening_score(board: Board, turn: i64, price: i64) -> float:
    """What a rough bidder thinks of a turn in the opening, on the evaluation's scale."""
    gift = _GIFTS.get(column.god_of_turn(board, turn), _OTHER_GIFT)
    return gift - _LATER_TURN * float(min(turn, board.open_gods)) - _COIN * float(price)


def _appeal(board: Board, place: i64) -> float:
    atlas, player = board.atlas, board.players[board.active]
    if board.step == moves.PLACING_HORN:
        return float(board.isles[place].sites)
    if piece_due(board) == box.FLEET:
        if has(player.seas, place):
            return 0.0
        shores = atlas.shores[place] & ~atlas.touched_by(player.seas)
        return 0.1 + float(atlas.sea_horns[place]) + 0.25 * _free_horns(board, shores)
    island = board.isles[place]
    if island.owner != NONE:
        return 0.1 * float(island.horns)
    trade: i64 = 0
    seas = atlas.coast[place] & atlas.trade & ~board.seas_of(board.living)
    seas &= ~atlas.coasts(player.isles)
    while seas:
        trade = max(trade, atlas.sea_horns[first(seas)])
        seas = rest(seas)
    land = 0.1 * _free_horns(board, atlas.borders[place])
    return 0.5 + float(island.horns) + 0.9 * float(trade) + 0.3 * float(island.sites) + land


def _free_horns(board: Board, isles: int) -> float:
    """On those that nobody holds. Each counts for one more."""
    horns: i64 = 0
    while isles:
        island = board.isles[first(isles)]
        horns += island.horns + 1 if island.owner == NONE else 0
        isles = rest(isles)
    return float(horns)


def likely_placements(board: Board, count: i64) -> list[int]:
    """So many of the legal moves, the most appealing first."""
    legal = steps.menu_of(board).moves
    ranked = sorted([(-_appeal(board, moves.place_of(move)), int(move)) for move in legal])
    return [move for _, move in ranked[:count]]


def after_the_opening(state: CycladesState) -> CycladesState:
    """From any point of the placing, to the start of the first cycle."""
    state = state.copy()
    while state.cycle == OPENING:
        best: i64 = NONE
        most = -1.0
        for move in steps.menu_of(state).moves:
            appeal = _appeal(state, moves.place_of(move))
            if appeal > most:
                best, most = move, appeal
        state.apply(state.active, best)
    return state
