"""Why a click leads to no move, in the player's words."""

from collections.abc import Iterator

from tablee.engine.scene import Refusal
from tablee.games.cyclades.refusals import refusals
from tablee.games.cyclades.schema import Refused
from tablee.games.cyclades.table.choices import JOURNEYS, Choices
from tablee.games.cyclades.table.offers import label_of, picks_of
from tablee.games.cyclades.table.tray import SACRIFICE, powers_of

_IN_A_CHOOSER = ("call", "swap", "sacrifice")


def refusals_of(choices: Choices) -> Iterator[Refusal]:
    """Each once, though Kronos's buildings are refused one by one."""
    found = _in_turn(choices, refusals(choices.known))
    unique = {(*each.picks, each.label): each for each in found}
    yield from unique.values()


def _in_turn(choices: Choices, refused: list[Refused]) -> Iterator[Refusal]:
    say, view = choices.say, choices.view
    offered = {pick for act in choices.actions.values() for pick in picks_of(view, act)[:1]}
    if view["step"] == "act" and not choices.may("sacrifice"):
        yield from _no_sacrifice(choices, refused)
        refused = [each for each in refused if each.action.verb != "sacrifice"]
    for each in refused:
        act, picks = each.action, picks_of(view, each.action)
        reason = say(f"refused.{each.reason}", n=each.number)
        if not picks and act.verb in JOURNEYS:
            # No place glows for the units picked so far, so a dark button says why.
            yield Refusal(picks, reason, reason)
        elif act.verb in _IN_A_CHOOSER or not picks:
            # In a card's chooser, or beside the prompt, it is a button that cannot be pressed.
            yield Refusal(picks, reason, label_of(choices, act))
        elif len(picks) == 1 or picks[0] in offered:
            yield Refusal(picks, reason)
    yield from _dead_ends(choices, refused, offered)
    if view["step"] == "act":
        for target, power, _, _ in powers_of(view):
            yield Refusal([target], say(f"tray.how.{power}"))


def _no_sacrifice(choices: Choices, refused: list[Refused]) -> Iterator[Refusal]:
    """With no chooser to list them, one refusal has each hero's first reason."""
    say, reasons = choices.say, dict[str, str]()
    for each in refused:
        if each.action.verb == "sacrifice":
            reasons.setdefault(str(each.action.what), say(f"refused.{each.reason}", n=each.number))
    if reasons:
        yield Refusal([SACRIFICE], "\n".join(say.about(*each) for each in reasons.items()))


def _dead_ends(choices: Choices, refused: list[Refused], offered: set[str]) -> Iterator[Refusal]:
    """Where every second click is refused, the first one says so."""
    starts = {}
    for each in refused:
        picks = picks_of(choices.view, each.action)
        if len(picks) > 1 and picks[0] not in offered:
            starts[picks[0]] = "stranded" if each.action.verb == "march" else "nowhere"
    for start, reason in starts.items():
        yield Refusal([start], choices.say(f"refused.{reason}"))
