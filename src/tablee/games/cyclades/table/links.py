"""Where the rules page tells of a moment or a move: a rule's number, or an anchor."""

from tablee.games.cyclades.schema import Action, SeatView

_STEPS = {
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
    "lose": 21,
    "deploy": 33,
    "threat": 35,
    "upkeep": 42,
}
_HEROES_STEPS = {"flight": "perseus", "withdraw": "perseus", "reroll": "midas", "recast": "midas"}
_GODS = {"hades": 36, "kronos": 48}
_OUTBID, _RECRUITS, _SAILING, _MARCHING, _CREATURES, _OPENING = 10, 14, 18, 19, 15, 32
_UNDEAD_MOVE, _NECROPOLIS, _SACRIFICE, _TITANS, _TITANS_MARCH, _TEAMS = 37, 39, 43, 49, 50, 51
MIXED_GROUPS = "part-10"
"""The part of the rules that says who falls first."""


def card_anchor(card: str) -> str:
    """The card's row in the tables of creatures and heroes."""
    return f"rule-cy-{card}"


def rule_in_play(view: SeatView) -> int | None:
    step, turn = view["step"], view["turn"]
    if view["barred"]:
        return _OUTBID
    if step == "bid" and not view["cycle"]:
        return _OPENING
    if step == "over" and "teams" in view:
        return _TEAMS
    if step in _HEROES_STEPS:
        return _SACRIFICE
    if step not in _STEPS and view["creature"]:
        return _CREATURES
    if step == "muster":
        place = view["muster"]["place"]
        return _journey(view, place not in view["islands"], _special_on(view, place))
    if step == "act" and turn:
        has_titan = "titan" in view["players"][turn["seat"]].get("special", ())
        if has_titan and not turn["gift"] and turn["god"] not in ("ares", "hades"):
            return _TITANS_MARCH
        return _GODS.get(turn["god"], _STEPS[step])
    return _STEPS.get(step)


def anchor_in_play(view: SeatView) -> str:
    """Empty where a numbered rule says it best."""
    step = view["step"]
    if step == "lose":
        return MIXED_GROUPS
    if step in _HEROES_STEPS or "flight" in view:
        return card_anchor(_HEROES_STEPS.get(step, "perseus"))
    return card_anchor(view["creature"]) if view["creature"] and step not in _STEPS else ""


def rule_of_move(view: SeatView, act: Action) -> int | str | None:
    """None where it is the rule in play."""
    if act.verb in ("call", "swap"):
        return card_anchor(str(act.what))
    if view["step"] != "act":
        return None
    match act.verb:
        case "sail" | "march":
            return _journey(view, act.verb == "sail", _special_on(view, str(act.origin)))
        case "sacrifice":
            return _SACRIFICE
        case "build" if act.what == "necropolis":
            return _NECROPOLIS
        case "recruit" if act.what == "titan":
            return _TITANS
        case "recruit" if act.what in ("troop", "fleet"):
            return _RECRUITS
    return _GODS.get(_god(view), _STEPS["act"])


def _journey(view: SeatView, at_sea: bool, special: list[str]) -> int:
    if _god(view) == "hades" and "undead" in special:
        return _UNDEAD_MOVE
    return _SAILING if at_sea else _MARCHING if _god(view) == "ares" else _TITANS_MARCH


def _god(view: SeatView) -> str:
    return view["turn"]["god"] if view["turn"] else ""


def _special_on(view: SeatView, place: str) -> list[str]:
    if place in view["islands"]:
        return view["islands"][place].get("special", [])
    fleet = view["fleets"][place]
    return list(fleet[2]) if len(fleet) > 2 else []
