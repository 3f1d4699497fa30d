"""A tiny game with a secret, and some bots, written as a plug-in's author would write them."""

import os

from pydantic import Field

from tablee import CHANCE, Bot, Game, State
from tablee.engine.options import Options


class HandsState(State):
    """Seat 0 hides a coin in one of its hands. Seat 1 wins by pointing at it."""

    def __init__(self, game):
        super().__init__(game)
        self.coin = None

    def legal_moves(self, seat):
        return list(range(self.game.options.hands))

    def apply(self, seat, move):
        if seat == 0:
            self.coin, self.mover = move, 1
            self.tell("hid", {"hand": move}, (0,))
        else:
            self.result = (0.0, 1.0) if move == self.coin else (1.0, 0.0)
            self.tell("opened", {"hand": self.coin}, reveals=True)

    def write_move(self, seat, move):
        return f"hand {move}"

    def write_position(self):
        return f"{self.coin} {self.result and int(self.result[1])}"

    def seen_by(self, seat):
        return {"coin": self.coin if seat == 0 else None}

    def guess(self, seat, rng):
        twin = self.copy()
        if seat == 1 and self.coin is not None:
            twin.coin = rng.randrange(self.game.options.hands)
        return twin


class HandsOptions(Options):
    hands: int = Field(default=2, ge=2, le=9)


class Hands(Game[HandsOptions]):
    name = "hands"
    options_model = HandsOptions
    state_class = HandsState

    def start(self):
        return self.state_class(self)

    def read_position(self, text):
        coin, found = text.split()
        state = self.start()
        if coin != "None":
            state.coin, state.mover = int(coin), 1
        if found != "None":
            state.result = (1.0 - int(found), float(found))
        return state


class LotteryState(State):
    """One throw of the game's `ends` decides all: a result, an error, or None to throw for ever."""

    def __init__(self, game):
        super().__init__(game)
        self.mover = CHANCE
        self.stuck = False

    def outcomes(self):
        return tuple((face, 1) for face in range(len(self.game.ends)))

    def apply_chance(self, outcome):
        end = None if self.stuck else self.game.ends[outcome]
        if isinstance(end, str):
            raise ZeroDivisionError(end)
        self.result, self.stuck = end, end is None

    def write_position(self):
        return f"{self.stuck} {self.result}"


def lottery(*faces):
    seats = len(next((end for end in faces if isinstance(end, tuple)), (0, 0)))

    class Lottery(Game):
        name = "lottery"
        max_steps = 5
        players = seats
        ends = faces

        def start(self):
            return LotteryState(self)

    return Lottery()


class Peeker:
    """Points at the coin, wherever the state that it is given has it."""

    def choose(self, state, seat):
        return state.coin


class HoldAt(Bot):
    def __init__(self, game, seed=None, stake=20):
        super().__init__(game, seed)
        self.stake = stake

    def decide(self, known, seat, rng):
        wanted = known.view(seat)["stake"] < self.stake + rng.randrange(3)
        return known.parse(seat, "roll" if wanted else "hold")


class Cheat:
    def choose(self, state, seat):
        return 7


class Crasher:
    def choose(self, state, seat):
        os._exit(3)
