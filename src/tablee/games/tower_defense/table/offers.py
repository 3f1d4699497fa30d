"""Each legal move as a gesture on the board, with what it would do."""

from tablee.engine.claims import Trial
from tablee.engine.scene import Offer, Overlay
from tablee.engine.wording import sentences
from tablee.games.tower_defense.bots.search import after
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
        self.state, self.view = state, self.board.view()

    def trial(self, move: int) -> Trial[Siege]:
        return Trial(self.state, self.state.mover, move)

    def called(self, soldier: int) -> str:
        """Its value, with its square if another soldier has that value."""
        value = value_of(soldier)
        if len(self.board.path.soldiers_of(value)) == 1:
            return str(value)
        return self.words("move.which", value=value, square=square_of(soldier))

    def _damage(self, move: int) -> str:
        """What the castle loses to this pair, and to the march if that follows."""
        castle, told = self.board.castle, []
        if castle == after(self.board, move).castle:
            return ""
        for event in self.trial(move).events:
            left = event.data["after"]["castle"]
            if event.data["board"] == self.state.index and left < castle:
                key = "preview.arrival" if event.kind == "march" else "preview.hit"
                told.append(self.words(key, n=castle - left))
                castle = left
        return sentences(*told)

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
            preview = sentences(words(f"preview.{key}"), self._damage(DONE))
            return Offer(DONE, words(f"move.{key}"), preview=preview)
        if board.phase == STRIKING:
            warning = words("preview.waste", n=board.total)
            return Offer(DONE, words("move.waste"), preview=warning, warning=warning)
        return Offer(DONE, words("move.keep"), preview=words("preview.keep"))

    def _pair(self, move: int) -> Offer:
        words, field, soldier = self.words, self.field, soldier_in(move)
        value, square = value_of(soldier), square_of(soldier)
        number, end = number_in(move), attack.landing(move)
        preview = sentences(self._damage(move), words("preview.pair", value=value, number=number))
        if action_in(move) == ENTER:
            start = field.id("reserve", value)
            label = words("move.enter", value=value, square=end)
        else:
            start = field.target(square)
            riders = self.board.path.riders(soldier)
            key = "carry" if action_in(move) == CARRY else "alone" if riders else "advance"
            carried = [words("the", value=each) for each in coins.values_in(riders)]
            named = self.called(soldier)
            label = words(f"move.{key}", value=named, n=number, riders=words.all_of(carried))
        origin = None if action_in(move) == ENTER else square
        overlay = Overlay(field.pane, field.foresee(self.view, value, origin, end))
        then = words("prompt.enter" if action_in(move) == ENTER else "prompt.advance")
        return Offer(move, label, [start, field.target(end)], preview, overlay, then)

    def _blow(self, move: int) -> Offer:
        soldier, cost = soldier_in(move), defence.cost_of(self.board, move)
        picks = [self.field.target(square_of(soldier))]
        end = after(self.board, move)
        key = "preview.blow" if end.phase == STRIKING else "preview.last_blow"
        preview = self.words(key, n=cost, left=end.total)
        label = self.words(f"move.{self.deed(move)}", value=self.called(soldier), n=cost)
        return Offer(move, label, picks, preview)

    def deed(self, move: int) -> str:
        if action_in(move) == DENT:
            return "dent"
        return "kill" if self.board.path.is_wounded(soldier_in(move)) else "wound"
