"""The contract has teeth: each of these faults, put in a sound game, is caught by its check."""

from dataclasses import replace

import pytest

from tablee.contract import BrokenContract, rules, scenes, secrets
from tablee.contract.subject import Subject
from tablee.engine.markup import Markup, el
from tablee.engine.scene import Layer, Offer, Pane
from tablee.games.pig import Pig
from tablee.games.pig.presenter import PigPresenter
from tests.lab.toys import Hands, HandsState, lottery


def hands_with(**methods):
    state_class = type("Faulty", (HandsState,), methods)
    return Subject(type("Faulty", (Hands,), {"state_class": state_class})({"hands": 5}))


def loud(state, seat, move):
    if seat == 0:
        HandsState.apply(state, seat, move)
    else:
        state.tell("gave up", {"hand": state.coin})
        state.result = (1.0, 0.0)


def half_guess(state, seat, rng):
    return state.copy() if state.coin in {0, 1} else HandsState.guess(state, seat, rng)


SHARED = [1, 2]
FAULTY_RULES = {
    "a view shows the secret": (secrets.twins_look_alike, {"seen_by": lambda s, _: {"c": s.coin}}),
    "nothing is imagined": (secrets.unseen_moves_stay_secret, {"guess": lambda s, *_: s.copy()}),
    "some secrets are kept": (secrets.unseen_moves_stay_secret, {"guess": half_guess}),
    "the log tells": (secrets.twins_are_told_alike, {"apply": loud}),
    "moves show the secret": (
        secrets.twins_look_alike,
        {"legal_moves": lambda s, _: [hand for hand in range(5) if hand != s.coin]},
    ),
    "a dead end": (rules.random_games_end, {"legal_moves": lambda *_: []}),
    "another order": (rules.lists_and_numbers_agree, {"move_at": lambda s, _, index: 4 - index}),
    "one word for two moves": (rules.notation_reads_back, {"write_move": lambda *_: "hand"}),
    "a position forgets": (rules.positions_read_back, {"write_position": lambda _: "None None"}),
    "a copy is the original": (rules.copies_are_independent, {"copy": lambda s: s}),
    "any command goes": (rules.illegal_input_changes_nothing, {"obey": lambda *_: None}),
    "a tuple in a view": (rules.views_and_events_are_plain, {"seen_by": lambda *_: {"a": (1,)}}),
    "a shared list": (rules.views_and_events_are_plain, {"seen_by": lambda *_: {"a": SHARED}}),
}


@pytest.mark.parametrize(("check", "methods"), FAULTY_RULES.values(), ids=FAULTY_RULES)
def test_a_fault_in_the_rules(check, methods):
    check(Subject(Hands({"hands": 5})))
    with pytest.raises(BrokenContract):
        check(hands_with(**methods))


def test_a_game_with_no_end():
    with pytest.raises(BrokenContract, match="no end after 5 random steps"):
        rules.random_games_end(Subject(lottery(None)))


def drawing(markup_for):
    def scene(self, view):
        sound = PigPresenter.scene(self, view)
        extra = Pane("extra", "Extra", [Layer("extra", markup_for(self))])
        return replace(sound, panes=[*sound.panes, extra])

    return scenes.scenes_are_well_formed, {"scene": scene}


def offering(*offers):
    return scenes.offers_are_the_legal_moves, {"offers": lambda *_: offers}


FAULTY_SCENES = {
    "not well formed": drawing(lambda self: Markup(f"<p>{self.name(0)}</p>")),
    "id is used twice": drawing(lambda self: el("g", id="die")),
    "forbids style": drawing(lambda self: Markup('<g style="fill: red"/>')),
    "lacks ..pig-ear": drawing(lambda self: el("use", href="#pig-ear")),
    "legal, and not offered": offering(Offer(0, "Hold")),
    "move is used twice": offering(Offer(0, "Hold"), Offer(0, "Hold"), Offer(1, "Roll")),
    "no data-target": offering(Offer(0, "Hold", ["purse"]), Offer(1, "Roll")),
    "log empty": (scenes.every_event_can_be_told, {"tell": lambda *_: None}),
}


@pytest.mark.parametrize("message", FAULTY_SCENES)
def test_a_fault_in_the_presenter(message):
    check, methods = FAULTY_SCENES[message]

    class Faulty(Pig):
        folder = Pig.folder

        def presenter(self, reader):
            return type("Faulty", (PigPresenter,), methods)(self, reader)

    with pytest.raises(BrokenContract, match=message):
        check(Subject(Faulty({"goal": 5})))
