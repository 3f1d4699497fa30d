"""Taking an island, and what becomes of a player who has none left (rules 20 and 24)."""

# Compiled with mypyc.

from mypy_extensions import i64

from tablee.games.cyclades.rules.board import Board, seat_or_none
from tablee.games.cyclades.rules.box import NONE
from tablee.games.cyclades.rules.figures import dismiss_figures
from tablee.games.cyclades.rules.sets import members, only
from tablee.games.cyclades.rules.victory import note_metropolises


def conquer(board: Board, seat: i64, isle: i64, army: i64) -> None:
    island = board.isles[isle]
    loser = island.owner
    board.hand_over(isle, seat)
    board.add_troops(isle, army)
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
    note_metropolises(board, seat)


def _put_out(board: Board, seat: i64) -> None:
    player = board.players[seat]
    seas = player.seas
    for sea in members(seas):
        board.add_fleets(seat, sea, -board.navies[sea])
    player.priests = player.philosophers = player.metropolises = 0
    if board.far_metropolis == seat:
        board.far_metropolis = NONE
    board.living &= ~only(seat)
    if board.watched:
        board.report("out", seat=seat, after=board.stock(0, seas))
    dismiss_figures(board, seat, board.guarded, "out")
