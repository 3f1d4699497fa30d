"""Why a move is worth playing, and what threatens, for a hint."""

from collections.abc import Iterator

from tablee.engine.wording import sentences
from tablee.games.cyclades.rules.sets import members
from tablee.games.cyclades.rules.state import CycladesState
from tablee.games.cyclades.schema import Action
from tablee.games.cyclades.table.bid_reasons import bid_reason
from tablee.games.cyclades.table.choices import Choices
from tablee.games.cyclades.table.deeds import Weight, deed_of
from tablee.games.cyclades.table.rounds import chance_after
from tablee.games.cyclades.table.stakes import battle_odds_of, means_in_words
from tablee.games.cyclades.table.threats import (
    SERIOUS,
    Coup,
    coup_in,
    is_one_short,
    is_winning,
    leaders,
    threats_to,
)
from tablee.games.cyclades.table.units import HEROES, TOLD_BY_THEIR_CARD

_NOTABLE = 0.1
_MOST_THREATS = 2


def reason_for(choices: Choices, move: int) -> str:
    act, say = choices.actions[move], choices.say
    if act.verb in ("bid", "bid_more", "apollo"):
        return bid_reason(choices, move)
    if choices.view["battle"]:
        return _in_battle(choices, move, act)
    if plain := _without_a_deed(choices, move, act):
        return plain
    deed = _call(choices, move, act) if act.verb == "call" else deed_of(choices, move).text
    deed = deed or say(f"hint.{act.verb}")
    aim = _parry(choices, move) or _preparation(choices, move, act)
    return say("hint.because", first=deed, second=aim) if aim else deed


def _without_a_deed(choices: Choices, move: int, act: Action) -> str:
    say, view = choices.say, choices.view
    match act.verb:
        case "end":
            return _end(choices, move)
        case "done" if view["step"] == "found":
            return say("hint.forgo")
        case "done":
            return say("hint.done", creature=say.creature(str(view["creature"])))
        case "keep" | "release":
            key = act.verb if choices.may("keep") else "unpaid"
            return say(f"hint.{key}", hero=say.creature(str(act.what)))
        case "add":
            return say("hint.add", unit=say.one(str(act.what), view["muster"]["place"]))
        case "give":
            return say("hint.give", where=say.where(str(act.place)))
        case "destroy" if view["step"] == "raze":
            left = choices.trial(move).view["players"][choices.seat]["buildings"][str(act.what)]
            return say("hint.raze_spare" if left else "hint.raze_last")
        case "muster" | "cancel":
            return say(f"hint.{act.verb}")
    return ""


def _end(choices: Choices, move: int) -> str:
    if choices.gift_is_on_offer():
        return choices.say("hint.end_without_gift")
    if choices.trial(move).after.result and is_winning(choices.known, choices.seat):
        return choices.say("hint.end_to_win")
    known, ahead = choices.known, leaders(choices.known)
    if ahead and choices.seat not in ahead:
        return choices.say("hint.end_losing")
    if is_winning(known, choices.seat):
        return choices.say("hint.end_winning")
    key = "end_spent" if not known.players[choices.seat].gold else "end_last" if ahead else "end"
    return choices.say(f"hint.{key}")


def _call(choices: Choices, move: int, act: Action) -> str:
    """A creature that waits for its target is told by the best that it could do."""
    say, after = choices.say, choices.trial(move).after
    view = choices.trial(move).view
    if act.what in HEROES and not choices.trial(move).founds:
        return say(f"hint.{act.what}")
    if view["step"] != "creature":
        return deed_of(choices, move).text or say("hint.no_target")
    if view["creature"] in TOLD_BY_THEIR_CARD:
        return say(f"hint.{view['creature']}")
    aiming = Choices(say, after, choices.seat)
    # Of the flights between two islands, the last takes the most units.
    aims = {(a.origin, a.place, a.what, a.into, a.victim): m for m, a in aiming.actions.items()}
    deeds = [deed_of(aiming, aim) for aim in aims.values()]
    best = max(deeds, key=lambda deed: deed.weight)
    if best.weight == Weight.HARMFUL:
        return say("hint.no_good_target")
    return say("hint.aimed", deed=best.text)


def _parry(choices: Choices, move: int) -> str:
    """What the move does to the gravest threat, once nothing of it is left to settle."""
    say, trial = choices.say, choices.trial(move)
    if not choices.threats or trial.told("battle"):
        return ""
    worst = choices.threats[0]
    left = [coup for coup in threats_to(trial.end, choices.seat) if coup.seat == worst.seat]
    name = say.names[worst.seat]
    if not left:
        return say("hint.parries", name=name)
    if left[0].chance > worst.chance - _NOTABLE:
        return ""
    before, after = (say.words.percent(float(coup.chance)) for coup in (worst, left[0]))
    return say("hint.lessens", name=name, before=before, after=after)


def _preparation(choices: Choices, move: int, act: Action) -> str:
    """The metropolis that the move brings within reach of this turn, or is a step toward."""
    say, known, trial = choices.say, choices.known, choices.trial(move)
    if choices.view["step"] != "act" or trial.founds:
        return ""
    old = coup_in(known)
    if act.verb == "swap":
        return "" if old else _dig(choices, trial.after)
    new = (
        coup_in(trial.after)
        if trial.view["step"] == "act" and trial.after.turn == known.turn
        else None
    )
    if new is None or new.chance < SERIOUS:
        return ""
    if old and move not in old.moves and new.chance < old.chance + _NOTABLE:
        return ""
    goal = "win" if is_one_short(known, choices.seat) else "found"
    return say(f"hint.then_{goal}", how=means_in_words(say, new))


def _dig(choices: Choices, drawing: CycladesState) -> str:
    for card, _ in drawing.chances():
        drawn = drawing.copy()
        drawn.apply_chance(card)
        if (coup := coup_in(drawn)) and coup.chance >= SERIOUS and coup.seat == choices.seat:
            return choices.say("hint.dig", creature=choices.say.creature(drawn.card_name(card)))
    return ""


def _in_battle(choices: Choices, move: int, act: Action) -> str:
    say, battle = choices.say, choices.view["battle"]
    assert battle is not None
    where = say.where(act.place or battle["place"])
    if act.verb in ("stay", "hold", "retreat"):
        odds = battle_odds_of(say, battle)
        chance = odds.attacker if battle["attacker"] == choices.seat else odds.defender
    else:
        chance = chance_after(choices, move)
    key = (
        "battle" if act.verb == "hold" else "round" if act.verb in ("accept", "lose") else act.verb
    )
    return say(f"hint.{key}", where=where, win=say.words.percent(float(chance)))


def situation_of(choices: Choices) -> str:
    say, known, seat = choices.say, choices.known, choices.seat
    if choices.view["step"] == "bid" and not choices.view["cycle"]:
        return say("situation.opening")
    if ahead := leaders(known):
        if is_winning(known, seat):
            return say("situation.winning")
        if is_winning(known, ahead[0]):
            return say("situation.losing", names=say.all_names(ahead), n=len(ahead))
        teams = [team for team in choices.view.get("teams", ()) if {*team} & {*ahead}]
        sides = [say("team.of", names=say.all_names(team)) for team in teams]
        names = say.words.all_of(sides) if sides else say.all_names(ahead)
        return say("situation.level", names=names)
    short = [each for each in members(known.enemies(seat)) if is_one_short(known, each)]
    told = [*_opportunity(choices), *_threats(choices)][:_MOST_THREATS]
    if told or not short or known.terms.needed == 1:
        return sentences(*told)
    return say("situation.one_short", names=say.all_names(short), n=len(short))


def _opportunity(choices: Choices) -> Iterator[str]:
    say, known = choices.say, choices.known
    if choices.view["step"] == "act" and is_one_short(known, choices.seat):
        coup = coup_in(known)
        if coup and coup.chance >= SERIOUS:
            yield say("situation.can_win", how=means_in_words(say, coup))


def _threats(choices: Choices) -> Iterator[str]:
    """A way that several gods allow is told once, with none of them."""
    say = choices.say
    ways: dict[object, list[Coup]] = {}
    for coup in choices.threats:
        ways.setdefault((coup.seat, coup.card or coup.god, coup.island), []).append(coup)
    for coup, *others in ways.values():
        key = "any_god" if others else "outbid" if _can_be_outbid(choices, coup) else "threat"
        how = means_in_words(say, coup)
        yield say(f"situation.{key}", name=say.names[coup.seat], god=say.god(coup.god), how=how)


def _can_be_outbid(choices: Choices, coup: Coup) -> bool:
    """The rival holds the god, and one of the seat's bids would leave it no way to win."""
    bids = [m for m, act in choices.actions.items() if (act.verb, act.what) == ("bid", coup.god)]
    if not bids or choices.holder(coup.god) != coup.seat:
        return False
    left = threats_to(choices.trial(bids[-1]).after, choices.seat)
    return all(each.seat != coup.seat for each in left)
