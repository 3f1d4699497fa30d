"""Armies on the map: a group in front, and the titans, undead and heroes that stand by it."""

from collections.abc import Sequence

from tablee.engine.markup import Markup, at, el, join
from tablee.engine.scene import Point
from tablee.games.cyclades.table.pieces import INK, fleets, miniature, numeral, troops
from tablee.games.cyclades.table.units import HEROES, Group
from tablee.games.cyclades.table.voice import Voice

_PLAIN = {"troop": troops, "fleet": fleets}
_GHOSTLY = "#a8e0b8"
_FOLLOWER_SCALE, _HERO_SCALE, _LEADING_HERO_SCALE = 0.72, 0.5, 0.8
_ON_THE_MOVE: tuple[Point, ...] = ((-36, 12), (-30, -28), (6, -44))
_ASTERN: Point = (-17, -14)
_FAN = ((0, -7), (13, 9), (-13, 9), (20, -14), (-20, -14), (0, 22))
"""Heroes who must share one spot stand round it."""


def stack(say: Voice, place: str, owner: int | None, count: int, special: Sequence[str]) -> Markup:
    """What stands in front on a place. At sea, that is all its fleets."""
    groups = say.groups(place, count, special)
    if owner is None or not (groups or say.is_island(place)):
        return Markup()
    if not groups:
        drawn, explained = troops(owner, 0), say("piece.standard.help")
    else:
        drawn = _leader(owner, groups[0]) if say.is_island(place) else _squadron(owner, groups)
        explained = _explained(say, groups[0 if say.is_island(place) else -1][0])
    return el("g", drawn, data_tip=f"{holding(say, place, owner, count, special)}\n{explained}")


def retinue(
    say: Voice, letter: str, owner: int | None, count: int, special: Sequence[str]
) -> Markup:
    """The groups that stand round the one in front, each on a spot of the island's plan."""
    followers = say.groups(letter, count, special)[1:]
    spots = _spread(say.chart.plans[letter].retinue, len(followers))
    return join(
        at(*spot, _follower(owner or 0, group), data_tip=_tip(say, owner or 0, group))
        for spot, group in sorted(zip(spots, followers, strict=True), key=lambda each: each[0][1])
    )


def band(say: Voice, place: str, seat: int, count: int, special: Sequence[str]) -> Markup:
    """Units that travel or attack, close together."""
    groups = say.groups(place, count, special)
    if not groups:
        return Markup()
    if not say.is_island(place):
        return _squadron(seat, groups)
    followers = zip(_spread(_ON_THE_MOVE, len(groups) - 1), groups[1:], strict=True)
    behind = [at(*spot, _follower(seat, group)) for spot, group in followers]
    return join(behind, _leader(seat, groups[0]))


def holding(say: Voice, place: str, owner: int, count: int, special: Sequence[str]) -> str:
    units = say.units(place, count, special) if count or special else say("no_troops")
    return say("holding", name=say.names[owner], units=units)


def _spread(spots: Sequence[Point], groups: int) -> list[Point]:
    if groups <= len(spots):
        return list(spots[:groups])
    *own, (x, y) = spots
    return own + [(x + right, y + down) for right, down in _FAN[: groups - len(own)]]


def _leader(seat: int, group: Group) -> Markup:
    piece, count = group
    if piece in _PLAIN:
        return _PLAIN[piece](seat, count)
    scale = f"scale({_LEADING_HERO_SCALE})" if piece in HEROES else None
    return join(el("g", miniature(piece, seat), transform=scale), _tally(19, 22, group))


def _follower(seat: int, group: Group) -> Markup:
    scale = _HERO_SCALE if group[0] in HEROES else _FOLLOWER_SCALE
    figure = el("g", miniature(group[0], seat), transform=f"scale({scale})", class_="cy-follower")
    return join(figure, el("g", _tally(-10, 22, group), transform="scale(.8)"))


def _squadron(seat: int, groups: Sequence[Group]) -> Markup:
    """Undead fleets sail astern of the others."""
    if len(groups) == 1:
        return _leader(seat, groups[0])
    ghosts = el("g", miniature(groups[1][0], seat), transform="scale(.8)")
    living = el("g", _leader(seat, groups[0]), transform="translate(12 12)scale(.8)")
    return join(at(*_ASTERN, ghosts), living, _tally(-28, 10, groups[1]))


def _tally(x: float, y: float, group: Group) -> Markup | None:
    piece, count = group
    if count < 2:
        return None
    ghostly = piece.startswith("undead")
    return at(x, y, numeral(count, _GHOSTLY, INK) if ghostly else numeral(count))


def _explained(say: Voice, piece: str) -> str:
    return say.piece_tip(piece).partition("\n")[2]


def _tip(say: Voice, owner: int, group: Group) -> str:
    title = say("holding", name=say.names[owner], units=say.group(*group))
    return f"{title}\n{_explained(say, group[0])}"
