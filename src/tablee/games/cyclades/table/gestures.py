"""What the board adds to each offer: a counter for a bid, and the rule behind the move."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from tablee.engine.scene import Offer, Refusal
from tablee.games.cyclades.refusals import refusals
from tablee.games.cyclades.table.choices import Choices
from tablee.games.cyclades.table.creatures import card_target
from tablee.games.cyclades.table.gods import APOLLO_NAME
from tablee.games.cyclades.table.links import rule_of_move


def on_the_board(choices: Choices, offers: Iterable[Offer]) -> Iterator[Offer]:
    for offer in offers:
        act = choices.actions[offer.move]
        if act.verb == "bid":
            yield replace(offer, amount=act.amount)
        elif offer.then or act.verb in ("call", "swap"):
            yield replace(offer, rule=rule_of_move(choices.view, act))
        else:
            yield offer


def refusals_in_auction(choices: Choices) -> Iterator[Refusal]:
    """Each god who takes no bid from this seat, and the creatures, who must wait."""
    say = choices.say
    for each in refusals(choices.known):
        god = APOLLO_NAME if each.action.verb == "apollo" else str(each.action.what)
        yield Refusal([god], say(f"refused.{each.reason}", n=each.number))
    for creature in filter(None, choices.view["track"]):
        yield Refusal([card_target(creature)], say("refused.not_now"))
