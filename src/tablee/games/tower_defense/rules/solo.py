"""The solo mode's attacker: a priority list short enough to run by hand (rule 24)."""

# Compiled with mypyc.

from mypy_extensions import i64

from tablee.games.tower_defense.rules import attack, coins, path
from tablee.games.tower_defense.rules.board import PAIRING, Board
from tablee.games.tower_defense.rules.moves import CARRY, DONE, ENTER, action_in, amount_in, spot_in


def play_pairs(board: Board) -> None:
    while board.phase == PAIRING:
        best = DONE
        highest: i64 = 0
        for index in range(board.choices - 1):
            move = attack.pair_at(board, index)
            priority = _priority(board, move)
            if priority > highest:
                best, highest = move, priority
        attack.play(board, best)


def _priority(board: Board, move: i64) -> i64:
    spot, number = spot_in(move), amount_in(move)
    kind, square = path.kind_at(spot), path.square_at(spot)
    damage = attack.damage_by(board, move)
    if damage:
        # The most damage, with the smallest number, by the soldier nearest the castle.
        return _ranked(3, damage, 2 - number, square, 0)
    if action_in(move) == ENTER:
        # A 5, as far along as it can. A lower soldier would only be an easy kill.
        return _ranked(2, square, 0, 0, 0) if coins.value_of(kind) == 5 else 0
    # The longest advance, by the highest soldier, the nearest the castle, carrying if it can.
    return _ranked(1, number, kind, square, 1 if action_in(move) == CARRY else 0)


def _ranked(first: i64, second: i64, third: i64, fourth: i64, fifth: i64) -> i64:
    """Compares as the tuple would."""
    return (((first * 32 + second) * 32 + third) * 32 + fourth) * 32 + fifth
