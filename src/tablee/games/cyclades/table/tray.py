"""Beside the map: what the moment offers, as tiles to click, or the battle that is being fought."""

from collections.abc import Iterator, Sequence

from tablee.engine.markup import Child, Markup, el, join
from tablee.engine.scene import Layer, Pane
from tablee.games.cyclades.rules.box import PIECES, POWER_PRICE
from tablee.games.cyclades.rules.placement import FIRST_PIECES
from tablee.games.cyclades.schema import BattleView, MusterView, SeatView, TurnView
from tablee.games.cyclades.table.creatures import card_target
from tablee.games.cyclades.table.favours import RECRUITS, gives_a_building, promise, works_of
from tablee.games.cyclades.table.gods import APOLLO_NAME
from tablee.games.cyclades.table.pieces import COLOURS, IVORY, badge, coin, div, icon, portrait
from tablee.games.cyclades.table.stage import armies
from tablee.games.cyclades.table.stakes import battle_odds_of, stakes_in_words
from tablee.games.cyclades.table.voice import Voice

RECRUIT, BUILD, SACRIFICE, RETREAT = "recruit", "build", "sacrifice", "retreat"
_POWERS = {
    "poseidon": ("sail", "arrow"),
    "ares": ("march", "swords"),
    "zeus": ("swap", "cards"),
    "hades": ("haunt", "swords"),
}
"""Each god's power: its words, and its sign."""
_PILES = {"chimera": "discards", "charon": "departed"}
"""The creatures that call another card, and the part of the view that lists those cards."""


def tray_pane(say: Voice, view: SeatView, is_asked: bool) -> Pane:
    battle = view["battle"]
    is_losing = is_asked and view["step"] == "lose"
    content = _losses(say, battle) if battle and is_losing else _content(say, view, is_asked)
    return Pane("tray", say("pane.tray"), [Layer("tray", content)])


def sale_target(piece: str) -> str:
    return f"sell:{piece}"


def unit_target(unit: str) -> str:
    """Undead troops and fleets never stand together, so they share one."""
    return f"unit:{unit.partition('_')[0]}"


def powers_of(view: SeatView) -> Iterator[tuple[str, str, str, int]]:
    """The target, the words, the sign and the price of each tile that tells of a power."""
    assert view["turn"] is not None
    turn = view["turn"]
    if turn["god"] in _POWERS:
        yield "power", *_POWERS[turn["god"]], POWER_PRICE
    if turn["god"] != "ares" and "titan" in view["players"][turn["seat"]].get("special", ()):
        yield "power:titan", "lead", "titan", turn["titan_price"]


def _content(say: Voice, view: SeatView, is_asked: bool) -> Markup:
    turn, battle = view["turn"], view["battle"]
    if battle:
        return _battle(say, view, battle, is_asked)
    if hero := view.get("upkeep"):
        (seat,) = (each["seat"] for each in view["heroes"] if each["hero"] == hero)
        return _card(say, hero, seat)
    if turn is None:
        return _auction(say, view)
    if "muster" in view:
        return _muster(say, view, view["muster"], turn["seat"], is_asked)
    if "flight" in view:
        caption = _caption(say("tray.flight"), say("creature.perseus.sacrifice"))
        return div("tray summoned", _patron("perseus", turn["seat"]), caption)
    if view["creature"]:
        return _card(say, view["creature"], turn["seat"], _choices(say, view, turn["seat"]))
    return _favours(say, view, turn) if view["cycle"] else _first_pieces(say, view, turn)


def _battle(say: Voice, view: SeatView, battle: BattleView, is_asked: bool) -> Markup:
    step, place = view["step"], battle["place"]
    title = say("tray.battle", where=say.where(place))
    is_a_prize = say.is_island(place) and view["islands"][place]["metropolis"]
    retreat = None
    if is_asked and step in ("defend", "press"):
        retreat = el("button", say("tray.retreat"), type="button", data_target=RETREAT)
    return div(
        "tray fighting",
        div("words", el("b", title), el("em", say("tray.prize")) if is_a_prize else None),
        armies(say, battle, defences=_defences(say, view, battle)),
        _balance(say, battle) if step in ("defend", "press") else None,
        el("p", stakes_in_words(say, step, battle)),
        retreat,
    )


def _defences(say: Voice, view: SeatView, battle: BattleView) -> list[str]:
    """The buildings that make up the defender's bonus."""
    place, lands = battle["place"], say.archipelago.islands
    near = [letter for letter, land in lands.items() if letter == place or place in land.coast]
    held = [view["islands"][each] for each in near]
    cities = sum(each["metropolis"] for each in held if each["owner"] == battle["defender"])
    others = ["fortress" if say.is_island(place) else "port"] * battle["bonus"]
    return (["metropolis"] * cities + others)[: battle["bonus"]]


def _balance(say: Voice, battle: BattleView) -> Markup:
    """The odds as a bar: the attacker's colour from the left, the defender's from the right."""
    odds, defender = battle_odds_of(say, battle), battle["defender"]
    left, right = (float(100 * chance) for chance in (odds.attacker, odds.defender))
    theirs = IVORY if defender is None else COLOURS[defender]
    return el(
        "svg",
        el("rect", width=left, height=1, fill=COLOURS[battle["attacker"]]),
        el("rect", x=100 - right, width=right, height=1, fill=theirs),
        viewBox="0 0 100 1",
        preserveAspectRatio="none",
        class_="cy-balance",
        aria_hidden=True,
    )


def _auction(say: Voice, view: SeatView) -> Markup:
    if view["cycle"]:
        goal = f"{say('tray.goal', n=view['needed'])}. {say('tray.recipe')}"
        calendar = _caption(say("tray.cycle", cycle=view["cycle"]), goal)
    else:
        calendar = _caption(say("tray.opening"), say("tray.opening_help"))
    if view["step"] != "bid":
        return div("tray", calendar)
    queue = [el("span", badge(seat), data_tip=say.names[seat]) for seat in view["waiting"]]
    return div(
        f"tray auction{'' if view['cycle'] else ' opening'}",
        calendar,
        div("queue", say("tray.to_bid"), queue),
    )


def _first_pieces(say: Voice, view: SeatView, turn: TurnView) -> Markup:
    """Those that are placed, the one that is due, and those to come."""
    god, seat, player = turn["god"], turn["seat"], view["players"][turn["seat"]]
    pieces = [*(PIECES[piece] for piece in FIRST_PIECES), RECRUITS.get(god, "horn")]
    placed = {"troop": player["troops"], "fleet": player["fleets"]}
    name = turn.get("placing", "horn")
    due = [index for index, piece in enumerate(pieces) if piece == name][placed.get(name, 0)]
    row = [
        el(
            "span",
            icon(piece, seat),
            class_="due" if index == due else "placed" if index < due else None,
            data_tip=say.tip(f"piece.{piece}"),
        )
        for index, piece in enumerate(pieces)
    ]
    caption = _caption(say("tray.placing"), promise(say, view, god))
    return div("tray opening", _patron(god, seat), caption, div("pieces", row))


def _favours(say: Voice, view: SeatView, turn: TurnView) -> Markup:
    god, seat = turn["god"], turn["seat"]
    if god == APOLLO_NAME:
        return div("tray", _patron(god, seat), _caption(say.god(god), say("god.apollo.short")))
    tiles = [_recruit_tile(say, view, turn), _build_tile(say, view, turn)]
    for target, power, sign, price in powers_of(view):
        tip = f"{say(f'tray.{power}')}\n{say(f'tray.how.{power}')}"
        face = join(icon(sign, seat), el("b", say(f"tray.{power}")), coin(price))
        tiles.append(div("tile power", face, data_target=target, data_tip=tip))
    heroes = [each["hero"] for each in view.get("heroes", ()) if each["seat"] == seat]
    tiles += [_sacrifice_tile(say, heroes)] if heroes else []
    return div("tray favours", tiles)


def _recruit_tile(say: Voice, view: SeatView, turn: TurnView) -> Markup:
    piece, price = RECRUITS[turn["god"]], turn["recruit_price"]
    is_the_gift = turn["gift"] and not gives_a_building(view, turn["god"])
    tag = el("em", say("tray.gift")) if is_the_gift else None if price is None else coin(price)
    tip = say.tip("piece.undead" if piece == "undead_troop" else f"piece.{piece}")
    return _tile(RECRUIT, icon(piece, turn["seat"]), tip, tag)


def _build_tile(say: Voice, view: SeatView, turn: TurnView) -> Markup | None:
    works = works_of(view, turn["god"])
    if gives_a_building(view, turn["god"]):
        tag = el("em", say("tray.gift")) if turn["gift"] else None
        tip = say.tip(f"building.{works[0] if len(works) == 1 else 'any'}")
        return _tile(BUILD, div("several", map(icon, works)), tip, tag)
    if not works:
        return None
    price = coin(say.options.building_price)
    return _tile(BUILD, icon(works[0]), say.tip(f"building.{works[0]}"), price)


def _sacrifice_tile(say: Voice, heroes: list[str]) -> Markup:
    effects = [say.about(hero, say(f"creature.{hero}.sacrifice")) for hero in heroes]
    tip = "\n".join([say("tray.sacrifice"), *effects])
    return _tile(SACRIFICE, div("several", map(portrait, heroes)), tip)


def _muster(say: Voice, view: SeatView, muster: MusterView, seat: int, is_asked: bool) -> Markup:
    """A tile for each kind of unit that is there, with how many of them have been picked."""
    place = muster["place"]
    if island := view["islands"].get(place):
        present = say.groups(place, island["troops"], island.get("special", ()))
    else:
        present = say.groups(place, *view["fleets"][place][1:])
    picked = dict(say.groups(place, muster["count"], muster.get("special", ())))
    tiles = []
    for piece, count in present:
        going = picked.get(piece, 0)
        tag = el("span", f"{going}/{count}", class_="going" if going else None)
        less = _take_off(say, place, picked, piece) if going and is_asked else None
        tiles.append(div("unit", _unit_tile(say, piece, seat, tag), less))
    return div("tray mustering", div("choices units", tiles))


def _take_off(say: Voice, place: str, picked: dict[str, int], piece: str) -> Markup:
    """No move takes a unit off, so the button lists those that pick the others again."""
    others = picked | {piece: picked[piece] - 1}
    adds = [f"add {each.partition('_')[0]}" for each, count in others.items() for _ in range(count)]
    told = say("tray.take_off", unit=say.one(piece, place))
    moves = ",".join(["cancel", f"muster {place}", *adds])
    return el("button", "\N{MINUS SIGN}", type="button", data_moves=moves, aria_label=told)


def _losses(say: Voice, battle: BattleView) -> Markup:
    """The reader's side of the battle, one of whose units must fall."""
    if say.seat == battle["attacker"]:
        army = say.groups(battle["place"], battle["attackers"], battle.get("attack_special", ()))
    else:
        army = say.groups(battle["place"], battle["defenders"], battle.get("defence_special", ()))
    tiles = [_unit_tile(say, piece, say.seat or 0, f"×{n}" if n > 1 else None) for piece, n in army]
    return div("tray losing", div("choices units", tiles))


def _unit_tile(say: Voice, piece: str, seat: int, tag: Child) -> Markup:
    return _tile(unit_target(piece), icon(piece, seat), say.piece_tip(piece), tag)


def _choices(say: Voice, view: SeatView, seat: int) -> list[Markup]:
    """What a creature asks for that is not on the board."""
    creature, player = view["creature"], view["players"][seat]
    piles = {"discards": view["discards"], "departed": view.get("departed", [])}
    if creature in _PILES:
        cards = [each for each in piles[_PILES[creature]] if each != creature]
        return [_tile(card_target(each), portrait(each), say.card_tip(each)) for each in cards]
    held = {"priest": player["priests"], "philosopher": player["philosophers"]}
    return [
        _tile(sale_target(piece), icon(piece), say.tip(f"piece.{piece}"), f"×{count}")
        for piece, count in held.items()
        if count and creature == "sphinx"
    ]


def _card(say: Voice, card: str, seat: int, tiles: Sequence[Markup] = ()) -> Markup:
    caption = _caption(say(f"creature.{card}.name"), say(f"creature.{card}.help"))
    choices = div("choices", tiles) if tiles else None
    return div("tray summoned", _patron(card, seat), caption, choices)


def _patron(name: str, seat: int) -> Markup:
    return div("patron", portrait(name), badge(seat))


def _caption(title: str, text: str) -> Markup:
    return div("words", el("b", title), el("p", text))


def _tile(target: str, picture: Markup, tip: str, tag: Child = None) -> Markup:
    name = tip.partition("\n")[0]
    face = join(picture, el("b", name), tag)
    return div("tile", face, data_target=target, data_tip=tip, aria_label=name)
