"""Who has won, alone or as a team (rules 27 and 51)."""

# Compiled with mypyc.

from mypy_extensions import i64

from tablee.games.cyclades.rules.board import Board
from tablee.games.cyclades.rules.moves import OVER
from tablee.games.cyclades.rules.sets import members


def note_metropolises(board: Board, seat: i64) -> None:
    """Once a team holds enough, the cycle is the last, whatever follows."""
    is_enough = board.terms.teams and board.team_metropolises(seat) >= board.terms.needed
    if is_enough and not board.last_cycle:
        board.last_cycle = True
        if board.watched:
            board.tell("last_cycle", {"seats": members(board.terms.allies[seat])})


def has_victor(board: Board) -> bool:
    """The game would end with this cycle."""
    if board.terms.teams:
        return board.last_cycle
    return any(player.metropolises >= board.terms.needed for player in board.players)


def team_gold(board: Board, seat: i64) -> i64:
    gold: i64 = 0
    for ally in members(board.terms.allies[seat]):
        gold += board.players[ally].gold
    return gold


def check_victory(board: Board) -> bool:
    if not has_victor(board):
        return False
    seats = range(len(board.players))
    running = [seat for seat in seats if board.terms.allies[seat] & board.living]
    most = max([board.team_metropolises(seat) for seat in running])
    leaders = [seat for seat in running if board.team_metropolises(seat) == most]
    richest = max([team_gold(board, seat) for seat in leaders])
    winners = [seat for seat in leaders if team_gold(board, seat) == richest]
    board.result = tuple([1 / len(winners) if seat in winners else 0.0 for seat in seats])
    board.step = OVER
    if board.watched:
        _tell_victory(board, leaders, winners)
    return True


def _sides(board: Board, seats: list[int]) -> int:
    """How many teams, or lone players, these seats make."""
    return len({board.terms.allies[seat] for seat in seats})


def _tell_victory(board: Board, leaders: list[int], winners: list[int]) -> None:
    players, most = board.players, board.team_metropolises(winners[0])
    needed = board.terms.needed
    with_enough = [at for at in range(len(players)) if board.team_metropolises(at) >= needed]
    gold: list[int | None] | None = None
    if _sides(board, leaders) > 1:
        by = "shared" if _sides(board, winners) > 1 else "gold"
        gold = [int(each.gold) if seat in leaders else None for seat, each in enumerate(players)]
    else:
        by = "metropolises" if _sides(board, with_enough) == 1 else "most_metropolises"
    data = {"seats": winners, "metropolises": most, "by": by, "gold": gold}
    board.tell("won", data, None, gold is not None and not board.terms.open_gold)
