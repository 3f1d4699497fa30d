"""The assault: each seat defends the board of its number and attacks the next (rules 26 to 29)."""

# Compiled with mypyc.

from mypy_extensions import i64

from tablee.games.tower_defense.rules.board import RAZED, Board


def attacker_of(boards: list[Board], index: i64) -> i64:
    return (index + len(boards) - 1) % len(boards)


def next_board(boards: list[Board]) -> i64:
    """Rule 27: every attack of a round, then every defence, in seat order. -1 once it is over."""
    seats: i64 = len(boards)
    first: i64 = -1
    earliest: i64 = 0
    standing: i64 = 0
    last_fall: i64 = 0
    for index in range(seats):
        board = boards[index]
        if board.phase == RAZED:
            last_fall = max(last_fall, board.turn)
            continue
        standing += 1
        if not board.decided():
            place = attacker_of(boards, index) if board.attacking() else seats + index
            moment = 2 * seats * board.turn + place
            if first < 0 or moment < earliest:
                first, earliest = index, moment
    # Rule 29: the round's attacks are finished before the castles are counted.
    attacks_over = earliest >= 2 * seats * last_fall + seats
    return -1 if standing <= 1 and attacks_over else first


def is_abandoned(boards: list[Board], index: i64) -> bool:
    """Rule 28: its attacker's own castle fell in an earlier round."""
    home = boards[attacker_of(boards, index)]
    return home.phase == RAZED and home.turn < boards[index].turn


def contenders(fallen: list[bool]) -> list[int]:
    """Rule 29: a castle that stands comes first, then one whose seat has razed its target."""
    seats = range(len(fallen))
    standing = [seat for seat in seats if not fallen[seat]]
    conquerors = [seat for seat in standing if fallen[(seat + 1) % len(fallen)]]
    return conquerors or standing or list(seats)


def scores(boards: list[Board]) -> tuple[float, ...]:
    """Rule 29: the most points part the contenders, or if all have fallen, the latest fall."""
    ranks = [-1] * len(boards)
    for seat in contenders([board.phase == RAZED for board in boards]):
        board = boards[seat]
        ranks[seat] = board.turn if board.phase == RAZED else board.castle
    best = max(ranks)
    return tuple([1 / ranks.count(best) if rank == best else 0.0 for rank in ranks])
