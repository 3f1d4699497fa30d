"""What a moment asks of a player: the question, the rule behind it, and the standing orders."""

from tablee.engine.scene import Order
from tablee.games.cyclades.schema import BattleView, SeatView, TurnView
from tablee.games.cyclades.table.favours import gift_has_room, gift_in_words
from tablee.games.cyclades.table.units import HEROES
from tablee.games.cyclades.table.voice import Voice

RULE_IN_PLAY = {
    "bid": 9,
    "act": 13,
    "horn": 16,
    "roll": 21,
    "defend": 22,
    "press": 22,
    "give": 25,
    "found": 25,
    "raze": 26,
    "over": 27,
    "muster": 19,
    "lose": 21,
    "deploy": 33,
    "threat": 35,
    "upkeep": 42,
    **dict.fromkeys(("flight", "reroll", "recast", "withdraw"), 43),
}
_NO_ORDERS = ("muster", "upkeep")
"""Short steps whose own buttons need the room."""
_GODS_RULES = {"hades": 36, "kronos": 48}
_OUTBID_RULE, _CREATURES_RULE, _OPENING_RULE, _HEROES_RULE, _TEAMS_RULE = 10, 30, 32, 41, 51


def rule_in_play(view: SeatView) -> int | None:
    step, turn, card = view["step"], view["turn"], view["creature"]
    if view["barred"]:
        return _OUTBID_RULE
    if step == "bid" and not view["cycle"]:
        return _OPENING_RULE
    if step == "over" and "teams" in view:
        return _TEAMS_RULE
    if step == "act" and turn and turn["god"] in _GODS_RULES:
        return _GODS_RULES[turn["god"]]
    of_the_card = _HEROES_RULE if card in HEROES else _CREATURES_RULE if card else None
    return RULE_IN_PLAY.get(step, of_the_card)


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
    god, player = turn["god"], view["players"][turn["seat"]]
    if turn["sailing"] and turn["steps"]:
        return say("prompt.sailing", n=turn["steps"])
    if turn["gift"] and gift_has_room(view):
        return say("prompt.gift", god=say.god(god), piece=gift_in_words(say, view))
    if player["gold"] == 0:
        return say("prompt.spent")
    led = say.if_any(f"prompt.led.{god}") if "titan" in player.get("special", ()) else ""
    return led or say(f"prompt.act.{god}")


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
