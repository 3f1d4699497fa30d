"""Above the map: the threat track with the chance that Hades comes, or that the end is near."""

from fractions import Fraction
from itertools import product

from tablee.engine.markup import Markup, el
from tablee.engine.scene import Layer, Pane
from tablee.engine.wording import sentences
from tablee.games.cyclades.rules.box import HADES_THREAT
from tablee.games.cyclades.schema import SeatView
from tablee.games.cyclades.table.pieces import div, icon
from tablee.games.cyclades.table.voice import Voice, remembered


def omens_pane(say: Voice, view: SeatView) -> Pane | None:
    if view["step"] == "over":
        return None
    if view.get("last_cycle"):
        warning = el("p", el("b", say("team.last")), " ", say("team.last_short"))
        strip = div("omen last", warning, data_tip=say("team.last_help"))
    elif "threat" in view and view["cycle"]:
        strip = _track(say, view["threat"], any("covers" in god for god in view["gods"]))
    else:
        return None
    return Pane("omens", say("pane.omens"), [Layer("omens", strip)])


def chance_of_hades(threat: int, die: tuple[int, ...]) -> Fraction:
    """At the next roll of the two dice."""
    enough = sum(threat + one + other >= HADES_THREAT for one, other in product(die, die))
    return Fraction(enough, len(die) ** 2)


def threat_in_words(say: Voice, threat: int) -> str:
    return say("threat.state", threat=threat, chance=_chance(say, threat))


@remembered
def _track(say: Voice, threat: int, has_risen: bool) -> Markup:
    tip = f"{say('threat.name')}\n{threat_in_words(say, threat)}\n{say('threat.help')}"
    chance = el(
        "p",
        sentences(say("omen.hades_here") * has_risen, say("threat.next")),
        " ",
        el("b", _chance(say, threat)),
    )
    return div("omen", icon("threat"), gauge(threat), chance, data_tip=tip)


def gauge(threat: int) -> Markup:
    steps = range(1, HADES_THREAT + 1)
    return div("gauge", (el("i", class_="lit" if step <= threat else None) for step in steps))


def _chance(say: Voice, threat: int) -> str:
    return say.words.percent(float(chance_of_hades(threat, say.options.die)))
