"""Unaware NPCs: what they notice, and how the alarm spreads (rule 11)."""

from collections.abc import Iterable, Sequence

from tablee.games.punch.files.parts import DIFFICULTIES
from tablee.games.punch.geometry.outlook import IN_SIGHT, outlook
from tablee.games.punch.rules import checks, report, sight
from tablee.games.punch.rules.figure import NOWHERE, OPPOSITION, TEAM, Figure
from tablee.games.punch.rules.ledger import Roll
from tablee.games.punch.rules.site import HEADINGS
from tablee.games.punch.rules.world import World

_BY_ATTACK = frozenset({"shot", "attacked", "fall"})


def unaware(state: World) -> list[Figure]:
    return [each for each in state.standing(OPPOSITION) if not each.alert]


def faces(state: World, npc: Figure, square: int) -> bool:
    """An unaware NPC sees a short way, in the half-plane that it faces."""
    (dx, dy), (ahead_x, ahead_y) = state.site.offset(npc.at, square), HEADINGS[npc.facing]
    ahead = dx * ahead_x + dy * ahead_y >= 0
    return ahead and state.site.within(npc.at, square, state.numbers.unaware_sight)


def watches(state: World, npc: Figure, square: int) -> bool:
    return faces(state, npc, square) and state.ground.sight(npc.at, square)


def watched(state: World, npcs: Iterable[Figure]) -> frozenset[int]:
    """Every square that one of these NPCs watches."""
    ground, metres, squares = state.ground, state.numbers.unaware_sight, frozenset[int]()
    for npc in npcs:
        key = ("watched", npc.at, npc.facing, metres)
        if key not in ground.memo:
            view, box = outlook(ground, npc.at), state.site.around(npc.at, metres)
            seen = frozenset(e for e in box if view[e] == IN_SIGHT and faces(state, npc, e))
            ground.keep(key, seen, 10 * len(seen))
        squares |= ground.memo[key]
    return squares


def sneak_difficulty(state: World, squares: Iterable[int], npcs: Sequence[Figure]) -> int | None:
    """Of the check that crossing these squares calls for, if any."""
    numbers = state.numbers
    levels = [
        numbers.sneak_at_contact if state.site.contact(npc.at, square) else numbers.sneak
        for square in squares
        for npc in npcs
        if watches(state, npc, square)
    ]
    return max((DIFFICULTIES.index(level) for level in levels), default=None)


def pass_by(state: World, figure: Figure, squares: Sequence[int], npcs: Sequence[Figure]) -> None:
    """A Contractor moves or stands on these squares. One check a round settles it."""
    if figure.side != TEAM or figure.hidden or not figure.standing or figure.sneaked:
        return
    watched = [(npc, square) for square in squares for npc in npcs if watches(state, npc, square)]
    if not watched:
        return
    watchers = tuple(dict.fromkeys(npc.id for npc, _ in watched))
    roll = Roll("sneak", tag="sneak", targets=watchers, square=watched[-1][1])
    roll.difficulty = sneak_difficulty(state, squares, npcs) or 0
    if figure.sneaked is None:
        checks.ask(state, figure, roll)
    else:
        after_sneak(state, figure, roll, False)


def after_sneak(state: World, figure: Figure, roll: Roll, success: bool) -> None:
    figure.sneaked = success
    watchers = [each for each in unaware(state) if each.id in roll.targets]
    if watchers and not success:
        sight.remember(state, OPPOSITION, figure, roll.square)
        alert(state, watchers, "noticed")


def hear(state: World, square: int, cause: str, shooter: Figure | None = None) -> None:
    """A noise. Those who hear a Contractor shoot know where from."""
    near = state.standing(OPPOSITION)
    near = [each for each in near if state.site.within(each.at, square, state.numbers.hearing)]
    alert(state, near, cause)
    if near and shooter is not None and shooter.side == TEAM:
        sight.remember(state, OPPOSITION, shooter, square)


def find_bodies(state: World, npcs: Sequence[Figure], cause: str) -> None:
    fallen = [each.at for each in state.figures.values() if not each.in_action]
    fallen = [square for square in fallen if square != NOWHERE]
    alert(state, [npc for npc in npcs if any(watches(state, npc, at) for at in fallen)], cause)


def warn(state: World, npc: Figure) -> None:
    near = [e for e in unaware(state) if state.site.within(npc.at, e.at, state.numbers.warning)]
    alert(state, near, "warned")


def alert(state: World, npcs: Iterable[Figure], cause: str) -> None:
    for npc in npcs:
        if npc.side == OPPOSITION and npc.standing and not npc.alert:
            npc.alert = True
            report.tell(state, "alerted", npc, cause=cause)
            raise_alarm(state, TEAM if cause in _BY_ATTACK else "")


def raise_alarm(state: World, surprise: str) -> None:
    battle = state.battle
    if not battle.alarm:
        battle.alarm = True
        battle.surprise = "team" if surprise == TEAM else "opposition" if surprise else ""
        report.tell(state, "alarm", surprise=battle.surprise or None)
