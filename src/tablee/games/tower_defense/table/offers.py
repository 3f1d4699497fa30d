"""The legal moves as gestures on the board, and why the other gestures are refused."""

from collections.abc import Iterator
from dataclasses import dataclass

from tablee.engine.scene import Offer, Overlay, Refusal
from tablee.games.tower_defense.rules import attack, coins, defence, path
from tablee.games.tower_defense.rules.board import PAIRING, STRIKING, coins_of
from tablee.games.tower_defense.rules.coins import VALUES
from tablee.games.tower_defense.rules.moves import (
    CARRY,
    DENT,
    DONE,
    ENTER,
    STOP,
    SWAP,
    THROW,
    action_in,
    amount_in,
    spot_in,
)
from tablee.games.tower_defense.rules.state import Siege
from tablee.games.tower_defense.table.field import Field


@dataclass(frozen=True)
class Soldier:
    """The one that a move names."""

    spot: int

    @property
    def value(self) -> int:
        return VALUES[path.kind_at(self.spot)]

    @property
    def square(self) -> int:
        return path.square_at(self.spot)


class Offers:
    """A stack is picked as a whole, which suits a finger; the chooser tells its moves apart."""

    def __init__(self, state: Siege, field: Field) -> None:
        self.board, self.field, self.words = state.board, field, field.words
        self.view = self.board.view()
        self.moves = state.moves(state.mover)

    def __iter__(self) -> Iterator[Offer | Refusal]:
        offers = [self.offer(move) for move in self.moves]
        yield from offers
        taken = {tuple(offer.picks[:depth]) for offer in offers for depth in (1, 2)}
        refusals = self._bad_pairs(taken) if self.board.phase == PAIRING else self._bad_blows()
        yield from (refusal for refusal in refusals if tuple(refusal.picks) not in taken)

    def offer(self, move: int) -> Offer:
        words, total = self.words, self.board.total
        if move == DONE:
            return self._done()
        if move == THROW:
            return Offer(move, words("move.throw"), ["throw"], words("preview.throw", n=total))
        if move == STOP:
            key = "preview.stop" if defence.count_blows(self.board) else "preview.stop_for_nothing"
            return Offer(move, words("move.stop"), ["stop"], words(key, n=total))
        if move == SWAP:
            kind = defence.swapped_kind(self.board)
            label = words("move.swap", old=VALUES[kind], new=VALUES[kind + 1])
            picks = [self.field.id("reserve", VALUES[kind + 1])]
            return Offer(move, label, picks, words("preview.swap"))
        return self._pair(move) if self.board.phase == PAIRING else self._blow(move)

    def _done(self) -> Offer:
        words, board = self.words, self.board
        if board.phase == PAIRING:
            key = "march" if board.throws_made == board.rules.throws else "next_throw"
            return Offer(DONE, words(f"move.{key}"), preview=words(f"preview.{key}"))
        if board.phase == STRIKING:
            warning = words("preview.waste", n=board.total)
            return Offer(DONE, words("move.waste"), preview=warning, warning=warning)
        return Offer(DONE, words("move.keep"), preview=words("preview.keep"))

    def _pair(self, move: int) -> Offer:
        words, field, soldier = self.words, self.field, Soldier(spot_in(move))
        number, end = VALUES[amount_in(move)], attack.landing(move)
        damage = attack.damage_by(self.board, move)
        preview = words("preview.pair", value=soldier.value, number=number)
        if action_in(move) == ENTER:
            start = field.id("reserve", soldier.value)
            label = words("move.enter", value=soldier.value, square=end)
        else:
            start = field.target(soldier.square)
            riders = path.riders(self.board.soldiers, soldier.spot)
            key = "carry" if action_in(move) == CARRY else "alone" if riders else "advance"
            carried = [words("the", value=each) for each in coins.values_in(coins_of(riders))]
            label = words(
                f"move.{key}", value=soldier.value, n=number, riders=words.all_of(carried)
            )
        if damage:
            preview = f"{words('preview.hit', n=damage)} {preview}"
        origin = None if action_in(move) == ENTER else soldier.square
        overlay = Overlay(field.pane, field.foresee(self.view, soldier.value, origin, end))
        then = words("prompt.enter" if action_in(move) == ENTER else "prompt.advance")
        return Offer(move, label, [start, field.target(end)], preview, overlay, then)

    def _blow(self, move: int) -> Offer:
        soldier, cost = Soldier(spot_in(move)), defence.cost_of(self.board, move)
        picks = [self.field.target(soldier.square)]
        preview = self.words("preview.blow", n=cost, left=self.board.total - cost)
        label = self.words(f"move.{self.deed(move)}", value=soldier.value, n=cost)
        return Offer(move, label, picks, preview)

    def deed(self, move: int) -> str:
        if action_in(move) == DENT:
            return "dent"
        return "kill" if path.has(self.board.wounded, spot_in(move)) else "wound"

    def _bad_blows(self) -> Iterator[Refusal]:
        for top in map(Soldier, path.spots(path.uncovered(self.board.soldiers))):
            if self.board.phase != STRIKING:
                reason = self.words(f"refused.{self.view['phase']}")
            else:
                needed = defence.toughness(self.board, top.spot)
                reason = self.words(
                    "refused.tough", value=top.value, n=needed, left=self.board.total
                )
            yield Refusal([self.field.target(top.square)], reason)

    def _bad_pairs(self, taken: set[tuple[str, ...]]) -> Iterator[Refusal]:
        field, length = self.field, self.board.rules.length
        starts: dict[str, list[Soldier]] = {
            field.id("reserve", value): [Soldier(path.spot_of(kind, 0))]
            for kind, value in enumerate(VALUES)
        }
        for square in range(1, length + 2):
            there = path.stack_on(self.board.soldiers, square) if square <= length else 0
            starts[field.target(square)] = [*map(Soldier, path.spots(there))]
        for start, stack in starts.items():
            if not stack:
                yield Refusal([start], self.words("refused.empty"))
            elif (start,) not in taken:
                reasons = [self._stuck(each) or self._hemmed(each) for each in stack]
                yield Refusal([start], " ".join(reasons))
            else:
                mover = next(each for each in stack if not self._stuck(each))
                ends = {field.target(mover.square + steps): steps for steps in reversed(VALUES)}
                for end, steps in ends.items():
                    blocked = self._blocked(mover, steps)
                    # A click on another soldier who can move is a change of mind, not a mistake.
                    if blocked or (end,) not in taken:
                        yield Refusal([start, end], blocked or self._no_number(mover, steps))

    def _stuck(self, soldier: Soldier) -> str:
        """Why a soldier cannot move anywhere. On square 0, it is one of the reserve."""
        board = self.board
        if soldier.square == 0 and not board.entry_is_open():
            return self.words("refused.closed", turn=board.rules.last_entry)
        if soldier.square == 0 and not board.in_reserve(path.kind_at(soldier.spot)):
            return self.words("refused.exhausted", value=soldier.value)
        if path.has(board.moved, soldier.spot):
            return self.words("refused.moved", value=soldier.value)
        if soldier.value not in self.view["showing"]:
            return self.words("refused.unnamed", value=soldier.value)
        if board.rules.carry_always and path.riders(board.moved, soldier.spot):
            return self.words("refused.pinned", value=soldier.value)
        return ""

    def _hemmed(self, soldier: Soldier) -> str:
        return self.words("refused.hemmed", value=soldier.value)

    def _blocked(self, soldier: Soldier, steps: int) -> str:
        closed = attack.closed_to(self.board, path.kind_at(soldier.spot))
        blocked = path.has(closed, soldier.square + steps)
        return self.words("refused.blocked", value=soldier.value) if blocked else ""

    def _no_number(self, soldier: Soldier, steps: int) -> str:
        return self.words("refused.number", value=soldier.value, number=steps)
