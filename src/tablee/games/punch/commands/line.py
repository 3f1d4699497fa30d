"""Read a command: a verb, its words, and after a colon someone's own text."""

from collections.abc import Callable, Collection, Sequence
from typing import Any, TypeVar

from tablee.engine.errors import listed, quoted
from tablee.engine.position import number_in
from tablee.engine.text import replace_surrogates
from tablee.games.punch.files.parts import DIFFICULTIES
from tablee.games.punch.mistakes import mistake
from tablee.games.punch.rules import report
from tablee.games.punch.rules.figure import GM, NOWHERE, TEAM, Figure
from tablee.games.punch.rules.world import World

LONGEST_SAYING = 2000

Word = TypeVar("Word", bound=str)
Command = Callable[[World, "Line"], None]


class Line:
    """Each method takes what it reads off the front, or raises ValueError."""

    def __init__(self, state: World, seat: int, text: str) -> None:
        self.state, self.seat = state, seat
        head, _, self.tail = text.lstrip("\ufeff").partition(":")
        self.verb, *self.words = head.lower().replace(", ", ",").split() or [""]

    @property
    def master(self) -> bool:
        return self.seat == GM and self.state.person

    def take(self, what: str) -> str:
        if not self.words:
            raise ValueError(f"{what} is missing")
        return self.words.pop(0)

    def finish(self) -> None:
        if self.words:
            raise ValueError(f"{quoted(self.words[0])} is not understood here")

    def saying(self, needed: bool = False, longest: int = LONGEST_SAYING) -> str:
        text = self.tail.strip()
        if needed and not text:
            raise ValueError("its words are missing: put them after a colon")
        if len(text) > longest:
            raise ValueError(f"its words take at most {longest} characters, not {len(text)}")
        return replace_surrogates(text.replace("\0", ""))

    def one_of(self, what: str, choices: Collection[Word]) -> Word:
        word = self.take(what)
        for choice in choices:
            if choice == word:
                return choice
        raise ValueError(f"{what} must be one of {listed(choices)}, not {quoted(word)}")

    def maybe(self, choices: Sequence[Word]) -> Word | None:
        """One of these, wherever it stands among the words left."""
        for choice in choices:
            if choice in self.words:
                self.words.remove(choice)
                return choice
        return None

    def number(self, what: str, low: int, high: int, default: int | None = None) -> int:
        if default is not None and not self.words:
            return default
        return number_in(self.take(what).removeprefix("+"), what, low, high)

    def difficulty(self) -> int:
        return DIFFICULTIES.index(self.one_of("the difficulty", DIFFICULTIES))

    def switch(self) -> bool:
        return self.one_of("the setting", ("on", "off")) == "on"

    def on_a_battleground(self) -> None:
        if not self.state.fighting:
            raise ValueError(mistake("no_battleground"))

    def at_a_square(self) -> bool:
        return bool(self.words) and "," in self.words[0]

    def square(self) -> int:
        self.on_a_battleground()
        site, word = self.state.site, self.take("the square")
        square = site.read(word)
        if square is None:
            last = f"{site.width - 1},{site.height - 1}"
            raise ValueError(f"a square is from 0,0 to {last}, not {quoted(word)}")
        return square

    def zone(self) -> tuple[int, int, int, int]:
        """One square, or two opposite corners."""
        first = self.square()
        second = self.square() if self.at_a_square() else first
        (x1, y1), (x2, y2) = self.state.site.xy(first), self.state.site.xy(second)
        return min(x1, x2), min(y1, y2), abs(x2 - x1) + 1, abs(y2 - y1) + 1

    def within_reach(self) -> list[Figure]:
        """Those whom this seat may name. A player's error never tells who else exists."""
        everyone = self.state.figures.values()
        return [e for e in everyone if self.master or (e.side == TEAM and e.seat == self.seat)]

    def figure(self) -> Figure:
        figures = {each.id: each for each in self.within_reach()}
        return figures[self.one_of("the character", figures)]

    def contractor(self) -> Figure:
        figure = self.figure()
        if figure.side != TEAM:
            raise ValueError(f"{figure.id} is not a Contractor")
        return figure

    def figures(self) -> list[Figure]:
        """One or more, up to a square. `all` is the GM's NPCs, or a player's Contractors."""
        if self.maybe(["all"]):
            return [each for each in self.within_reach() if each.seat == self.seat]
        found = [self.figure()]
        while self.words and not self.at_a_square():
            found.append(self.figure())
        return found

    def placed(self) -> list[Figure]:
        self.on_a_battleground()
        return [figure for figure in self.figures() if figure.at != NOWHERE]

    def ruled(self, who: Figure | None = None, /, **data: Any) -> None:
        """Rule 22: the log shows that the GM stepped in, to those who see it."""
        report.tell(self.state, "ruling", who, command=self.verb, **data)
