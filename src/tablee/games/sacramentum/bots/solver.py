"""The exact value of a bout, for best play or against a known style.

Life never comes back within a bout, so its moments are solved in layers, from the fewest points
up. Within a layer the fighters can push each other to and fro for ever: each choice is improved
in turn (Hoffman and Karp's strategy iteration), and each set of choices is valued by solving its
linear equations.
"""

# Compiled with mypyc.

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from tablee.engine.state import CHANCE, NOBODY
from tablee.games.sacramentum.bots.equations import solve_chain
from tablee.games.sacramentum.bots.graph import Graph, Moment
from tablee.games.sacramentum.bots.styles import EVEN, Style
from tablee.games.sacramentum.rules.state import Duel
from tablee.games.sacramentum.rules.terms import BIDDING

Lottery = list[tuple[Moment, float]]
NOISE: Final = 1e-12
TIE: Final = 1e-10


class Choice:
    """What can be done at a moment: the lotteries that `seat` picks from, and its pick so far."""

    def __init__(self, moment: Moment, seat: int, lotteries: list[Lottery]) -> None:
        self.moment = moment
        self.seat = seat
        self.lotteries = lotteries
        self.picked = 0


class Solution(Style):
    """Values are seat 0's. A seat with no style plays its best, knowing the other's style."""

    def __init__(
        self, graph: Graph, styles: list[Style | None], payoff: Callable[[Duel], float]
    ) -> None:
        self._graph = graph
        self._styles = styles
        self._payoff = payoff
        self._values: dict[Moment, float] = {}

    def value(self, duel: Duel) -> float:
        self.work(duel, _never)
        return self._values[self._graph.moment(duel)]

    def weigh(self, duel: Duel, seat: int) -> list[float]:
        """What each legal move is worth to `seat`."""
        self.work(duel, _never)
        lotteries = self._lotteries(self._graph.moment(duel), seat)
        values = [self._mean(lottery) for lottery in lotteries]
        return values if seat == 0 else [1 - value for value in values]

    def mix(self, duel: Duel, seat: int) -> list[float]:
        """Any of the best moves, with equal chances."""
        values = self.weigh(duel, seat)
        best = [1.0 if value > max(values) - TIE else 0.0 for value in values]
        return [each / sum(best) for each in best]

    def work(self, duel: Duel, out_of_time: Callable[[], bool]) -> bool:
        """Solve all that can follow `duel`, if time allows. What was done is kept."""
        root = self._graph.moment(duel)
        if root in self._values:
            return True
        layers: dict[tuple[int, int], list[Moment]] = {}
        found = {root}
        pending = [root]
        while pending:
            if out_of_time():
                return False
            moment = pending.pop()
            if moment.duel.result is not None:
                self._values[moment] = self._payoff(moment.duel)
                continue
            layers.setdefault((moment.duel.left.life, moment.duel.right.life), []).append(moment)
            for each in self._graph.expand(moment):
                if each not in found and each not in self._values:
                    found.add(each)
                    pending.append(each)
        for lives in sorted(layers):
            if out_of_time():
                return False
            self._solve(sorted(layers[lives], key=_along_the_walkway))
        return True

    def _solve(self, layer: list[Moment]) -> None:
        choices = [self._choice(moment) for moment in layer]
        places = {moment: place for place, moment in enumerate(layer)}
        while True:
            values = self._evaluate(choices, places)
            # Seat 0 changes its mind only once seat 1 has its best answer, or they could circle.
            if not any(self._improve(choices, seat, places, values) for seat in (1, 0)):
                break
        self._values.update(zip(layer, values, strict=True))

    def _evaluate(self, choices: list[Choice], places: dict[Moment, int]) -> list[float]:
        rows: list[dict[int, float]] = []
        constants: list[float] = []
        for choice in choices:
            row: dict[int, float] = {}
            constant = 0.0
            for moment, chance in choice.lotteries[choice.picked]:
                place = places.get(moment)
                if place is None:
                    constant += chance * self._values[moment]
                else:
                    row[place] = row.get(place, 0.0) + chance
            rows.append(row)
            constants.append(constant)
        return solve_chain(rows, constants)

    def _improve(
        self, choices: list[Choice], seat: int, places: dict[Moment, int], values: list[float]
    ) -> bool:
        changed = False
        sign = 1.0 if seat == 0 else -1.0
        for place, choice in enumerate(choices):
            if choice.seat != seat:
                continue
            best = sign * values[place]
            for index, lottery in enumerate(choice.lotteries):
                worth = 0.0
                for moment, chance in lottery:
                    inside = places.get(moment)
                    worth += chance * (self._values[moment] if inside is None else values[inside])
                if index != choice.picked and sign * worth > best + NOISE:
                    best, choice.picked, changed = sign * worth, index, True
        return changed

    def _mean(self, lottery: Lottery) -> float:
        return sum([chance * self._values[moment] for moment, chance in lottery])

    def _choice(self, moment: Moment) -> Choice:
        duel = moment.duel
        if duel.mover == CHANCE:
            return Choice(moment, NOBODY, [list(zip(moment.next, moment.chances, strict=True))])
        seat: int = duel.mover
        if duel.choosing_at_once() and self._styles[1] is None:
            seat = 1
        lotteries = self._lotteries(moment, seat)
        style = self._styles[seat]
        if style is None:
            return Choice(moment, seat, lotteries)
        blend = [
            (after, chance * share)
            for lottery, share in zip(lotteries, style.mix(duel, seat), strict=True)
            for after, chance in lottery
        ]
        return Choice(moment, NOBODY, [blend])

    def _lotteries(self, moment: Moment, seat: int) -> list[Lottery]:
        """What follows each legal move of `seat`."""
        after = moment.next
        if not moment.duel.choosing_at_once():
            return [[(each, 1.0)] for each in after]
        size = len(EVEN)
        rows = [after[card * size : (card + 1) * size] for card in range(size)]
        columns = [after[card::size] for card in range(size)]
        style = self._styles[1 - seat]
        if style is None:
            _check_balance(rows + columns)
        mix = EVEN if style is None else style.mix(moment.duel, 1 - seat)
        return [list(zip(line, mix, strict=True)) for line in (rows if seat == 0 else columns)]


def _check_balance(lines: list[list[Moment]]) -> None:
    """Where each card of either seat meets the same fates, even chances leave the other seat
    nothing to choose, and so are an equilibrium whatever those fates are worth.
    """
    first = lines[0]
    for line in lines:
        for fate in line:
            if line.count(fate) != first.count(fate):
                raise NotImplementedError("the solver needs all heights to be alike")


def _along_the_walkway(moment: Moment) -> int:
    """Neighbours together, and each exchange's opening after its sequel: rows then stay short."""
    duel = moment.duel
    return (duel.left.square + duel.right.square) * 16 + BIDDING - duel.phase


def _never() -> bool:
    return False
