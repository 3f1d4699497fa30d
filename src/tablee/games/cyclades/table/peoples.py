"""Each people's wealth and followers, and how near it is to a metropolis."""

from tablee.engine.markup import Child, Markup, el
from tablee.engine.scene import Pane
from tablee.games.cyclades.rules.box import BUILDINGS, PHILOSOPHERS_NEEDED
from tablee.games.cyclades.schema import PlayerView, SeatView
from tablee.games.cyclades.table.pieces import badge, div, icon, panel_layers, portrait
from tablee.games.cyclades.table.teams import metropolises_of, sides_of, team_in_words
from tablee.games.cyclades.table.units import HEROES, groups_of
from tablee.games.cyclades.table.voice import Voice, remembered

Goal = tuple[int, int, bool]
"""The metropolises owned, those needed, and whether Penthesilea's is among them."""


def peoples_pane(say: Voice, view: SeatView, to_move: list[int]) -> Pane:
    """Partners are shown together, under their team's metropolises."""
    needed, far = view["needed"], view.get("far_metropolis")
    layers = []
    for side in sides_of(view):
        owned = metropolises_of(view, side)
        winning = _is_winning(view, owned)
        goal = (owned, needed, far in side)
        if len(side) > 1:
            layers += panel_layers(f"team-{side[0]}", _team(say, side, goal, winning))
        for seat in side:
            player = view["players"][seat]
            if "purses" in view:
                player = player | {"gold": view["purses"][seat]}
            alone = len(side) == 1
            own_goal = goal if alone else (player["metropolises"], 0, far == seat)
            panel = _people(say, seat, player, own_goal, winning and alone, say.seat in side)
            layers += panel_layers(f"people-{seat}", panel, "cy-moving" if seat in to_move else "")
    return Pane("peoples", say("pane.peoples"), layers)


def _is_winning(view: SeatView, owned: int) -> bool:
    """In a last cycle, the most metropolises win, however few."""
    if view["step"] == "over":
        return False
    if view.get("last_cycle"):
        return owned == max(metropolises_of(view, side) for side in sides_of(view))
    return owned >= view["needed"]


def people_target(seat: int) -> str:
    return f"people:{seat}"


def people_id(seat: int) -> str:
    return f"cy-people-{seat}"


def purse(say: Voice, player: PlayerView, is_ours: bool) -> Markup:
    """Gold that is known, counted from the log, or hidden. On a shared screen ours is blank."""
    if is_ours or player["gold"] is not None:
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
def _team(say: Voice, team: list[int], goal: Goal, winning: bool) -> Markup:
    owned, needed, _ = goal
    moods = {"winning": winning, "mine": say.seat in team}
    return div(
        " ".join(["team", *(mood for mood, holds in moods.items() if holds)]),
        el("span", map(badge, team)),
        el("b", say("team.yours" if moods["mine"] else "team.name")),
        div("cities", _cities(say, goal)),
        data_tip=f"{team_in_words(say, team, owned, needed)}\n{say('team.help', n=needed)}",
    )


def _cities(say: Voice, goal: Goal) -> list[Markup]:
    owned, needed, has_far = goal
    cities = [_lit("metropolis", index < owned) for index in range(max(needed, owned))]
    if has_far:
        cities[0] = _lit("far_metropolis", True, say.tip("building.far_metropolis"))
    return cities


@remembered
def _people(
    say: Voice, seat: int, player: PlayerView, goal: Goal, winning: bool, is_ours: bool
) -> Markup:
    in_words = people_in_words(say, seat, player)
    forces = say("forces", troops=player["troops"], fleets=player["fleets"])
    special = player.get("special", [])
    if special:
        others = [say.group(*group) for group in groups_of(False, 0, special)]
        forces += " " + say("other_forces", units=say.words.all_of(others))
    heroes = [
        el("span", portrait(hero), data_tip=say(f"creature.{hero}.name"))
        for hero in special
        if hero in HEROES
    ]
    retinue = div("heroes", heroes) if heroes else None
    owned, needed, _ = goal
    count = say("goal", n=owned, needed=needed) if needed else say.count("metropolis", owned)
    # The map and the tray explain each building. Here its name is enough, and far lighter to send.
    works = [
        _lit(name, player["buildings"].get(name, 0) > 0, say(f"building.{name}.name"))
        for name in BUILDINGS
    ]
    thinkers: list[Child] = [player["philosophers"], el("small", f"/{PHILOSOPHERS_NEEDED}")]
    you = el("small", say("track.you")) if seat == say.seat else None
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
        div("cities", _cities(say, goal), data_tip=f"{count}\n{say('building.metropolis.help')}"),
        div(
            "wealth",
            purse(say, player, is_ours),
            _figure("horn", f"+{player['income']}", say.tip("piece.income")),
            _figure("priest", player["priests"], say.tip("piece.priest")),
            _figure("philosopher", thinkers, say.tip("piece.philosopher")),
        ),
        div("works", el("em", say("track.winning")) if winning else None, works),
        retinue,
        id=people_id(seat),
        data_target=people_target(seat),
        aria_label=in_words,
    )


def _figure(name: str, value: Child, tip: str) -> Markup:
    return el("span", icon(name), value, class_="cy-figure", data_tip=tip)


def _lit(name: str, owned: bool, tip: str | None = None) -> Markup:
    return el("span", icon(name), class_=None if owned else "cy-lacking", data_tip=tip)
