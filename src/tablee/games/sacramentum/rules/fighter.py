"""One of the two on the walkway: life, place, and cards."""

# Compiled with mypyc.

from __future__ import annotations

from mypy_extensions import i64, mypyc_attr

from tablee.games.sacramentum.rules.terms import BLEED, NONE


@mypyc_attr(serializable=True)
class Fighter:
    def __init__(self, seat: i64, life: i64) -> None:
        self.seat = seat
        self.life = life
        self.full_life = life
        self.square: i64 = 0
        self.said: i64 = NONE  # ROLL or BID, until the initiative is settled.
        self.chosen: i64 = NONE  # The game's one secret: a move that waits for the other's.
        self.shown: list[int] = []  # Every card turned so far, oldest first.

    def forward(self) -> i64:
        return 1 if self.seat == 0 else -1

    def may_bid(self) -> bool:
        """Rule 5: never the last point."""
        return self.life > 1

    def give_way(self, move: i64) -> None:
        """Rule 9."""
        if move == BLEED:
            self.life -= 1
        else:
            self.square -= self.forward()

    def having(self, move: i64) -> Fighter:
        """A stand-in who has given way like this."""
        twin = Fighter(self.seat, self.life)
        twin.square = self.square
        twin.give_way(move)
        return twin

    def take_after(self, original: Fighter) -> None:
        self.life, self.full_life = original.life, original.full_life
        self.square, self.said, self.chosen = original.square, original.said, original.chosen
        self.shown.extend(original.shown)
