"""Games that lie on purpose are caught, and only warned if they come from another package."""

from dataclasses import replace
from fractions import Fraction

import pytest

import tablee
from tablee import contract
from tablee.contract import BrokenContract, ContractWarning, truth
from tablee.contract.figures import Proofreader
from tablee.contract.subject import Subject
from tablee.engine.analysis import Analyst
from tablee.engine.claims import Trial
from tablee.engine.presenter import Reader
from tablee.engine.scene import Offer
from tablee.games.pig import Pig
from tablee.games.pig.presenter import PigPresenter
from tablee.games.tower_defense import TowerDefense

FIGURES, LABELS = truth.figures_are_what_the_move_gives, truth.labels_tell_moves_apart


def pig_with(**methods):
    class Liar(Pig):
        folder = Pig.folder

        def presenter(self, reader):
            return type("Liar", (PigPresenter,), methods)(self, reader)

    return Subject(Liar({"goal": 12}))


def offering(**fields):
    """Each field is worded from the presenter's words and the points at stake."""

    def offers(self, known, seat):
        lies = {name: lie(self.words, known.at_stake) for name, lie in fields.items()}
        sound = PigPresenter.offers(self, known, seat)
        return [replace(each, **lies) for each in sound if isinstance(each, Offer)]

    return {"offers": offers}


LIES = {
    "a preview is one off": (
        FIGURES,
        "is false",
        offering(preview=lambda w, n: w("risk", n=n + 1)),
    ),
    "another move's words": (FIGURES, "is false", offering(preview=lambda w, n: w("risk", n=n))),
    "a stray numeral": (FIGURES, "no claim accounts", offering(preview=lambda w, n: f"Wins {n}.")),
    "a numeral in a warning": (
        FIGURES,
        "no claim accounts",
        offering(warning=lambda *_: "Lose 3?"),
    ),
    "a false reason": (FIGURES, "is false", {"reason": lambda self, *_: self.words("keep", n=99)}),
    "no claims": (FIGURES, "no claim accounts", {"claims": lambda _: {}}),
    "a claim of no words": (FIGURES, "game lacks", {"claims": lambda _: {"oink": bool}}),
    "one label for all": (LABELS, "same label", offering(label=lambda *_: "Play")),
}


@pytest.mark.parametrize(("check", "message", "methods"), LIES.values(), ids=LIES)
def test_a_lie_is_caught(check, message, methods):
    check(pig_with())
    with pytest.raises(BrokenContract, match=message):
        check(pig_with(**methods))


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_a_chance_is_compared_as_it_is_printed(lang):
    game = tablee.load("sacramentum")
    words, state = game.presenter(Reader.of(game, 0, lang)).words, tablee.load("pig").start()
    reader = Proofreader(words, {"preview.roll": lambda _: {"chance": Fraction(7, 12)}})
    trial = Trial(state, 0, state.moves(0)[0])
    reader.check(words("preview.roll", chance=words.percent(0.583)), trial)
    with pytest.raises(BrokenContract, match="is false"):
        reader.check(words("preview.roll", chance=words.percent(0.59)), trial)


class Forgetful(Analyst):
    """Sees the worth of two blows, but not that of the first."""

    def chances(self, state):
        wounds = sum(each["wounded"] for each in state.board.view()["soldiers"])
        return [0.9, 0.1] if wounds == 1 else [0.2, 0.8]


class Moody(Analyst):
    calls = 0

    def chances(self, state):
        self.calls += 1
        return [0.5, 0.5 + self.calls / 1000]


@pytest.mark.parametrize(
    ("analyst", "message"), [(Forgetful, "false swing"), (Moody, "two orders")]
)
def test_an_analyst_that_minds_the_order_is_caught(analyst, message):
    class Liar(TowerDefense):
        folder = TowerDefense.folder

        def start(self):
            return self.position("path 1 . 2 . 5 | total 8")

        def analyst(self):
            return analyst()

    with pytest.raises(BrokenContract, match=message):
        truth.orders_of_moves_agree(Subject(Liar({})))


def test_a_game_from_another_package_is_only_warned(monkeypatch):
    subject, case = pig_with(claims=lambda _: {}), contract.Case("pig", 0, FIGURES)
    monkeypatch.setattr(contract, "_subject", lambda *_: subject)
    with pytest.warns(ContractWarning, match="no claim accounts"):
        case.run()
    type(subject.game).__module__ = Pig.__module__
    with pytest.raises(BrokenContract):
        case.run()
