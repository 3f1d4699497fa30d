"""Defence, damage, blasts and healing (rules 15, 17, 18 and 19)."""

from tablee.games.punch.rules import checks, report, stealth
from tablee.games.punch.rules.figure import CRITICAL, DEAD, NOWHERE, OPPOSITION, TEAM, Figure
from tablee.games.punch.rules.ledger import COMPLEX, Roll
from tablee.games.punch.rules.site import terrain
from tablee.games.punch.rules.world import World

DEFENCE = COMPLEX


def on_guard(figure: Figure) -> bool:
    """It has a Defence against what it sees coming."""
    return figure.in_action and (figure.side == TEAM or figure.alert)


def hit(state: World, target: Figure, damage: int, disarm: bool, defends: bool) -> None:
    blow = Roll("defence", difficulty=DEFENCE, tag="defend", damage=damage)
    blow.options = ("disarm",) if disarm else ()
    if defends and (damage or disarm):
        checks.ask(state, target, blow)
    else:
        after_defence(state, target, blow, False)


def after_defence(state: World, target: Figure, roll: Roll, success: bool) -> None:
    if success:
        return
    if "disarm" not in roll.options:
        suffer(state, target, roll.damage)
    elif target.held:
        report.tell(state, "disarmed", target, weapon=target.held)
        _drop(state, target)


def wound_after(state: World, target: Figure, damage: int) -> int:
    """The state in which a hit at this level would leave it."""
    level = max(damage - state.numbers.armour_levels * target.armour, 0)
    if not level:
        return target.wound
    if state.is_extra(target):
        return min(max(level, target.wound + 1, CRITICAL), DEAD)
    if level == DEAD and target.side == TEAM and target.in_action:
        return CRITICAL
    return level if level > target.wound else min(target.wound + 1, DEAD)


def suffer(state: World, target: Figure, damage: int) -> None:
    wound, absorbed = wound_after(state, target, damage), target.armour and damage > 0
    target.armour &= not absorbed
    told = {"damage": damage, "was": target.wound, "wound": wound, "armour": absorbed}
    report.tell(state, "wounded", target, **told)
    set_wound(state, target, wound)


def set_wound(state: World, figure: Figure, wound: int) -> None:
    figure.wound = wound
    if wound >= CRITICAL:
        figure.hidden = False
        if figure.side == OPPOSITION and figure.held and figure.at != NOWHERE:
            _drop(state, figure)


def heal(state: World, figure: Figure, levels: int, cause: str) -> None:
    if 0 < figure.wound < DEAD and levels:
        figure.wound = max(figure.wound - levels, 0)
        report.tell(state, "healed", figure, wound=figure.wound, cause=cause)


def caught(state: World, square: int, metres: float) -> list[Figure]:
    """Walls and closed doors stop a blast, and so does a shelter, unless it is at Contact."""
    site, ground = state.site, state.ground
    return [
        each
        for each in state.figures.values()
        if each.at != NOWHERE and each.wound < DEAD and site.metres(square, each.at) <= metres
        if ground.sight(square, each.at)
        if terrain(ground, each.at) != "shelter" or site.contact(square, each.at)
    ]


def blast(state: World, square: int, metres: float, damage: int, cause: str, ours: bool) -> None:
    """`cause` is "mine" or a weapon; `ours`, that the team threw it."""
    report.tell(state, "blast", at=state.site.xy(square), metres=metres, cause=cause)
    for victim in caught(state, square, metres):
        hit(state, victim, damage, False, cause != "mine" and on_guard(victim))
    if cause == "mine" or not state.tables.weapons[cause].silent:
        stealth.hear(state, square, "shot" if ours else "blast")


def _drop(state: World, figure: Figure) -> None:
    state.battle.dropped += ((figure.at, figure.held),)
    figure.part_with(figure.held)
