"""A game of Cyclades as the engine sees it: moves, chance, commands and secrets."""

# Compiled with mypyc.

from __future__ import annotations

from typing import Any, final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

from tablee.engine.errors import IllegalMove, listed, quoted
from tablee.engine.state import plain
from tablee.games.cyclades.rules import battle, cycle, hades, moves, rounds, steps, track
from tablee.games.cyclades.rules.board import Board
from tablee.games.cyclades.rules.column import possible_columns
from tablee.games.cyclades.rules.holdings import Isle, Player
from tablee.games.cyclades.rules.sets import nth, only, size
from tablee.games.cyclades.schema import COMMANDS


@final
class CycladesState(Board):
    def legal_moves(self, seat: i64) -> list[int]:
        return [int(move) for move in steps.menu_of(self).moves]

    def apply(self, seat: i64, move: i64) -> None:
        steps.perform(self, move)
        steps.settle(self)

    def outcomes(self) -> tuple[tuple[int, int], ...]:
        if self.step in (moves.ROLLING, moves.THREATENING):
            return self.terms.roll_chances
        if self.step == moves.ROLLING_AGAIN:
            return self.terms.face_chances
        return tuple([(int(self.outcome_at(ticket)), 1) for ticket in range(self.ticket_count())])

    def ticket_count(self) -> i64:
        if self.step in (moves.ROLLING, moves.THREATENING):
            return len(self.terms.rolls)
        if self.step == moves.DRAWING:
            return size(self.deck)
        if self.step == moves.SHUFFLING:
            return len(possible_columns(self))
        if self.step == moves.ROLLING_AGAIN:
            return len(self.terms.faces)
        return len(self.terms.orders)

    def outcome_at(self, ticket: i64) -> i64:
        if self.step in (moves.ROLLING, moves.THREATENING):
            return self.terms.rolls[ticket]
        if self.step == moves.DRAWING:
            return nth(self.deck, ticket)
        if self.step == moves.SHUFFLING:
            return possible_columns(self)[ticket]
        if self.step == moves.ROLLING_AGAIN:
            return self.terms.faces[ticket]
        return ticket

    def apply_chance(self, outcome: i64) -> None:
        if self.step == moves.ROLLING:
            rounds.roll_dice(self, outcome)
        elif self.step == moves.DRAWING:
            track.draw(self, outcome)
        elif self.step == moves.SHUFFLING:
            cycle.set_gods(self, outcome)
        elif self.step == moves.THREATENING:
            hades.threaten(self, outcome)
        elif self.step == moves.ROLLING_AGAIN:
            rounds.roll_again(self, outcome)
        else:
            cycle.set_order(self, outcome)
        steps.settle(self)

    def obey(self, seat: i64, text: str) -> None:
        command = plain(text)
        if command not in COMMANDS:
            raise IllegalMove(f"cyclades has no command {quoted(text)}; valid: {listed(COMMANDS)}")
        if self.result is not None:
            raise IllegalMove("the game is over")
        if command.startswith("count"):
            on = command == "count on"
            self.counting = _with(self.counting, seat, on)
            self.tell("counting", {"seat": seat, "on": on}, (int(seat),))
        elif command.startswith("losses"):
            chooses = command == "losses ask"
            self.choosing_losses = _with(self.choosing_losses, seat, chooses)
            self.tell("loss_order", {"seat": seat, "chooses_losses": chooses})
            if not chooses and self.step == moves.LOSING and self.mover == seat:
                rounds.lose_by_order(self)
                steps.settle(self)
        else:
            never = command == "retreat never"
            self.never_retreat = _with(self.never_retreat, seat, never)
            self.tell("standing_order", {"seat": seat, "never_retreats": never})
            if never and self.step in (moves.DEFENDING, moves.PRESSING) and self.mover == seat:
                battle.stay(self)
                steps.settle(self)

    def guess(self, seat: i64, rng: Random) -> CycladesState:
        """Behind each enemy's screen is the gold that the table has counted."""
        known = self.copy()
        if not self.terms.open_gold:
            for rival in range(i64(len(known.players))):
                if self.hostile(seat, rival):
                    known.players[rival].gold = known.players[rival].counted
        return known

    def copy(self) -> CycladesState:
        players = vec[Player]([player.copy() for player in self.players])
        isles = vec[Isle]([island.copy() for island in self.isles])
        twin = CycladesState(self.game, self.atlas, self.terms, players, isles, self.navies[:])
        twin.copy_rest(self)
        return twin

    def move_count(self, seat: i64) -> i64:
        return len(steps.menu_of(self).moves)

    def move_at(self, seat: i64, index: i64) -> i64:
        return steps.menu_of(self).moves[index]

    def random_move(self, seat: i64, rng: Random) -> i64:
        choices = steps.menu_of(self).moves
        count: i64 = len(choices)
        return choices[rng.randrange(count)]

    # Text is not compiled, and imports the rules.

    def write_move(self, seat: i64, move: i64) -> str:
        from tablee.games.cyclades.notation.moves import write_move

        return write_move(self, move)

    def write_outcome(self, outcome: i64) -> str:
        from tablee.games.cyclades.notation.moves import write_outcome

        return write_outcome(self, outcome)

    def write_position(self) -> str:
        from tablee.games.cyclades.notation.writing import write_position

        return write_position(self)

    def seen_by(self, seat: int | None) -> dict[str, Any]:
        from tablee.games.cyclades.view import seen_by

        return dict(seen_by(self, seat))

    def __reduce__(self) -> tuple[Any, ...]:
        return (self.game.position, (str(self),))


def _with(seats: int, seat: i64, included: bool) -> int:
    return seats | only(seat) if included else seats & ~only(seat)
