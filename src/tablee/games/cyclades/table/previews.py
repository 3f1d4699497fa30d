"""What each move would cost and bring, and the question to ask before a costly one."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from tablee.engine.wording import capital, sentences
from tablee.games.cyclades.notation.moves import action
from tablee.games.cyclades.rules.cycle import apollo_gold
from tablee.games.cyclades.rules.moves import RAZING
from tablee.games.cyclades.schema import Action
from tablee.games.cyclades.table import journeys, rounds
from tablee.games.cyclades.table.choices import JOURNEYS, Choices, Trial
from tablee.games.cyclades.table.favours import gift_in_words, promise
from tablee.games.cyclades.table.units import HEROES, is_all_undead

_GUARDIANS = ("minotaur", "chiron")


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
    gold = choices.say.count("gold", apollo_gold(choices.known, choices.seat))
    return Prospects(choices.say(f"preview.{key}", gold=gold))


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
    note = choices.say.if_any(f"piece.{act.what}.note")
    return Prospects(sentences(_cost(choices, act), note, _income(choices, move)))


def _deploy(choices: Choices, move: int, act: Action) -> Prospects:
    say, trial = choices.say, choices.trial(move)
    island = choices.view["islands"].get(str(act.place))
    news = [_income(choices, move)]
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
        key = "preview.necropolis_moves" if built["gold"] else "preview.necropolis_leaves"
        news += [say(key, island=say.island(built["origin"]), gold=gold)]
    news += [say("preview.razes" if built["razed"] else "preview.bars", island=island), cleared]
    warning = say("warning.razes", island=island) if built["razed"] else ""
    return Prospects(sentences(*news), warning)


def _cleared(choices: Choices, trial: Trial) -> str:
    say = choices.say
    lost = [say.building(each["building"]) for each in trial.told("destroyed")]
    if trial.after.step == RAZING:
        return say("preview.crowded")
    return say("preview.clears", buildings=say.words.all_of(lost)) if lost else ""


def _journey(choices: Choices, move: int, act: Action) -> Prospects:
    news = "\n".join(journeys.news_of(choices, move, act))
    preview = sentences(_cost(choices, act), news)
    if journeys.is_hopeless(choices, move, act):
        return Prospects(preview, sentences(preview, choices.say("warning.hopeless")))
    return Prospects(preview)


def _add(choices: Choices, move: int, act: Action) -> Prospects:
    say, group = choices.say, choices.trial(move).view["muster"]
    units = say.units(group["place"], group["count"], group.get("special", ()))
    return Prospects(say("preview.going", units=units))


def _income(choices: Choices, move: int) -> str:
    return sentences(*journeys.income_news(choices, move))


def _shift(choices: Choices, move: int, act: Action) -> Prospects:
    """A piece comes, goes or is moved, which may change the income."""
    sales = [choices.say.count("gold", each["gold"]) for each in choices.trial(move).told("sold")]
    news = [choices.say("preview.gain", gold=gold) for gold in sales]
    return Prospects(sentences(*news, _income(choices, move)))


# Creatures and heroes.


def _call(choices: Choices, move: int, act: Action) -> Prospects:
    say, trial = choices.say, choices.trial(move)
    news = [_cost(choices, act), say(f"creature.{act.what}.short")]
    news += [say("hero.upkeep")] if act.what in HEROES else []
    for each in trial.told("gained"):
        news.append(say("preview.gain", gold=say.count("gold", each["gold"])))
    news += journeys.milestones(say, trial)
    if trial.told("no_target"):
        return Prospects(sentences(*news), say("warning.no_target"))
    if act.what == "giant" and not _has_enemy_target(choices, trial):
        return Prospects(sentences(*news), say("warning.own_targets"))
    return Prospects(sentences(*news), _harm(choices, trial))


def _has_enemy_target(choices: Choices, trial: Trial) -> bool:
    aims = (action(trial.after, move) for move in trial.after.moves(choices.seat))
    owners = (choices.view["islands"][aim.place]["owner"] for aim in aims if aim.place)
    return not all(choices.is_ours(owner) for owner in owners)


def _harm(choices: Choices, trial: Trial) -> str:
    """The question to ask before a creature does what its caller can hardly want."""
    say = choices.say
    if trial.clash:
        return say("warning.clash", creature=say.creature(trial.clash))
    if any(choices.is_ours(each["seat"]) for each in trial.told("sunk")):
        return say("warning.own_fleets")
    for each in trial.told("destroyed"):
        if each["cause"] == "giant" and choices.is_ours(each["owner"]):
            return say("warning.own_building", building=say.building(each["building"]))
    for each in trial.told("figure"):
        owner = choices.view["islands"][each["island"]]["owner"]
        if each["creature"] in _GUARDIANS and owner is not None and not choices.is_ours(owner):
            return say("warning.guards_rival", name=say.names[owner])
    return say("warning.no_metropolis") if trial.wastes else ""


def _destroy(choices: Choices, move: int, act: Action) -> Prospects:
    say, owner = choices.say, choices.view["islands"][str(act.place)]["owner"]
    loss = (
        "" if choices.is_ours(owner) else say("preview.loses_building", name=say.names[owner or 0])
    )
    return Prospects(loss, _harm(choices, choices.trial(move)))


def _place(choices: Choices, move: int, act: Action) -> Prospects:
    """A figure, the Kraken, a hero or a metropolis, and what must give way to it."""
    say, trial = choices.say, choices.trial(move)
    news = [_price(choices, act)]
    if trial.clash:
        news.append(say("preview.clash", creature=say.creature(trial.clash)))
    for each in trial.told("sunk"):
        units = say.units(each["place"], each["count"], each.get("special", ()))
        news.append(say("preview.sinks", units=units, name=say.names[each["seat"]]))
    news.append(_cleared(choices, trial))
    if trial.told("last_cycle"):
        news.append(say("preview.last_cycle"))
    # A creature that is placed for the sake of income has words for bringing none.
    news.append(_income(choices, move) or say.if_any(f"creature.{choices.view['creature']}.barren"))
    return Prospects(sentences(*news), _harm(choices, trial))


def _steal(choices: Choices, move: int, act: Action) -> Prospects:
    say = choices.say
    victim = choices.view["islands"][str(act.origin)]["owner"]
    robbed = victim is not None and victim != choices.seat
    loss = say("preview.loses_horn", name=say.names[victim or 0]) if robbed else ""
    return Prospects(sentences(loss, _income(choices, move) or say("preview.same_income")))


def _sacrifice(choices: Choices, move: int, act: Action) -> Prospects:
    say, trial = choices.say, choices.trial(move)
    news = [say(f"creature.{act.what}.sacrifice")]
    for each in trial.told("converted"):
        priests, thinkers = (say.count(k, each[f"{k}s"]) for k in ("priest", "philosopher"))
        news = [say("preview.converts", priests=priests, philosophers=thinkers)]
    if given := trial.given:
        news = [say("preview.gives_up", buildings=say.words.all_of([*map(say.building, given)]))]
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
    "destroy": _destroy,
    **dict.fromkeys(("sell", "lure", "take", "push", "retreat", "horn"), _shift),
    "sacrifice": _sacrifice,
    "keep": _keep,
    "release": _release,
    **dict.fromkeys(JOURNEYS, _journey),
    **dict.fromkeys(("accept", "reroll", "lose"), _in_battle),
}
