"""Why a move is worth playing, for a hint: the most telling thing that it does."""

from tablee.games.cyclades.schema import Action
from tablee.games.cyclades.table.choices import JOURNEYS, Choices, Trial
from tablee.games.cyclades.table.stakes import battle_odds_of, odds_of
from tablee.games.cyclades.view import defence

_PLAIN_VERBS = frozenset(
    ("end", "done", "push", "take", "muster", "add", "cancel", "accept", "reroll", "lose")
)
"""Each always has the same reason."""


def reason_for(choices: Choices, move: int) -> str:
    act = choices.actions[move]
    if act.verb in ("bid", "bid_more", "apollo"):
        return _offering(choices, act)
    if act.verb in ("stay", "hold", "retreat"):
        return _stand(choices, act)
    if act.verb in _PLAIN_VERBS:
        return choices.say(f"hint.{act.verb}")
    if act.verb in ("keep", "release"):
        return choices.say(f"hint.{act.verb}", hero=choices.say.creature(str(act.what)))
    if act.verb == "withdraw":
        return choices.say("hint.withdraw", where=choices.say.where(str(act.place)))
    if reason := _about_the_dead(choices, act):
        return reason
    trial = choices.trial(move)
    return _conquest(choices, act, trial) or _progress(choices, trial) or _purpose(choices, act)


def _about_the_dead(choices: Choices, act: Action) -> str:
    """The undead leave before any income, and the necropolis is no step toward a metropolis."""
    necropolis = choices.view.get("necropolis")
    if act.what in ("undead_troop", "undead_fleet", "necropolis"):
        return _purpose(choices, act)
    if act.verb == "sail" and not act.amount and not defence(choices.known, str(act.place)):
        return _purpose(choices, act)
    if choices.view["step"] == "raze" and necropolis and necropolis["island"] == act.place:
        return choices.say("hint.necropolis_room")
    return ""


def _offering(choices: Choices, act: Action) -> str:
    say, view = choices.say, choices.view
    if not view["cycle"]:
        return say(f"hint.opening.{act.what or 'apollo'}")
    if act.what is None:
        return say("hint.apollo" if view["apollo"] else "hint.apollo_first")
    holder, known = choices.holder(act.what), choices.known
    is_an_enemys = holder is not None and known.hostile(choices.seat, holder)
    if (
        holder is not None
        and is_an_enemys
        and known.team_metropolises(holder) == view["needed"] - 1
    ):
        key = "hint.blocks_team" if say.options.teams else "hint.blocks"
        return say(key, god=say.god(act.what), name=say.names[holder])
    if act.what == view["gods"][0]["god"] == "kronos":
        return say("hint.kronos_first")
    return say(f"hint.{act.what}")


def _stand(choices: Choices, act: Action) -> str:
    say, battle = choices.say, choices.view["battle"]
    assert battle is not None
    odds = battle_odds_of(say, battle)
    chance = odds.attacker if battle["attacker"] == choices.seat else odds.defender
    key = "hint.retreat" if act.verb == "retreat" else "hint.battle"
    return say(key, where=say.where(battle["place"]), win=say.words.percent(float(chance)))


def _conquest(choices: Choices, act: Action, trial: Trial) -> str:
    say = choices.say
    if act.verb in JOURNEYS and act.place:
        if met := defence(choices.known, act.place):
            win = say.words.percent(float(odds_of(say, act.amount or 0, met, act.special).attacker))
            return say("hint.battle", where=say.where(act.place), win=win)
        for taken in trial.told("taken"):
            key = "captures" if taken["metropolis"] or trial.founds else "island"
            return say(f"hint.{key}", island=say.island(taken["island"]))
    return ""


def _progress(choices: Choices, trial: Trial) -> str:
    say = choices.say
    before, after = (view["players"][choices.seat] for view in (choices.view, trial.view))
    kinds, kinds_before = (sum(map(bool, each["buildings"].values())) for each in (after, before))
    if trial.told("far_metropolis"):
        return say("hint.far_metropolis")
    if trial.founds:
        return say("hint.metropolis")
    if trial.wastes:
        return say("hint.wasted")
    if after["philosophers"] > before["philosophers"]:
        return say("hint.philosopher", n=after["philosophers"])
    if kinds > kinds_before:
        return say("hint.building", n=kinds)
    if after["income"] > before["income"]:
        return say("hint.income", n=after["income"])
    return say("hint.priest") if after["priests"] > before["priests"] else ""


def _purpose(choices: Choices, act: Action) -> str:
    say = choices.say
    creature = act.what if act.verb == "call" else choices.view["creature"]
    if creature:
        return say.if_any(f"hint.{creature}") or say("hint.creature", name=say.creature(creature))
    if act.what == "troop" and choices.view["islands"][str(act.place)]["owner"] is None:
        return say("hint.settles", island=say.island(str(act.place)))
    subject = act.what if act.verb in ("recruit", "build") else act.verb
    return say(f"hint.{subject}", where=say.where(act.place) if act.place else "")


def situation_of(choices: Choices) -> str:
    return ""
