"""Every step and every card can be played from the board, whatever the options and the language."""

import random
from collections import Counter, defaultdict

import pytest

import tablee
from tablee.engine.translation import words_of
from tablee.engine.wire import offers_json
from tablee.games.cyclades import Cyclades
from tablee.games.cyclades.rules.card import Card
from tablee.games.cyclades.rules.cards import CARDS
from tablee.games.cyclades.rules.moves import PLAYER_STEPS, STEP_NAMES
from tablee.games.cyclades.rules.sets import members
from tests.games.cyclades.showing import Table

ARES = "bids ares:0:1 | turn ares"
HADES = "gods zeus ares athena poseidon | bids hades:0:1 | turn hades"
BATTLE = f"{ARES} | a 0 0 | c 2 2 | fleets C3:0:1 C4:0:1 D5:0:1 D3:2:1"
REACHED_BY = {
    "upkeep": ("a 0 1 hector | unpaid hector", ""),
    "bid": ("threat 3", ""),
    "act": (f"{ARES} | a 0 1 hector", ""),
    "muster": (f"{HADES} | fleets B3:0:1:1", "muster B3"),
    "flight": (f"{ARES} | a 0 1 perseus midas", "sacrifice perseus"),
    "horn": ("apollo 0 1 2 3 | turn apollo", ""),
    "defend": (f"{BATTLE} | battle c:2 achilles | step defend", ""),
    "press": (f"{BATTLE} | battle c:2 achilles | step press", ""),
    "reroll": (f"{BATTLE} | battle c:1 midas | dice 0 1", ""),
    "lose": (f"{BATTLE} | battle c:1 midas | losing 0 | choosing_losses 0", ""),
    "withdraw": (f"{BATTLE} | b 0 1 | battle c:1 perseus", "roll 0 3"),
    "give": (f"{ARES} | a 0 1 ulysses port temple fortress | h 0 1 port", "sacrifice ulysses"),
    "found": (f"{ARES} | a 0 1 midas penthesilea | gold 15 5 5 5", "sacrifice midas"),
    "raze": (f"{HADES} | a 0 1 port port temple", "build necropolis a"),
    "creature": (f"{ARES} | track erinyes - - | b 1 1 horn", "call erinyes"),
    "swim": (f"{ARES} | track kraken - - | gold 2 5 5 5", "call kraken, place A2"),
    "lure": (f"{ARES} | track siren - - | fleets B3:0:4 F7:0:4 D6:1:1", "call siren"),
    "push": (f"{ARES} | track polyphemus - - | fleets B3:1:2", "call polyphemus, place a"),
    "deploy": ("cycle 0 | bids ares:0:1 zeus:1:1 athena:2:1 | turn ares", ""),
}
"""A position, and the moves that lead from it to the step."""


def check_offers(table):
    """The moves on offer, once each has been found to have its targets and a label of its own."""
    offers, refusals = offers_json(table.presenter, table.state)
    assert len(offers) == len(table.state.moves(table.seat))
    assert {pick for each in offers + refusals for pick in each.get("picks", ())} <= table.targets()
    assert [label for label, n in Counter(each["label"] for each in offers).items() if n > 1] == []
    return [each["move"] for each in offers]


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("step", [STEP_NAMES[step] for step in members(PLAYER_STEPS)])
def test_every_step_is_asked_in_words_of_its_own_and_played_by_picks(step, lang):
    position, moves = REACHED_BY[step]
    table = Table(position, lang=lang, hades=True, heroes=True, free_placement=step == "deploy")
    for move in filter(None, moves.split(", ")):
        table.play(move, (*table.state.to_move, tablee.CHANCE)[0])
    assert table.state.view(0)["step"] == step
    table.turn_to(table.state.to_move[0])
    assert table.scene.prompt != table.presenter.waiting(table.state.view(table.seat))
    assert table.scene.rule or step == "push"
    assert all(table.hint(move) for move in check_offers(table))


@pytest.mark.parametrize(
    ("lang", "options"),
    [
        ("en", {"players": 2, "free_placement": True}),
        ("fr", {"players": 4, "titans": True, "teams": True}),
    ],
)
def test_a_random_game_with_every_module_is_shown_and_told(lang, options):
    table, rng = Table("", lang=lang, hades=True, heroes=True, gold=30, **options), random.Random(3)
    state, verbs = table.state, set()
    for _ in range(250):
        if state.result is not None:
            break
        if not state.to_move:
            outcome = state.outcome_at(rng.randrange(state.ticket_count()))
            table.play(state.notation(tablee.CHANCE, outcome), tablee.CHANCE)
            continue
        table.turn_to(state.to_move[0])
        by_verb = defaultdict(list)
        for move in check_offers(table):
            by_verb[move.split()[0]].append(move)
        verb = rng.choice(sorted(by_verb))
        verbs.add(verb)
        table.play(rng.choice(by_verb[verb]), table.seat)
    assert verbs >= {"recruit", "build", "call", "march"}


def test_a_new_creature_needs_only_its_entry_and_its_words(monkeypatch):
    def send_a_priest(board):
        board.players[board.active].priests += 1
        board.report("blessed", creature="iris")

    words = {
        "creature.iris.name": "Iris",
        "creature.iris.the": "Iris",
        "creature.iris.short": "Gain a priest.",
        "creature.iris.help": "She brings you one priest.",
        "log.blessed": "{creature} brings {name} a priest.",
    }
    for key, text in words.items():
        monkeypatch.setitem(words_of(Cyclades.folder(), "en").entries, key, text)
    monkeypatch.setattr(
        "tablee.games.cyclades.game.CARDS", [*CARDS, Card("iris", arrival=send_a_priest)]
    )
    table = Table(f"{ARES} | track iris - -")
    assert table.tips("creatures")["Iris"] == "She brings you one priest."
    assert table.pane("creatures").find(".//use[@href='#cy-iris']") is not None
    assert table.offer("call iris")["preview"] == "Costs 2 gold. Gain a priest."
    assert table.play("call iris") == [
        "Knossos calls Iris, for 2 gold.",
        "Iris brings Knossos a priest.",
    ]
