"""The archipelago in play: islands with all that stands on them, and the fleets between."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from tablee.engine.markup import Markup, art, at, el, join, label, points
from tablee.engine.scene import Cue, Layer, Pane, swap
from tablee.engine.wording import capital, sentences
from tablee.games.cyclades.schema import BattleView, IslandView, SeatView
from tablee.games.cyclades.table.armies import band, holding, retinue, stack
from tablee.games.cyclades.table.coast import RADIUS, hexagon
from tablee.games.cyclades.table.pieces import COLOURS, GOLD, INK, IVORY, numeral, tondo
from tablee.games.cyclades.table.plans import building_scale
from tablee.games.cyclades.table.voice import Voice, remembered

PANE = "sea"
COURIER = "cy-courier"
"""An empty group, in which animations carry pieces across the map."""
_HEXAGON = el("defs", el("polygon", id="cy-hexagon", points=points(hexagon(RADIUS - 4))))
_HORNS_DRAWN = 2
_HALO = ((INK, 9), (GOLD, 5))

Stock = Sequence[Any]
"""A place's owner, its ordinary units and, if it has any, the others."""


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
        drawn = _island(say, letter, island, *marks_on(say, view, letter))
        layers.append(Layer(f"island-{letter}", drawn))
    layers.append(Layer("action", join(_action(say, view), at(0, 0, id=COURIER))))
    return Pane(PANE, say("pane.sea"), layers, say.chart.size, zoom=True)


def stack_id(place: str) -> str:
    return f"cy-at-{place}"


def restocked(say: Voice, place: str, stock: Stock) -> list[Cue]:
    """Draw a place's units again, ahead of the next scene."""
    cues = [swap(stack_id(place), stack(say, place, *_unpacked(stock)))]
    if say.is_island(place) and _has_retinues(say):
        cues.append(swap(_retinue_id(place), retinue(say, place, *_unpacked(stock))))
    return cues


def marks_on(say: Voice, view: SeatView, letter: str) -> tuple[int | None, int | None]:
    """The gold of the necropolis if it is there, and the caller of a figure that serves one."""
    tomb, figure = view.get("necropolis"), view["islands"][letter]["figure"]
    serves = figure is not None and f"creature.{figure}.serves" in say.words
    return (
        tomb["gold"] if tomb and tomb["island"] == letter else None,
        int(view["figures"][str(figure)][1]) if serves else None,
    )


@remembered
def island_in_words(
    say: Voice, letter: str, island: IslandView, hoard: int | None, caller: int | None
) -> str:
    owner, units = island["owner"], (island["troops"], island.get("special", ()))
    things = [say.building(building) for building in island["buildings"]]
    things += [say.building("metropolis")] * island["metropolis"]
    things += [] if hoard is None else [_tomb_in_words(say, hoard)]
    things += [say.count("horn", island["horns"])] if island["horns"] else []
    things += [say.count("site", island["free_sites"])] if island["free_sites"] else []
    things += [say.creature(island["figure"])] if island["figure"] else []
    return sentences(
        say("neutral") if owner is None else holding(say, letter, owner, *units) + ".",
        capital(say.words.all_of(things)) + "." if things else "",
        _service(say, str(island["figure"]), caller),
    )


def borders_in_words(say: Voice, letter: str) -> str:
    around = [say.island(each) for each in sorted(say.archipelago.islands[letter].neighbours)]
    return say("describe.borders", islands=say.words.all_of(around)) if around else ""


def _tomb_in_words(say: Voice, hoard: int) -> str:
    return say("building.necropolis.holding", gold=say.count("gold", hoard))


def _service(say: Voice, figure: str, caller: int | None) -> str:
    return "" if caller is None else say(f"creature.{figure}.serves", name=say.names[caller])


def _unpacked(stock: Stock) -> tuple[int | None, int, Sequence[str]]:
    return stock[0], stock[1], stock[2] if len(stock) > 2 else ()


def _has_retinues(say: Voice) -> bool:
    return say.options.hades or say.options.heroes or say.options.titans


def _retinue_id(letter: str) -> str:
    return f"cy-by-{letter}"


def _reefs(say: Voice, view: SeatView) -> Markup:
    """The rocks that Polyphemus throws round his island."""
    island = say.archipelago.islands[str(view["figures"]["polyphemus"][0])]
    return join(at(*say.chart.centres[name], art("cy-reef")) for name in island.coast)


@remembered
def _row(say: Voice, seas: Sequence[tuple[str, Stock | None, bool]]) -> Markup:
    return join(_sea(say, *each) for each in seas)


def _sea(say: Voice, name: str, fleet: Stock | None, kraken: bool) -> Markup:
    owner, count, special = _unpacked(fleet or (None, 0))
    trade = None
    if (horns := say.archipelago.spaces[name].horns) > 1:
        aside = "translate(-28 28)scale(.62)" if fleet or kraken else None
        tip = say.tip("piece.rich_trade", count=horns)
        trade = art(f"cy-trade-{horns}", transform=aside, data_tip=tip)
    elif horns:
        aside = "translate(-24 27)scale(.55)" if fleet or kraken else None
        trade = art("cy-trade", transform=aside, data_tip=say.tip("piece.trade"))
    riches = ". " + capital(say.count("horn", horns)) if horns > 1 else ""
    held = "" if owner is None else ". " + holding(say, name, owner, count, special)
    return at(
        *say.chart.centres[name],
        art("cy-hexagon", class_="cy-rim", fill="transparent", data_outline=True),
        el("g", stack(say, name, owner, count, special), id=stack_id(name)),
        _figure(say, "kraken", 38) if kraken else None,
        trade,
        data_target=name,
        aria_label=capital(say.exactly(name)) + riches + held,
    )


@remembered
def _island(
    say: Voice, letter: str, island: IslandView, hoard: int | None, caller: int | None
) -> Markup:
    plan, name, owner = say.chart.plans[letter], say.island(letter), island["owner"]
    units = (owner, island["troops"], island.get("special", ()))
    army = at(*plan.garrison, el("g", stack(say, letter, *units), id=stack_id(letter)))
    followers = el("g", retinue(say, letter, *units), id=_retinue_id(letter))
    figure = island["figure"] and at(*plan.figure, _figure(say, island["figure"], 23, caller))
    lettering = {"fill": IVORY, "stroke": INK, "stroke_width": "4.5", "paint_order": "stroke"}
    shape, is_territory = say.chart.shapes[letter], say.archipelago.islands[letter].neighbours
    name_class = "cy-name territory" if is_territory else "cy-name"
    lettered = label(name, *plan.name, 21, font_weight=700, class_=name_class, **lettering)
    in_words = island_in_words(say, letter, island, hoard, caller)
    return el(
        "g",
        _territory_rim(shape) if is_territory else _shore(shape, owner),
        _town(say, letter, island, hoard),
        figure,
        followers if _has_retinues(say) else None,
        # A small territory has no room to keep them apart, and there the name must stay whole.
        [army, lettered] if is_territory else [lettered, army],
        at(*plan.horns, _horns(island["horns"]), data_tip=say.tip("piece.horn")),
        stroke_linejoin="round",
        data_target=letter,
        data_tip=f"{name}\n{in_words}",
        aria_label=sentences(f"{name}.", in_words, borders_in_words(say, letter)),
    )


def _shore(shape: str, owner: int | None) -> Markup:
    """The rim that lights up round an island, and its owner's tint."""
    rim = art(shape, class_="cy-rim shore", fill="transparent", data_outline=True)
    if owner is None:
        return rim
    colour = COLOURS[owner]
    return join(rim, art(shape, fill=colour, fill_opacity=0.16, stroke=colour, stroke_width=6))


def _territory_rim(shape: str) -> Markup:
    """Only its inner half shows, so that it neither lights a neighbour nor takes its clicks."""
    inner = {"fill": "transparent", "clip_path": _clip(shape)}
    return art(shape, class_="cy-rim territory", data_outline=True, **inner)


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


def _town(say: Voice, letter: str, island: IslandView, hoard: int | None) -> Markup:
    """A metropolis or the necropolis takes the first sites, and free ones come last."""
    sites = say.chart.plans[letter].sites
    lots = island["buildings"] + ["site"] * island["free_sites"]
    placed = list(zip(reversed(sites), reversed(lots), strict=False))
    placed += [(sites[0], "metropolis")] * island["metropolis"]
    size = building_scale(say.archipelago.islands[letter])
    scale = f"scale({size})" if size != 1 else None
    town = [
        at(*site, art(f"cy-{lot}", transform=scale), data_tip=say.tip(f"building.{lot}"))
        for site, lot in placed
    ]
    if hoard is not None:
        gold = at(-20 * size, -16 * size, numeral(hoard, GOLD, INK)) if hoard else None
        tip = f"{capital(_tomb_in_words(say, hoard))}\n{say('building.necropolis.help')}"
        town.append(at(*sites[0], art("cy-necropolis", transform=scale), gold, data_tip=tip))
    return join(town)


def _horns(count: int) -> Markup:
    if count > _HORNS_DRAWN:
        return join(art("cy-horn", x=-14), at(9, 1, numeral(count, GOLD, INK)))
    return join(art("cy-horn", x=19 * index - 9 * (count - 1)) for index in range(count))


def _figure(say: Voice, creature: str, radius: int, caller: int | None = None) -> Markup:
    tip = sentences(say.tip(f"creature.{creature}"), _service(say, creature, caller))
    if caller is None:
        return el("g", tondo(creature, radius), data_tip=tip)
    shield = art(f"cy-shield-{caller}", color=COLOURS[caller], transform="scale(.75)")
    return el("g", tondo(creature, radius), at(16, 16, shield), data_tip=tip)


def _action(say: Voice, view: SeatView) -> Markup | None:
    """What the eye should follow: a battle, the units that are asked about, or fleets under way."""
    if view["battle"]:
        return besiegers(say, view["battle"])
    turn = view["turn"]
    places = [view["muster"]["place"] if "muster" in view else None, view.get("flight")]
    places += [each["island"] for each in view.get("heroes", ()) if each["hero"] == view["upkeep"]]
    if place := next(filter(None, places), None):
        ring = join(el("circle", r=58, stroke=ink, stroke_width=width) for ink, width in _HALO)
        spot = say.chart.place(place)
        return at(*spot, ring, fill="none", data_follow=True, pointer_events="none")
    if turn and turn["sailing"] and turn["steps"]:
        ring = el("circle", r=45, fill="none", stroke=IVORY, stroke_width=2, stroke_dasharray="7 6")
        return at(*say.chart.place(turn["sailing"]), ring, data_follow=True, pointer_events="none")
    return None


def besiegers(say: Voice, battle: BattleView) -> Markup:
    place, units = battle["place"], (battle["attackers"], battle.get("attack_special", ()))
    ring = el("circle", r=58, fill="#c2412d", fill_opacity=0.2, stroke="#ffd9c4", stroke_width=3)
    attackers = at(-46, -8, band(say, place, battle["attacker"], *units))
    swords = art("cy-swords", transform="translate(-18 -46)scale(1.6)")
    x, y = say.chart.place(place)
    return at(x, y, ring, attackers, swords, data_follow=True, pointer_events="none")
