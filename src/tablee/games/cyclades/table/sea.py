"""The archipelago in play: islands with all that stands on them, and the fleets between."""

from collections.abc import Sequence
from itertools import groupby

from tablee.engine.markup import Markup, art, at, el, join, label, points
from tablee.engine.scene import Layer, Pane
from tablee.engine.wording import capital, sentences
from tablee.games.cyclades.schema import BattleView, IslandView, SeatView
from tablee.games.cyclades.table.coast import RADIUS, hexagon
from tablee.games.cyclades.table.pieces import (
    COLOURS,
    GOLD,
    INK,
    IVORY,
    fleets,
    numeral,
    tondo,
    troops,
)
from tablee.games.cyclades.table.plans import building_scale
from tablee.games.cyclades.table.voice import Voice, remembered

PANE = "sea"
COURIER = "cy-courier"
"""An empty group, in which animations carry pieces across the map."""
_HEXAGON = el("defs", el("polygon", id="cy-hexagon", points=points(hexagon(RADIUS - 4))))
_HORNS_DRAWN = 2


def sea_pane(say: Voice, view: SeatView) -> Pane:
    spaces = say.archipelago.spaces
    layers = [Layer("chart", join(_HEXAGON, say.chart.ground))]
    if any(island.neighbours for island in say.archipelago.islands.values()):
        layers.append(Layer("realms", _realms(say, view)))
    if "polyphemus" in view["figures"]:
        layers.append(Layer("reefs", _reefs(say, view)))
    for row, names in groupby(say.archipelago.seas, key=lambda name: spaces[name].row):
        seas = [(name, view["fleets"].get(name), name == view["kraken"]) for name in names]
        layers.append(Layer(f"row-{row}", _row(say, seas)))
    for letter, island in view["islands"].items():
        layers.append(Layer(f"island-{letter}", _island(say, letter, island)))
    layers.append(Layer("action", join(_action(say, view), at(0, 0, id=COURIER))))
    return Pane(PANE, say("pane.sea"), layers, say.chart.size, zoom=True)


def stack_id(place: str) -> str:
    return f"cy-at-{place}"


def stack(say: Voice, place: str, owner: int | None, count: int) -> Markup:
    """The units on a place, as `stack_id` holds them."""
    if owner is None or not (count or say.is_island(place)):
        return Markup()
    drawn = troops(owner, count) if say.is_island(place) else fleets(owner, count)
    explained = say(f"piece.{say.unit(place) if count else 'standard'}.help")
    return el("g", drawn, data_tip=f"{_holding(say, place, owner, count)}\n{explained}")


@remembered
def island_in_words(say: Voice, letter: str, island: IslandView) -> str:
    owner = island["owner"]
    things = [say.building(building) for building in island["buildings"]]
    things += [say.building("metropolis")] * island["metropolis"]
    things += [say.count("horn", island["horns"])] if island["horns"] else []
    things += [say.count("site", island["free_sites"])] if island["free_sites"] else []
    things += [say.creature(island["figure"])] if island["figure"] else []
    return sentences(
        say("neutral") if owner is None else _holding(say, letter, owner, island["troops"]) + ".",
        capital(say.words.all_of(things)) + "." if things else "",
    )


def _holding(say: Voice, place: str, owner: int, count: int) -> str:
    units = say.units(place, count) if count else say("no_troops")
    return say("holding", name=say.names[owner], units=units)


def _reefs(say: Voice, view: SeatView) -> Markup:
    """The rocks that Polyphemus throws round his island."""
    island = say.archipelago.islands[str(view["figures"]["polyphemus"][0])]
    return join(at(*say.chart.centres[name], art("cy-reef")) for name in island.coast)


@remembered
def _row(say: Voice, seas: Sequence[tuple[str, Sequence[int] | None, bool]]) -> Markup:
    return join(_sea(say, *each) for each in seas)


def _sea(say: Voice, name: str, fleet: Sequence[int] | None, kraken: bool) -> Markup:
    owner, count = (fleet[0], fleet[1]) if fleet else (None, 0)
    trade = None
    if (horns := say.archipelago.spaces[name].horns) > 1:
        aside = "translate(-28 28)scale(.62)" if count or kraken else None
        tip = say.tip("piece.rich_trade", count=horns)
        trade = art(f"cy-trade-{horns}", transform=aside, data_tip=tip)
    elif horns:
        aside = "translate(-24 27)scale(.55)" if count or kraken else None
        trade = art("cy-trade", transform=aside, data_tip=say.tip("piece.trade"))
    riches = ". " + capital(say.count("horn", horns)) if horns > 1 else ""
    held = "" if owner is None else ". " + _holding(say, name, owner, count)
    return at(
        *say.chart.centres[name],
        art("cy-hexagon", class_="cy-rim", fill="transparent"),
        el("g", stack(say, name, owner, count), id=stack_id(name)),
        _figure(say, "kraken", 38) if kraken else None,
        trade,
        data_target=name,
        aria_label=capital(say.exactly(name)) + riches + held,
    )


@remembered
def _island(say: Voice, letter: str, island: IslandView) -> Markup:
    plan, name, owner = say.chart.plans[letter], say.island(letter), island["owner"]
    garrison = el("g", stack(say, letter, owner, island["troops"]), id=stack_id(letter))
    lettering = {"fill": IVORY, "stroke": INK, "stroke_width": "4.5", "paint_order": "stroke"}
    shape, is_territory = say.chart.shapes[letter], say.archipelago.islands[letter].neighbours
    name_class = "cy-name territory" if is_territory else "cy-name"
    in_words = island_in_words(say, letter, island)
    return el(
        "g",
        _territory_rim(shape) if is_territory else _shore(shape, owner),
        _town(say, letter, island),
        at(*plan.figure, _figure(say, island["figure"], 23)) if island["figure"] else None,
        label(name, *plan.name, 21, font_weight=700, class_=name_class, **lettering),
        at(*plan.garrison, garrison),
        at(*plan.horns, _horns(island["horns"]), data_tip=say.tip("piece.horn")),
        stroke_linejoin="round",
        data_target=letter,
        data_tip=f"{name}\n{in_words}",
        aria_label=f"{name}. {in_words}",
    )


def _shore(shape: str, owner: int | None) -> Markup:
    """The rim that lights up round an island, and its owner's tint."""
    rim = art(shape, class_="cy-rim shore", fill="transparent")
    if owner is None:
        return rim
    colour = COLOURS[owner]
    return join(rim, art(shape, fill=colour, fill_opacity=0.16, stroke=colour, stroke_width=6))


def _territory_rim(shape: str) -> Markup:
    """Only its inner half shows, so that it neither lights a neighbour nor takes its clicks."""
    return art(shape, class_="cy-rim territory", fill="transparent", clip_path=_clip(shape))


def _realms(say: Voice, view: SeatView) -> Markup:
    """The territories' tints. They lie under every piece, since one may overhang a border."""
    held = [
        (say.chart.shapes[letter], COLOURS[island["owner"]])
        for letter, island in view["islands"].items()
        if island["owner"] is not None and say.archipelago.islands[letter].neighbours
    ]
    tints = [art(shape, fill=tint, stroke=tint, clip_path=_clip(shape)) for shape, tint in held]
    # Without these lines, two territories of one owner would run together.
    borders = [art(shape) for shape, _ in held]
    return join(
        el("g", tints, fill_opacity=0.22, stroke_width=13, stroke_linejoin="round"),
        el("g", borders, fill="none", stroke=INK, stroke_width=2, stroke_linejoin="round"),
    )


def _clip(shape: str) -> str:
    return f"url(#{shape}-clip)"


def _town(say: Voice, letter: str, island: IslandView) -> Markup:
    """A metropolis takes the first sites, and free ones come last."""
    sites = say.chart.plans[letter].sites
    lots = island["buildings"] + ["site"] * island["free_sites"]
    placed = list(zip(reversed(sites), reversed(lots), strict=False))
    placed += [(sites[0], "metropolis")] * island["metropolis"]
    size = building_scale(say.archipelago.islands[letter])
    scale = f"scale({size})" if size != 1 else None
    return join(
        at(*site, art(f"cy-{lot}", transform=scale), data_tip=say.tip(f"building.{lot}"))
        for site, lot in placed
    )


def _horns(count: int) -> Markup:
    if count > _HORNS_DRAWN:
        return join(art("cy-horn", x=-14), at(9, 1, numeral(count, GOLD, INK)))
    return join(art("cy-horn", x=19 * index - 9 * (count - 1)) for index in range(count))


def _figure(say: Voice, creature: str, radius: int) -> Markup:
    return el("g", tondo(creature, radius), data_tip=say.tip(f"creature.{creature}"))


def _action(say: Voice, view: SeatView) -> Markup | None:
    """What the eye should follow: a battle, or the fleets under way."""
    if view["battle"]:
        return besiegers(say, view["battle"])
    if view["turn"] and view["turn"]["sailing"] and view["turn"]["steps"]:
        ring = el("circle", r=45, fill="none", stroke=IVORY, stroke_width=2, stroke_dasharray="7 6")
        spot = say.chart.place(view["turn"]["sailing"])
        return at(*spot, ring, data_follow=True, pointer_events="none")
    return None


def besiegers(say: Voice, battle: BattleView) -> Markup:
    x, y = say.chart.place(battle["place"])
    draw = troops if say.is_island(battle["place"]) else fleets
    ring = el("circle", r=58, fill="#c2412d", fill_opacity=0.2, stroke="#ffd9c4", stroke_width=3)
    attackers = at(-46, -8, draw(battle["attacker"], battle["attackers"]))
    swords = art("cy-swords", transform="translate(-18 -46)scale(1.6)")
    return at(x, y, ring, attackers, swords, data_follow=True, pointer_events="none")
