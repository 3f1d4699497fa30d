"""What each preview and reason claims, read from the duel after the move."""

from functools import partial

from tablee.engine.claims import Claims, Figures, Trial
from tablee.games.sacramentum.bots.prediction import foresee
from tablee.games.sacramentum.rules.campaign import Campaign
from tablee.games.sacramentum.rules.state import Duel
from tablee.games.sacramentum.rules.terms import BIDDING, INITIATIVE, NONE, ROLL, STRUCK

Tried = Trial[Duel]


def _life(trial: Tried) -> Figures:
    return {"n": trial.after.fighter(trial.seat).life}


def _initiative(trial: Tried) -> Figures:
    """If a rival who has yet to speak does not bid. Dice that settle nothing are thrown again."""
    seat = trial.seat
    dice = Trial(trial.after, 1 - seat, ROLL) if trial.after.phase == BIDDING else trial
    settled = dice.chance(lambda duel: duel.phase != INITIATIVE)
    won = dice.chance(lambda duel: duel.phase != INITIATIVE and duel.active == seat)
    throw = next(each for each in dice.after.copy().resolve(0) if "bonuses" in each.data)
    return {"chance": won / settled, "bonus": throw.data["bonuses"][seat]}


def _room(trial: Tried) -> int:
    fighter = trial.after.fighter(trial.seat)
    behind = (fighter.square - fighter.forward() * steps for steps in range(1, trial.after.length))
    return sum(map(trial.after.on_walkway, behind))


def _replies(trial: Tried) -> list[Tried]:
    """The move against each of the rival's, whichever the seat has imagined."""
    duel, rival = trial.before.copy(), 1 - trial.seat
    duel.fighter(rival).chosen = NONE
    duel.apply(trial.seat, trial.move)
    return [Trial(duel, rival, move) for move in duel.moves(rival)]


def _by_habit(landing: bool, trial: Tried) -> Figures:
    replies = _replies(trial)
    heights, _ = foresee(trial.before.fighter(1 - trial.seat).shown, replies[0].move)
    outcomes = zip(heights, replies, strict=True)
    return {"chance": sum(n for n, each in outcomes if (each.after.phase == STRUCK) == landing)}


def _sent(trial: Tried) -> Figures | bool:
    duel = _replies(trial)[0].after
    return isinstance(duel, Campaign) and {"n": duel.fighter(trial.seat).life}


def _comeback(kind: str, trial: Tried) -> list[Figures]:
    return [{"n": each["life"]} for each in trial.told(kind)]


def _other_way(kind: str, trial: Tried) -> bool:
    (other,) = set(trial.before.moves(trial.seat)) - {trial.move}
    return bool(Trial(trial.before, trial.seat, other).told(kind))


CLAIMS: Claims = {
    "preview.roll": _initiative,
    "preview.bid": _initiative,
    "preview.retreat": lambda trial: {"n": _room(trial)},
    "preview.edge": lambda trial: bool(trial.told("retreated")) and not _room(trial),
    "preview.bleed": _life,
    "preview.fall": lambda trial: bool(trial.told("fell")),
    "preview.die": lambda trial: bool(trial.told("died")),
    "preview.send": _sent,
    "log.returned": partial(_comeback, "returned"),
    "log.recruited": partial(_comeback, "recruited"),
    "reason.roll": _life,
    "reason.bid": _life,
    "reason.forced_retreat": partial(_other_way, "died"),
    "reason.forced_bleed": partial(_other_way, "fell"),
    "reason.lands": partial(_by_habit, True),
    "reason.parries": partial(_by_habit, False),
}
