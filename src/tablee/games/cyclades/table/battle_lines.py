"""The log's lines for a battle, from the first clash to the island that is taken."""

from typing import cast

from tablee.engine.markup import Markup
from tablee.engine.scene import Line, animate, slide, swap
from tablee.engine.wording import sentences
from tablee.games.cyclades.schema import BattleView
from tablee.games.cyclades.table import sea, stage
from tablee.games.cyclades.table.stakes import dice_in_words
from tablee.games.cyclades.table.telling import Telling
from tablee.games.cyclades.table.units import piece_of

_SIDES = (("attacker", "attack_special"), ("defender", "defence_special"))


class BattleLines(Telling):
    def battle(self) -> Line:
        battle = cast("BattleView", self.data)
        cues = [
            swap(sea.COURIER, sea.besiegers(self.say, battle)),
            slide(sea.COURIER, [(0, 0)], 0),
            stage.clash(self.say, battle, 800),
        ]
        units = self.say.units(
            battle["place"], battle["attackers"], battle.get("attack_special", ())
        )
        return Line(self._text("battle", units=units), cues, battle["attacker"])

    def round(self) -> Line:
        data, battle = self.data, cast("BattleView", self.data)
        rolls, totals, losses = data["rolls"], data["totals"], data["losses"]
        cues = [
            stage.clash(self.say, battle, 550, rolls),
            stage.clash(self.say, battle, 1200, rolls, totals, losses),
            *self._after(),
        ]
        # A side that is not all ordinary has a line of its own, which names the unit.
        sides = zip(_SIDES, losses, strict=True)
        hit = [side for (side, special), lost in sides if lost and special not in data]
        if not data["defenders"] and "defender" in hit:
            hit.remove("defender")  # The Minotaur's fall has a line of its own too.
        unit = self.say.one(self.say.unit(data["place"]), data["place"])
        losers = "both" if all(losses) else hit[0] if hit else ""
        fallen = self._text(f"loses.{losers}", unit=unit) if losers else ""
        spared = self._text("tie_won") if totals[0] == totals[1] and not all(losses) else ""
        return Line(sentences(dice_in_words(self.say, battle), spared, fallen), cues)

    def dice(self) -> Line:
        battle, rolls = cast("BattleView", self.data), self.data["rolls"]
        cues = [
            stage.clash(self.say, battle, 550, rolls),
            stage.clash(self.say, battle, 900, rolls, self.data["totals"]),
        ]
        return Line(self._text("dice", dice=dice_in_words(self.say, battle)), cues)

    def lost(self) -> Line:
        unit, place = self.data["unit"], self.data["place"]
        rank = stage.rank_id(self.data["seat"], piece_of(unit, not self.say.is_island(place)))
        cues = [animate(rank, "vanish", 600), *self._after()]
        return self._line("lost", cues, unit=self.say.one(unit, place))

    def withdrew(self) -> Line:
        return self._line("withdrew", [stage.roll_up(), *self._withdrawal()])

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
