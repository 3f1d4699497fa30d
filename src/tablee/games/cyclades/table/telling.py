"""An event's data in words, and the cues that lines of every kind share."""

from collections.abc import Sequence
from typing import Any

from tablee.engine.markup import Markup, art, at, el
from tablee.engine.scene import Cue, Line, Point, show, slide, swap
from tablee.engine.wording import capital
from tablee.games.cyclades.table import sea
from tablee.games.cyclades.table.armies import band
from tablee.games.cyclades.table.voice import Voice

MS_A_SPACE = 220


class Telling:
    def __init__(self, say: Voice, data: dict[str, Any]) -> None:
        self.say = say
        self.data = data

    def plainly(self, kind: str) -> Line | None:
        """An event with no method of its own is told if it has words, under `log`."""
        return self._line(kind, self._after() or ()) if f"log.{kind}" in self.say.words else None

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
        if data.get("minotaur") and not data["defenders"] and "defence_special" not in data:
            spoken["defender"] = say.creature("minotaur")
        if place := self._place():
            spoken["where"], spoken["to"] = say.where(place), say.to(place)
            spoken["units"] = say.units(place, data.get("count", 1), data.get("special", ()))
        for field, word in (
            ("god", say.god),
            ("creature", say.creature),
            ("hero", say.creature),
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

    def _place(self) -> str | None:
        return self.data.get("place") or self.data.get("island")

    def _after(self, only: str | None = None) -> list[Cue]:
        return [
            cue
            for place, stock in self.data.get("after", {}).items()
            if only in (None, place)
            for cue in sea.restocked(self.say, place, stock)
        ]

    def _band(self, place: str) -> Markup:
        """The event's units, as they are drawn when they go to such a place."""
        data = self.data
        return band(self.say, place, data["seat"], data.get("count", 1), data.get("special", ()))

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
        place = self._place() or ""
        return self._travel(self._band(place), [self.data["origin"], place])

    def _large(self, field: str) -> Markup:
        return art(f"cy-{self.data[field]}", transform="scale(2.2)")

    def _flash(self, drawing: Markup, motion: str, ms: int = 650) -> Cue:
        spot = self.say.chart.place(self._place() or "")
        return show(sea.PANE, at(*spot, el("g", drawing, class_=f"cue-{motion}")), ms)
