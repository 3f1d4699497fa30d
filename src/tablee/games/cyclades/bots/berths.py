"""The sea spaces that are worth sending a fleet to."""

# Compiled with mypyc.

from librt.vecs import vec
from mypy_extensions import i64

from tablee.games.cyclades.bots.survey import neighbours, worth
from tablee.games.cyclades.rules.board import Board
from tablee.games.cyclades.rules.sets import first, has, only, rest


def best_berths(board: Board, breadth: i64) -> int:
    """The spaces where a fleet would trade, open a way to an island, or close one."""
    atlas, player = board.atlas, board.players[board.active]
    home, enemies = atlas.coasts(player.isles), board.enemy_seas(board.active)
    allied = board.isles_of(board.terms.allies[board.active])
    closed = enemies | board.barred_seas() | board.seas_of(board.partners(board.active))
    joined = home | atlas.next_to(player.seas)
    unlinked = ~allied & ~atlas.touched_by(player.seas & joined) & ~neighbours(board, player.isles)
    exposed = atlas.next_to(enemies) & home
    near = joined | atlas.next_to(joined)
    seas = (joined | (atlas.trade & (near | atlas.next_to(near)))) & ~closed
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
        appeal[sea] = value + 2.0 * float(atlas.sea_horns[sea])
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
