"""Sacramentum at the table."""

from collections.abc import Iterator

from tablee.engine.event import Event
from tablee.engine.game import Game
from tablee.engine.markup import label
from tablee.engine.presenter import Presenter, View
from tablee.engine.scene import Layer, Line, Offer, Pane, Scene
from tablee.engine.state import State
from tablee.games.sacramentum.options import SacramentumOptions


class DuelPresenter(Presenter[Game[SacramentumOptions]]):
    def scene(self, view: View) -> Scene:
        words = f"{view['life']} {view['squares']} {view['chosen']}"
        pane = Pane(
            "arena", self.words("title"), [Layer("duel", label(words, 99, 50, 12))], (198, 99)
        )
        ending = None if view["result"] is None else self.ending(view)
        secret = view["attacker"] is not None
        return Scene(self.waiting(view), [pane], words, secret, ending=ending)

    def offers(self, known: State, seat: int) -> Iterator[Offer]:
        return (Offer(move, known.notation(seat, move)) for move in known.moves(seat))

    def tell(self, event: Event) -> Line:
        return Line(event.kind)
