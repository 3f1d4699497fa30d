"""What a moment asks of a player: the question, the rule behind it, and a standing order."""

from tablee.engine.scene import Order
from tablee.games.cyclades.rules.box import MOST_UNITS
from tablee.games.cyclades.schema import SeatView
from tablee.games.cyclades.table.gods import GIFTS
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
}
_OUTBID_RULE, _CREATURES_RULE = 10, 30


def rule_in_play(view: SeatView) -> int | None:
    if view["barred"]:
        return _OUTBID_RULE
    return RULE_IN_PLAY.get(view["step"], _CREATURES_RULE if view["creature"] else None)


def question(say: Voice, view: SeatView) -> str:
    step, turn = view["step"], view["turn"]
    if view["raising"]:
        return say("prompt.raising", god=say.god(str(view["raising"][0])))
    if view["barred"]:
        return say("prompt.outbid", god=say.god(view["barred"]))
    if step == "bid" and any(seat == say.seat for seat, _ in view["turns"]):
        return say("prompt.bid_again")
    if step == "bid" and (priests := view["players"][view["waiting"][0]]["priests"]):
        return say("prompt.bid_with_priests", n=priests)
    if view["battle"]:
        return say(f"prompt.{step}", where=say.where(view["battle"]["place"]))
    if turn and step == "creature":
        return say(f"creature.{view['creature']}.prompt", steps=turn["steps"])
    if not turn or step != "act":
        return say(f"prompt.{step}")
    if turn["sailing"] and turn["steps"]:
        return say("prompt.sailing", n=turn["steps"])
    player, gift = view["players"][turn["seat"]], GIFTS[turn["god"]]
    in_play = {"troop": player["troops"], "fleet": player["fleets"]}
    if turn["gift"] and in_play.get(gift) != MOST_UNITS:
        piece = say(f"piece.{gift}.a")
        return say("prompt.gift", god=say.god(turn["god"]), piece=piece)
    return say("prompt.spent" if player["gold"] == 0 else f"prompt.act.{turn['god']}")


def orders(say: Voice, view: SeatView) -> list[Order]:
    """One at a time, when it matters: gold in the auction, and retreats during the turns."""
    if say.seat is None or view["players"][say.seat]["out"]:
        return []
    if (view["turn"] is None or view["creature"] == "griffin") and not say.options.open_gold:
        subject, wish = "count", "off" if view["counting"] else "on"
    else:
        never = view["players"][say.seat]["never_retreats"]
        subject, wish = "retreat", "ask" if never else "never"
    return [Order(say(f"order.{wish}.label"), f"{subject} {wish}", say(f"order.{wish}.help"))]
