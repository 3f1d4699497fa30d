"""What each preview claims, read from the roll that the move calls for, or from where it ends."""

from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction
from functools import partial
from itertools import pairwise, product

from tablee.engine.claims import NAME, Claims, Figures, Trial
from tablee.games.punch.files.parts import DIFFICULTIES
from tablee.games.punch.geometry.paths import STEP
from tablee.games.punch.rules import aim, checks, wounds
from tablee.games.punch.rules.figure import TEAM, Figure, other
from tablee.games.punch.rules.ledger import Roll
from tablee.games.punch.rules.moves import Verb, unpack
from tablee.games.punch.rules.world import World

Tried = Trial[World]


def _roll(trial: Tried) -> Roll:
    return trial.after.rolls[0]


def _success(roll: Roll) -> Fraction:
    """Each die is tried on each face."""
    failure = Fraction(1)
    for green, count in ((1, roll.green), (0, roll.red)):
        die = partial(Roll, roll.purpose, difficulty=roll.difficulty, green=green)
        misses = sum(not checks.succeeds(die(faces=(n + 1,))) for n in range(checks.FACES))
        failure *= Fraction(misses, checks.FACES) ** count
    return 1 - failure


def _needs(difficulty: int) -> int:
    rolls = (Roll("plain", difficulty=difficulty, faces=(n + 1,)) for n in range(checks.FACES))
    return next(roll.faces[0] for roll in rolls if checks.succeeds(roll))


def _shot(trial: Tried) -> aim.Shot:
    roll, state = _roll(trial), trial.before
    return aim.shot(state, state.figures[roll.who], state.figures[roll.targets[-1]], roll.weapon)


def _rounded(metres: float) -> Decimal:
    return Decimal(str(round(metres, 1)))


def _metres(trial: Tried) -> Figures:
    state, verb = trial.before, unpack(trial.move)[0]
    if verb in (Verb.MOVE, Verb.RUN):
        steps = pairwise(max((each["path"] for each in trial.told("moved")[:2]), key=len))
        cost = sum(state.diagonal if a[0] != b[0] and a[1] != b[1] else STEP for a, b in steps)
        return {"n": _rounded(int(cost) / STEP * state.site.scale)}
    end = _roll(trial).square if verb == Verb.THROW else _shot(trial).target.at
    return {"n": _rounded(state.site.metres(state.figures[_roll(trial).who].at, end))}


def _difficulty(level: int, trial: Tried) -> Figures | bool:
    """The roll's. A plain attack also tells what it would be with no cover."""
    roll = _roll(trial)
    is_base = roll.purpose == "attack" and not roll.options and _shot(trial).base == level
    return (roll.difficulty == level or is_base) and {"needs": _needs(level)}


def _check(trial: Tried) -> Figures:
    return {"difficulty": _needs(_roll(trial).difficulty), "chance": _success(_roll(trial))}


def _attack(trial: Tried) -> Figures:
    roll, shot, hit = _roll(trial), _shot(trial), _success(_roll(trial))
    struck = trial.before.copy()
    target = struck.figures[shot.target.id]
    wounds.hit(
        struck, target, shot.damage_with(roll.options), "disarm" in roll.options, shot.defends
    )
    passes = Fraction(1)
    if struck.rolls and struck.rolls[-1].purpose == "defence":
        passes -= _success(struck.rolls[-1])
        wounds.after_defence(struck, target, struck.rolls[-1], False)
    wound = hit * passes * (target.wound != shot.target.wound)
    return {"hit": hit, "wound": wound, "disarm": hit * passes}


def _dice(trial: Tried) -> Figures:
    figure = trial.after.figures[_roll(trial).who]
    return {"assets": [figure.dice[asset] for asset in checks.usable(figure, _roll(trial))]}


def _arrived(trial: Tried) -> Iterator[tuple[Figure, Figure]]:
    """The mover where it ends, with each enemy that was in sight."""
    state, mover = trial.before, trial.after.figures[trial.before.actor.id]
    seen = [each for each in state.standing(other(mover.side)) if state.sees(mover.side, each)]
    return product([mover], seen)


def _best_shot(trial: Tried) -> Figures:
    shots = [aim.shot(trial.before, me, foe, at=me.at) for me, foe in _arrived(trial)]
    easiest = min(shot.difficulty for shot in shots if not shot.refused)
    return {"name": NAME, "difficulty": _needs(easiest)}


def _threats(trial: Tried) -> list[aim.Shot]:
    ground = trial.before.grounds[trial.before.actor.side]
    shots = [
        aim.shot(trial.before, foe, me, at=foe.at)
        for me, foe in _arrived(trial)
        if (foe.alert or foe.side == TEAM) and ground.sight(me.at, foe.at)
    ]
    return [shot for shot in shots if not shot.refused]


def _more_damage(more: int, trial: Tried) -> bool:
    return _shot(trial).damage_with(_roll(trial).options) == _shot(trial).damage + more


def _regained(trial: Tried) -> int:
    before = trial.before.actor
    after = trial.after.figures[before.id]
    return sum(after.dice) + after.unspread - sum(before.dice) - before.unspread


def _targets(trial: Tried) -> int:
    return aim.most_targets(_roll(trial).options)


CLAIMS: Claims = {
    "metres": _metres,
    **{f"needing.{name}": partial(_difficulty, level) for level, name in enumerate(DIFFICULTIES)},
    **dict.fromkeys(("odds", "throw.lands", "step.sneak", "cover.cover"), _check),
    "chances.hit": _attack,
    "chances.wound": _attack,
    "chances.disarm": _attack,
    "damage": lambda trial: {"n": _shot(trial).damage},
    "defence.some": lambda trial: _shot(trial).defends and {"needs": _needs(wounds.DEFENCE)},
    "fitting.some": _dice,
    "combat.devastating.help": partial(_more_damage, 1),
    "combat.burst.help": lambda trial: _targets(trial) == 3 and _more_damage(-1, trial),
    "combat.double.help": lambda trial: _targets(trial) == 2,
    "throw.catches": lambda trial: {"names": NAME},
    "step.best_shot": _best_shot,
    "step.threats": lambda trial: {"n": len(_threats(trial))},
    "step.covered": lambda trial: {"n": sum(each.cover == "cover" for each in _threats(trial))},
    "step.safe": lambda trial: not _threats(trial),
    "noise.loud": lambda trial: {"metres": _rounded(trial.before.numbers.hearing)},
    "help.search": lambda trial: {"search": _rounded(trial.before.numbers.search_range)},
    "help.weakness": lambda trial: {"dice": _regained(trial)},
    "help.reinforce": lambda trial: {
        "extras": len(trial.after.figures) - len(trial.before.figures)
    },
}
