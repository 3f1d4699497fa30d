"""Each legal move as a gesture on the board, with what it would do."""

from tablee.engine.scene import Offer, Overlay
from tablee.games.tower_defense.rules import attack, coins, defence
from tablee.games.tower_defense.rules.moves import (
    CARRY,
    DENT,
    DONE,
    ENTER,
    STOP,
    SWAP,
    THROW,
    action_in,
    number_in,
    soldier_in,
)
from tablee.games.tower_defense.rules.path import square_of, value_of
from tablee.games.tower_defense.rules.state import Siege
from tablee.games.tower_defense.rules.terms import PAIRING, STRIKING, SWAPS
from tablee.games.tower_defense.table.field import Field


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
            key = "preview.stop" if defence.legal_blows(self.board) else "preview.stop_for_nothing"
            return Offer(move, words("move.stop"), ["stop"], words(key, n=total))
        if move == SWAP:
            old, new = SWAPS[self.board.rung]
            label = words("move.swap", old=old, new=new)
            picks = [self.field.id("reserve", new)]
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
        words, field, soldier = self.words, self.field, soldier_in(move)
        value, square = value_of(soldier), square_of(soldier)
        number, end = number_in(move), attack.landing(move)
        damage = attack.damage_by(self.board, move)
        preview = words("preview.pair", value=value, number=number)
        if action_in(move) == ENTER:
            start = field.id("reserve", value)
            label = words("move.enter", value=value, square=end)
        else:
            start = field.target(square)
            riders = self.board.path.riders(soldier)
            key = "carry" if action_in(move) == CARRY else "alone" if riders else "advance"
            carried = [words("the", value=each) for each in coins.values_in(riders)]
            label = words(f"move.{key}", value=value, n=number, riders=words.all_of(carried))
        if damage:
            preview = f"{words('preview.hit', n=damage)} {preview}"
        origin = None if action_in(move) == ENTER else square
        overlay = Overlay(field.pane, field.foresee(self.view, value, origin, end))
        then = words("prompt.enter" if action_in(move) == ENTER else "prompt.advance")
        return Offer(move, label, [start, field.target(end)], preview, overlay, then)

    def _blow(self, move: int) -> Offer:
        soldier, cost = soldier_in(move), defence.cost_of(self.board, move)
        picks = [self.field.target(square_of(soldier))]
        preview = self.words("preview.blow", n=cost, left=self.board.total - cost)
        label = self.words(f"move.{self.deed(move)}", value=value_of(soldier), n=cost)
        return Offer(move, label, picks, preview)

    def deed(self, move: int) -> str:
        if action_in(move) == DENT:
            return "dent"
        return "kill" if self.board.path.is_wounded(soldier_in(move)) else "wound"
