"""Tower Defense at the table: a card for each board, beside the two trays of coins."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import cast

from tablee.engine.claims import Claims
from tablee.engine.event import Event
from tablee.engine.markup import Markup, at, el, join
from tablee.engine.presenter import Presenter, Reader, View
from tablee.engine.printout import Printout
from tablee.engine.scene import (
    Cue,
    Ending,
    Layer,
    Line,
    Offer,
    Pane,
    Refusal,
    Scene,
    Standing,
    swap,
)
from tablee.engine.state import State
from tablee.games.tower_defense.game import TowerDefense
from tablee.games.tower_defense.rules.coins import handful
from tablee.games.tower_defense.rules.state import Siege
from tablee.games.tower_defense.rules.terms import GARRISONS, SWAPS
from tablee.games.tower_defense.table.claims import CLAIMS
from tablee.games.tower_defense.table.cover import cover
from tablee.games.tower_defense.table.field import Field
from tablee.games.tower_defense.table.hints import reason_for, situation_of
from tablee.games.tower_defense.table.marks import marks_of
from tablee.games.tower_defense.table.narration import Narration
from tablee.games.tower_defense.table.offers import Choices
from tablee.games.tower_defense.table.owners import focus, pennant, summary
from tablee.games.tower_defense.table.printouts import printouts
from tablee.games.tower_defense.table.refused import refusals_of
from tablee.games.tower_defense.table.road import CARD
from tablee.games.tower_defense.table.trays import (
    TRAY,
    Side,
    garrison_tray,
    hand_tray,
    plaque,
)

HORDE_COLOUR = "#5a5350"
RULE_IN_PLAY = {"throw": 7, "pair": 8, "fire": 16, "dare": 16, "strike": 18, "swap": 20}


class TowerPresenter(Presenter[TowerDefense]):
    def __init__(self, game: TowerDefense, reader: Reader) -> None:
        super().__init__(game, reader)
        self.fields = [Field(game.options, self.words, each) for each in range(game.options.boards)]

    def role(self, seat: int) -> str:
        if self.game.options.mode == "assault":
            return self.words("seat", number=seat + 1)
        return self.words("role.1" if self.game.options.mode == "solo" else f"role.{seat}")

    def called(self, seat: int | None) -> str:
        """The solo mode's attacker has no seat."""
        return self.words("horde") if seat is None else self.name(seat)

    def subject(self, seat: int | None) -> str:
        """To open a sentence: a side takes an article, where a name does not."""
        if seat is None or self.reader.players[seat].name or len(self.fields) > 1:
            return self.called(seat)
        return self.words("the_role.1" if self.game.options.mode == "solo" else f"the_role.{seat}")

    def waiting(self, view: View) -> str:
        if view["result"] is not None:
            return self._ending(view).title
        if view["to_move"]:
            return self.words("thinking", name=self.subject(view["to_move"][0]))
        return super().waiting(view)

    def listed(self, coins: Iterable[int]) -> str:
        return self.words.all_of([str(value) for value in coins])

    def scene(self, view: View) -> Scene:
        board = view["boards"][view["active"]]
        mine = self.reader.seat in view["to_move"]
        goal = f"{self.game.options.mode}_object"
        trays = {
            "hand": self.hand(board),
            "garrison": self.garrison(board, self._controls(board) if mine else None),
        }
        panes = [self._card(each, each is board) for each in view["boards"]]
        panes += [
            Pane(name, self.words(name), [Layer(name, el("g", markup, id=name))], TRAY)
            for name, markup in trays.items()
        ]
        return Scene(
            prompt=self._prompt(board) if mine else self.waiting(view),
            panes=panes,
            description=" ".join(map(self._describe, view["boards"])),
            ending=None if view["result"] is None else self._ending(view),
            rule=RULE_IN_PLAY.get(board["phase"]),
            goal=self.words(goal) if goal in self.words else "",
        )

    def offers(self, known: State, seat: int) -> Iterable[Offer | Refusal]:
        choices = self._choices(known)
        offers = [choices.offer(move) for move in known.moves(seat)]
        return [*offers, *refusals_of(choices, offers)]

    def preview(self, known: State, seat: int, move: int) -> Offer:
        return self._choices(known).offer(move)

    def reason(self, known: State, seat: int, move: int) -> str:
        return reason_for(self._choices(known), move)

    def situation(self, known: State, seat: int) -> str:
        return situation_of(self._choices(known))

    def claims(self) -> Claims:
        return CLAIMS

    def tell(self, event: Event) -> Line:
        line = Narration(self, event).line()
        if line.seat is not None and line.seat == self.reader.seat:
            return line
        field, colour = self.fields[event.data["board"]], self._side(line.seat).colour
        return replace(line, marks=tuple(marks_of(field, event, colour)))

    def printouts(self) -> list[Printout]:
        return printouts(self.fields[0], self.game.start().view(None)["boards"][0])

    def cover(self) -> str:
        return self.standalone([cover()])

    def pictured(self, panes: Sequence[Pane]) -> Sequence[Pane]:
        """The trays go one above the other, beside the cards."""
        cards = [pane for pane in panes if pane.size == CARD]
        trays = [pane.layers[0].markup for pane in panes if pane.size == TRAY]
        if not trays:
            return cards
        gap = 20
        column = join(at(gap, gap + (TRAY[1] + gap) * row, tray) for row, tray in enumerate(trays))
        size = (TRAY[0] + gap, 2 * TRAY[1] + 3 * gap)
        return [*cards, Pane("trays", "", [Layer("trays", column)], size)]

    def hand(self, board: View) -> Markup:
        return hand_tray(board, self._side(board["attacker"]), self.words, self.game.options.throws)

    def garrison(self, board: View, controls: Markup | None = None) -> Markup:
        return garrison_tray(board, self._side(board["defender"]), self.words, controls)

    def spotlight(self, board: View) -> list[Cue]:
        """In an assault, bring this board to the front."""
        fields = self.fields if len(self.fields) > 1 else []
        return [swap(each.id("focus"), focus(each.number == board["board"])) for each in fields]

    def _choices(self, known: State) -> Choices:
        state = cast(Siege, known)
        return Choices(state, self.fields[state.index])

    def _side(self, seat: int | None) -> Side:
        return Side(self.called(seat), HORDE_COLOUR if seat is None else self.colours[seat])

    def _card(self, board: View, active: bool) -> Pane:
        field, owner = self.fields[board["board"]], self._side(board["defender"])
        several = len(self.fields) > 1
        layers = field.layers(board, pennant(owner) if several else None)
        layers.append(Layer("sky", el("g", id=field.id("sky"))))
        if several:
            layers.append(Layer("focus", el("g", focus(active), id=field.id("focus"))))
            layers.append(Layer("summary", summary(owner, board["castle"])))
        return Pane(field.pane, self.words("card", name=owner.name), layers, CARD)

    def _controls(self, board: View) -> Markup | None:
        if board["phase"] == "dare":
            throw = plaque(self.words("plaque.throw"), "throw", 12, 140)
            return join(throw, plaque(self.words("plaque.stop"), "stop", 160, 128))
        if board["phase"] == "swap":
            old, new = SWAPS[GARRISONS.index(handful(board["garrison"]))]
            target = self.fields[board["board"]].id("reserve", new)
            return plaque(self.words("plaque.swap", old=old, new=new), target, 12, 276)
        return None

    def _prompt(self, board: View) -> str:
        key = board["phase"]
        if key == "pair" and board["turn"] > self.game.options.last_entry:
            key = "pair_late"
        if key == "dare" and not board["soldiers"]:
            key = "dare_alone"
        return self.words(
            f"prompt.{key}",
            coins=self.listed(board["showing"]),
            n=board["total"],
        )

    def _describe(self, board: View) -> str:
        field = self.fields[board["board"]]
        soldiers = [
            self.words("on_square", soldier=field.describe(each), square=each["square"])
            for each in sorted(board["soldiers"], key=lambda each: -each["square"])
        ]
        return self.words(
            "describe",
            name=self.name(board["defender"]),
            turn=board["turn"],
            n=board["castle"],
            length=self.game.options.length,
            garrison=self.listed(board["garrison"]),
            soldiers=self.words.all_of(soldiers) or self.words("nobody"),
        )

    def _ending(self, view: View) -> Ending:
        board = view["boards"][view["result"].index(max(view["result"])) % len(self.fields)]
        if len(self.fields) > 1:
            standing = sum(each["phase"] != "razed" for each in view["boards"])
            conquered = view["boards"][(board["board"] + 1) % len(self.fields)]["phase"] == "razed"
            key = ("all_fell", "last", "conqueror" if conquered else "points")[min(standing, 2)]
        else:
            key = "razed" if board["phase"] == "razed" else "held"
        how = self.words(f"ending.{key}", turn=board["turn"], n=board["castle"])
        if self.game.options.mode == "solo":
            title = self.words(f"ending.solo_{key}", name=self.subject(0), n=board["castle"])
            return Ending(title, how)
        ending = self.ending(view, how)
        if len(self.fields) > 1:
            return replace(ending, standings=self._standings(view))
        winner = self.subject(view["result"].index(1))
        return replace(ending, title=self.words("wins", names=winner, n=1))

    def _standings(self, view: View) -> list[Standing]:
        castles = [board["castle"] for board in view["boards"]]
        seats = sorted(range(len(castles)), key=lambda at: (-view["result"][at], -castles[at]))
        told = [self.words("castle" if n else "ending.fallen", n=n) for n in castles]
        return [Standing(seat, told[seat]) for seat in seats]
