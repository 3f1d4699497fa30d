"""The game at the table: a picture from a view, a click for each move, a line for each event."""

from tablee.engine.markup import art, at, el, join, label
from tablee.engine.presenter import Presenter
from tablee.engine.scene import Layer, Line, Offer, Pane, Scene, animate, swap

SIZE = (600, 560)
IN_A_ROW = 6


class HighTidePresenter(Presenter):
    def scene(self, view):
        mine = self.reader.seat in view["to_move"]
        most = min(view["face"], view["stones"])
        layers = [
            Layer("beach", art("high-tide-beach")),
            Layer("stones", join(self.stone(number) for number in range(1, view["stones"] + 1))),
            Layer("die", at(300, 74, el("g", self.die(view["face"]), id="die"))),
        ]
        return Scene(
            prompt=self.words("prompt", n=most) if mine else self.waiting(view),
            panes=[Pane("beach", self.words("title"), layers, SIZE)],
            description=self.words("describe", n=view["stones"]),
            ending=None if view["result"] is None else self.ending(view),
        )

    def stone(self, number):
        row, column = divmod(number - 1, IN_A_ROW)
        return at(
            70 + 92 * column,
            230 + 90 * row,
            art("high-tide-stone", transform=f"rotate({number * 47 % 60 - 30})"),
            label(number, 0, 9, 26, fill="#fffaf0"),
            id=f"stone-{number}",
            data_target=f"stone-{number}",
            aria_label=self.words("stone", n=number),
        )

    def die(self, face):
        return join(art("high-tide-die"), label(face or "?", 0, 18, 52, fill="#33261c"))

    def offers(self, known, seat):
        """A click on a stone takes it, with all those after it."""
        for move in known.moves(seat):
            left = known.stones - move
            take, leaves = self.words("take", n=move), self.words("describe", n=left)
            yield Offer(move, take, picks=[f"stone-{left + 1}"], preview=leaves)

    def tell(self, event):
        data = event.data
        name = self.name(data["seat"])
        if event.kind == "rolled":
            cues = [swap("die", self.die(data["face"])), animate("die", "roll")]
            return Line(self.words("log.rolled", name=name, n=data["face"]), cues, data["seat"])
        taken = range(data["left"] + 1, data["left"] + data["taken"] + 1)
        cues = [swap(f"stone-{number}", join(), ms=150) for number in reversed(taken)]
        return Line(self.words("log.took", name=name, n=data["taken"]), cues, data["seat"])
