"""A plug-in game with all that a server must handle: secrets, a game master, and bad bots.

Each round, every seat secretly picks `left` or `right`, and the last pick shows them all.
"""

import os
import time
from pathlib import Path

from tablee import CHANCE, Bot, Game, IllegalMove, State
from tablee.engine.markup import el
from tablee.engine.options import Options
from tablee.engine.presenter import Presenter
from tablee.engine.scene import Layer, Line, Offer, Pane, Scene

SIDES = ("left", "right")


class ParlourOptions(Options):
    players: int = 3
    rounds: int = 3
    gm: bool = False
    person_in_first_seat: bool = False
    script: str = ""
    """Known to the game master alone."""
    latch: str = ""
    """The bot `held`, and the coach, think until this file exists."""


class ParlourState(State):
    def __init__(self, game):
        super().__init__(game)
        self.round = 0
        self.picks = {}
        self.banned = set()
        self.delegated = False

    def movers(self):
        waiting = [seat for seat in range(self.game.players) if seat not in self.picks]
        return () if self.mover == CHANCE else tuple(waiting)

    def legal_moves(self, seat):
        return [0] if seat in self.banned else [0, 1]

    def write_move(self, seat, move):
        return SIDES[move]

    def apply(self, seat, move):
        self.picks[seat] = move
        self.delegated &= seat != 0
        self.tell("picked", {"seat": seat, "side": SIDES[move]}, (seat,))
        if len(self.picks) == self.game.players:
            sides = [SIDES[self.picks[each]] for each in sorted(self.picks)]
            self.tell("shown", {"sides": " ".join(sides)}, reveals=True)
            self.picks = {}
            self.round += 1
            if self.round == self.game.options.rounds:
                self.result = (1 / self.game.players,) * self.game.players

    def outcomes(self):
        return ((1, 1), (2, 1))

    def apply_chance(self, outcome):
        self.mover = 0
        self.tell("rolled", {"face": outcome}, (0,))

    def obey(self, seat, text):
        order, _, rest = text.partition(" ")
        if order == "bow" and self.result is not None:
            self.tell("bowed", {"seat": seat})
        elif seat != self.game.master:
            raise IllegalMove("only the game master gives rulings")
        elif order == "note":
            self.tell("noted", {"text": rest}, (seat,))
        elif order == "ban":
            self.banned.add(int(rest))
        elif order == "roll":
            self.mover = CHANCE
        elif order == "delegate":
            self.delegated = True
        else:
            raise IllegalMove("no such ruling")

    def stand_in(self, seat):
        return "random" if seat == 0 and self.delegated else None

    def guess(self, seat, rng):
        known = self.copy()
        known.picks = {each: side if each == seat else 0 for each, side in self.picks.items()}
        return known

    def seen_by(self, seat):
        return {"round": self.round, "pick": self.picks.get(seat)}

    def write_position(self):
        return f"round {self.round} | picks {self.picks}"


class ParlourPresenter(Presenter):
    def scene(self, view):
        layers = [
            Layer("names", el("text", [self.name(seat) for seat in range(self.game.players)])),
            Layer("round", el("text", view["round"])),
        ]
        return Scene(self.waiting(view), [Pane("room", "Room", layers, (10, 10))], "")

    def offers(self, known, seat):
        return [Offer(move, SIDES[move]) for move in known.moves(seat)]

    def tell(self, event):
        return Line(" ".join([event.kind, *map(str, event.data.values())]))


class Peeking(Bot):
    """Copies the first seat's pick, as far as it can see it."""

    def decide(self, known, seat, rng):
        return known.picks.get(0, 0)


def wait_for(latch):
    latch.with_suffix(".thinking").touch()
    while not latch.exists():
        time.sleep(0.01)


class Held(Bot):
    def decide(self, known, seat, rng):
        wait_for(Path(self.game.options.latch))
        return 1


class Hanging(Bot):
    def decide(self, known, seat, rng):
        time.sleep(3600)


class Dying(Bot):
    def decide(self, known, seat, rng):
        os._exit(1)


class Cheating(Bot):
    def decide(self, known, seat, rng):
        print("a bot may print what it likes")
        return 7


class Punctual(Bot):
    def decide(self, known, seat, rng):
        while not self.out_of_time():
            time.sleep(0.01)
        return 1


class Parlour(Game):
    name = "parlour"
    options_model = ParlourOptions
    player_range = (2, 5)
    waiting_bots = frozenset({"peeking"})
    samples = ({"gm": True},)

    @property
    def master(self):
        return 0 if self.options.gm else None

    @classmethod
    def options_for_people(cls, people):
        return {"person_in_first_seat": people[0]} if people else {}

    @classmethod
    def bots(cls):
        kinds = (Peeking, Held, Hanging, Dying, Cheating, Punctual)
        return {kind.__name__.lower(): kind for kind in kinds}

    def analyst(self):
        if self.options.latch:
            wait_for(Path(self.options.latch))

    def start(self):
        return ParlourState(self)

    def presenter(self, reader):
        return ParlourPresenter(self, reader)
