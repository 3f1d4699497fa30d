"""Try simple fixed plans in Tower Defense: each on its own side, against a level.

python benchmarks/plans_tower_defense.py [--against master] [--games 400]
"""

import argparse

import tablee
from tablee.engine.bot import Bot
from tablee.games.tower_defense.rules import attack, coins, moves, path
from tablee.games.tower_defense.rules.terms import DARING


def value(move):
    return path.value_of(moves.soldier_in(move))


def square(move):
    return path.square_of(moves.soldier_in(move))


def enters(move):
    return moves.action_in(move) == moves.ENTER


def stacks(board, move):
    climbs = board.path.stack(min(attack.landing(move), board.rules.length))
    return bool(climbs) or moves.action_in(move) == moves.CARRY


# Each plan ranks the moves on soldiers, and with None refuses one.
PLANS = {
    (0, "enter only 5s"): lambda _, m: (
        None if enters(m) and value(m) < 5 else (value(m), enters(m))
    ),
    (0, "only stacks"): lambda b, m: (stacks(b, m), enters(m), value(m)),
    (0, "rush"): lambda _, m: (not enters(m), moves.number_in(m), value(m)),
    (0, "enter all"): lambda _, m: (enters(m), value(m), moves.number_in(m)),
    (1, "kill the smallest"): lambda _, m: (-value(m), square(m)),
    (1, "kill the largest"): lambda _, m: (value(m), square(m)),
    (1, "kill the nearest"): lambda _, m: (square(m),),
}


class FixedPlan(Bot):
    """Hits the castle when it can, stops at thrice the garrison, and else follows its plan."""

    def __init__(self, game, rank):
        super().__init__(game, 0)
        self.rank = rank

    def decide(self, known, seat, rng):
        board, (*choices, decline) = known.board, known.moves(seat)
        if board.phase == DARING:
            return choices[0] if board.total < 3 * coins.worth(board.garrison()) else decline
        ranked = [
            (attack.damage_by(board, move) if board.attacking() else 0, rank, move)
            for move in choices
            if (rank := self.rank(board, move)) is not None
        ]
        return max(ranked)[-1] if ranked else decline


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--against", default="master")
    parser.add_argument("--games", type=int, default=400)
    arguments = parser.parse_args()
    game = tablee.load("tower-defense")
    for (seat, name), rank in PLANS.items():
        bots = [arguments.against] * 2
        bots[seat] = FixedPlan(game, rank)
        rate = tablee.simulate(game, bots, arguments.games, 1, workers=1).seats[seat]
        print(f"{('attack', 'defence')[seat]}, {name}: {rate}", flush=True)


if __name__ == "__main__":
    main()
