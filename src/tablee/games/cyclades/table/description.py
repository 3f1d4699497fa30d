"""The whole board in words, for a player who cannot see it."""

from collections.abc import Iterator

from tablee.engine.wording import sentences
from tablee.games.cyclades.schema import SeatView
from tablee.games.cyclades.table.creatures import departed_in_words, prices_for
from tablee.games.cyclades.table.omens import threat_in_words
from tablee.games.cyclades.table.peoples import people_in_words
from tablee.games.cyclades.table.sea import Stock, borders_in_words, island_in_words, marks_on
from tablee.games.cyclades.table.stakes import forces_in_words, powers_in_words, stakes_in_words
from tablee.games.cyclades.table.teams import metropolises_of, team_in_words
from tablee.games.cyclades.table.voice import Voice, remembered


def describe(say: Voice, view: SeatView) -> str:
    goal = say("tray.goal", n=view["needed"])
    return sentences(
        say(f"describe.{'cycle' if view['cycle'] else 'opening'}", cycle=view["cycle"], goal=goal),
        *_teams(say, view),
        *_battle(say, view),
        _muster(say, view),
        threat_in_words(say, view["threat"]) if "threat" in view else "",
        *_gods(say, view),
        *_creatures(say, view),
        *_peoples(say, view),
        *_islands(say, view),
        *_fleets(say, view),
        say("describe.kraken", where=say.where(view["kraken"])) if view["kraken"] else "",
    )


def _teams(say: Voice, view: SeatView) -> Iterator[str]:
    if view.get("last_cycle"):
        yield say("team.last_help")
    for team in view.get("teams", ()):
        yield team_in_words(say, team, metropolises_of(view, team), view["needed"]) + "."


def _battle(say: Voice, view: SeatView) -> Iterator[str]:
    if battle := view["battle"]:
        yield forces_in_words(say, battle)
        yield from powers_in_words(say, battle)
        yield stakes_in_words(say, view["step"], battle)


def _muster(say: Voice, view: SeatView) -> str:
    if "muster" not in view:
        return ""
    muster = view["muster"]
    units = say.units(muster["place"], muster["count"], muster.get("special", ()))
    return say("describe.muster", where=say.where(muster["place"]), units=units)


def _islands(say: Voice, view: SeatView) -> Iterator[str]:
    """Only the reader's borders are given here. Each territory's own label has its borders."""
    for letter, island in view["islands"].items():
        yield f"{say.island(letter)}."
        yield island_in_words(say, letter, island, *marks_on(say, view, letter))
        if say.seat is not None and island["owner"] == say.seat:
            yield borders_in_words(say, letter)


def _gods(say: Voice, view: SeatView) -> Iterator[str]:
    for god in view["gods"]:
        bidder = god["bidder"]
        if "covers" in god:
            yield say("track.covers", god=say.god(god["covers"]))
        if bidder is None:
            yield say("describe.free" if god["open"] else "describe.away", god=say.god(god["god"]))
        else:
            yield say("log.bid", name=say.names[bidder], god=say.god(god["god"]), amount=god["bid"])
    for seat in view["apollo"]:
        yield say("log.apollo", name=say.names[seat])


def _creatures(say: Voice, view: SeatView) -> Iterator[str]:
    for creature, price in zip(view["track"], prices_for(say, view), strict=True):
        if creature:
            name, cost = say(f"creature.{creature}.name"), say.count("gold", price)
            yield f"{name}, {cost}. {say(f'creature.{creature}.short')}"
    if departed := view.get("departed"):
        yield departed_in_words(say, departed)


def _peoples(say: Voice, view: SeatView) -> Iterator[str]:
    for seat, player in enumerate(view["players"]):
        yield people_in_words(say, seat, player)
        if view.get("far_metropolis") == seat:
            yield say("describe.far_metropolis")
        gold = player["counted"] if player["gold"] is None else player["gold"]
        if gold is not None:
            yield say("describe.gold", gold=say.count("gold", gold))


def _fleets(say: Voice, view: SeatView) -> Iterator[str]:
    fleets = view["fleets"]
    for name, fleet in fleets.items():
        near = say.archipelago.spaces[name].neighbours
        linked = [each for each in near if each in fleets and fleets[each][0] == fleet[0]]
        yield _fleet(say, name, fleet, linked)


@remembered
def _fleet(say: Voice, name: str, fleet: Stock, linked: list[str]) -> str:
    """With the islands and its own fleets that it touches, from which chains can be worked out."""
    spaces = say.archipelago.spaces
    around = dict.fromkeys(spaces[near].island or near for near in spaces[name].neighbours)
    touched = [
        say.island(place) if say.is_island(place) else say("sea.the", where=say.where(place))
        for place in around
        if say.is_island(place) or place in linked
    ]
    return say(
        "describe.trader" if spaces[name].trade else "describe.fleet",
        name=say.names[fleet[0]],
        units=say.units(name, *fleet[1:]),
        where=say.where(name),
        around=", ".join(touched) or say("sea.open"),
    )
