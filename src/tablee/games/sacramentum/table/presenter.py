"""Sacramentum at the table: the arena or the ludus, a hand of cards, and the cards so far."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache

from pydantic_core import from_json, to_json

from tablee.engine.claims import Claims
from tablee.engine.event import Event
from tablee.engine.game import Game
from tablee.engine.presenter import Presenter, Reader, View
from tablee.engine.printout import Printout
from tablee.engine.record import Player
from tablee.engine.scene import Ending, Layer, Line, Offer, Order, Pane, Refusal, Scene
from tablee.engine.state import State
from tablee.engine.story import Storyteller
from tablee.engine.translation import Words
from tablee.engine.wording import sentences
from tablee.games.sacramentum.options import SacramentumOptions
from tablee.games.sacramentum.rules.state import Duel
from tablee.games.sacramentum.rules.terms import OATH
from tablee.games.sacramentum.table import arena, hand, ludus, offers, tally
from tablee.games.sacramentum.table.claims import CLAIMS
from tablee.games.sacramentum.table.hints import reason_for, situation_of
from tablee.games.sacramentum.table.marks import marks_of
from tablee.games.sacramentum.table.narration import PANE, Narration
from tablee.games.sacramentum.table.pieces import COLOURS
from tablee.games.sacramentum.table.printouts import printouts
from tablee.games.sacramentum.table.remarks import remarks_on
from tablee.games.sacramentum.table.story import story_of

RULE_IN_PLAY = {"bidding": 5, "initiative": 6, "blow": 8, "struck": 9, "riposte": 10, "ludus": 16}


class DuelPresenter(Presenter[Game[SacramentumOptions]], Storyteller):
    colours = COLOURS

    def scene(self, view: View) -> Scene:
        words = self.words
        panes = [
            self._setting(view),
            Pane("hand", words("pane.hand"), [Layer("cards", hand.drawn(self, view))], hand.SIZE),
        ]
        for seat in (0, 1):
            name = words("pane.tally", name=self.name(seat))
            cards = Layer("cards", tally.drawn(self, view, seat))
            panes.append(Pane(f"tally-{seat}", name, [cards], tally.SIZE))
        return Scene(
            prompt=self._prompt(view),
            panes=panes,
            description=" ".join(self._describe(view, seat) for seat in (0, 1)),
            secret=view["attacker"] is not None or view["phase"] == "ludus",
            orders=self._orders(view),
            ending=None if view["result"] is None else self._ending(view),
            rule=RULE_IN_PLAY.get(view["phase"]) if view["result"] is None else None,
            goal=words("campaign_object", n=self.game.options.school) if "schools" in view else "",
        )

    def pictured(self, panes: Sequence[Pane]) -> Sequence[Pane]:
        """A picture is the arena alone: beside the cards, it would be too small to read."""
        return panes[:1]

    def offers(self, known: State, seat: int) -> Iterator[Offer | Refusal]:
        assert isinstance(known, Duel)
        return offers.offers(self, known, seat)

    def tell(self, event: Event) -> Line:
        return _line(self._spectator, event.kind, to_json(event.data))

    def reason(self, known: State, seat: int, move: int) -> str:
        assert isinstance(known, Duel)
        return reason_for(self, known, seat, move) or super().reason(known, seat, move)

    def situation(self, known: State, seat: int) -> str:
        assert isinstance(known, Duel)
        return situation_of(self, known, seat)

    def claims(self) -> Claims:
        return CLAIMS

    def remarks(self, events: Sequence[Event]) -> list[str]:
        return list(remarks_on(self, events))

    def story(self, events: Sequence[Event]) -> str:
        return sentences(*story_of(self, events))

    def printouts(self) -> list[Printout]:
        return printouts(self)

    @cached_property
    def _spectator(self) -> "DuelPresenter":
        return _spectator(self.game, self.reader.lang, self.reader.players)

    def _setting(self, view: View) -> Pane:
        place, drawing = ("ludus", ludus) if _in_the_ludus(view) else ("arena", arena)
        return Pane(PANE, self.words(f"pane.{place}"), drawing.layers(self, view), arena.SIZE)

    def _prompt(self, view: View) -> str:
        seat, phase = self.reader.seat, view["phase"]
        if seat is None or seat not in view["to_move"]:
            return self.waiting(view)
        if view["attacker"] is not None:
            phase += "_attack" if seat == view["attacker"] else "_defend"
        elif phase == "bidding" and not view["may_bid"][seat]:
            phase = "rolling"
        return self.words(f"prompt.{phase}", name=self.name(seat))

    def _describe(self, view: View, seat: int) -> str:
        words, name = self.words, self.name(seat)
        if _in_the_ludus(view):
            school = view["schools"][seat]
            members = [
                f"{each['name']} ({words('life', n=each['life'])})" for each in school["waiting"]
            ]
            sworn = words("ludus.sworn", n=len(school["gladiators"]), size=self.game.options.school)
            return f"{name}: {', '.join([*members, sworn])}."
        life, square = view["life"][seat], view["squares"][seat]
        latest = tuple(view["shown"][seat][-tally.LATEST :])
        return _fighter_in_words(words, name, life, square, self.game.options.length, latest)

    def _orders(self, view: View) -> list[Order]:
        seat = self.reader.seat
        if view["phase"] != "over" or view["sworn"] or seat is None or not view["result"][seat]:
            return []
        return [Order(self.words("oath.swear"), OATH, self.words("oath.meaning"))]

    def _ending(self, view: View) -> Ending:
        if view["phase"] != "over":
            return self.ending(view)
        loser = view["result"].index(0)
        how = "ending.died" if view["life"][loser] == 0 else "ending.fell"
        told = [self.words(how, name=self.name(loser))]
        if "schools" in view:
            names = self.words.all_of(view["schools"][1 - loser]["gladiators"])
            told = [self.words("ending.school", names=names)]
        if view["sworn"]:
            told.append(self.words("ending.sworn", meaning=self.words("oath.meaning")))
        return self.ending(view, " ".join(told), self.words("oath.latin"))


@lru_cache(maxsize=1024)
def _spectator(
    game: Game[SacramentumOptions], lang: str, players: tuple[Player, ...]
) -> DuelPresenter:
    return DuelPresenter(game, Reader(None, lang, players))


@lru_cache(maxsize=1024)
def _line(spectator: DuelPresenter, kind: str, data: bytes) -> Line:
    """An event is told alike to all who may see it, so it is told once, as to a spectator."""
    event = Event(kind, from_json(data))
    return replace(Narration(spectator).tell(event), marks=tuple(marks_of(event)))


@lru_cache(maxsize=1024)
def _fighter_in_words(
    words: Words, name: str, life: int, square: int, length: int, latest: tuple[str, ...]
) -> str:
    points = words("life", n=life)
    place = words("describe", name=name, life=points, square=square, length=length)
    cards = ", ".join(words(f"move.{card.replace(' ', '.')}").lower() for card in latest)
    return f"{place} {words('describe_cards', cards=cards)}" if cards else place


def _in_the_ludus(view: View) -> bool:
    return "schools" in view and view["schools"][0]["fighting"] is None
