"""Why a move is worth playing, for a hint: the most telling thing that it does."""

from tablee.games.cyclades.schema import Action
from tablee.games.cyclades.table.choices import JOURNEYS, Choices, Trial
from tablee.games.cyclades.table.stakes import odds_of
from tablee.games.cyclades.view import defence


def reason_for(choices: Choices, move: int) -> str:
    act = choices.actions[move]
    if act.verb in ("bid", "bid_more", "apollo"):
        return _offering(choices, act)
    if act.verb in ("stay", "hold", "retreat"):
        return _stand(choices, act)
    if act.verb in ("end", "done", "push", "take"):
        return choices.say(f"hint.{act.verb}")
    trial = choices.trial(move)
    return _conquest(choices, act, trial) or _progress(choices, trial) or _purpose(choices, act)


def _offering(choices: Choices, act: Action) -> str:
    say, view = choices.say, choices.view
    if act.what is None:
        return say("hint.apollo" if view["apollo"] else "hint.apollo_first")
    holder = choices.holder(act.what)
    if holder is not None and view["players"][holder]["metropolises"] == view["needed"] - 1:
        return say("hint.blocks", god=say.god(act.what), name=say.names[holder])
    return say(f"hint.{act.what}")


def _stand(choices: Choices, act: Action) -> str:
    say, battle = choices.say, choices.view["battle"]
    assert battle is not None
    odds = odds_of(say, battle["attackers"], battle)
    chance = odds.attacker if battle["attacker"] == choices.seat else odds.defender
    key = "hint.retreat" if act.verb == "retreat" else "hint.battle"
    return say(key, where=say.where(battle["place"]), win=say.words.percent(float(chance)))


def _conquest(choices: Choices, act: Action, trial: Trial) -> str:
    say = choices.say
    if act.verb in JOURNEYS and act.place:
        if met := defence(choices.known, act.place):
            win = say.words.percent(float(odds_of(say, act.amount or 0, met).attacker))
            return say("hint.battle", where=say.where(act.place), win=win)
        for taken in trial.told("taken"):
            key = "captures" if taken["metropolis"] or trial.founds else "island"
            return say(f"hint.{key}", island=say.island(taken["island"]))
    return ""


def _progress(choices: Choices, trial: Trial) -> str:
    say = choices.say
    before, after = (view["players"][choices.seat] for view in (choices.view, trial.view))
    kinds, kinds_before = (sum(map(bool, each["buildings"].values())) for each in (after, before))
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
        return say(f"hint.{creature}")
    subject = act.what if act.verb in ("recruit", "build") else act.verb
    return say(f"hint.{subject}", where=say.where(act.place) if act.place else "")
