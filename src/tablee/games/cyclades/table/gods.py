"""The gods: cards to bid on during the auction, and a slim strip of who holds them after it."""

from tablee.engine.markup import Child, Markup, el
from tablee.engine.scene import Pane
from tablee.games.cyclades.rules.box import TITAN_PRICE, UNDEAD_PRICES
from tablee.games.cyclades.schema import GodView, SeatView
from tablee.games.cyclades.table.favours import promise, works_of
from tablee.games.cyclades.table.pieces import badge, div, icon, panel_layers, portrait
from tablee.games.cyclades.table.voice import Voice, remembered

APOLLO_NAME = "apollo"


def gods_pane(say: Voice, view: SeatView) -> Pane:
    playing = view["turn"]["god"] if view["turn"] else None
    played = {god for _, god in view["turns"][: view["turn"]["index"]]} if view["turn"] else set()
    layers = []
    for row, god in enumerate(view["gods"]):
        name = god["god"]
        status = "cy-playing" if name == playing else "cy-played" if name in played else ""
        signs = works_of(view, name) if view["cycle"] else []
        away = say("track.away" if view["cycle"] else "track.away_at_first")
        panel = _god(say, god, promise(say, view, name) if god["open"] else away, signs)
        layers += panel_layers(f"god-{row}", panel, status)
    status = "cy-playing" if playing == APOLLO_NAME else ""
    altar = _apollo(say, view["apollo"], promise(say, view, APOLLO_NAME), not view["cycle"])
    layers += panel_layers(APOLLO_NAME, altar, status)
    return Pane("gods", say("pane.gods"), layers)


def god_id(god: str) -> str:
    return f"cy-god-{god}"


def god_tip(say: Voice, god: str) -> str:
    options = say.options
    prices = {
        "poseidon": options.fleet_prices,
        "ares": options.troop_prices,
        "zeus": (options.priest_price,),
        "athena": (options.philosopher_price,),
        "hades": UNDEAD_PRICES,
        "kronos": (TITAN_PRICE,),
    }
    listed = say.words.all_of([str(price) for price in prices.get(god, ())])
    return say.tip(f"god.{god}", prices=listed, building=options.building_price)


@remembered
def _god(say: Voice, god: GodView, promised: str, signs: list[str]) -> Markup:
    name, bidder = god["god"], god["bidder"]
    if not god["open"]:
        return _panel(say, name, "away", promised, signs, promised)
    if bidder is None:
        told, standing = say("describe.free", god=say.god(name)), None
    else:
        told = say("track.leads", name=say.names[bidder], n=god["bid"])
        standing = div("standing", badge(bidder), el("b", god["bid"]))
    call = say("track.bid" if bidder is None else "track.outbid", n=god["bid"] + 1)
    mood = "risen" if "covers" in god else ""
    return _panel(say, name, mood, promised, signs, told, standing, call, god.get("covers"))


@remembered
def _apollo(say: Voice, followers: list[int], promised: str, is_opening: bool) -> Markup:
    rank = "later" if followers else "first"
    call = say(f"track.{'opening' if is_opening else 'apollo'}_{rank}")
    told = say("track.followers", names=say.all_names(followers)) if followers else call
    standing = div("standing", map(badge, followers)) if followers else None
    return _panel(say, APOLLO_NAME, "", promised, ["horn"], told, standing, call)


def _panel(
    say: Voice,
    god: str,
    mood: str,
    promised: str,
    signs: list[str],
    told: str,
    standing: Child = None,
    call: str = "",
    covers: str | None = None,
) -> Markup:
    """`told` says who holds the god, and `call` invites a bid."""
    tip, face = f"{god_tip(say, god)}\n{told}", portrait(god)
    if covers:
        tip += "\n" + say("track.covers", god=say.god(covers))
        face = div("covering", face, portrait(covers))
    return div(
        f"god {mood}",
        face,
        div("title", el("b", say.god(god)), map(icon, signs)),
        el("p", promised),
        standing,
        div("call", call) if call else None,
        id=god_id(god),
        data_target=god,
        data_tip=tip,
        aria_label=say("holding", name=say.god(god), units=told),
    )
