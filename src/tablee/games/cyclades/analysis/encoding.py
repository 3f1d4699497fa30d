"""A view as numbers from 0 to 1, for learning agents. Seats are counted from the viewer's.

The base game's numbers come first. A game with an expansion has more of each kind, and more after.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from tablee.engine.analysis import Encoding
from tablee.engine.presenter import View
from tablee.games.cyclades.rules import box, moves
from tablee.games.cyclades.rules.box import BUILDINGS, GODS, MOST_UNITS, UNITS
from tablee.games.cyclades.rules.cards import CARDS
from tablee.games.cyclades.rules.sets import members

if TYPE_CHECKING:
    from tablee.games.cyclades.game import Cyclades

_OUTCOME_RANGE = 120  # The bidding orders of five players, and the columns of five gods.
_HEROES = UNITS[box.FIRST_HERO :]
_Numbers = Iterator[float]


def encoding(game: Cyclades) -> Encoding:
    observer, atlas = _Observer(game), game.atlas
    move_range = moves.move_range(len(atlas.isle_names), len(atlas.sea_names), observer.expanded)
    return Encoding(move_range, max(_OUTCOME_RANGE, len(game.terms.orders)), observer)


def _which(value: object, choices: Iterable[object]) -> list[bool]:
    return [value == choice for choice in choices]


def _amount(number: int | None, typical: int) -> float:
    """Any number, however great, keeps its own value. The typical one comes to a half."""
    return (number or 0) / ((number or 0) + typical)


class _Observer:
    def __init__(self, game: Cyclades) -> None:
        terms = game.terms
        self.game = game
        self.expanded = terms.hades or terms.heroes or terms.free_placement
        self.steps = moves.STEP_NAMES if self.expanded else moves.STEP_NAMES[: moves.OVER + 1]
        self.column = [GODS[god] for god in terms.columns[0]]
        self.bid_on = self.column + [GODS[box.HADES]] * terms.hades
        self.cards = [CARDS[card].name for card in members(terms.deck)]
        self.figures = [CARDS[card].name for card in members(terms.deck) if CARDS[card].figure]
        self.special = [UNITS[box.UNDEAD]] * terms.hades + [UNITS[box.TITAN]] * terms.titans
        self.special += _HEROES * terms.heroes

    def __call__(self, view: View, seat: int) -> list[float]:
        seats = [(seat + offset) % self.game.players for offset in range(self.game.players)]
        parts = [self._players, self._islands, self._seas, self._offerings, self._turn]
        parts += [self._expansions] * self.expanded
        return [float(number) for part in parts for number in part(view, seats)]

    def _units(self, special: Sequence[str]) -> _Numbers:
        return (_amount(special.count(name), 1) for name in self.special)

    def _players(self, view: View, seats: Sequence[int]) -> _Numbers:
        for seat in seats:
            player = view["players"][seat]
            yield _amount(player["counted"] if player["gold"] is None else player["gold"], 8)
            for name in ("income", "priests", "philosophers", "metropolises", "discount"):
                yield _amount(player[name], 3)
            yield from (player["out"], player["never_retreats"], seat in view["to_move"])

    def _islands(self, view: View, seats: Sequence[int]) -> _Numbers:
        front = view["battle"] and view["battle"]["place"]
        for letter, island in view["islands"].items():
            yield from _which(island["owner"], seats)
            yield from (island["troops"] / MOST_UNITS, _amount(island["horns"], 2))
            yield from (_amount(island["buildings"].count(kind), 1) for kind in BUILDINGS)
            yield from (island["metropolis"], letter == front)
            yield from _which(island["figure"], self.figures)
            yield from self._units(island.get("special", ()))
        for figure in self.figures:
            yield from _which(view["figures"].get(figure, (None, None))[1], seats)

    def _seas(self, view: View, seats: Sequence[int]) -> _Numbers:
        front = view["battle"] and view["battle"]["place"]
        sailing = view["turn"] and view["turn"]["sailing"]
        for name in self.game.atlas.sea_names:
            owner, count, *special = view["fleets"].get(name, (None, 0))
            yield from (count / MOST_UNITS * (owner == seat) for seat in seats)
            yield from _which(name, (view["kraken"], front, sailing))
            if self.game.terms.hades:
                undead = _amount(len(special[0]) if special else 0, 1)
                yield from (undead * (owner == seat) for seat in seats)

    def _offerings(self, view: View, seats: Sequence[int]) -> _Numbers:
        raising, raised = view["raising"] or (None, 0)
        for rank in range(len(self.column)):
            god = view["gods"][rank] if view["gods"] else {}
            yield from _which(god.get("god"), self.bid_on)
            yield from _which(god.get("bidder"), seats)
            yield from (god.get("open", False), _amount(god.get("bid"), 4))
        for name in (view["barred"], raising):
            yield from _which(name, self.bid_on)
        yield _amount(raised, 20)
        markers = len(seats) * self.game.terms.markers
        for queue in (view["waiting"], view["apollo"]):
            for seat in queue + [None] * (markers - len(queue)):
                yield from _which(seat, seats)

    def _turn(self, view: View, seats: Sequence[int]) -> _Numbers:
        turn = view["turn"] or {}
        yield _amount(view["cycle"], 10)
        yield from _which(view["step"], self.steps)
        yield from _which(turn.get("seat"), seats)
        yield from _which(turn.get("god"), [*self.bid_on, GODS[box.APOLLO]])
        yield from (turn.get("gift", False), _amount(turn.get("recruit_price"), 3))
        yield turn.get("steps", 0) / box.SYLPH_STEPS
        yield view["battle"]["attackers"] / MOST_UNITS if view["battle"] else 0
        for card in (*view["track"], view["creature"]):
            yield from _which(card, self.cards)
        yield from (card in view["discards"] for card in self.cards)

    def _expansions(self, view: View, seats: Sequence[int]) -> _Numbers:
        turn, battle, muster = view["turn"] or {}, view["battle"] or {}, view.get("muster", {})
        necropolis = view.get("necropolis") or {}
        yield from _which(turn.get("placing"), box.PIECES)
        yield from (_amount(turn.get("titan_price"), 2), view.get("last_cycle", False))
        yield from (view.get("threat", 0) / box.HADES_THREAT, _amount(necropolis.get("gold"), 3))
        yield from self._units(battle.get("attack_special", ()))
        yield from (_amount(face, 2) for face in battle.get("rolls", (0, 0)))
        yield from (muster.get("count", 0) / MOST_UNITS, *self._units(muster.get("special", ())))
        yield from _which(muster.get("place"), (*view["islands"], *self.game.atlas.sea_names))
        for island in (necropolis.get("island"), view.get("flight")):
            yield from _which(island, view["islands"])
        yield from _which(view.get("far_metropolis"), seats)
        yield from (view["players"][seat].get("chooses_losses", False) for seat in seats)
        new = [hero["hero"] for hero in view.get("heroes", ()) if hero["new"]]
        for hero in _HEROES:
            yield from (hero in new, hero in view.get("departed", ()), hero == view.get("upkeep"))
