"""Moves and throws as text: `enter 5@2`, `wound 2@7`, `1 1 5`."""

from tablee.games.tower_defense.rules import coins, path
from tablee.games.tower_defense.rules.board import Board
from tablee.games.tower_defense.rules.coins import VALUES
from tablee.games.tower_defense.rules.moves import (
    ADVANCE,
    CARRY,
    DENT,
    ENTER,
    HURT,
    action_in,
    amount_in,
    spot_in,
)

_PLAIN_MOVES = ("done", "throw", "stop", "swap")


def write_move(board: Board, move: int) -> str:
    action, spot, amount = action_in(move), spot_in(move), amount_in(move)
    soldier = f"{VALUES[path.kind_at(spot)]}@{path.square_at(spot)}"
    if action == ENTER:
        return f"enter {soldier}"
    if action in (ADVANCE, CARRY):
        return f"{'carry' if action == CARRY else 'advance'} {soldier}+{VALUES[amount]}"
    if action == HURT:
        return f"{'kill' if path.has(board.wounded, spot) else 'wound'} {soldier}"
    if action == DENT:
        return f"hit {soldier}-{amount + 1}"
    return _PLAIN_MOVES[move]


def write_coins(handful: int) -> str:
    return " ".join(map(str, coins.values_in(handful)))
