"""Why an offering is worth making: what the god would bring or spare, and why that amount."""

from collections.abc import Iterator

from tablee.games.cyclades.notation.moves import action
from tablee.games.cyclades.rules import moves, offerings
from tablee.games.cyclades.rules.board import NO_BIDDERS
from tablee.games.cyclades.rules.cycle import apollo_gold
from tablee.games.cyclades.rules.sets import members
from tablee.games.cyclades.rules.state import CycladesState
from tablee.games.cyclades.schema import Action
from tablee.games.cyclades.table.choices import Choices
from tablee.games.cyclades.table.foresight import landings
from tablee.games.cyclades.table.stakes import means_in_words
from tablee.games.cyclades.table.threats import SERIOUS, coup_in, is_one_short, threats_to, turn_of


def bid_reason(choices: Choices, move: int) -> str:
    act, say = choices.actions[move], choices.say
    if act.what is None:
        return _apollo(choices)
    if choices.view["cycle"]:
        gain, *more = _gain(choices, move, act)
        gain = say("hint.and", first=gain, second=more[0]) if more else gain
    else:
        gain = say(f"hint.opening.{act.what}")
    return say("hint.because", first=gain, second=_amount(choices, move, act))


def _apollo(choices: Choices) -> str:
    say, view = choices.say, choices.view
    if not view["cycle"]:
        return say("hint.opening.apollo")
    gold = say.count("gold", apollo_gold(choices.known, choices.seat))
    return say("hint.apollo" if view["apollo"] else "hint.apollo_first", gold=gold)


def _gain(choices: Choices, move: int, act: Action) -> Iterator[str]:
    say, known, seat = choices.say, choices.known, choices.seat
    rank = [each["god"] for each in choices.view["gods"]].index(str(act.what))
    amount = (act.amount or 0) + (act.verb == "bid_more")
    turn = turn_of(known, seat, rank, offerings.bill(known, seat, amount))
    coup = coup_in(turn)
    if coup and coup.chance < SERIOUS:
        coup = None
    blocked = "" if act.verb == "bid_more" else _blocked(choices, move, act)
    if coup:
        goal = "win" if is_one_short(known, seat) else "found"
        hope = say(f"hint.could_{goal}", how=means_in_words(say, coup))
        # The rival comes last, or the hope would read as theirs.
        yield from filter(None, (hope, blocked))
    elif blocked:
        yield blocked
    else:
        yield from _favours(choices, turn)


def _blocked(choices: Choices, move: int, act: Action) -> str:
    say, seat = choices.say, choices.seat
    before = {coup.seat for coup in choices.threats if coup.god == act.what}
    if not before:
        return ""
    left = threats_to(choices.trial(move).after, seat)
    rival = min(before)
    still = {coup.god for coup in left if coup.seat == rival}
    key = "contests" if act.what in still else "blocks_one" if still else "blocks"
    return say(f"hint.{key}", god=say.god(str(act.what)), name=say.names[rival])


def _favours(choices: Choices, turn: CycladesState) -> Iterator[str]:
    """The gift, and the best use of the god, among the moves that the turn would offer."""
    say, seat = choices.say, choices.seat
    acts = [action(turn, move) for move in turn.legal_moves(seat)]
    gifts = [act for act in acts if act.verb in ("recruit", "build") and not act.price]
    own = choices.view["players"][seat]
    lacking = [
        act for act in acts if act.verb == "build" and own["buildings"].get(str(act.what)) == 0
    ]
    if not gifts:
        yield say("hint.no_gift")
    elif gifts[0].what == "philosopher":
        yield say("hint.philosopher", n=own["philosophers"] + 1)
    elif gifts[0].verb == "recruit":
        yield say("hint.gift", piece=say(f"piece.{gifts[0].what}.a"))
    elif lacking:
        yield say("hint.lacking_gift", building=say.building(str(lacking[0].what)))
    else:
        yield say("hint.free_building")
    islands = choices.view["islands"]
    ways = sorted(landings(turn, seat) & {act.place for act in acts if act.verb == "march"})
    if ways:
        weakest = min(ways, key=lambda each: (islands[each]["troops"], -islands[each]["horns"]))
        yield say("hint.may_march", island=say.island(weakest))
    elif lacking and lacking[0].price:
        yield say("hint.may_build", building=say.building(str(lacking[0].what)))
    elif any(act.verb == "sail" for act in acts):
        yield say("hint.may_sail")


def _amount(choices: Choices, move: int, act: Action) -> str:
    say, amount = choices.say, act.amount or 0
    if act.verb == "bid_more":
        return say("hint.amount.more", amount=amount)
    same = [
        each for each in choices.actions.values() if (each.verb, each.what) == ("bid", act.what)
    ]
    lowest = same[0]
    extra = say.count("gold", act.price - lowest.price)
    after = choices.trial(move).after
    if after.step != moves.BIDDING or after.cycle != choices.known.cycle:
        key = "closes" if act is lowest else "free" if act.price == lowest.price else "needless"
        return say(f"hint.amount.{key}", amount=amount, lowest=lowest.amount, extra=extra)
    ceilings = _ceilings(after, choices.seat)
    richest = max(ceilings.values(), default=0)
    if shut_out := [seat for seat, most in ceilings.items() if most == amount < richest]:
        return say("hint.amount.shuts_out", amount=amount, names=say.all_names(shut_out))
    if act is lowest and choices.view["raising"] and amount != richest:
        key = "lowest_left"
    elif amount == richest or (amount > richest and act is lowest):
        key = "safe"
    elif act is lowest:
        key = "lowest"
    elif act.price == lowest.price:
        key = "free"
    else:
        key = "beyond" if amount > richest else "deters"
    return say(f"hint.amount.{key}", amount=amount, lowest=lowest.amount, next=amount + 1)


def _ceilings(board: CycladesState, seat: int) -> dict[int, int]:
    """The most that each enemy could bid, were it driven from its gods, with the gold counted."""
    freed = board.copy()
    freed.bidders = NO_BIDDERS
    return {
        rival: offerings.highest_bid(freed, rival)
        for rival in members(board.enemies(seat))
        if board.apollo.count(rival) < board.order.count(rival)
    }
