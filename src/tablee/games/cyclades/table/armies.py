"""Armies on the map: each kind of unit is a group, and the groups stand side by side."""

from collections.abc import Sequence

from tablee.engine.markup import Markup, at, el, join
from tablee.engine.scene import Point
from tablee.games.cyclades.table.pieces import INK, fitted, fleets, miniature, numeral, troops
from tablee.games.cyclades.table.placement import Box
from tablee.games.cyclades.table.plans import GROUP
from tablee.games.cyclades.table.units import HEROES, Group
from tablee.games.cyclades.table.voice import Voice

_GHOSTLY = "#a8e0b8"
_MEDALLION = (70, 70)
_ON_THE_MOVE = Box(0, 0, *GROUP)


def stack(
    say: Voice,
    place: str,
    owner: int | None,
    count: int,
    special: Sequence[str],
    camps: Sequence[Box] = (),
) -> Markup:
    """All the units of a place, drawn from the point that `Chart.place` gives.

    `camps` are free sites, for the groups that have no post.
    """
    groups = say.groups(place, count, special)
    if owner is None or not (groups or say.is_island(place)):
        return Markup()
    title = holding(say, place, owner, count, special)
    if not say.is_island(place):
        tip = "\n".join([title, *(_explained(say, piece) for piece, _ in groups)])
        return el("g", _squadron(owner, groups), class_="cy-piece", data_tip=tip)
    plan = say.chart.plans[place]
    x, y = plan.garrison
    posts = [post._replace(x=post.x - x, y=post.y - y) for post in (*plan.posts, *camps)]
    if not groups:
        tip = f"{title}\n{say('piece.standard.help')}"
        return fitted(posts[0], GROUP, troops(owner, 0), data_tip=tip)
    return join(
        fitted(box, _size(group), _group(owner, group), data_tip=_tip(say, owner, group))
        for box, group in zip(_posted(posts, len(groups)), groups, strict=True)
    )


def band(say: Voice, place: str, seat: int, count: int, special: Sequence[str]) -> Markup:
    """Units that travel or attack, close together."""
    groups = say.groups(place, count, special)
    if not groups:
        return Markup()
    if not say.is_island(place):
        return _squadron(seat, groups)
    room = _ON_THE_MOVE if len(groups) == 1 else _ON_THE_MOVE._replace(width=96, height=96)
    return join(
        fitted(box, _size(group), _group(seat, group))
        for box, group in zip(room.shared(len(groups)), groups, strict=True)
    )


def holding(say: Voice, place: str, owner: int, count: int, special: Sequence[str]) -> str:
    units = say.units(place, count, special) if count or special else say("no_troops")
    return say("holding", name=say.names[owner], units=units)


def _posted(posts: Sequence[Box], groups: int) -> list[Box]:
    """Where posts are too few, each further group goes where it leaves most room for each."""
    shares = [1] * min(len(posts), groups)
    for _ in range(groups - len(shares)):
        room = [min(post.shared(n + 1)[0][2:]) for post, n in zip(posts, shares, strict=True)]
        shares[room.index(max(room))] += 1
    return [box for post, share in zip(posts, shares, strict=False) for box in post.shared(share)]


def _size(group: Group) -> Point:
    return _MEDALLION if group[0] in HEROES else GROUP


def _group(seat: int, group: Group) -> Markup:
    piece, count = group
    if piece == "troop":
        return troops(seat, count)
    if piece in HEROES:
        return at(-1, -1, miniature(piece, seat))
    return join(miniature(piece, seat), _tally(18, 22, group))


def _squadron(seat: int, groups: Sequence[Group]) -> Markup:
    """Undead fleets sail astern of the others."""
    piece, count = groups[0]
    if len(groups) == 1 and piece == "fleet":
        return fleets(seat, count)
    if len(groups) == 1:
        ghosts = el("g", miniature(piece, seat), transform="scale(.9)")
        return join(ghosts, _tally(14, 22, groups[0]))
    ghosts = el("g", miniature(groups[1][0], seat), transform="translate(-12 -12)scale(.68)")
    living = el("g", fleets(seat, count), transform="translate(10 5)scale(.78)")
    return join(ghosts, living, _tally(-14, 8, groups[1]))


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
