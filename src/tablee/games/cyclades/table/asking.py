"""What a moment asks of a player: the question, and the standing orders."""

from collections.abc import Iterator

from tablee.engine.scene import Order
from tablee.engine.wording import capital
from tablee.games.cyclades.rules.box import POWER_PRICE
from tablee.games.cyclades.schema import BattleView, SeatView, TurnView
from tablee.games.cyclades.table.favours import gift_has_room, gift_in_words, works_of
from tablee.games.cyclades.table.units import HEROES
from tablee.games.cyclades.table.voice import Voice

_NO_ORDERS = ("muster", "upkeep")
"""Short steps whose own buttons need the room."""


def question(say: Voice, view: SeatView) -> str:
    step, turn = view["step"], view["turn"]
    if step == "bid":
        return _offering(say, view)
    if view["battle"]:
        return _in_battle(say, step, view["battle"])
    if step == "upkeep":
        return say("prompt.upkeep", hero=say.creature(str(view["upkeep"])))
    if step == "muster":
        picked = view["muster"]["count"] or "special" in view["muster"]
        return say("prompt.mustered" if picked else "prompt.muster")
    if step == "found" and _may_offer(view, "penthesilea"):
        return say("prompt.found_afar")
    if turn and step == "deploy":
        return say(f"prompt.deploy.{turn['placing']}")
    if turn and step == "creature":
        if (card := str(view["creature"])) in HEROES:
            return say("prompt.hire", hero=say.creature(card))
        return say(f"creature.{card}.prompt", steps=turn["steps"])
    return _in_turn(say, view, turn) if turn and step == "act" else say(f"prompt.{step}")


def what_others_do(say: Voice, view: SeatView, seat: int) -> str:
    """For those who wait on this seat. Empty at a step that has no words of its own."""
    god = say.god(view["turn"]["god"]) if view["turn"] else ""
    hero = say.creature(due) if (due := view.get("upkeep")) else ""
    return say.if_any(f"prompt.others_{view['step']}", name=say.names[seat], god=god, hero=hero)


def _offering(say: Voice, view: SeatView) -> str:
    if view["raising"]:
        return say("prompt.raising", god=say.god(str(view["raising"][0])))
    no_apollo = "_no_apollo" if not view["cycle"] and view["apollo"] else ""
    if view["barred"]:
        return say(f"prompt.outbid{no_apollo}", god=say.god(view["barred"]))
    if not view["cycle"]:
        return say(f"prompt.opening{no_apollo}")
    if any(seat == say.seat for seat, _ in view["turns"]):
        return say("prompt.bid_again")
    priests = view["players"][view["waiting"][0]]["priests"]
    return say("prompt.bid_with_priests", n=priests) if priests else say("prompt.bid")


def _in_battle(say: Voice, step: str, battle: BattleView) -> str:
    totals = battle.get("totals", [0, 0])
    mine, theirs = totals if say.seat == battle["attacker"] else totals[::-1]
    return say(f"prompt.{step}", where=say.where(battle["place"]), mine=mine, theirs=theirs)


def _in_turn(say: Voice, view: SeatView, turn: TurnView) -> str:
    if turn["sailing"] and turn["steps"]:
        return say("prompt.sailing", n=turn["steps"])
    moves = list(_moves(view, turn))
    if turn["gift"] and gift_has_room(view):
        key = "prompt.gift_and_move" if moves else "prompt.gift"
        return say(key, god=say.god(turn["god"]), piece=gift_in_words(say, view))
    deeds = [say(f"prompt.deed.{deed}") for deed in (*moves, *_purchases(say, view, turn))]
    return capital(say("prompt.act", deeds=", ".join(deeds))) if deeds else say("prompt.spent")


def _can_pay(view: SeatView, turn: TurnView, price: int | None) -> bool:
    """A purse that is hidden from the screen is taken to be deep."""
    gold = view["players"][turn["seat"]]["gold"]
    return price is not None and (gold is None or gold >= price)


def _moves(view: SeatView, turn: TurnView) -> Iterator[str]:
    god, player = turn["god"], view["players"][turn["seat"]]
    special = set(player.get("special", ()))
    has_units = {
        "poseidon": player["fleets"],
        "ares": player["troops"] or special,
        "hades": "undead" in special,
    }
    if has_units.get(god) and _can_pay(view, turn, POWER_PRICE):
        yield god
    if god != "ares" and "titan" in special and _can_pay(view, turn, turn["titan_price"]):
        yield "titan"


def _purchases(say: Voice, view: SeatView, turn: TurnView) -> Iterator[str]:
    """Without what is sold out, has no site, or costs too much."""
    god, seat = turn["god"], turn["seat"]
    if _can_pay(view, turn, turn["recruit_price"]):
        yield "recruit"
    has_site = any(each["free_sites"] for each in view["islands"].values() if each["owner"] == seat)
    sells = god == "hades" or (god != "kronos" and has_site and works_of(view, god))
    if sells and _can_pay(view, turn, say.options.building_price):
        yield "build"
    cards = zip(view["track"], view["players"][seat]["creature_prices"], strict=True)
    calls = any(card and _can_pay(view, turn, price) for card, price in cards)
    beasts = any(card and card not in HEROES for card in view["track"])
    swaps = god == "zeus" and beasts and _can_pay(view, turn, POWER_PRICE)
    if calls or swaps:
        yield "call_or_swap" if calls and swaps else "call" if calls else "swap"


def _may_offer(view: SeatView, name: str) -> bool:
    own = (each for each in view.get("heroes", ()) if each["seat"] == view["seat"])
    return any(each["hero"] == name and not each["new"] for each in own)


def orders(say: Voice, view: SeatView) -> list[Order]:
    """Each when it matters: gold in the auction, and retreats and losses during the turns."""
    if say.seat is None or view["players"][say.seat]["out"] or view["step"] in _NO_ORDERS:
        return []
    player = view["players"][say.seat]
    is_peaceful = view["turn"] is None or not view["cycle"]
    if (is_peaceful or view["creature"] == "griffin") and not say.options.open_gold:
        if view.get("shared"):
            return []
        subject, wish = "count", "off" if view["counting"] else "on"
    else:
        subject, wish = "retreat", "ask" if player["never_retreats"] else "never"
    given = [_order(say, wish, f"{subject} {wish}")]
    if not is_peaceful and ("special" in player or player.get("chooses_losses")):
        wish = "auto" if player["chooses_losses"] else "ask"
        given.append(_order(say, f"losses_{wish}", f"losses {wish}"))
    return given


def _order(say: Voice, name: str, command: str) -> Order:
    return Order(say(f"order.{name}.label"), command, say(f"order.{name}.help"))
