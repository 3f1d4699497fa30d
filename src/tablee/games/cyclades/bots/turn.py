"""Search one player's turn: a beam of lines of play, each judged as if the turn ended there."""

# Compiled with mypyc.

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from tablee.games.cyclades.bots.candidates import Plan, plans
from tablee.games.cyclades.bots.cards import SPHINX
from tablee.games.cyclades.bots.evaluation import Judge
from tablee.games.cyclades.bots.opening import likely_placements
from tablee.games.cyclades.rules import armies, battle, box, moves, steps
from tablee.games.cyclades.rules.board import OPENING
from tablee.games.cyclades.rules.box import NONE
from tablee.games.cyclades.rules.favours import gift_is_due
from tablee.games.cyclades.rules.moves import simple, verb_of
from tablee.games.cyclades.rules.sets import members, size
from tablee.games.cyclades.rules.state import CycladesState
from tablee.games.cyclades.rules.track import creature_price

_NEGLIGIBLE: Final = 0.005  # The end of a battle that is less likely than this is left out.
_DEEPEST_DIG: Final = 10
_ALL_CHOICES: Final = 100
_LONGEST_ERRAND: Final = 3  # The sales, sails or swims of one creature that are foreseen.
_CHEAPEST_COIN: Final = 0.035  # In score. The rich see too little loss in spending a single one.
_EFFORT: Final = 0.0005  # A sail must gain this share, or free steps are used to go to and fro.
_ONE_WAY: Final[tuple[tuple[int, int], ...]] = ((0, 1),)
_GIFT: Final = 0.01  # A free unit is always taken, whatever the evaluation's noise says.


@final
class Variation:
    """A line of play from the root, starting with `plan`.

    At a battle it follows the likelier end. `weight` is the chance of coming this far, and
    `aside` what the other ends were worth.
    """

    def __init__(self, state: CycladesState, plan: Plan, weight: float, aside: float) -> None:
        self.state = state
        self.plan = plan
        self.weight = weight
        self.aside = aside
        self.value = 0.0


def line_value(line: Variation) -> float:
    return line.value


@final
class TurnSearch:
    def __init__(self, judge: Judge, width: i64, depth: i64, breadth: i64) -> None:
        self.judge = judge
        self.width = width
        self.depth = depth
        self.breadth = breadth

    def choices(self, state: CycladesState) -> list[Variation]:
        """For whoever is to move outside the offerings: what they might play, best first."""
        if state.cycle == OPENING:
            return self.compare(state, likely_placements(state, self.breadth))
        if state.front != NONE or state.step == moves.PAYING_HEROES:
            legal = steps.menu_of(state).moves
            return self.compare(state, [move for move in legal if verb_of(move) != moves.HOLD])
        lines = self.lines(state)
        if state.step == moves.ACTING and box.GOD_TABLE[state.god].swaps:
            lines = sorted(lines + self.swaps(state), key=line_value, reverse=True)
        return lines

    def lines(self, state: CycladesState) -> list[Variation]:
        """For the player whose turn it is: the best line found for each first move, best first."""
        root = Variation(state, [], 1.0, 0.0)
        best: dict[int, Variation] = {}
        if state.step == moves.ACTING:
            best[simple(moves.END)] = self._rate(Variation(state, [simple(moves.END)], 1.0, 0.0))
        beam = [root]
        for _ in range(self.depth):
            children: list[Variation] = []
            for line in beam:
                children += self._children(line)
            children.sort(key=line_value, reverse=True)
            beam = []
            for child in children:
                known = best.get(child.plan[0])
                if known is None or child.value > known.value:
                    best[child.plan[0]] = child
                # The same moves in another order come to the same value.
                is_new = not beam or child.value != beam[-1].value
                if len(beam) < self.width and is_new and child.state.step == moves.ACTING:
                    beam.append(child)
            if self.judge.is_late():
                break
        return sorted(best.values(), key=line_value, reverse=True)

    def _children(self, line: Variation) -> list[Variation]:
        children: list[Variation] = []
        # A creature is seen as far before its call as after, or it is called and then not used.
        further = min(self.depth, _LONGEST_ERRAND) - 1
        for plan in plans(line.state, self.judge.forecast, self.breadth):
            child = self._after(line, plan)
            if child is not None:
                children.append(self.finish(child, further))
        return children

    def _after(self, line: Variation, plan: Plan) -> Variation | None:
        state = line.state.copy()
        for index in range(len(plan)):
            move: i64 = plan[index]
            if index and move not in steps.menu_of(state).moves:
                return None
            if verb_of(move) == moves.HORN:  # It would end the turn, and with it the cycle.
                state.isles[moves.place_of(move)].horns += 1
                state.step = moves.OVER
            else:
                state.apply(state.active, move)
        weight = line.weight * (1.0 - _EFFORT if verb_of(plan[0]) == moves.SAIL else 1.0)
        return Variation(state, line.plan or plan, weight, line.aside)

    def _rate(self, line: Variation) -> Variation:
        state = line.state
        chance = self.judge.chances(state)[state.active]
        if gift_is_due(state):
            chance *= 1.0 - _GIFT
        line.value = line.aside + line.weight * chance
        return line

    def finish(self, line: Variation, further: i64 = _ALL_CHOICES) -> Variation:
        """Play out a battle, a creature or a metropolis, each choice the best at a glance.

        A creature that could stop is followed for so many `further` choices.
        """
        line = self._see_through(line)
        while _may_stop(line.state) and (further > 0 or line.state.step == moves.PUSHING):
            line = self._best_choice(line)
            further -= 1
        return line

    def _see_through(self, line: Variation) -> Variation:
        """As far as the first place where the line can be judged."""
        while line.state.front != NONE:
            line = self._fight(line)
        if line.state.step in (moves.ACTING, moves.OVER) or _may_stop(line.state):
            return self._rate(line)
        return self._best_choice(line)

    def _best_choice(self, line: Variation) -> Variation:
        best: Variation | None = None
        for plan in plans(line.state, self.judge.forecast, self.breadth):
            child = self._after(line, plan)
            if child is None:
                continue
            child = self._see_through(child)
            if best is None or child.value > best.value:
                best = child
        assert best is not None
        return best

    def _fight(self, line: Variation) -> Variation:
        ends = self.battle_ends(line.state)
        aside = line.aside
        for chance, end in ends[1:]:
            aside = self._see_through(Variation(end, line.plan, line.weight * chance, aside)).value
        chance, end = ends[0]
        return Variation(end, line.plan, line.weight * chance, aside)

    def battle_ends(self, state: CycladesState) -> list[tuple[float, CycladesState]]:
        """A typical victory and a typical defeat with their chances, the likeliest first."""
        if state.roll != NONE or state.losing:
            return self._ends_within_a_round(state)
        victory = self.judge.forecast.chance(state)
        likely, chance = victory >= 0.5, max(victory, 1.0 - victory)
        if chance > 1.0 - _NEGLIGIBLE:
            return [(1.0, self._battle_end(state, likely))]
        other = self._battle_end(state, not likely)
        return [(chance, self._battle_end(state, likely)), (1.0 - chance, other)]

    def _ends_within_a_round(self, state: CycladesState) -> list[tuple[float, CycladesState]]:
        """The dice stand, unless they are being rolled again. Losses follow the standing order."""
        ends: list[tuple[float, CycladesState]] = []
        is_rolling = state.step == moves.ROLLING_AGAIN
        for face, ways in state.terms.face_chances if is_rolling else _ONE_WAY:
            after, share = state.copy(), ways / len(state.terms.die) if is_rolling else 1.0
            if is_rolling:
                after.apply_chance(face)
            else:
                after.apply(after.mover, _usual_answer(after))
            if after.front == NONE:
                ends.append((share, after))
            else:
                ends += [(share * chance, end) for chance, end in self.battle_ends(after)]
        return sorted(ends, key=_chance_of, reverse=True)

    def _battle_end(self, state: CycladesState, won: bool) -> CycladesState:
        end = state.copy()
        self.judge.forecast.conclude(end, won)
        steps.settle(end)
        return end

    def follow_up(self, state: CycladesState, move: i64) -> float:
        """The worth of one move, with the best that can be done after it."""
        child = self._after(Variation(state, [], 1.0, 0.0), [move])
        assert child is not None
        line = self.finish(child)
        if line.state.step != moves.ACTING:
            return line.value
        return line.aside + line.weight * self.lines(line.state)[0].value

    def chance_for(self, state: CycladesState, seat: i64) -> float:
        """Any seat's chance, once the battle or the choice under way has been seen through."""
        if state.turn == NONE or state.cycle == OPENING:
            return self.judge.chances(state)[seat]
        if state.front == NONE:
            line = self.finish(Variation(state, [], 1.0, 0.0))
            return line.value if seat == state.active else self.judge.chances(line.state)[seat]
        total = 0.0
        for chance, end in self.battle_ends(state):
            total += chance * self.chance_for(end, seat)
        return total

    def compare(self, state: CycladesState, answers: list[int]) -> list[Variation]:
        """Moves that lead to no further action of the mover's, best first."""
        lines: list[Variation] = []
        for move in answers:
            line = Variation(state.copy(), [move], 1.0, 0.0)
            line.state.apply(state.mover, move)
            line.value = self.chance_for(line.state, state.mover)
            lines.append(line)
        return sorted(lines, key=line_value, reverse=True)

    def swaps(self, state: CycladesState) -> list[Variation]:
        """With Zeus: the swaps of the cheapest cards, each as the start of a dig."""
        lines: list[Variation] = []
        for move in steps.menu_of(state).moves:
            if verb_of(move) == moves.SWAP and len(lines) < self.width:
                line = Variation(state.copy(), [move], 1.0, 0.0)
                line.state.apply(state.active, move)
                line.value = self._dig(state, line.state)
                lines.append(line)
        return lines

    def _dig(self, before: CycladesState, drawing: CycladesState) -> float:
        """The mean of the cards that may come: each is called, left, or swapped in its turn."""
        seat, cards = drawing.active, members(drawing.deck)
        now = self._rate(Variation(before, [], 1.0, 0.0)).value
        left = [self._rate(self._drawn(drawing, card)) for card in cards]
        values = [
            max(left[at].value, self._called(left[at], card)) for at, card in enumerate(cards)
        ]
        felt = now - _mean([line.value for line in left])
        coin = max(
            felt, _CHEAPEST_COIN * now * (1.0 - now * float(size(before.terms.allies[seat])))
        )
        spare = drawing.players[seat].gold - creature_price(drawing, seat, drawing.target)
        value = _mean(values)
        for _ in range(min(spare // box.POWER_PRICE, _DEEPEST_DIG)):
            value = _mean([max(each, value - coin) for each in values])
        return value - (coin - max(felt, 0.0))

    def _drawn(self, drawing: CycladesState, card: i64) -> Variation:
        line = Variation(drawing.copy(), [], 1.0, 0.0)
        line.state.apply_chance(card)
        return line

    def _called(self, drawn: Variation, card: i64) -> float:
        call = simple(moves.CALL, card)
        if call not in steps.menu_of(drawn.state).moves or self.judge.is_late():
            return 0.0
        child = self._after(drawn, [call])
        assert child is not None
        return self._see_through(child).value


def _usual_answer(state: CycladesState) -> i64:
    if state.step == moves.LOSING:
        return simple(
            moves.LOSE, armies.first_loss(battle.army_of(state, state.mover), state.hired)
        )
    return steps.menu_of(state).moves[0]


def _chance_of(end: tuple[float, CycladesState]) -> float:
    return end[0]


def _mean(values: list[float]) -> float:
    total = 0.0
    for value in values:
        total += value
    return total / len(values)


def _may_stop(state: CycladesState) -> bool:
    """Within a creature that takes several moves, any of which may be the last that matters."""
    if state.step == moves.CALLING:
        return state.creature in (SPHINX, box.SYLPH) and state.steps != box.SYLPH_STEPS
    return state.step in (moves.SWIMMING, moves.PUSHING)
