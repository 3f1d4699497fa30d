"""A view as numbers from 0 to 1, for learning agents. Seats are counted from the viewer's."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from tablee.engine.analysis import Encoding
from tablee.engine.presenter import View
from tablee.games.cyclades.rules import box
from tablee.games.cyclades.rules.box import BUILDINGS, CREATURES, GODS, MOST_UNITS
from tablee.games.cyclades.rules.moves import MOVE_RANGE, STEP_NAMES
from tablee.games.cyclades.rules.sets import members

if TYPE_CHECKING:
    from tablee.games.cyclades.game import Cyclades

_OUTCOME_RANGE = 120  # The bidding orders of five players.
_FIGURES = [CREATURES[figure] for figure in members(box.FIGURES)]
_Numbers = Iterator[float]


def encoding(game: Cyclades) -> Encoding:
    return Encoding(MOVE_RANGE, _OUTCOME_RANGE, partial(_observe, game))


def _observe(game: Cyclades, view: View, seat: int) -> list[float]:
    seats = [(seat + offset) % game.players for offset in range(game.players)]
    parts = (
        _players(view, seats),
        _islands(view, seats),
        _seas(view, seats, game.atlas.sea_names),
        _offerings(view, seats, game.players * game.terms.markers),
        _turn(view, seats),
    )
    return [float(number) for part in parts for number in part]


def _which(value: object, choices: Iterable[object]) -> list[bool]:
    return [value == choice for choice in choices]


def _amount(number: int | None, typical: int) -> float:
    """Any number, however great, keeps its own value. The typical one comes to a half."""
    return (number or 0) / ((number or 0) + typical)


def _players(view: View, seats: Sequence[int]) -> _Numbers:
    for seat in seats:
        player = view["players"][seat]
        yield _amount(player["counted"] if player["gold"] is None else player["gold"], 8)
        for name in ("income", "priests", "philosophers", "metropolises", "discount"):
            yield _amount(player[name], 3)
        yield from (player["out"], player["never_retreats"], seat in view["to_move"])


def _islands(view: View, seats: Sequence[int]) -> _Numbers:
    front = view["battle"] and view["battle"]["place"]
    for letter, island in view["islands"].items():
        yield from _which(island["owner"], seats)
        yield from (island["troops"] / MOST_UNITS, _amount(island["horns"], 2))
        yield from (_amount(island["buildings"].count(kind), 1) for kind in BUILDINGS)
        yield from (island["metropolis"], letter == front)
        yield from _which(island["figure"], _FIGURES)
    for figure in _FIGURES:
        yield from _which(view["figures"].get(figure, (None, None))[1], seats)


def _seas(view: View, seats: Sequence[int], names: Sequence[str]) -> _Numbers:
    front = view["battle"] and view["battle"]["place"]
    sailing = view["turn"] and view["turn"]["sailing"]
    for name in names:
        owner, count = view["fleets"].get(name, (None, 0))
        yield from (count / MOST_UNITS * (owner == seat) for seat in seats)
        yield from _which(name, (view["kraken"], front, sailing))


def _offerings(view: View, seats: Sequence[int], markers: int) -> _Numbers:
    raising, raised = view["raising"] or (None, 0)
    for rank in range(box.KINDS):
        god = view["gods"][rank] if view["gods"] else {}
        yield from _which(god.get("god"), GODS[: box.KINDS])
        yield from _which(god.get("bidder"), seats)
        yield from (god.get("open", False), _amount(god.get("bid"), 4))
    for name in (view["barred"], raising):
        yield from _which(name, GODS[: box.KINDS])
    yield _amount(raised, 20)
    for queue in (view["waiting"], view["apollo"]):
        for seat in queue + [None] * (markers - len(queue)):
            yield from _which(seat, seats)


def _turn(view: View, seats: Sequence[int]) -> _Numbers:
    turn = view["turn"] or {}
    yield _amount(view["cycle"], 10)
    yield from _which(view["step"], STEP_NAMES)
    yield from _which(turn.get("seat"), seats)
    yield from _which(turn.get("god"), GODS)
    yield from (turn.get("gift", False), _amount(turn.get("recruit_price"), 3))
    yield turn.get("steps", 0) / box.SYLPH_STEPS
    yield view["battle"]["attackers"] / MOST_UNITS if view["battle"] else 0
    for card in (*view["track"], view["creature"]):
        yield from _which(card, CREATURES)
    yield from (card in view["discards"] for card in CREATURES)
