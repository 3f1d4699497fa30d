"""Where a character is making for, and how much of a hurry it is in."""

from tablee.games.punch.bots.style import Style
from tablee.games.punch.files.battleground import Objective
from tablee.games.punch.geometry.paths import FAR, Route, route
from tablee.games.punch.rules import movement, objectives
from tablee.games.punch.rules.figure import (
    CAPTIVE,
    CRITICAL,
    NOWHERE,
    OPPOSITION,
    TEAM,
    Figure,
)
from tablee.games.punch.rules.site import standable
from tablee.games.punch.rules.world import World

Goal = tuple[list[int], float]
"""Squares, any of which will do, and how hard they pull: 1 is usual."""

RESCUE_METRES = 24
"""How far it goes to pick up a fallen teammate."""


def way(
    state: World, figure: Figure, style: Style, shunned: frozenset[int]
) -> tuple[Route | None, float]:
    """To the first of its goals that it can get to."""
    ground, mines = state.grounds[figure.side], movement.known_mines(state, figure.side)
    for squares, pull in (_team if figure.side == TEAM else _opposition)(state, figure, style):
        if squares:
            found = route(ground, tuple(squares), state.diagonal, mines, shunned)
            if found.cost(figure.at) < FAR:
                return found, pull
    return None, 0.0


def rounds_left(state: World) -> int:
    """With no limit, bots keep to the one that holds with no person as GM."""
    return (objectives.limit(state) or state.numbers.round_limit) - state.battle.round


def _zone(state: World, objective: Objective) -> list[int]:
    squares = state.site.squares(objective.zone) if objective.zone else ()
    return [square for square in squares if standable(state.ground, square)]


def _nearest(state: World, figure: Figure, square: int) -> bool:
    friends = state.standing(figure.side)
    return min(friends, key=lambda each: state.site.metres(each.at, square)) is figure


def _team(state: World, figure: Figure, style: Style) -> list[Goal]:
    goals: list[Goal] = []
    for each in state.figures.values():
        down = each.side != OPPOSITION and each.wound == CRITICAL and not each.treated
        if down and each.at != NOWHERE and style.first_aid and _nearest(state, figure, each.at):
            near = state.site.metres(figure.at, each.at) <= RESCUE_METRES
            goals += [([each.at], 2.0)] * (near or each.side == CAPTIVE)
    left = [objective for _, objective in objectives.unmet(state)]
    waiting = any(objective.kind in ("hold", "survive") for objective in left)
    for objective in sorted(left, key=lambda each: (each.kind == "reach", each.kind != "hold")):
        if objective.kind == "destroy" and objective.at:
            goals.append(([state.site.square(objective.at)], 1.0))
        elif objective.kind == "hold" and (zone := _zone(state, objective)):
            holders = [each for each in state.standing(TEAM) if each.at in zone]
            relied_on = holders == [figure] or (not holders and _nearest(state, figure, zone[0]))
            goals.append((zone, 25.0 if relied_on else 0.1))
        elif objective.kind == "rescue":
            goals += _rescue(state, figure, objective)
        elif objective.kind == "eliminate" and not waiting:
            goals += _hunt(state, state.npcs(objective.npcs))
        elif objective.kind == "reach":
            goals.append((_zone(state, objective), 1.5))
    return goals if left else [*goals, ([each.at for each in state.standing(OPPOSITION)], 1.0)]


def led(state: World, captive: Figure) -> bool:
    return captive.follows in state.figures and state.figures[captive.follows].standing


def _rescue(state: World, figure: Figure, objective: Objective) -> list[Goal]:
    captives = state.npcs(objective.npcs)
    if any(each.follows == figure.id for each in captives):
        home = _zone(state, objective)
        if figure.at not in home:
            return [(home, 3.0)]
    waiting = [each for each in captives if not led(state, each)]
    if waiting or len(captives) < len(objective.npcs):
        return _hunt(state, waiting)
    return [([state.figures[each.follows].at for each in captives], 0.7)]


def _hunt(state: World, quarry: list[Figure]) -> list[Goal]:
    """Where they were last seen; failing that, ground not yet seen; failing that, a tour."""
    if last := [each.at for each in quarry if each.in_action and not each.gone]:
        return [(last, 1.0)]
    veil, size = state.grounds[TEAM].veil or b"", state.site.width * state.site.height
    unseen = [square for square, known in enumerate(veil) if not known]
    stop = state.battle.round // 3 * (size * 5 // 13) % size
    return [(unseen, 1.0), (list(state.site.around(stop, 6)), 1.0)]


def _opposition(state: World, figure: Figure, style: Style) -> list[Goal]:
    if figure.holds and figure.post != NOWHERE:
        return [([figure.post], 1.5)]
    left = [objective for _, objective in objectives.unmet(state)]
    goals = [(_zone(state, each), style.storming) for each in left if each.kind == "hold"]
    team = [each for each in state.standing(TEAM) if not each.gone]
    seen = [each.at for each in team if state.sees(OPPOSITION, each)]
    goals += [(seen, 1.0), ([each.at for each in team], 1.0)]
    for objective in left:
        if objective.kind == "destroy" and objective.at:
            goals.append(([state.site.square(objective.at)], 1.0))
        elif objective.kind == "rescue":
            held = [each for each in state.standing(CAPTIVE) if not each.gone]
            goals.append(([each.at for each in held] or _zone(state, objective), 1.0))
        elif objective.kind == "survive":
            goals.append(([state.site.square(start) for start in state.field.start], 1.0))
        elif objective.kind == "reach":
            goals.append((_zone(state, objective), 1.0))
    return goals
