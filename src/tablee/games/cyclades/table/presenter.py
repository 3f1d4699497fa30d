"""Cyclades at the table: the archipelago, the gods, the creatures and the peoples on one screen."""

from collections.abc import Iterator
from dataclasses import replace
from typing import cast

from tablee.engine.event import Event
from tablee.engine.presenter import Presenter, Reader, View
from tablee.engine.scene import Ending, Line, Offer, Order, Refusal, Scene, Standing
from tablee.engine.state import State
from tablee.games.cyclades.game import Cyclades
from tablee.games.cyclades.rules.box import MOST_UNITS
from tablee.games.cyclades.rules.state import CycladesState
from tablee.games.cyclades.schema import SeatView
from tablee.games.cyclades.table.creatures import creatures_pane
from tablee.games.cyclades.table.description import describe
from tablee.games.cyclades.table.gods import GIFTS, gods_pane
from tablee.games.cyclades.table.hints import reason_for
from tablee.games.cyclades.table.narration import narrate
from tablee.games.cyclades.table.offers import Choices
from tablee.games.cyclades.table.peoples import peoples_pane
from tablee.games.cyclades.table.pieces import COLOURS
from tablee.games.cyclades.table.refused import refusals_of
from tablee.games.cyclades.table.sea import sea_pane
from tablee.games.cyclades.table.stage import stage_pane
from tablee.games.cyclades.table.tray import tray_pane
from tablee.games.cyclades.table.voice import voice_of

_RULES = {
    "bid": 9,
    "act": 13,
    "horn": 16,
    "roll": 21,
    "defend": 22,
    "press": 22,
    "give": 25,
    "found": 25,
    "raze": 26,
    "over": 27,
}
"""The rule in play at each step."""
_OUTBID_RULE, _CREATURES_RULE = 10, 30


def _rule(view: SeatView) -> int | None:
    if view["barred"]:
        return _OUTBID_RULE
    return _RULES.get(view["step"], _CREATURES_RULE if view["creature"] else None)


class CycladesPresenter(Presenter[Cyclades]):
    colours = COLOURS

    def __init__(self, game: Cyclades, reader: Reader) -> None:
        super().__init__(game, reader)
        names = tuple(self.name(seat) for seat in range(game.players))
        self.say = voice_of(game, reader.lang, reader.seat, names)

    def scene(self, view: View) -> Scene:
        say, seen = self.say, cast("SeatView", view)
        mine = self.reader.seat in view["to_move"]
        over = view["result"] is not None
        return Scene(
            prompt=self._question(seen) if mine else self._bystander(view),
            panes=[
                sea_pane(say, seen),
                gods_pane(say, seen),
                tray_pane(say, seen),
                creatures_pane(say, seen),
                peoples_pane(say, seen, view["to_move"]),
                stage_pane(say),
            ],
            description=describe(say, seen),
            orders=() if over else self._orders(seen),
            ending=self._ending(view) if over else None,
            rule=_rule(seen),
        )

    def offers(self, known: State, seat: int) -> Iterator[Offer | Refusal]:
        choices = Choices(self.say, cast("CycladesState", known), seat)
        yield from choices.offers()
        yield from refusals_of(choices)

    def tell(self, event: Event) -> Line | None:
        return narrate(self.say, event)

    def reason(self, known: State, seat: int, move: int) -> str:
        return reason_for(Choices(self.say, cast("CycladesState", known), seat), move)

    def _question(self, view: SeatView) -> str:
        say, step, turn = self.say, view["step"], view["turn"]
        if view["raising"]:
            return say("prompt.raising", god=say.god(str(view["raising"][0])))
        if view["barred"]:
            return say("prompt.outbid", god=say.god(view["barred"]))
        if step == "bid" and any(seat == say.seat for seat, _ in view["turns"]):
            return say("prompt.bid_again")
        if step == "bid" and (priests := view["players"][view["waiting"][0]]["priests"]):
            return say("prompt.bid_with_priests", n=priests)
        if view["battle"]:
            return say(f"prompt.{step}", where=say.where(view["battle"]["place"]))
        if turn and step == "creature":
            return say(f"creature.{view['creature']}.prompt", steps=turn["steps"])
        if not turn or step != "act":
            return say(f"prompt.{step}")
        if turn["sailing"] and turn["steps"]:
            return say("prompt.sailing", n=turn["steps"])
        player, gift = view["players"][turn["seat"]], GIFTS[turn["god"]]
        in_play = {"troop": player["troops"], "fleet": player["fleets"]}
        if turn["gift"] and in_play.get(gift) != MOST_UNITS:
            piece = say(f"piece.{gift}.a")
            return say("prompt.gift", god=say.god(turn["god"]), piece=piece)
        return say(f"prompt.act.{turn['god']}")

    def _bystander(self, view: View) -> str:
        if view["to_move"]:
            name = self.name(view["to_move"][0])
            if view["step"] == "bid":
                return self.say("prompt.others_bid", name=name)
            if view["step"] == "act":
                god = self.say.god(view["turn"]["god"])
                return self.say("prompt.others_act", name=name, god=god)
        return self.waiting(view)

    def _orders(self, view: SeatView) -> list[Order]:
        """One at a time, when it matters: gold in the auction, and retreats during the turns."""
        say = self.say
        if say.seat is None or view["players"][say.seat]["out"]:
            return []
        if (view["turn"] is None or view["creature"] == "griffin") and not say.options.open_gold:
            subject, wish = "count", "off" if view["counting"] else "on"
        else:
            never = view["players"][say.seat]["never_retreats"]
            subject, wish = "retreat", "ask" if never else "never"
        return [Order(say(f"order.{wish}.label"), f"{subject} {wish}", say(f"order.{wish}.help"))]

    def _ending(self, view: View) -> Ending:
        cities = [player["metropolises"] for player in view["players"]]
        winners = sum(score > 0 for score in view["result"])
        how = "gold" if cities.count(max(cities)) > winners else "metropolises"
        ending = self.ending(view, self.say(f"ending.{how}", n=max(cities), cycle=view["cycle"]))
        return replace(ending, standings=self._standings(view))

    def _standings(self, view: View) -> list[Standing]:
        say, owners = self.say, [island["owner"] for island in view["islands"].values()]
        held = [
            (view["result"][seat], player["metropolises"], owners.count(seat), seat)
            for seat, player in enumerate(view["players"])
        ]
        return [
            Standing(seat, f"{say.count('metropolis', cities)}, {say.count('island', islands)}")
            for _, cities, islands, seat in sorted(held, reverse=True)
        ]
