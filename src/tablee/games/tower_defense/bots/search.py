"""Search a board for the attacker's chance after each move, with a judge at the leaves.

The attacker's pairs are searched to the end of the throw, and may be searched through the next.
The defender's best blows are found for every total, and when to stop follows from them exactly.
"""

# Compiled with mypyc.

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from tablee.games.tower_defense.bots.evaluation import Judge
from tablee.games.tower_defense.rules import attack, coins, defence, turn
from tablee.games.tower_defense.rules.board import Board
from tablee.games.tower_defense.rules.coins import VALUES
from tablee.games.tower_defense.rules.moves import DENT, DONE, STOP, SWAP, action_in, soldier_in
from tablee.games.tower_defense.rules.path import square_of
from tablee.games.tower_defense.rules.terms import (
    DARING,
    FIRING,
    PAIRING,
    STRIKING,
    SWAPPING,
    THROWING,
)

# Totals further than this above the present one are too unlikely to tell apart.
_HORIZON: Final[i64] = 24
# A thorough search narrows to its width past this many boards, or past the few that it spends
# on damage that is yet to be thrown.
_MOST_BOARDS: Final[i64] = 2000
_BOARDS_AHEAD: Final[i64] = 100


class Variation:
    """A board that a line of play leads to, and the attacker's chance if the side did no more."""

    def __init__(self, board: Board, chance: float) -> None:
        self.board = board
        self.chance = chance


class Search:
    """`width` is how many lines are followed at each step. `work` counts the boards judged.

    A `thorough` search tries every way to deal the damage in hand or to pair the coins that show,
    so that what it finds does not depend on the order in which they are played.
    """

    def __init__(self, judge: Judge, width: i64, thorough: bool = False) -> None:
        self.judge = judge
        self.width = width
        self.thorough = thorough
        self.work: i64 = 0

    def chance(self, board: Board) -> float:
        """The attacker's, in any phase."""
        if board.phase == DARING:
            return min(self.stop_or_throw(board))
        if board.phase == FIRING and board.total:
            return self.stop_or_throw(board)[1]
        return self.best_end(board).chance

    def chances(self, board: Board) -> list[float]:
        """The attacker's after each of the board's moves."""
        if board.phase == DARING:
            stop, throw = self.stop_or_throw(board)
            return [throw, stop]
        return [self.chance(after(board, move)) for move in board.moves]

    def best_end(self, board: Board) -> Variation:
        """The best that the side to move can make of its pairs, or of its damage."""
        if board.phase == STRIKING:
            return self._best_blows(board, board.total)[-1]
        best = self._line(board)
        if board.phase != PAIRING:
            return best
        if self.thorough:
            return self._best_of_all_pairs(best)
        open_lines: list[Variation] = []
        for move in board.moves[:-1]:
            line = self._line(after(board, move))
            if line.chance > best.chance:
                best = line
            if line.board.phase == PAIRING:
                _shortlist(open_lines, line, self.width, 1.0)
        for line in open_lines:
            deeper = self.best_end(line.board)
            if deeper.chance > best.chance:
                best = deeper
        return best

    def foresee(self, board: Board) -> float:
        """The chance of a board that waits for a throw, from every way in which it may fall."""
        if board.phase == FIRING:
            return self.stop_or_throw(board)[1]
        if board.phase != THROWING or board.abandoned:
            return self._line(board).chance
        hand = turn.to_throw(board)
        full = board.copy()
        attack.land(full, hand)
        # What some coins can do, more can do too: so the fullest throw is searched for them all.
        spent = {0: [self._line(full)]}
        best: dict[int, float] = {}
        total = 0.0
        for showing, ways in coins.throws(hand):
            lines = spent.get(showing, [])
            chance = lines[0].chance if lines else 0.0
            for value in VALUES:
                if coins.count(showing, value):
                    chance = max(chance, best[showing - coins.coin(value)])
            best[showing] = chance
            total += ways * chance
            for line in lines:
                if line.board.phase != PAIRING:
                    continue
                for move in line.board.moves[:-1]:
                    pair = attack.coins_in(move)
                    reached = self._line(after(line.board, move))
                    _shortlist(spent.setdefault(showing + pair, []), reached, self.width, 1.0)
        return total / float(len(coins.falls(hand)))

    def stop_or_throw(self, board: Board) -> tuple[float, float]:
        """The attacker's chance if the garrison stops now, and if it throws and then plays well."""
        garrison = board.garrison()
        slaughter = 2 * board.path.worth()
        most = max(min(slaughter, board.total + _HORIZON), 1)
        start = min(board.total, most)
        armed = board.copy()
        armed.total = most
        defence.offer_blows(armed)
        blows = self._best_blows(armed, board.total)
        stops = [blows[min(total, len(blows) - 1)] for total in range(most + 1)]
        failed = board.copy()
        defence.land(failed, 0)
        failure = self._line(failed).chance
        throws = coins.throws(garrison)
        best = [0.0] * (most + 1)
        throw = success = 0.0
        crowned: Variation | None = None
        for total in range(most, start - 1, -1):
            stop = stops[min(total + coins.worth(garrison), most)]
            if stop is not crowned:
                crowned, fortified = stop, at_rest(stop.board).copy()
                fortified.gain_point()
                success = min(self._line(fortified).chance, stop.chance)
            if total == most:
                # More damage is of no use, so throwing on ends in one critical or the other.
                throw = (failure + success) / 2
                best[most] = min(stops[most].chance, throw)
            throw = failure + success
            for showing, ways in throws:
                if showing != 0 and showing != garrison:
                    throw += ways * best[min(total + coins.worth(showing), most)]
            throw /= float(len(coins.falls(garrison)))
            best[total] = min(stops[total].chance, throw)
        return stops[start].chance, throw

    def _best_of_all_pairs(self, start: Variation) -> Variation:
        best, lines, limit = start, [start], self.work + _MOST_BOARDS
        while lines:
            # The same chance with the same coins left is the same board by another order.
            reached: dict[tuple[float, int], Variation] = {}
            for rank, line in enumerate(lines):
                if rank >= self.width and self.work > limit:
                    break
                for move in line.board.moves[:-1]:
                    child = self._line(after(line.board, move))
                    if child.chance > best.chance:
                        best = child
                    if child.board.phase == PAIRING:
                        reached[child.chance, child.board.showing] = child
            lines = [reached[key] for key in sorted(reached, reverse=True)]
        return best

    def _best_blows(self, board: Board, in_hand: i64) -> list[Variation]:
        """For each amount of damage up to the board's total, the best end to the turn."""
        most = min(board.total, 2 * board.path.worth())
        best = [self._line(board)]
        spent: list[list[Variation]] = [[] for _ in range(most + 1)]
        spent[0].append(best[0])
        tried = self._try_all_blows(best[0], spent, in_hand) if self.thorough else 0
        for damage in range(most + 1):
            lines = spent[damage]
            if damage:
                best.append(lines[0] if lines and lines[0].chance <= best[-1].chance else best[-1])
            for line in lines:
                if line.board.phase != STRIKING:
                    continue
                for move in line.board.moves[:-1]:
                    cost = defence.cost_of(line.board, move)
                    if damage + cost > tried:
                        reached = self._line(after(line.board, move))
                        _shortlist(spent[damage + cost], reached, self.width, -1.0)
        return best

    def _try_all_blows(self, start: Variation, spent: list[list[Variation]], in_hand: i64) -> i64:
        """Shortlist every set of blows, the cheapest first. Gives the cost up to which all were.

        Stacks are struck from the castle backwards, so that each set is met once.
        """
        waiting: list[list[tuple[Board, i64]]] = [[] for _ in spent]
        waiting[0].append((start.board, start.board.rules.length))
        boards: i64 = 0
        for damage in range(i64(len(spent))):
            boards += len(waiting[damage])
            if boards > (_MOST_BOARDS if damage <= in_hand else _BOARDS_AHEAD):
                return damage - 1
            for board, nearest in waiting[damage]:
                if damage:
                    _shortlist(spent[damage], self._line(board), self.width, -1.0)
                if board.phase != STRIKING:
                    continue
                for move in board.moves[:-1]:
                    square = square_of(soldier_in(move))
                    if square <= nearest:
                        # A blow after a dent on the same soldier adds up to one that is listed.
                        further = square - 1 if action_in(move) == DENT else square
                        cost = defence.cost_of(board, move)
                        waiting[damage + cost].append((after(board, move), further))
        return len(spent)

    def _line(self, board: Board) -> Variation:
        self.work += 1
        return Variation(board, self.judge.chance(at_rest(board)))


def after(board: Board, move: i64) -> Board:
    child = board.copy()
    turn.play(child, move)
    return child


def at_rest(board: Board) -> Board:
    """The board once the side to move has declined all but its swaps."""
    if len(board.moves) == 0:
        return board
    rested = board.copy()
    while len(rested.moves):
        phase = rested.phase
        turn.play(rested, SWAP if phase == SWAPPING else STOP if phase == DARING else DONE)
    return rested


def _shortlist(lines: list[Variation], line: Variation, width: i64, sign: float) -> None:
    """Keep the best few, in order. The same chance again is the same board by another order."""
    place: i64 = 0
    for kept in lines:
        if kept.chance == line.chance:
            return
        if sign * kept.chance > sign * line.chance:
            place += 1
    if place < width:
        lines.insert(place, line)
        if len(lines) > width:
            lines.pop()
