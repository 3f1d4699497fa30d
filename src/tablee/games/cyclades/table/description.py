"""The whole board in words, for a player who cannot see it."""

from collections.abc import Iterator, Sequence

from tablee.engine.wording import sentences
from tablee.games.cyclades.schema import SeatView
from tablee.games.cyclades.table.creatures import prices_for
from tablee.games.cyclades.table.peoples import people_in_words
from tablee.games.cyclades.table.sea import island_in_words
from tablee.games.cyclades.table.stakes import chances_in_words, forces_in_words
from tablee.games.cyclades.table.voice import Voice, remembered


def describe(say: Voice, view: SeatView) -> str:
    return sentences(
        say("describe.cycle", cycle=view["cycle"], goal=say("tray.goal", n=view["needed"])),
        *_battle(say, view),
        *_gods(say, view),
        *_creatures(say, view),
        *_peoples(say, view),
        *(
            f"{say.island(letter)}. {island_in_words(say, letter, island)}"
            for letter, island in view["islands"].items()
        ),
        *(_fleet(say, name, fleet) for name, fleet in view["fleets"].items()),
        say("describe.kraken", where=say.exactly(view["kraken"])) if view["kraken"] else "",
    )


def _battle(say: Voice, view: SeatView) -> Iterator[str]:
    if battle := view["battle"]:
        yield forces_in_words(say, battle["place"], battle["attackers"], battle)
        yield chances_in_words(say, battle["attacker"], battle["attackers"], battle)


def _gods(say: Voice, view: SeatView) -> Iterator[str]:
    for god in view["gods"]:
        bidder = god["bidder"]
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


def _peoples(say: Voice, view: SeatView) -> Iterator[str]:
    for seat, player in enumerate(view["players"]):
        yield people_in_words(say, seat, player)
        gold = player["counted"] if player["gold"] is None else player["gold"]
        if gold is not None:
            yield say("describe.gold", gold=say.count("gold", gold))


@remembered
def _fleet(say: Voice, name: str, fleet: Sequence[int]) -> str:
    """With all that it touches, from which chains can be worked out."""
    spaces = say.archipelago.spaces
    around = dict.fromkeys(spaces[near].island or near for near in spaces[name].neighbours)
    touched = [say.island(place) if say.is_island(place) else place for place in around]
    return say(
        "describe.trader" if spaces[name].trade else "describe.fleet",
        name=say.names[fleet[0]],
        units=say.units(name, fleet[1]),
        space=name,
        around=", ".join(touched),
    )
