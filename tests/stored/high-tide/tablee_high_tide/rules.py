"""The rules: roll the die, then take up to that many stones. The last stone wins."""

from tablee import CHANCE, State


class HighTideState(State):
    """Moves and outcomes are small integers: here, a number of stones, and a face of the die."""

    def __init__(self, game):
        super().__init__(game)
        self.stones = game.options.stones
        self.turn = 0
        self.face = 0
        self.mover = CHANCE

    def outcomes(self):
        """Each outcome with its weight. The rules never draw at random: they are told the result."""
        return tuple((face, 1) for face in range(1, self.game.options.faces + 1))

    def apply_chance(self, outcome):
        self.face = outcome
        self.mover = self.turn
        self.tell("rolled", {"seat": self.turn, "face": outcome})

    def legal_moves(self, seat):
        return list(range(1, min(self.face, self.stones) + 1))

    def apply(self, seat, move):
        self.stones -= move
        self.tell("took", {"seat": seat, "taken": move, "left": self.stones})
        self.turn, self.face, self.mover = 1 - seat, 0, CHANCE
        self.check_end()

    def check_end(self):
        if self.stones == 0:
            winner = 1 - self.turn
            self.result = tuple(float(seat == winner) for seat in (0, 1))

    def write_move(self, seat, move):
        return f"take {move}"

    def write_position(self):
        return f"stones {self.stones} | turn {self.turn} | face {self.face}"

    def seen_by(self, seat):
        """All that this seat may know. A game with secrets leaves them out, and writes `guess`."""
        return {"stones": self.stones, "turn": self.turn, "face": self.face}
