"""Armies on the map: a group in front, and the titans, undead and heroes that stand by it."""

from collections.abc import Sequence

from tablee.engine.markup import Markup, at, el, join
from tablee.engine.scene import Point
from tablee.games.cyclades.table.pieces import INK, fleets, miniature, numeral, troops
from tablee.games.cyclades.table.units import HEROES, Group
from tablee.games.cyclades.table.voice import Voice

_PLAIN = {"troop": troops, "fleet": fleets}
_GHOSTLY = "#a8e0b8"
_FOLLOWER_SCALE, _HERO_SCALE, _LEADING_HERO_SCALE = 0.72, 0.55, 0.8
_ON_THE_MOVE: tuple[Point, ...] = ((-36, 12), (-30, -28), (6, -44))
_ASTERN: Point = (-17, -14)
_FAN = ((-13, -6), (15, 4), (-5, 22), (8, -26), (-34, 12), (28, 28))
"""Heroes who must share one spot stand round it."""


def stack(say: Voice, place: str, owner: int | None, count: int, special: Sequence[str]) -> Markup:
    """What stands in front on a place. At sea, that is all its fleets."""
    groups = say.groups(place, count, special)
    if owner is None or not (groups or say.is_island(place)):
        return Markup()
    if not groups:
        drawn, explained = troops(owner, 0), say("piece.standard.help")
    elif say.is_island(place):
        drawn = join(_leader(owner, groups[0]), _retinues_tallies(say, place, groups[1:]))
        explained = _explained(say, groups[0][0])
    else:
        drawn, explained = _squadron(owner, groups), _explained(say, groups[-1][0])
    return el("g", drawn, data_tip=f"{holding(say, place, owner, count, special)}\n{explained}")


def retinue(
    say: Voice, letter: str, owner: int | None, count: int, special: Sequence[str]
) -> Markup:
    """The groups that stand round the one in front, each on a spot of the island's plan."""
    followers = _posted(say.chart.plans[letter].retinue, say.groups(letter, count, special)[1:])
    return join(
        at(*spot, _follower(owner or 0, group[0]), data_tip=_tip(say, owner or 0, group))
        for spot, group in followers
    )


def band(say: Voice, place: str, seat: int, count: int, special: Sequence[str]) -> Markup:
    """Units that travel or attack, close together."""
    groups = say.groups(place, count, special)
    if not groups:
        return Markup()
    if not say.is_island(place):
        return _squadron(seat, groups)
    followers = _posted(_ON_THE_MOVE, groups[1:])
    behind = [at(*spot, _follower(seat, group[0])) for spot, group in followers]
    return join(behind, _leader(seat, groups[0]), _small_tallies(followers))


def holding(say: Voice, place: str, owner: int, count: int, special: Sequence[str]) -> str:
    units = say.units(place, count, special) if count or special else say("no_troops")
    return say("holding", name=say.names[owner], units=units)


def _posted(spots: Sequence[Point], groups: Sequence[Group]) -> list[tuple[Point, Group]]:
    """Heroes come last, and share the last spot if they must."""
    if len(groups) > len(spots):
        *own, (x, y) = spots
        spots = [*own, *((x + right, y + down) for right, down in _FAN)]
    return list(zip(spots, groups, strict=False))


def _retinues_tallies(say: Voice, letter: str, followers: Sequence[Group]) -> Markup:
    """They are drawn with the group in front, so that it never hides one."""
    plan = say.chart.plans[letter]
    spots = [(x - plan.garrison[0], y - plan.garrison[1]) for x, y in plan.retinue]
    return _small_tallies(_posted(spots, followers))


def _small_tallies(followers: Sequence[tuple[Point, Group]]) -> Markup:
    return join(
        at(x - 9, y + 17, el("g", _tally(0, 0, group), transform="scale(.8)"))
        for (x, y), group in followers
        if group[1] > 1
    )


def _leader(seat: int, group: Group) -> Markup:
    piece, count = group
    if piece in _PLAIN:
        return _PLAIN[piece](seat, count)
    scale = f"scale({_LEADING_HERO_SCALE})" if piece in HEROES else None
    return join(el("g", miniature(piece, seat), transform=scale), _tally(19, 22, group))


def _follower(seat: int, piece: str) -> Markup:
    scale = _HERO_SCALE if piece in HEROES else _FOLLOWER_SCALE
    return el("g", miniature(piece, seat), transform=f"scale({scale})", class_="cy-follower")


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
