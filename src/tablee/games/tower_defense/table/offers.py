"""Each legal move as a gesture on the board, with what it would do."""

from dataclasses import dataclass

from tablee.engine.scene import Offer, Overlay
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


class Choices:
    """One decision. A stack is picked whole, and the chooser tells its moves apart."""

    def __init__(self, state: Siege, field: Field) -> None:
        self.board, self.field, self.words = state.board, field, field.words
        self.view = self.board.view()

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
