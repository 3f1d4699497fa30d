"""Pig at the table: two pigs race along a fence, above a die and a piggy bank."""

from collections.abc import Iterator
from fractions import Fraction

from tablee.engine.claims import Claims, Figures, Trial
from tablee.engine.event import Event
from tablee.engine.markup import Markup, art, at, el, join, label
from tablee.engine.presenter import Presenter, View
from tablee.engine.scene import Layer, Line, Offer, Pane, Refusal, Scene, animate, swap
from tablee.engine.state import State
from tablee.games.pig.game import Pig
from tablee.games.pig.rules import FACES, HOLD, ROLL, PigState

FIELD, TRAY = (640, 400), (500, 220)
START, FINISH = 70, 560
LANES = (208, 330)
INK = "#33261c"


class PigPresenter(Presenter[Pig]):
    def scene(self, view: View) -> Scene:
        mine = self.reader.seat in view["to_move"]
        layers = [
            Layer("field", join(art("pig-field"), label(view["goal"], 600, 170, 26, fill=INK))),
            Layer("race", join(self._lane(view, seat) for seat in (0, 1))),
        ]
        scores = [
            self.words("describe", name=self.name(seat), n=points)
            for seat, points in enumerate(view["banked"])
        ]
        return Scene(
            prompt=self.words("prompt", n=view["stake"]) if mine else self.waiting(view),
            panes=[
                Pane("field", self.words("title"), layers, FIELD),
                Pane("tray", self.words("tray"), [Layer("tray", self._tray(view))], TRAY),
            ],
            description=" ".join(scores),
            ending=None if view["result"] is None else self.ending(view),
        )

    def offers(self, known: State, seat: int) -> Iterator[Offer | Refusal]:
        stake = known.view(seat)["stake"]
        if ROLL in known.moves(seat):
            yield Offer(ROLL, self.words("roll"), ["die"], self.words("risk", n=stake))
        else:
            yield Refusal(["die"], self.words("goal_in_reach"))
        yield Offer(HOLD, self.words("hold"), ["bank"], self.words("keep", n=stake))

    def reason(self, known: State, seat: int, move: int) -> str:
        if move != ROLL:
            return super().reason(known, seat, move)
        stake = known.view(seat)["stake"]
        return self.words("gain", n=stake, least=stake + 2, most=stake + FACES)

    def claims(self) -> Claims:
        return {"risk": _risk, "gain": _gain, "keep": _keep}

    def tell(self, event: Event) -> Line:
        data, seat = event.data, event.data["seat"]
        if event.kind == "held":
            text = self.words("log.held", name=self.name(seat), n=data["points"], **data)
            return Line(text, [animate("bank", "pulse")], seat)
        text = self.words(f"log.{event.kind}", name=self.name(seat), n=data["stake"], **data)
        cues = [swap("die-face", art(f"pig-die-{data['face']}")), animate("die", "roll")]
        return Line(text, [*cues, animate("die", "shake")] if event.kind == "lost" else cues, seat)

    def _lane(self, view: View, seat: int) -> Markup:
        def place(points: int) -> float:
            return START + (FINISH - START) * min(points / self.game.options.goal, 1)

        banked, y = view["banked"][seat], LANES[seat]
        stake = view["stake"] if seat == view["roller"] else 0
        colour = self.colours[seat]
        return join(
            label(f"{self.name(seat)} · {banked}", 24, y - 38, 26, text_anchor="start", fill=INK),
            el("path", d=f"M24 {y + 30}H{place(banked):.0f}", stroke=colour, stroke_width=8),
            at(place(banked + stake), y, art(f"pig-runner-{seat}", color=colour), id=f"pig-{seat}"),
        )

    def _tray(self, view: View) -> Markup:
        # The view does not hold the last face: the cue draws it, and this group is left alone.
        die = el("g", art("pig-die"), el("g", id="die-face", data_keep=True), id="die")
        bank = el("g", art("pig-bank"), label(view["stake"], 0, 18, 48, fill=INK), id="bank")
        return join(
            art("pig-tray"),
            at(135, 92, die, data_target="die", aria_label=self.words("roll")),
            at(345, 94, bank, data_target="bank", aria_label=self.words("hold")),
            label(self.words("roll"), 135, 196, 28, fill="#fbf3df"),
            label(self.words("hold"), 345, 196, 28, fill="#fbf3df"),
        )


def _risk(trial: Trial[PigState]) -> Figures | bool:
    is_one_in_six = trial.chance(lambda future: future.roller != trial.seat) == Fraction(1, 6)
    return is_one_in_six and {"n": trial.after.at_stake}


def _gain(trial: Trial[PigState]) -> Figures | bool:
    stakes = [future.at_stake for _, future in trial.futures() if future.roller == trial.seat]
    return len(stakes) == 5 and {
        "n": trial.after.at_stake,
        "least": min(stakes),
        "most": max(stakes),
    }


def _keep(trial: Trial[PigState]) -> Figures:
    return {"n": trial.after.score(trial.seat) - trial.before.score(trial.seat)}
