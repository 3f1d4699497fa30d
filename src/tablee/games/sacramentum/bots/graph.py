"""Every moment that a bout can reach, found by playing the rules."""

# Compiled with mypyc.

from __future__ import annotations

from tablee.engine.state import CHANCE
from tablee.games.sacramentum.rules.state import Duel
from tablee.games.sacramentum.rules.terms import NONE

Key = tuple[int, int, int, int, int, int, int, int, int]


class Moment:
    """A position, without what has no bearing on its end: past cards, and a card not yet turned."""

    def __init__(self, duel: Duel) -> None:
        self.duel = duel
        self.next: list[Moment] = []
        """One for each move, or each different outcome; for cards, seat 0's by seat 1's."""
        self.chances: list[float] = []


class Graph:
    """The moments of all bouts under one set of rules. It grows as it is asked."""

    def __init__(self) -> None:
        self._moments: dict[Key, Moment] = {}
        self._rolls: dict[tuple[int, int, int], list[tuple[int, float]]] = {}

    def moment(self, position: Duel) -> Moment:
        """For a position in a bout, which may be part of a campaign."""
        duel = Duel(position.game, position.length, position.bids, position.faces, position.bonus)
        duel.copy_bout(position)
        if duel.choosing_at_once():
            duel.left.chosen = duel.right.chosen = NONE
            duel.mover = 0
        return self._find(duel)

    def expand(self, moment: Moment) -> list[Moment]:
        duel = moment.duel
        if moment.next or duel.result is not None:
            return moment.next
        if duel.mover == CHANCE:
            rolls = self._different_rolls(duel)
            moment.chances = [chance for _, chance in rolls]
            moment.next = [self._find(_after(duel, CHANCE, outcome)) for outcome, _ in rolls]
        else:
            played = [_after(duel, duel.mover, move) for move in duel.legal_moves(duel.mover)]
            if duel.choosing_at_once():
                played = [_after(each, 1, card) for each in played for card in duel.legal_moves(1)]
            moment.next = [self._find(each) for each in played]
        return moment.next

    def _find(self, duel: Duel) -> Moment:
        key = _key(duel)
        moment = self._moments.get(key)
        if moment is None:
            duel.left.shown.clear()
            duel.right.shown.clear()
            moment = self._moments[key] = Moment(duel)
        return moment

    def _different_rolls(self, duel: Duel) -> list[tuple[int, float]]:
        """One roll for each way that the initiative can go, with the chance of them all.

        Which rolls are alike hangs on the bids and on who was active, so they are sorted once.
        """
        stakes = (int(duel.active), int(duel.left.said), int(duel.right.said))
        if stakes not in self._rolls:
            alike: dict[Key, tuple[int, int]] = {}
            for outcome, weight in duel.outcomes():
                key = _key(_after(duel, CHANCE, outcome))
                first, tickets = alike.get(key, (outcome, 0))
                alike[key] = (first, tickets + weight)
            total = int(duel.ticket_count())
            self._rolls[stakes] = [(first, tickets / total) for first, tickets in alike.values()]
        return self._rolls[stakes]


def _after(duel: Duel, seat: int, move: int) -> Duel:
    twin = duel.copy()
    if seat == CHANCE:
        twin.apply_chance(move)
    else:
        twin.apply(seat, move)
    return twin


def _key(duel: Duel) -> Key:
    left, right = duel.left, duel.right
    return (
        duel.phase,
        duel.mover,
        duel.active,
        left.life,
        right.life,
        left.square,
        right.square,
        left.said,
        right.said,
    )
