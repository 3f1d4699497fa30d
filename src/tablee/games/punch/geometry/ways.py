"""The cheapest way from one square to another, for patrols: hundreds may walk in one round.

It is the way that `paths.Route` gives. Among equally cheap ways, each step goes to the square
with the least left to pay, and then to the one with the lowest number. Stored games depend on
that order. The ground has no veil, since the opposition knows the whole plan.
"""

# Compiled with mypyc.

from __future__ import annotations

from array import array
from collections.abc import Sequence
from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i16, i32, i64, u8

from tablee.games.punch.geometry.ground import Ground
from tablee.games.punch.geometry.layout import AROUND, impassable
from tablee.games.punch.geometry.paths import (
    AVOIDED_COST,
    BARRED,
    FAR,
    FREE,
    STEP,
    can_step,
    crossing,
    door_cost,
)
from tablee.games.punch.geometry.threads import let_others_run

KEPT_STEPS: Final = 1024
"""So much of a way is remembered. The rest is found again by whoever walks that far."""

_SIDES: Final[i64] = 8
_OPPOSITE: Final = [AROUND.index((-dx, -dy)) for dx, dy in AROUND]
_BUCKETS: Final[i64] = 256
"""More than the dearest step costs, in units of STEP."""
_LAST_BUCKET: Final[i64] = 255
_NONE: Final[i64] = -1


class Way:
    """One walker's way to one stop. It is searched for once, and kept from round to round."""

    def __init__(
        self, ground: Ground, walker: str, stop: i64, diagonal: i64, mines: tuple[int, ...]
    ) -> None:
        self._ground = ground
        self._stop = stop
        self._diagonal = diagonal
        self._mines = mines
        self._key: object = (walker, stop, ground.doors, diagonal, mines)
        self._memo = ground.layout.steps().ways
        self._squares: Sequence[int] = self._memo.values.get(self._key, ())

    def onward(self, square: i64) -> int | None:
        """The next square on the way, unless this is the stop or has no way."""
        if square == self._stop:
            return None
        if square not in self._squares or square == self._squares[-1]:
            ground, mines = self._ground, frozenset(self._mines)
            found = straight_way(ground, square, self._stop, self._diagonal, mines)
            found = found or searched_way(ground, square, self._stop, self._diagonal, mines)
            if not found:
                return None
            self._squares = array("i", found)
            self._memo.keep(self._key, self._squares, len(found) + 100)
        return self._squares[self._squares.index(square) + 1]


def straight_way(
    ground: Ground, start: i64, stop: i64, diagonal: i64, mines: frozenset[int]
) -> list[int]:
    """A way as cheap as on an empty plan, which none can beat, if walking ahead finds one."""
    layout = ground.layout
    width = layout.width
    if impassable(ground.sign(start)):
        return []
    squares: list[int] = [start]
    square = start
    while square != stop:
        x, y = square % width - stop % width, square // width - stop // width
        left = _open_cost(x, y, diagonal)
        best, least = _NONE, FAR
        for dx, dy in AROUND:
            after = _open_cost(x + dx, y + dy, diagonal)
            if after + (diagonal if dx != 0 and dy != 0 else STEP) != left:
                continue
            other = square + dy * width + dx
            preferred = after < least or (after == least and other < best)
            on_the_plan = layout.holds(square % width + dx, square // width + dy)
            if preferred and on_the_plan and other not in mines and can_step(ground, square, other):
                best, least = other, after
        if best == _NONE:
            return []
        square = best
        squares.append(square)
    return squares


def _open_cost(x: i64, y: i64, diagonal: i64) -> i64:
    across, down = max(x, -x), max(y, -y)
    corners = min(across, down)
    return corners * diagonal + (max(across, down) - corners) * STEP


class Graph:
    """Every step on a plan, in arrays small enough for the processor's cache.

    A side is an index in AROUND, and a set of sides is a byte, with a bit for each.
    """

    def __init__(self, ground: Ground) -> None:
        layout = ground.layout
        self.size: i64 = len(layout.terrain)
        self.shifts = vec[i64]([dy * layout.width + dx for dx, dy in AROUND])
        self.lowest_side = vec[i64]([(sides & -sides).bit_length() - 1 for sides in range(256)])
        # For each square: the sides that one can leave by, and whether no step to it has a door.
        self.exits = vec[i64]([0] * self.size)
        self.doorless = vec[u8]([1] * self.size)
        # For each square, then each side: FREE, BARRED, or a door's number.
        self.between = vec[i16]([0] * (self.size * _SIDES))
        # Two squares have the same region if a way joins them. An impassable one has 0.
        self.regions = vec[i32]([0] * self.size)
        for y in range(layout.height):
            let_others_run()
            for x in range(layout.width):
                self._link(ground, x, y)
        for square in range(self.size):
            if self.regions[square] == 0 and not impassable(ground.sign(square)):
                self._flood(square)

    def beyond(self, square: i64, side: i64) -> i64:
        """The square that a step leads to: the same one, if it is barred."""
        return square + self.shifts[side] if self.exits[square] >> side & 1 else square

    def joins(self, stop: i64, start: i64) -> bool:
        """The stop itself may have been painted over, and then has no region."""
        region = self.regions[start]
        near = [self.regions[self.beyond(stop, side)] for side in range(_SIDES)]
        return region != 0 and region in near

    def _link(self, ground: Ground, x: i64, y: i64) -> None:
        square = y * ground.layout.width + x
        for side, (dx, dy) in enumerate(AROUND):
            if ground.layout.holds(x + dx, y + dy):
                between = self._crossing(ground, square, side)
                if between != BARRED:
                    self.exits[square] |= 1 << side
                if between >= 0:
                    self.doorless[square + self.shifts[side]] = 0
                self.between[square * _SIDES + side] = int(between)

    def _crossing(self, ground: Ground, square: i64, side: i64) -> i64:
        """Between passable squares, it is the same both ways."""
        other = square + self.shifts[side]
        if (
            other < square
            and not impassable(ground.sign(other))
            and not impassable(ground.sign(square))
        ):
            return int(self.between[other * _SIDES + _OPPOSITE[side]])
        return crossing(ground, square, other)

    def _flood(self, first: i64) -> None:
        region = self.regions[first] = int(first + 1)
        waiting: list[int] = [first]
        while waiting:
            square: i64 = waiting.pop()
            for side in range(_SIDES):
                other = self.beyond(square, side)
                if self.regions[other] == 0:
                    self.regions[other] = region
                    waiting.append(other)


def searched_way(
    ground: Ground, start: i64, stop: i64, diagonal: i64, mines: frozenset[int]
) -> list[int]:
    """From `start`, up to KEPT_STEPS of it. It is empty where there is no way."""
    steps = ground.layout.steps()
    if steps.graph is None:
        steps.graph = Graph(ground)
    graph: Graph = steps.graph
    if not graph.joins(stop, start):
        return []
    search = Search(graph, ground.doors, diagonal, mines)
    search.spread(stop, start)
    if search.costs[start] == FAR:
        return []
    squares: list[int] = [start]
    while squares[-1] != stop and len(squares) <= KEPT_STEPS:
        squares.append(search.onward(squares[-1]))
    return squares


class Search:
    """Dijkstra's, from the stop outwards. No step costs less than STEP, so squares whose costs
    have the same number of whole steps cannot improve each other: buckets replace the heap.
    """

    def __init__(self, graph: Graph, doors: bytes, diagonal: i64, mines: frozenset[int]) -> None:
        self._graph = graph
        self._doors = doors
        self._prices = vec[i64]([diagonal if dx != 0 and dy != 0 else STEP for dx, dy in AROUND])
        self._mines = mines
        self._plain = graph.doorless[:]
        for mine in mines:
            self._plain[mine] = 0
        self.costs = vec[i64]([FAR] * graph.size)

    def spread(self, stop: i64, start: i64) -> None:
        """Until every square that is cheaper than `start` by a step has its final cost."""
        costs, exits, shifts = self.costs, self._graph.exits, self._graph.shifts
        plain, prices, lowest = self._plain, self._prices, self._graph.lowest_side
        # A bucket is a linked list. An entry is a square, then the index of the next entry.
        heads = vec[i64]([_NONE] * _BUCKETS)
        entries = vec[i64]([stop, _NONE])
        costs[stop], heads[0] = 0, 0
        spare = _NONE
        bucket: i64 = 0
        last: i64 = 0
        while bucket <= last and (bucket + 1) * STEP <= costs[start]:
            entry = heads[bucket & _LAST_BUCKET]
            if entry == _NONE:
                bucket += 1
                continue
            square = entries[entry]
            heads[bucket & _LAST_BUCKET] = entries[entry + 1]
            entries[entry + 1], spare = spare, entry
            spent, sides = costs[square], exits[square]
            while sides != 0:
                side = lowest[sides]
                sides &= sides - 1
                other, cost = square + shifts[side], spent + prices[side]
                if cost >= costs[other]:
                    continue
                if not plain[other]:
                    cost += self._toll(square, side, other)
                later, before = cost // STEP, costs[other]
                costs[other] = min(cost, before)
                if (later + 1) * STEP <= before:
                    if spare == _NONE:
                        spare, entries = len(entries), append(append(entries, 0), _NONE)
                    entry, spare = spare, entries[spare + 1]
                    entries[entry], entries[entry + 1] = other, heads[later & _LAST_BUCKET]
                    heads[later & _LAST_BUCKET] = entry
                    last = max(last, later)

    def onward(self, square: i64) -> i64:
        graph, best, least = self._graph, _NONE, FAR
        for side in range(_SIDES):
            other = square - graph.shifts[side]
            if not 0 <= other < graph.size or graph.beyond(other, side) != square:
                continue
            left = self.costs[other]
            price = self._prices[side] + self._toll(other, side, square)
            cheapest = left + price == self.costs[square]
            if cheapest and (left < least or (left == least and other < best)):
                best, least = other, left
        return best

    def _toll(self, square: i64, side: i64, entered: i64) -> i64:
        """What a door and a mine add to a step."""
        door = int(self._graph.between[square * _SIDES + side])
        toll = 0 if door == FREE else door_cost(self._doors[door])
        return toll + AVOIDED_COST if entered in self._mines else toll
