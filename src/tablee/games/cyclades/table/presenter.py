"""Cyclades at the table: the archipelago, the gods, the creatures and the peoples on one screen."""

from collections.abc import Iterator
from dataclasses import replace
from typing import cast

from tablee.engine.event import Event
from tablee.engine.presenter import Presenter, Reader, View
from tablee.engine.scene import Ending, Line, Offer, Refusal, Scene, Standing
from tablee.engine.state import State
from tablee.games.cyclades.game import Cyclades
from tablee.games.cyclades.rules.state import CycladesState
from tablee.games.cyclades.schema import SeatView
from tablee.games.cyclades.table.asking import orders, question, rule_in_play
from tablee.games.cyclades.table.creatures import creatures_pane
from tablee.games.cyclades.table.description import describe
from tablee.games.cyclades.table.gods import gods_pane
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
            prompt=question(say, seen) if mine else self._bystander(view),
            panes=[
                sea_pane(say, seen),
                gods_pane(say, seen),
                tray_pane(say, seen),
                creatures_pane(say, seen),
                peoples_pane(say, seen, view["to_move"]),
                stage_pane(say),
            ],
            description=describe(say, seen),
            orders=() if over else orders(say, seen),
            ending=self._ending(view) if over else None,
            rule=rule_in_play(seen),
        )

    def offers(self, known: State, seat: int) -> Iterator[Offer | Refusal]:
        choices = Choices(self.say, cast("CycladesState", known), seat)
        yield from choices.offers()
        yield from refusals_of(choices)

    def tell(self, event: Event) -> Line | None:
        return narrate(self.say, event)

    def reason(self, known: State, seat: int, move: int) -> str:
        return reason_for(Choices(self.say, cast("CycladesState", known), seat), move)

    def _bystander(self, view: View) -> str:
        if view["to_move"]:
            name = self.name(view["to_move"][0])
            if view["step"] == "bid":
                return self.say("prompt.others_bid", name=name)
            if view["step"] == "act":
                god = self.say.god(view["turn"]["god"])
                return self.say("prompt.others_act", name=name, god=god)
        return self.waiting(view)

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
