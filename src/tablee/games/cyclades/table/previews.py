"""What each move would cost and bring, and the question to ask before a costly one."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from tablee.engine.wording import capital, sentences
from tablee.games.cyclades.schema import Action
from tablee.games.cyclades.table import journeys, rounds
from tablee.games.cyclades.table.choices import JOURNEYS, Choices, Trial
from tablee.games.cyclades.table.favours import gift_in_words, promise
from tablee.games.cyclades.table.units import HEROES, is_all_undead


class Prospects(NamedTuple):
    preview: str
    warning: str = ""


def prospects(choices: Choices, move: int, act: Action) -> Prospects:
    return _BY_VERB.get(act.verb, _plain)(choices, move, act)


def _price(choices: Choices, act: Action) -> str:
    say = choices.say
    return say("preview.price", price=say.count("gold", act.price)) if act.price else ""


def _cost(choices: Choices, act: Action) -> str:
    return _price(choices, act) or choices.say("preview.free")


def _plain(choices: Choices, move: int, act: Action) -> Prospects:
    """Its price, and the verb's own words if it has any."""
    return Prospects(
        sentences(_price(choices, act), choices.say.if_any(f"preview.verb.{act.verb}"))
    )


# The offerings.


def _bid(choices: Choices, move: int, act: Action) -> Prospects:
    say, holder = choices.say, choices.holder(act.what)
    terms = sentences(
        say("preview.bid", price=say.count("gold", act.price)),
        say("preview.priests") if act.price < (act.amount or 0) else "",
        "" if holder is None else say("preview.displaces", name=say.names[holder]),
    )
    return Prospects(f"{terms}\n{promise(say, choices.view, str(act.what))}")


def _apollo(choices: Choices, move: int, act: Action) -> Prospects:
    view = choices.view
    key = "apollo_opening" if not view["cycle"] else "apollo" if view["apollo"] else "apollo_first"
    return Prospects(choices.say(f"preview.{key}"))


# A turn.


def _end(choices: Choices, move: int, act: Action) -> Prospects:
    say, view = choices.say, choices.view
    if choices.gift_is_on_offer():
        return Prospects("", say("warning.gift", piece=gift_in_words(say, view)))
    bare = [
        say.island(letter)
        for letter, island in view["islands"].items()
        if island["owner"] == choices.seat
        and is_all_undead(island["troops"], island.get("special", ()))
    ]
    if not bare:
        return Prospects("")
    news = say("preview.undead_leave", islands=say.words.all_of(bare), n=len(bare))
    return Prospects(news, sentences(news, say("warning.end")) if choices.may("march") else "")


def _recruit(choices: Choices, move: int, act: Action) -> Prospects:
    if choices.view["step"] == "deploy":
        return _deploy(choices, move, act)
    if not act.place:
        return _progress(choices, move, act)
    return Prospects(sentences(_cost(choices, act), choices.say.if_any(f"piece.{act.what}.note")))


def _deploy(choices: Choices, move: int, act: Action) -> Prospects:
    say, trial = choices.say, choices.trial(move)
    island = choices.view["islands"].get(str(act.place))
    news = [_income(choices, trial)]
    if island and island["owner"] is None:
        worth = [say.count("horn", island["horns"])] if island["horns"] else []
        worth += [say.count("site", island["free_sites"])]
        news = [say("preview.claims", things=say.words.all_of(worth))]
        news += [] if say.archipelago.islands[str(act.place)].coast else [say("preview.inland")]
    pieces = Counter(each["piece"] for each in trial.told("no_room"))
    lost = [say.count(piece, number) for piece, number in pieces.items()]
    warning = say("warning.no_room", pieces=say.words.all_of(lost)) if lost else ""
    return Prospects(sentences(*news), warning)


def _build(choices: Choices, move: int, act: Action) -> Prospects:
    return (_necropolis if act.what == "necropolis" else _progress)(choices, move, act)


def _progress(choices: Choices, move: int, act: Action) -> Prospects:
    """A move that may complete a metropolis."""
    say, trial = choices.say, choices.trial(move)
    news = sentences(_cost(choices, act), *journeys.milestones(say, trial))
    return Prospects(news, say("warning.no_metropolis") if trial.wastes else "")


def _necropolis(choices: Choices, move: int, act: Action) -> Prospects:
    say, trial = choices.say, choices.trial(move)
    (built,) = trial.told("necropolis")
    island, cleared = say.island(built["island"]), _cleared(choices, trial)
    news = [_cost(choices, act)]
    if built["origin"]:
        gold = say.count("gold", built["gold"])
        news += [say("preview.necropolis_moves", island=say.island(built["origin"]), gold=gold)]
    news += [say("preview.razes" if built["razed"] else "preview.bars", island=island), cleared]
    warning = say("warning.razes", island=island) if built["razed"] else ""
    return Prospects(sentences(*news), warning)


def _cleared(choices: Choices, trial: Trial) -> str:
    say = choices.say
    lost = [say.building(each["building"]) for each in trial.told("destroyed")]
    if trial.view["step"] == "raze":
        return say("preview.crowded")
    return say("preview.clears", buildings=say.words.all_of(lost)) if lost else ""


def _journey(choices: Choices, move: int, act: Action) -> Prospects:
    news = "\n".join(journeys.news_of(choices, move, act))
    return Prospects(sentences(_cost(choices, act), news))


def _add(choices: Choices, move: int, act: Action) -> Prospects:
    say, group = choices.say, choices.trial(move).view["muster"]
    units = say.units(group["place"], group["count"], group.get("special", ()))
    return Prospects(say("preview.going", units=units))


def _income(choices: Choices, trial: Trial) -> str:
    before, after = (view["players"][choices.seat]["income"] for view in (choices.view, trial.view))
    return choices.say("preview.income", before=before, after=after) if after > before else ""


# Creatures and heroes.


def _call(choices: Choices, move: int, act: Action) -> Prospects:
    say, trial = choices.say, choices.trial(move)
    news = [_cost(choices, act), say(f"creature.{act.what}.short")]
    news += [say("hero.upkeep")] if act.what in HEROES else []
    for each in trial.told("gained"):
        news.append(
            say.if_any(f"preview.gained.{each['cause']}", gold=say.count("gold", each["gold"]))
        )
    return Prospects(sentences(*news), say("warning.no_target") if trial.told("no_target") else "")


def _place(choices: Choices, move: int, act: Action) -> Prospects:
    """A figure, the Kraken, a hero or a metropolis, and what must give way to it."""
    say, trial = choices.say, choices.trial(move)
    sunk = trial.told("sunk")
    news = [_price(choices, act)]
    for each in sunk:
        units = say.units(each["place"], each["count"], each.get("special", ()))
        news.append(say("preview.sinks", units=units, name=say.names[each["seat"]]))
    if trial.view["step"] == "raze" or trial.told("destroyed"):
        news.append(say("preview.crowded"))
    if trial.told("last_cycle"):
        news.append(say("preview.last_cycle"))
    # A creature that is placed for the sake of income has words for bringing none.
    if barren := say.if_any(f"creature.{choices.view['creature']}.barren"):
        news.append(_income(choices, trial) or barren)
    own = any(each["seat"] == choices.seat for each in sunk)
    return Prospects(sentences(*news), say("warning.own_fleets") if own else "")


def _steal(choices: Choices, move: int, act: Action) -> Prospects:
    say, trial = choices.say, choices.trial(move)
    victim = choices.view["islands"][str(act.origin)]["owner"]
    robbed = victim is not None and victim != choices.seat
    loss = say("preview.loses_horn", name=say.names[victim or 0]) if robbed else ""
    return Prospects(sentences(loss, _income(choices, trial) or say("preview.same_income")))


def _sacrifice(choices: Choices, move: int, act: Action) -> Prospects:
    say, trial = choices.say, choices.trial(move)
    news = [say(f"creature.{act.what}.sacrifice")]
    news += [say("preview.last_cycle")] if trial.told("last_cycle") else []
    for each in trial.told("converted"):
        priests, thinkers = (say.count(k, each[f"{k}s"]) for k in ("priest", "philosopher"))
        news = [say("preview.converts", priests=priests, philosophers=thinkers)]
        news += journeys.milestones(say, trial)
    news += _departure(choices, trial)
    return Prospects(sentences(*news), say("warning.no_metropolis") if trial.wastes else "")


def _keep(choices: Choices, move: int, act: Action) -> Prospects:
    say = choices.say
    return Prospects(say("preview.keep", hero=say.creature(str(act.what))))


def _release(choices: Choices, move: int, act: Action) -> Prospects:
    news = sentences(*_departure(choices, choices.trial(move)))
    asked = sentences(news, choices.say("warning.release"))
    return Prospects(news, asked if choices.may("keep") else "")


def _departure(choices: Choices, trial: Trial) -> Iterator[str]:
    say = choices.say
    for each in trial.told("departed")[:1]:
        yield capital(say("preview.departs", hero=say.creature(each["hero"])))
        _, *units = each["after"][each["island"]]
        if not any(units):
            yield say("preview.deserted", island=say.island(each["island"]))


def _done(choices: Choices, move: int, act: Action) -> Prospects:
    return Prospects("", choices.say("warning.forgo") if choices.view["step"] == "found" else "")


def _in_battle(choices: Choices, move: int, act: Action) -> Prospects:
    return Prospects(sentences(_price(choices, act), rounds.outlook(choices, move)))


_BY_VERB: dict[str, Callable[[Choices, int, Action], Prospects]] = {
    "bid": _bid,
    "apollo": _apollo,
    "end": _end,
    "done": _done,
    "recruit": _recruit,
    "build": _build,
    "change": _progress,
    "rob": _progress,
    "add": _add,
    "call": _call,
    "place": _place,
    "metropolis": _place,
    "steal": _steal,
    "sacrifice": _sacrifice,
    "keep": _keep,
    "release": _release,
    **dict.fromkeys(JOURNEYS, _journey),
    **dict.fromkeys(("accept", "reroll", "lose"), _in_battle),
}
