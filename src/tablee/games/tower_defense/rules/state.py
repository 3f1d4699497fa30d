"""A game in progress: its boards, which of them is in play, and who sits at each."""

# Compiled with mypyc.

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from mypy_extensions import i64

from tablee.engine.state import CHANCE, State
from tablee.games.tower_defense.notation.moves import write_coins, write_move
from tablee.games.tower_defense.notation.position import BETWEEN_BOARDS, write_board
from tablee.games.tower_defense.rules import assault, attack, coins, solo, turn
from tablee.games.tower_defense.rules.board import Board
from tablee.games.tower_defense.rules.terms import RAZED

if TYPE_CHECKING:
    from tablee.engine.game import Game


class Siege(State):
    """There is one board, or in an assault one for each seat."""

    def __init__(self, game: Game[Any], boards: list[Board]) -> None:
        super().__init__(game)
        self.boards = boards
        self.index: i64 = 0
        self.board = boards[0]

    def attacker(self, index: i64) -> i64:
        """In the solo mode, the attack is chance's."""
        if len(self.boards) > 1:
            return assault.attacker_of(self.boards, index)
        return CHANCE if self.board.rules.solo else 0

    def defender(self, index: i64) -> i64:
        return index if len(self.boards) > 1 or self.board.rules.solo else 1

    def legal_moves(self, seat: i64) -> list[int]:
        return list(self.board.moves)

    def outcomes(self) -> tuple[tuple[int, int], ...]:
        return coins.throws(turn.to_throw(self.board))

    def apply(self, seat: i64, move: i64) -> None:
        self._listen()
        turn.play(self.board, move)
        self.carry_on()

    def apply_chance(self, outcome: i64) -> None:
        self._listen()
        turn.land(self.board, outcome)
        self.carry_on()

    def carry_on(self) -> None:
        """Play what nobody chooses, then find whose move it is, or the result."""
        if self.board.rules.solo:
            solo.play_pairs(self.board)
        if self.watched:
            self._report()
        if len(self.boards) > 1:
            self._go_round()
        elif self.board.decided():
            razed = 1.0 if self.board.phase == RAZED else 0.0
            self.result = (1 - razed,) if self.board.rules.solo else (razed, 1 - razed)
        if self.board.in_the_air() or self.result is not None:
            self.mover = CHANCE
        elif self.board.attacking():
            self.mover = self.attacker(self.index)
        else:
            self.mover = self.defender(self.index)

    def _go_round(self) -> None:
        while True:
            for each in range(len(self.boards)):
                self.boards[each].abandoned = assault.is_abandoned(self.boards, each)
            index = assault.next_board(self.boards)
            self.index = index or 0
            self.board = self.boards[self.index]
            if index is None:
                self.result = assault.scores(self.boards)
                return
            if not (self.board.abandoned and self.board.attacking()):
                return
            self._listen()
            if not self.board.path.is_empty():
                self.board.tell("attack", {})
            attack.march(self.board)
            self._report()

    def _listen(self) -> None:
        if self.watched:
            self.board.news = []

    def _report(self) -> None:
        news = self.board.news
        if news is not None:
            self.board.news = None
            for kind, data in news:
                self.tell(kind, data | self._seats(self.index))

    def _seats(self, index: i64) -> dict[str, Any]:
        seats: dict[str, Any] = {"board": index, "attacker": None, "defender": self.defender(index)}
        if self.attacker(index) != CHANCE:
            seats["attacker"] = self.attacker(index)
        return seats

    def write_move(self, seat: i64, move: i64) -> str:
        return write_move(self.board, move)

    def write_outcome(self, outcome: i64) -> str:
        return write_coins(outcome) or "blank"

    def write_position(self) -> str:
        return BETWEEN_BOARDS.join([write_board(each) for each in self.boards])

    def seen_by(self, seat: int | None) -> dict[str, Any]:
        boards = [each.view() | self._seats(index) for index, each in enumerate(self.boards)]
        return {"boards": boards, "active": self.index}

    def __reduce__(self) -> tuple[Any, ...]:
        """A `vec` cannot be pickled, and the position says everything but a resignation."""
        turn_fields = {"mover": self.mover, "result": self.result, "resigned": self.resigned}
        return (self.game.position, (str(self),), turn_fields)

    # The rest is for speed alone: the engine would work each of these out from the above.

    def copy(self) -> Siege:
        twin = Siege(self.game, [board.copy() for board in self.boards])
        twin.copy_turn(self)
        twin.index = self.index
        twin.board = twin.boards[self.index]
        return twin

    def move_count(self, seat: i64) -> i64:
        return len(self.board.moves)

    def move_at(self, seat: i64, index: i64) -> i64:
        return self.board.moves[index]

    def ticket_count(self) -> i64:
        return len(coins.falls(turn.to_throw(self.board)))

    def outcome_at(self, ticket: i64) -> i64:
        return coins.falls(turn.to_throw(self.board))[ticket]
