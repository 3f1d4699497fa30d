"""The creature track: what each card does, and what it costs the reader."""

from tablee.engine.markup import Markup, el
from tablee.engine.scene import Layer, Pane
from tablee.games.cyclades.schema import SeatView
from tablee.games.cyclades.table.links import card_anchor
from tablee.games.cyclades.table.pieces import coin, div, icon, portrait
from tablee.games.cyclades.table.units import HEROES
from tablee.games.cyclades.table.voice import Voice, remembered


def creatures_pane(say: Voice, view: SeatView) -> Pane:
    places = zip(view["track"], view["track_prices"], prices_for(say, view), strict=True)
    if not view["cycle"]:
        waiting = div("card empty", el("p", say("track.no_cards_yet")))
        return Pane("creatures", say("pane.creatures"), [Layer("waiting", waiting)])
    layers = [
        Layer(f"slot-{slot}", _slot(say, slot, creature, listed, price))
        for slot, (creature, listed, price) in enumerate(places)
    ]
    piles = _piles(say, view["deck"], view["discards"], view.get("departed", []))
    layers.append(Layer("piles", piles))
    return Pane("creatures", say("pane.creatures"), layers)


def prices_for(say: Voice, view: SeatView) -> list[int]:
    """A spectator has no temples, and reads the track's own prices."""
    if say.seat is None:
        return view["track_prices"]
    return view["players"][say.seat]["creature_prices"]


def departed_in_words(say: Voice, departed: list[str]) -> str:
    return say("hero.departed", heroes=say.words.all_of([say.creature(each) for each in departed]))


def slot_id(slot: int) -> str:
    return f"cy-slot-{slot}"


def card_target(creature: str) -> str:
    return f"card:{creature}"


@remembered
def _slot(say: Voice, slot: int, creature: str | None, listed: int, price: int) -> Markup:
    link = None
    if creature:
        told = say("track.rule", creature=say.creature(creature))
        link = el("a", "?", data_rule=card_anchor(creature), aria_label=told, data_tip=told)
    return div("slot", card(say, creature, listed, price), link, id=slot_id(slot))


@remembered
def card(say: Voice, creature: str | None, listed: int, price: int) -> Markup:
    if creature is None:
        return div("card empty", el("p", say("track.empty")), div("price", coin(listed)))
    name, tip = say(f"creature.{creature}.name"), say.card_tip(creature)
    saved = listed - price
    struck = el("s", listed, data_tip=say("track.temples", n=saved)) if saved else None
    return div(
        "card hero" if creature in HEROES else "card",
        portrait(creature),
        el("b", name),
        el("p", say(f"creature.{creature}.short")),
        div("price", struck, coin(price)),
        data_target=card_target(creature),
        data_tip=tip,
        aria_label=f"{name}, {say.count('gold', price)}",
    )


@remembered
def _piles(say: Voice, deck: int, discards: list[str], departed: list[str]) -> Markup:
    names = [say(f"creature.{creature}.name") for creature in discards]
    listed = say.words.all_of(names) if names else say("track.no_discards")
    listed += f"\n{departed_in_words(say, departed)}" if departed else ""
    return div(
        "piles",
        icon("cards"),
        el("span", say("track.piles", deck=deck, discards=len(discards))),
        data_tip=f"{say('track.discards')}\n{listed}",
    )
