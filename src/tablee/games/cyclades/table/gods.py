"""The column of gods, each with the track on which offerings are made."""

from tablee.engine.markup import Markup, el
from tablee.engine.scene import Pane
from tablee.games.cyclades.rules.box import TITAN_PRICE, UNDEAD_PRICES
from tablee.games.cyclades.rules.offerings import BIDS_A_STEP
from tablee.games.cyclades.schema import GodView, SeatView
from tablee.games.cyclades.table.favours import promise, works_of
from tablee.games.cyclades.table.pieces import badge, div, icon, panel_layers, portrait
from tablee.games.cyclades.table.voice import Voice, remembered

APOLLO_NAME = "apollo"


def gods_pane(say: Voice, view: SeatView) -> Pane:
    playing = view["turn"]["god"] if view["turn"] else None
    played = {god for _, god in view["turns"][: view["turn"]["index"]]} if view["turn"] else set()
    raising, floor = view["raising"] or (None, 0)
    layers = []
    for row, god in enumerate(view["gods"]):
        name = god["god"]
        status = "cy-playing" if name == playing else "cy-played" if name in played else ""
        # A track shows the next offering during the auction, and afterwards the one that stood.
        shown = god["bid"] if view["step"] == "bid" else max(god["bid"] - 1, 0)
        start = int(floor) if name == raising else shown - shown % BIDS_A_STEP
        signs = works_of(view, name) if view["cycle"] else []
        panel = _god(say, god, start, promise(say, view, name), signs)
        layers += panel_layers(f"god-{row}", panel, status)
    status = "cy-playing" if playing == APOLLO_NAME else ""
    altar = _apollo(say, view["apollo"], promise(say, view, APOLLO_NAME), not view["cycle"])
    layers += panel_layers(APOLLO_NAME, altar, status)
    return Pane("gods", say("pane.gods"), layers)


def step_target(god: str, amount: int | None) -> str:
    """A step of a track. With no amount, the step that leads past its end."""
    return f"{god}:{amount or 'more'}"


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
def _god(say: Voice, god: GodView, start: int, promised: str, signs: list[str]) -> Markup:
    name, bidder = god["god"], god["bidder"]
    if bidder is not None:
        told = say("track.leads", name=say.names[bidder], n=god["bid"])
        standing = div("standing", badge(bidder), el("b", god["bid"]), data_tip=told)
    else:
        standing = None
    track = _track(say, god, start) if god["open"] else div("absent", say("track.away"))
    heading = _heading(say, name, promised, signs, god.get("covers"))
    mood = " away" if not god["open"] else " risen" if "covers" in god else ""
    return div(f"god{mood}", heading, standing, track, id=god_id(name))


def _heading(
    say: Voice, god: str, promised: str, signs: list[str], covers: str | None = None
) -> Markup:
    title = div("title", el("b", say.god(god)), map(icon, signs))
    words, tip = div("words", title, el("p", promised)), god_tip(say, god)
    if covers is None:
        return div("deity", portrait(god), words, data_tip=tip)
    tip += "\n" + say("track.covers", god=say.god(covers))
    return div("deity", div("covering", portrait(god), portrait(covers)), words, data_tip=tip)


def _track(say: Voice, god: GodView, start: int) -> Markup:
    name, bidder, end = god["god"], god["bidder"], start + BIDS_A_STEP
    steps = [
        el(
            "span",
            badge(bidder) if bidder is not None and amount == god["bid"] else amount,
            class_="passed" if amount < god["bid"] else None,
            data_target=step_target(name, amount),
            aria_label=f"{say.god(name)} {amount}",
        )
        for amount in range(start + 1, end + 1)
    ]
    more = say("offer.bid_more", god=say.god(name), amount=end)
    beyond = el("span", "+", data_target=step_target(name, None), aria_label=more)
    return div("track", steps, beyond)


@remembered
def _apollo(say: Voice, followers: list[int], promised: str, is_opening: bool) -> Markup:
    queue = [el("span", badge(seat), data_tip=say.names[seat]) for seat in followers]
    rank = "later" if followers else "first"
    invitation = say(f"track.{'opening' if is_opening else 'apollo'}_{rank}")
    altar = div("altar", invitation, data_target=APOLLO_NAME, aria_label=say("offer.apollo"))
    return div(
        "god",
        _heading(say, APOLLO_NAME, promised, ["horn"]),
        div("standing", queue) if queue else None,
        altar,
        id=god_id(APOLLO_NAME),
    )
