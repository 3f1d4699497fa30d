"""The log's lines for the creatures and the heroes."""

from tablee.engine.markup import art
from tablee.engine.scene import Line, animate
from tablee.games.cyclades.table import sea, stage
from tablee.games.cyclades.table.peoples import people_id
from tablee.games.cyclades.table.pieces import portrait, tondo
from tablee.games.cyclades.table.telling import Telling
from tablee.games.cyclades.table.units import HEROES

_CONVERTED = ("priest", "philosopher")


class CardLines(Telling):
    def called(self) -> Line:
        creature = self.data["creature"]
        key = "hires" if creature in HEROES else "called"
        text = self._text("recalled" if self.data["slot"] is None else key)
        cues = stage.herald(portrait(creature), text, self.say(f"creature.{creature}.short"), 1600)
        return Line(text, cues, self.data["seat"])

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

    def cerberus(self) -> Line:
        gold = self.data["gold"]
        return self._line("cerberus", gold=self.say.count("gold", gold), n=gold)

    def stole_horn(self) -> Line:
        origin = self.data["origin"]
        cues = self._travel(art("cy-horn", transform="scale(2.5)"), [origin, self.data["island"]])
        return self._line("stole_horn", cues, start=self.say.island(origin))

    # Heroes.

    def hired(self) -> Line:
        return self._line(
            "hired", [self._flash(tondo(self.data["hero"], 46), "appear"), *self._after()]
        )

    def kept(self) -> Line:
        return self._line("kept", [animate(people_id(self.data["seat"]), "pulse", 400)])

    def departed(self) -> Line:
        hero, cause = self.data["hero"], self.data["cause"]
        text = self._text(f"departed.{cause}")
        cues = [*self._after(), self._flash(tondo(hero, 46), "rise")]
        if cause == "sacrificed":
            cues += stage.herald(portrait(hero), text, self.say(f"creature.{hero}.sacrifice"), 1600)
        return Line(text, cues, self.data["seat"])

    def returned(self) -> Line:
        hero, text = self.data["hero"], self._text("returned")
        cues = stage.herald(portrait(hero), text, self.say(f"creature.{hero}.short"), 1600)
        return Line(text, cues, self.data["seat"])

    def converted(self) -> Line:
        counts = {f"{kind}s": self.say.count(kind, self.data[f"{kind}s"]) for kind in _CONVERTED}
        return self._line("converted", [animate(people_id(self.data["seat"]), "pulse")], **counts)
