"""Why a click leads to no move, in the player's words."""

from collections.abc import Iterator

from tablee.engine.scene import Refusal
from tablee.games.cyclades.refusals import refusals
from tablee.games.cyclades.rules.box import GODS
from tablee.games.cyclades.rules.offerings import BIDS_A_STEP, bid_floor, bill
from tablee.games.cyclades.schema import Refused
from tablee.games.cyclades.table.creatures import card_target
from tablee.games.cyclades.table.gods import step_target
from tablee.games.cyclades.table.offers import Choices, picks_of
from tablee.games.cyclades.table.tray import POWER, POWERS


def refusals_of(choices: Choices) -> Iterator[Refusal]:
    say, view = choices.say, choices.view
    refused = refusals(choices.known)
    if view["step"] == "bid":
        yield from _bids(choices, refused)
        for creature in filter(None, view["track"]):
            yield Refusal([card_target(creature)], say("refused.not_now"))
        return
    offered = {picks[0] for picks in map(picks_of, choices.actions.values()) if picks}
    for each in refused:
        act, picks = each.action, picks_of(each.action)
        reason = say(f"refused.{each.reason}", n=each.number)
        if act.verb in ("call", "swap") or not picks:
            # In a card's chooser, or beside the prompt, it is a button that cannot be pressed.
            label = choices.label(act) if picks else say("offer.swim")
            yield Refusal(picks, reason, label)
        elif len(picks) == 1 or picks[0] in offered:
            yield Refusal(picks, reason)
    yield from _dead_ends(choices, refused, offered)
    if view["step"] == "act" and view["turn"] and view["turn"]["god"] in POWERS:
        verb, _ = POWERS[view["turn"]["god"]]
        yield Refusal([POWER], say(f"tray.how.{verb}"))


def _dead_ends(choices: Choices, refused: list[Refused], offered: set[str]) -> Iterator[Refusal]:
    """Where every second click is refused, the first one says so."""
    starts = {}
    for each in refused:
        picks = picks_of(each.action)
        if len(picks) > 1 and picks[0] not in offered:
            starts[picks[0]] = "stranded" if each.action.verb == "march" else "nowhere"
    for start, reason in starts.items():
        yield Refusal([start], choices.say(f"refused.{reason}"))


def _bids(choices: Choices, refused: list[Refused]) -> Iterator[Refusal]:
    """Each dark step of each track."""
    say, view, known = choices.say, choices.view, choices.known
    offered = {picks_of(act)[0] for act in choices.actions.values()}
    barred = {each.action.what: each.reason for each in refused if each.reason != "gold"}
    gold = view["players"][choices.seat]["gold"] or 0
    for god in view["gods"]:
        name = god["god"]
        if not god["open"] or (view["raising"] and view["raising"][0] != name):
            continue
        floor = bid_floor(known, GODS.index(name))
        beyond = floor + BIDS_A_STEP + 1
        for amount in range(floor + 1, beyond + 1):
            target = step_target(name, None if amount == beyond else amount)
            if target in offered:
                continue
            if name in barred:
                reason = say(f"refused.{barred[name]}")
            elif amount <= god["bid"]:
                reason = say("refused.too_low", n=god["bid"])
            else:
                reason = say("refused.gold", n=bill(known, choices.seat, amount) - gold)
            yield Refusal([target], reason)
