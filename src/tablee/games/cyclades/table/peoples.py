"""Each people's wealth and followers, and how near it is to a metropolis."""

from tablee.engine.markup import Child, Markup, el
from tablee.engine.scene import Pane
from tablee.games.cyclades.rules.box import BUILDINGS, PHILOSOPHERS_NEEDED
from tablee.games.cyclades.schema import PlayerView, SeatView
from tablee.games.cyclades.table.pieces import badge, div, icon, panel_layers
from tablee.games.cyclades.table.voice import Voice, remembered


def peoples_pane(say: Voice, view: SeatView, to_move: list[int]) -> Pane:
    needed, over = view["needed"], view["step"] == "over"
    layers = []
    for seat, player in enumerate(view["players"]):
        panel = _people(say, seat, player, needed, over)
        layers += panel_layers(f"people-{seat}", panel, "cy-moving" if seat in to_move else "")
    return Pane("peoples", say("pane.peoples"), layers)


def people_target(seat: int) -> str:
    return f"people:{seat}"


def people_id(seat: int) -> str:
    return f"cy-people-{seat}"


def purse(say: Voice, player: PlayerView) -> Markup:
    """Gold that is known, counted from the log, or hidden."""
    if player["gold"] is not None:
        secret = not say.options.open_gold
        amount = el("b", player["gold"], class_="private" if secret else None)
        return _figure("gold", amount, say.tip("piece.gold"))
    if player["counted"] is not None:
        return _figure("gold", el("i", player["counted"]), say.tip("piece.counted"))
    return _figure("gold", "?", say.tip("piece.hidden"))


@remembered
def people_in_words(say: Voice, seat: int, player: PlayerView) -> str:
    if player["out"]:
        return say("log.out", name=say.names[seat])
    owned = [
        say.count("metropolis", player["metropolises"]),
        say.count("philosopher", player["philosophers"]),
        say.count("priest", player["priests"]),
        say.count("horn", player["income"]),
    ]
    return say("holding", name=say.names[seat], units=say.words.all_of(owned)) + "."


@remembered
def _people(say: Voice, seat: int, player: PlayerView, needed: int, over: bool) -> Markup:
    in_words = people_in_words(say, seat, player)
    forces = say("forces", troops=player["troops"], fleets=player["fleets"])
    owned = player["metropolises"]
    cities = [_lit("metropolis", index < owned) for index in range(max(needed, owned))]
    goal = say("goal", n=owned, needed=needed)
    # The map and the tray explain each building. Here its name is enough, and far lighter to send.
    works = [
        _lit(name, player["buildings"].get(name, 0) > 0, say(f"building.{name}.name"))
        for name in BUILDINGS
    ]
    thinkers: list[Child] = [player["philosophers"], el("small", f"/{PHILOSOPHERS_NEEDED}")]
    you = el("small", say("track.you")) if seat == say.seat else None
    winning = owned >= needed and not over
    moods = {"out": player["out"], "winning": winning, "mine": bool(you)}
    return div(
        " ".join(["people", *(mood for mood, holds in moods.items() if holds)]),
        div(
            "who",
            badge(seat),
            el("b", say.names[seat]),
            you,
            data_tip=f"{say.names[seat]}\n{forces}",
        ),
        div("cities", cities, data_tip=f"{goal}\n{say('building.metropolis.help')}"),
        div(
            "wealth",
            purse(say, player),
            _figure("horn", f"+{player['income']}", say.tip("piece.income")),
            _figure("priest", player["priests"], say.tip("piece.priest")),
            _figure("philosopher", thinkers, say.tip("piece.philosopher")),
        ),
        div("works", el("em", say("track.winning")) if winning else None, works),
        id=people_id(seat),
        data_target=people_target(seat),
        aria_label=in_words,
    )


def _figure(name: str, value: Child, tip: str) -> Markup:
    return el("span", icon(name), value, class_="cy-figure", data_tip=tip)


def _lit(name: str, owned: bool, tip: str | None = None) -> Markup:
    return el("span", icon(name), class_=None if owned else "cy-lacking", data_tip=tip)
