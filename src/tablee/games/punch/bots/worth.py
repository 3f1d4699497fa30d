"""What a hit, a shot and a grenade are worth."""

from functools import cache

from tablee.games.punch.bots.style import Style
from tablee.games.punch.rules import aim, checks, wounds
from tablee.games.punch.rules.figure import CAPTIVE, CRITICAL, TEAM, Figure, other
from tablee.games.punch.rules.world import World

WOUNDS = (0.0, 0.2, 0.5, 1.0, 1.1)
"""How much of a character each state has taken away."""
ARMOUR = 0.15
RANKS = {"extra": 1.0, "veteran": 1.7, "leader": 2.2}
CONTRACTOR = 2.0
GRENADE = 0.25
"""The worth of keeping one."""


@cache
def chance(difficulty: int, green: int = 1, red: int = 0) -> float:
    return float(checks.chance(difficulty, green, red))


def stature(state: World, figure: Figure) -> float:
    if figure.side == TEAM or figure.side == CAPTIVE:
        return CONTRACTOR
    return RANKS[state.tables.kinds[figure.kind].rank]


def harm(state: World, target: Figure, damage: int) -> float:
    """Of a hit that lands."""
    if not damage or target.wound >= CRITICAL:
        return 0.0
    lost = WOUNDS[wounds.wound_after(state, target, damage)] - WOUNDS[target.wound]
    return (min(lost, 1) + ARMOUR * target.armour) * stature(state, target)


def landing(defends: bool) -> float:
    return 1 - chance(wounds.DEFENCE) if defends else 1.0


def of_hit(state: World, shot: aim.Shot, options: aim.Options = ()) -> float:
    return landing(shot.defends) * harm(state, shot.target, shot.damage_with(options))


def of_shot(state: World, shot: aim.Shot) -> float:
    """With one die, and no option."""
    return chance(shot.difficulty) * of_hit(state, shot)


def dice_for(state: World, figure: Figure, tag: str, style: Style) -> int:
    """The green dice that it counts on."""
    helps = style.foresight and any(figure.dice[asset] for asset in checks.fitting(figure, tag))
    return 1 + helps


def of_attack(
    state: World, first: aim.Shot, shots: list[aim.Shot], options: aim.Options, green: int
) -> float:
    """With the best further targets that are no harder than the first."""
    worth = of_hit(state, first, options)
    if more := aim.most_targets(options) - 1:
        rest = [
            of_hit(state, each, options)
            for each in shots
            if each is not first and each.difficulty <= first.difficulty
        ]
        if not rest:
            return 0.0
        worth += sum(sorted(rest)[-more:])
    return worth * chance(first.difficulty_with(options), green)


def of_blast(state: World, thrower: Figure, weapon: str, square: int) -> float:
    arm = state.tables.weapons[weapon]
    worth = 0.0
    for victim in wounds.caught(state, square, arm.blast):
        hurt = landing(wounds.on_guard(victim)) * harm(state, victim, arm.damage)
        if victim.side != other(thrower.side):
            worth -= 2 * max(hurt, 0.3)
        elif state.sees(thrower.side, victim):
            worth += hurt
    return worth
