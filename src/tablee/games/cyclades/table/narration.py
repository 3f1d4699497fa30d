"""Each event as a line of the log, with the animation that shows it."""

from collections.abc import Callable, Sequence
from typing import Any, cast

from tablee.engine.event import Event
from tablee.engine.markup import Markup, art, at, el
from tablee.engine.scene import Cue, Line, Point, animate, show, slide, swap
from tablee.engine.wording import capital, sentences
from tablee.games.cyclades.schema import BattleView
from tablee.games.cyclades.table import sea, stage
from tablee.games.cyclades.table.creatures import card, slot_id
from tablee.games.cyclades.table.gods import APOLLO_NAME, god_id
from tablee.games.cyclades.table.peoples import people_id
from tablee.games.cyclades.table.pieces import fleets, icon, portrait, tondo, troops
from tablee.games.cyclades.table.voice import Voice

MS_A_SPACE = 220


def narrate(say: Voice, event: Event) -> Line | None:
    teller: Callable[[], Line] | None = getattr(Narration(say, event.data), event.kind, None)
    return teller() if teller else None


class Narration:
    """One method for each kind of event that is told."""

    def __init__(self, say: Voice, data: dict[str, Any]) -> None:
        self.say = say
        self.data = data

    # The opening of a cycle, and the offerings.

    def order(self) -> Line:
        return self._line("order", names=self._names(self.data["order"]))

    def cycle(self) -> Line:
        return Line(self._text("cycle"), heading=True)

    def discarded(self) -> Line:
        key = "discarded" if self.data["seat"] is None else "banished"
        return self._line(key, [animate(slot_id(self.data["slot"]), "vanish", 300)])

    def shuffled(self) -> Line:
        return self._line("shuffled")

    def drawn(self) -> Line:
        data, slot = self.data, slot_id(self.data["slot"])
        face = card(self.say, data["creature"], data["price"], data["price"])
        return self._line("drawn", [swap(slot, face), animate(slot, "flip", 400)])

    def income(self) -> Line:
        earned = [(seat, gold) for seat, gold in enumerate(self.data["gold"]) if gold]
        shares = [f"{self.say.names[seat]} +{gold}" for seat, gold in earned]
        return self._line("income" if shares else "no_income", shares=", ".join(shares))

    def bid(self) -> Line:
        key = "bid" if self.data["outbid"] is None else "outbid"
        return self._line(key, [animate(god_id(self.data["god"]), "pulse", 450)])

    def apollo(self) -> Line:
        return self._line("apollo", [animate(god_id(APOLLO_NAME), "pulse", 450)])

    def paid(self) -> Line:
        gods = [self.say.god(god) for god in self.data["gods"]]
        return self._line("paid", gods=self.say.words.all_of(gods))

    # A turn.

    def turn(self) -> Line:
        god, text = self.data["god"], self._text("turn")
        cues = stage.herald(portrait(god), text, self.say(f"god.{god}.short"), 800)
        return Line(text, cues, self.data["seat"], heading=True)

    def gained(self) -> Line:
        cues = [animate(people_id(self.data["seat"]), "pulse", 400)]
        return self._line(f"gained.{self.data['cause']}", cues, n=self.data["gold"])

    def horn(self) -> Line:
        return self._line("horn", [self._flash(art("cy-horn", transform="scale(2.5)"), "rise")])

    def recruited(self) -> Line:
        place = self.data["place"]
        key = "recruited" if place else "welcomed"
        target = sea.stack_id(place) if place else people_id(self.data["seat"])
        return self._line(key, [*self._after(), animate(target, "pulse", 450)])

    def built(self) -> Line:
        return self._line("built", [self._flash(self._large("building"), "appear")])

    def sailed(self) -> Line:
        data = self.data
        cues = self._travel(fleets(data["seat"], data["count"]), data["path"])
        to, units = self.say.to(data["path"][-1]), self.say.count("fleet", data["count"])
        return self._line("sailed", cues, to=to, units=units)

    def marched(self) -> Line:
        data = self.data
        band = troops(data["seat"], data["count"])
        mount = at(-30, -20, tondo("pegasus", 30)) if data["flown"] else None
        route = [data["origin"], *(data["path"] or ()), data["island"]]
        cues = self._travel(el("g", mount, band), route)
        key = "flown" if data["flown"] else "marched"
        return self._line(key, cues, start=self.say.island(data["origin"]))

    # Battles.

    def battle(self) -> Line:
        battle = cast("BattleView", self.data)
        cues = [
            swap(sea.COURIER, sea.besiegers(self.say, battle)),
            slide(sea.COURIER, [(0, 0)], 0),
            stage.clash(self.say, battle, 800),
        ]
        units = self.say.units(battle["place"], battle["attackers"])
        return Line(self._text("battle", units=units), cues, battle["attacker"])

    def round(self) -> Line:
        data, battle = self.data, cast("BattleView", self.data)
        rolls, totals, losses = data["rolls"], data["totals"], data["losses"]
        cues = [
            stage.clash(self.say, battle, 550, rolls),
            stage.clash(self.say, battle, 1200, rolls, totals, losses),
            *self._after(),
        ]
        loser = "both" if all(losses) else "attacker" if losses[stage.ATTACKER] else "defender"
        dice = self._text(
            "round",
            attack_roll=rolls[0],
            defence_roll=rolls[1],
            attack=totals[0],
            defence=totals[1],
        )
        return Line(sentences(dice, self._text(f"loses.{loser}")), cues)

    def retreated(self) -> Line:
        return self._line("retreated", [stage.roll_up(), *self._withdrawal()])

    def battle_over(self) -> Line:
        winner = self.data["winner"]
        cues = [stage.roll_up(), swap(sea.COURIER, Markup()), *self._after()]
        return Line(self._text(f"battle_over.{winner}"), cues, self.data.get(winner))

    def taken(self) -> Line:
        key = "settled" if self.data["loser"] is None else "taken"
        cues = [*self._after(), animate(sea.stack_id(self.data["island"]), "pulse", 500)]
        prize = self._text("prize") if self.data["metropolis"] else ""
        return Line(sentences(self._text(key), prize), cues, self.data["seat"])

    def out(self) -> Line:
        return self._line("out", self._after())

    # Buildings and metropolises.

    def destroyed(self) -> Line:
        cues = [self._flash(self._large("building"), "vanish", 450)]
        return self._line(f"destroyed.{self.data['cause']}", cues)

    def metropolis(self) -> Line:
        source = self.say(f"log.source.{self.data['source']}")
        if self.data["island"] is None:
            return self._line("no_metropolis", source=source)
        text = self._text("metropolis", source=source)
        cues = stage.herald(icon("metropolis"), self.say("building.metropolis.name"), text, 1800)
        return Line(text, cues, self.data["seat"])

    def won(self) -> Line:
        return self._line(f"won.{self.data['by']}", names=self._names(self.data["seats"]))

    # Creatures.

    def called(self) -> Line:
        creature = self.data["creature"]
        text = self._text("recalled" if self.data["slot"] is None else "called")
        cues = stage.herald(portrait(creature), text, self.say(f"creature.{creature}.short"), 1600)
        return Line(text, cues, self.data["seat"])

    def no_target(self) -> Line:
        return self._line("no_target")

    def robbed(self) -> Line:
        loot = self.say.count(self.data["what"], self.data["count"])
        return self._line("robbed", [animate(people_id(self.data["victim"]), "shake")], loot=loot)

    def sold(self) -> Line:
        return self._line("sold", self._after(), price=self.say.count("gold", self.data["gold"]))

    def removed(self) -> Line:
        return self._line("removed", [self._flash(tondo("harpy", 36), "rise"), *self._after()])

    def changed(self) -> Line:
        cues = [self._flash(self._large("into"), "flip")]
        return self._line("changed", cues, into=self.say.building(self.data["into"]))

    def lured(self) -> Line:
        return self._line("lured", [self._flash(tondo("siren", 36), "rise"), *self._after()])

    def kraken(self) -> Line:
        key = "kraken_swims" if self.data["paid"] else "kraken"
        return self._line(key, [self._flash(tondo("kraken", 46), "appear")])

    def sunk(self) -> Line:
        cues = [animate(sea.stack_id(self.data["place"]), "vanish", 500), *self._after()]
        return self._line("sunk", cues)

    def pushed(self) -> Line:
        return self._line("pushed", self._withdrawal())

    def figure(self) -> Line:
        return self._line("figure", [self._flash(tondo(self.data["creature"], 46), "appear")])

    def figure_left(self) -> Line:
        return self._line(f"figure_left.{self.data['cause']}")

    def standing_order(self) -> Line:
        return self._line("never_retreats" if self.data["never_retreats"] else "may_retreat")

    # Words and cues.

    def _line(self, key: str, cues: Sequence[Cue] = (), **values: Any) -> Line:
        return Line(self._text(key, **values), cues, self.data.get("seat"))

    def _text(self, key: str, **values: Any) -> str:
        """The event's data in words, under the same keys. Its seat is `name`."""
        say, data = self.say, self.data
        spoken = dict(data)
        for field in ("seat", "outbid", "victim", "loser", "owner", "attacker", "defender"):
            seat = data.get(field)
            spoken[field] = say("nobody") if seat is None else say.names[seat]
        spoken["name"] = spoken["seat"]
        if data.get("minotaur") and not data["defenders"]:
            spoken["defender"] = say.creature("minotaur")
        if place := self._place():
            spoken["where"], spoken["to"] = say.where(place), say.to(place)
            spoken["units"] = say.units(place, data.get("count", 1))
        for field, word in (
            ("god", say.god),
            ("creature", say.creature),
            ("building", say.building),
            ("island", say.island),
        ):
            if data.get(field):
                spoken[field] = word(data[field])
        if "piece" in data:
            spoken["piece"] = say(f"piece.{data['piece']}.a")
        if "paid" in data:
            spoken["price"] = say.count("gold", data["paid"])
            spoken["cost"] = say("log.cost", **spoken) if data["paid"] else say("log.free")
        text = say(f"log.{key}", **(spoken | values))
        # A nickname keeps the case that its owner gave it.
        return text if text.startswith(say.names) else capital(text)

    def _names(self, seats: Sequence[int]) -> str:
        return self.say.words.all_of([self.say.names[seat] for seat in seats])

    def _place(self) -> str | None:
        return self.data.get("place") or self.data.get("island")

    def _after(self, only: str | None = None) -> list[Cue]:
        return [
            swap(sea.stack_id(place), sea.stack(self.say, place, owner, count))
            for place, (owner, count) in self.data["after"].items()
            if only in (None, place)
        ]

    def _travel(self, piece: Markup, route: Sequence[str]) -> list[Cue]:
        path: list[Point] = [self.say.chart.place(place) for place in route]
        return [
            swap(sea.COURIER, Markup()),
            slide(sea.COURIER, path[:1], 0),
            swap(sea.COURIER, el("g", piece, data_follow=True)),
            *self._after(only=route[0]),
            slide(sea.COURIER, path[1:], MS_A_SPACE * min(len(path) + 1, 6)),
            *self._after(),
            swap(sea.COURIER, Markup()),
        ]

    def _withdrawal(self) -> list[Cue]:
        data = self.data
        draw = troops if self.say.is_island(data["place"]) else fleets
        return self._travel(draw(data["seat"], data["count"]), [data["origin"], data["place"]])

    def _large(self, field: str) -> Markup:
        return art(f"cy-{self.data[field]}", transform="scale(2.2)")

    def _flash(self, drawing: Markup, motion: str, ms: int = 650) -> Cue:
        spot = self.say.chart.place(self._place() or "")
        return show(sea.PANE, at(*spot, el("g", drawing, class_=f"cue-{motion}")), ms)
