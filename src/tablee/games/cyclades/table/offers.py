"""Each legal move as a gesture on the board, with what it would cost and bring."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from tablee.engine.event import Event
from tablee.engine.markup import el, points
from tablee.engine.scene import Offer, Overlay
from tablee.engine.wording import sentences
from tablee.games.cyclades.notation.moves import action
from tablee.games.cyclades.rules.state import CycladesState
from tablee.games.cyclades.schema import Action, SeatView
from tablee.games.cyclades.table import sea
from tablee.games.cyclades.table.creatures import card_target
from tablee.games.cyclades.table.gods import APOLLO_NAME, step_target
from tablee.games.cyclades.table.peoples import people_target
from tablee.games.cyclades.table.stakes import chances_in_words, forces_in_words
from tablee.games.cyclades.table.tray import sale_target
from tablee.games.cyclades.table.voice import Voice
from tablee.games.cyclades.view import defence, route, seen_by

JOURNEYS = frozenset({"sail", "march", "fly"})
_READ_FIRST = JOURNEYS.union(
    ("bid", "apollo", "call", "swap", "rob", "sell", "give", "destroy", "change", "retreat"),
    ("metropolis", "remove", "lure", "place"),
)
"""Verbs whose preview is shown before they are played, since a slip would cost dear."""
_FOUNDING_STEPS = ("give", "found", "raze")


@dataclass(frozen=True)
class Trial:
    """A move played on a copy, so that the rules themselves say what it does."""

    events: list[Event]
    view: SeatView

    def told(self, kind: str) -> list[dict[str, Any]]:
        return [event.data for event in self.events if event.kind == kind]

    @property
    def founds(self) -> bool:
        raised = any(each["island"] for each in self.told("metropolis"))
        return raised or self.view["step"] in _FOUNDING_STEPS

    @property
    def wastes(self) -> bool:
        """The makings of a metropolis are given up, and no island is free for it."""
        return bool(self.told("metropolis")) and not self.founds


def picks_of(act: Action) -> list[str]:
    """What is picked. A refused action may lack its last parts, and so has fewer picks."""
    places = [place for place in (act.origin, act.place) if place]
    match act.verb:
        case "bid":
            return [step_target(str(act.what), act.amount)]
        case "bid_more":
            return [step_target(str(act.what), None)]
        case "apollo":
            return [APOLLO_NAME]
        case "recruit" | "build":
            return [act.verb, *places]
        case "call" | "swap":
            return [card_target(str(act.what))]
        case "sell":
            return places or [sale_target(str(act.what))]
        case "rob":
            return [people_target(act.victim or 0)]
    return places


class Choices:
    """One decision of one seat."""

    def __init__(self, say: Voice, known: CycladesState, seat: int) -> None:
        self.say = say
        self.known = known
        self.seat = seat
        self.view = seen_by(known, seat)
        self.actions = {move: action(known, move) for move in known.moves(seat)}

    def offers(self) -> Iterator[Offer]:
        most = {(act.origin, act.place): act.amount for act in self.actions.values()}
        for move, act in self.actions.items():
            counted = act.verb in JOURNEYS
            preview, warning = self._prospects(move, act)
            then = f"then.{act.verb}"
            yield Offer(
                move,
                self.label(act),
                picks_of(act),
                preview,
                overlay=self._route(move, act),
                then=self.say(then) if act.place and then in self.say.words else "",
                amount=act.amount if counted else None,
                confirm=act.verb in _READ_FIRST,
                warning=warning,
                primary=act.amount == most[act.origin, act.place] if counted else self._due(act),
            )

    def trial(self, move: int) -> Trial:
        after = self.known.copy()
        return Trial(after.play(self.seat, move), seen_by(after, self.seat))

    def holder(self, god: str | None) -> int | None:
        """The seat whose bid stands on this god."""
        return next(each["bidder"] for each in self.view["gods"] if each["god"] == god)

    def label(self, act: Action) -> str:
        say, what = self.say, act.what or self.view["creature"]
        spoken: dict[str, object] = {"amount": act.amount, "where": ""}
        for field, key in (
            ("god", f"god.{what}.name"),
            ("creature", f"creature.{what}.the"),
            ("building", f"building.{what}.a"),
            ("piece", f"piece.{what}.a"),
            ("into", f"building.{act.into}.a"),
        ):
            if key in say.words:
                spoken[field] = say(key)
        if act.place:
            # Several sea spaces lie off one island, so their names tell the offers apart.
            voyage = "–".join(filter(None, (act.origin, act.place)))
            aside = "" if say.is_island(act.place) else f" ({voyage})"
            spoken["where"], spoken["to"] = say.where(act.place) + aside, say.to(act.place) + aside
        if act.origin:
            spoken["units"] = say.units(act.origin, act.amount or 0)
            if say.is_island(act.origin):
                spoken["origin"] = say.island(act.origin)
                spoken["island"] = say.island(str(act.place))
        if act.victim is not None:
            spoken["victim"] = say.names[act.victim]
        fights = act.verb in JOURNEYS and act.place and defence(self.known, act.place)
        return say(f"offer.{act.verb}{'_to_fight' if fights else ''}", **spoken).strip()

    def _due(self, act: Action) -> bool:
        """The button that is most likely wanted now."""
        return act.verb == "stay" or (act.verb == "end" and not self._gift())

    def _gift(self) -> str | None:
        free = (act for act in self.actions.values() if act.verb == "recruit" and not act.price)
        return next((act.what for act in free), None)

    def _prospects(self, move: int, act: Action) -> tuple[str, str]:
        """The preview and the warning."""
        say = self.say
        price = say("preview.price", price=say.count("gold", act.price)) if act.price else ""
        match act.verb:
            case "bid":
                return self._bid(act), ""
            case "apollo":
                return say("preview.apollo" if self.view["apollo"] else "preview.apollo_first"), ""
            case "end" if gift := self._gift():
                return "", say("warning.gift", piece=say(f"piece.{gift}.a"))
            case "sail" | "march" | "fly":
                return sentences(price or say("preview.free"), self._arrival(move, act)), ""
            case "stay" | "hold":
                return say(f"preview.{act.verb}"), ""
            case "swap":
                return sentences(price, say("preview.swap")), ""
            case "call":
                idle = self.trial(move).told("no_target")
                preview = sentences(price or say("preview.free"), say(f"creature.{act.what}.short"))
                return preview, say("warning.no_target") if idle else ""
            case "recruit" if act.place:
                return price or say("preview.free"), ""
            case "recruit" | "build" | "change" | "rob":
                trial = self.trial(move)
                news = say("preview.metropolis") if trial.founds else ""
                warning = say("warning.no_metropolis") if trial.wastes else ""
                return sentences(price or say("preview.free"), news), warning
            case "place" | "metropolis":
                return self._damage(self.trial(move), price)
        return price, ""

    def _bid(self, act: Action) -> str:
        say = self.say
        holder = self.holder(act.what)
        terms = sentences(
            say("preview.bid", price=say.count("gold", act.price)),
            say("preview.priests") if act.price < (act.amount or 0) else "",
            "" if holder is None else say("preview.displaces", name=say.names[holder]),
        )
        return f"{terms}\n{say(f'god.{act.what}.short')}"

    def _arrival(self, move: int, act: Action) -> str:
        say, place, count = self.say, str(act.place), act.amount or 0
        met = defence(self.known, place)
        news = []
        if met:
            news += [forces_in_words(say, place, count, met)]
            news += [chances_in_words(say, self.seat, count, met)]
        elif not say.is_island(place):
            fresh = say.archipelago.spaces[place].trade and place not in self.view["fleets"]
            news += [say("preview.trade")] if fresh else []
        elif self.view["islands"][place]["owner"] != self.seat:
            news += [say("preview.unopposed", island=say.island(place))]
            news += [say("preview.metropolis")] if self.trial(move).founds else []
        start = self.view["islands"].get(str(act.origin))
        if start and start["troops"] == count:
            news += [say("preview.deserted", island=say.island(str(act.origin)))]
        return "\n".join(news)

    def _damage(self, trial: Trial, price: str) -> tuple[str, str]:
        say, sunk = self.say, trial.told("sunk")
        losses = [
            say(
                "preview.sinks",
                units=say.count("fleet", each["count"]),
                name=say.names[each["seat"]],
            )
            for each in sunk
        ]
        crowded = trial.view["step"] == "raze" or trial.told("destroyed")
        own = any(each["seat"] == self.seat for each in sunk)
        preview = sentences(price, *losses, say("preview.crowded") if crowded else "")
        return preview, say("warning.own_fleets") if own else ""

    def _route(self, move: int, act: Action) -> Overlay | None:
        # The Sylph offers hundreds of voyages, too many to send a drawing of each.
        if act.origin is None or act.place is None or self.view["creature"] == "sylph":
            return None
        stops = dict.fromkeys([act.origin, *route(self.known, move), act.place])
        path = [(round(x), round(y)) for x, y in map(self.say.chart.place, stops)]
        return Overlay(sea.PANE, el("polyline", points=points(path), class_="cy-route"))
