"""Under the map: what the moment offers, as tiles to click, or the battle that is being fought."""

from tablee.engine.markup import Child, Markup, el, join
from tablee.engine.scene import Layer, Pane
from tablee.games.cyclades.rules.box import POWER_PRICE
from tablee.games.cyclades.schema import SeatView, TurnView
from tablee.games.cyclades.table.creatures import card_target
from tablee.games.cyclades.table.gods import APOLLO_NAME, GIFTS, WORKS
from tablee.games.cyclades.table.pieces import badge, coin, div, icon, portrait
from tablee.games.cyclades.table.stage import armies
from tablee.games.cyclades.table.stakes import chances_in_words
from tablee.games.cyclades.table.voice import Voice

RECRUIT, BUILD, POWER = "recruit", "build", "power"
POWERS = {"poseidon": ("sail", "arrow"), "ares": ("march", "swords"), "zeus": ("swap", "cards")}
"""Each god's power: its verb, and its sign."""


def tray_pane(say: Voice, view: SeatView) -> Pane:
    turn, battle = view["turn"], view["battle"]
    if battle:
        odds = el("p", chances_in_words(say, battle["attacker"], battle["attackers"], battle))
        content = div("tray fighting", armies(say, battle), odds)
    elif turn is None:
        content = _auction(say, view)
    elif view["creature"]:
        content = _creature(say, view, view["creature"], turn["seat"])
    else:
        content = _favours(say, turn)
    return Pane("tray", say("pane.tray"), [Layer("tray", content)])


def sale_target(piece: str) -> str:
    return f"sell:{piece}"


def _auction(say: Voice, view: SeatView) -> Markup:
    goal = f"{say('tray.goal', n=view['needed'])}. {say('tray.recipe')}"
    calendar = _caption(say("tray.cycle", cycle=view["cycle"]), goal)
    if view["step"] != "bid":
        return div("tray", calendar)
    queue = [el("span", badge(seat), data_tip=say.names[seat]) for seat in view["waiting"]]
    return div("tray auction", calendar, div("queue", say("tray.to_bid"), queue))


def _favours(say: Voice, turn: TurnView) -> Markup:
    god, seat = turn["god"], turn["seat"]
    patron = div("patron", portrait(god), badge(seat))
    if god == APOLLO_NAME:
        return div("tray", patron, _caption(say.god(god), say("god.apollo.short")))
    price = turn["recruit_price"]
    tag = el("em", say("tray.gift")) if turn["gift"] else None if price is None else coin(price)
    piece, building = GIFTS[god], WORKS[god]
    tiles = [
        _tile(RECRUIT, icon(piece, seat), say.tip(f"piece.{piece}"), tag),
        _tile(
            BUILD, icon(building), say.tip(f"building.{building}"), coin(say.options.building_price)
        ),
    ]
    if god in POWERS:
        verb, sign = POWERS[god]
        tip = f"{say(f'tray.{verb}')}\n{say(f'tray.how.{verb}')}"
        words = div("words", el("b", say(f"tray.{verb}")), el("p", say(f"tray.pick.{verb}")))
        face = join(icon(sign), words, coin(POWER_PRICE))
        tiles.append(div("tile power", face, data_target=POWER, data_tip=tip))
    return div("tray", patron, tiles)


def _creature(say: Voice, view: SeatView, creature: str, seat: int) -> Markup:
    tiles = []
    if creature == "chimera":
        tiles = [
            _tile(card_target(each), portrait(each), say.tip(f"creature.{each}"))
            for each in view["discards"]
            if each != creature
        ]
    elif creature == "sphinx":
        player = view["players"][seat]
        held = {"priest": player["priests"], "philosopher": player["philosophers"]}
        tiles = [
            _tile(sale_target(piece), icon(piece), say.tip(f"piece.{piece}"), f"×{count}")
            for piece, count in held.items()
            if count
        ]
    caption = _caption(say(f"creature.{creature}.name"), say(f"creature.{creature}.short"))
    patron = div("patron", portrait(creature), badge(seat))
    return div("tray", patron, div("choices", tiles) if tiles else caption)


def _caption(title: str, text: str) -> Markup:
    return div("words", el("b", title), el("p", text))


def _tile(target: str, picture: Markup, tip: str, tag: Child = None) -> Markup:
    name = tip.partition("\n")[0]
    face = join(picture, el("b", name), tag)
    return div("tile", face, data_target=target, data_tip=tip, aria_label=name)
