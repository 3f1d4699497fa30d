"""Sacramentum's master with its bids decided for it, to measure what bidding is worth."""

import tablee


class Never:
    """Plays as `master`, but never gives a life point for the initiative."""

    preferred = "roll"

    def __init__(self, game):
        self.master = tablee.bot("master", game)
        self.sit = self.master.sit

    def choose(self, state, seat):
        for move in state.moves(seat):
            if state.notation(seat, move) == self.preferred:
                return move
        return self.master.choose(state, seat)


class Always(Never):
    """Plays as `master`, but bids whenever the rules allow."""

    preferred = "bid"
