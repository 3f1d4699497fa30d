"""The strip above the plan: the round, and who plays when (rule 11)."""

from tablee.engine.markup import Markup, el
from tablee.engine.scene import Layer, Pane
from tablee.games.punch.table.pieces import face, target_of
from tablee.games.punch.table.voice import Json, Voice, dotted, kept, signed, stacked

PLACES_A_LAYER = 6


def pane(say: Voice, view: Json) -> Pane:
    battle = view["battle"]
    order = battle["initiative"]
    now = None if view["result"] else battle["actor"], battle["round"] > 0
    layers = [Layer("round", _round(say, battle))]
    for start in range(0, len(order), PLACES_A_LAYER):
        places = (_place(say, each, *now) for each in order[start : start + PLACES_A_LAYER])
        layers.append(Layer(f"places-{start}", el("div", places, class_="places")))
    return Pane("order", say("pane.order"), layers)


def reasons(say: Voice, entry: Json) -> str:
    """Why this initiative is not what it was last round. A new die explains itself."""
    changes = entry["changes"]
    if "die" in changes:
        return ""
    return ", ".join(
        say(f"initiative.{'more' if by > 0 else 'less'}.{part}", by=signed(by))
        for part, by in changes.items()
    )


def _round(say: Voice, battle: Json) -> Markup:
    mood = "combat" if battle["alarm"] else "quiet"
    count = str(max(battle["round"], 1))
    return el(
        "div",
        el("small", say("round")),
        el("b", count, el("span", f"/{battle['limit']}") if battle["limit"] else None),
        el("small", say(f"mood.{mood}.name")),
        class_=f"round {mood}",
        data_tip=say(f"mood.{mood}.help"),
    )


@kept
def _place(say: Voice, entry: Json, actor: str | None, under_way: bool) -> Markup:
    who, parts = entry["who"], entry["parts"] or {}
    why = reasons(say, entry)
    sum_of = [
        say(f"initiative.{part}", by=value if part == "die" else signed(value))
        for part, value in parts.items()
        if value
    ]
    told = dotted(*sum_of) or say("initiative.none")
    return el(
        "button",
        face(say, who),
        None if entry["total"] is None else el("b", entry["total"]),
        el("span", say.short_name(who)),
        el("small", why) if why else None,
        type="button",
        class_="place played" if entry["played"] and under_way else "place",
        aria_current=who["id"] == actor,
        data_target=target_of(who["id"]),
        data_figure=who["id"],
        data_tip=stacked(say.name(who), told, why),
    )
