"""How the modules combine, and which cards the options put in the deck."""

from random import Random

import pytest

import tablee
from tablee.games.cyclades import game as declared
from tablee.games.cyclades.rules import armies, box, creatures
from tablee.games.cyclades.rules.card import Card
from tablee.games.cyclades.rules.cards import CARDS, CREATURES
from tests.games.cyclades.playing import load, notations, play, play_until, seen, turn


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"players": 2, "titans": True}, "Titans is for 3 to 6 players, not 2"),
        ({"players": 6}, "six players play in teams, which need Titans"),
        ({"players": 4, "teams": True}, "teams need Titans"),
        ({"players": 3, "teams": True, "titans": True}, "teams need 4 or 6 players, not 3"),
        ({"players": 5, "teams": True, "titans": True}, "teams need 4 or 6 players, not 5"),
        ({"free_placement": True, "gold": 0}, "gold must be at least 1"),
        ({"titans": True, "gold": 0}, "gold must be at least 1"),
        ({"without": ["harpie"]}, "without.*harpie"),
    ],
)
def test_a_wrong_combination_is_refused_with_its_cause(options, complaint):
    with pytest.raises(ValueError, match=complaint):
        tablee.load("cyclades", **options)


def test_each_module_is_off_by_default():
    settings = tablee.load("cyclades").settings()
    assert not any(
        settings[name] for name in ("free_placement", "hades", "heroes", "titans", "teams")
    )


def test_titans_bring_free_placement_and_six_players_teams():
    game = load(players=6, titans=True, teams=False, free_placement=False)
    assert (game.options.teams, game.options.free_placement) == (True, True)
    assert tablee.load("cyclades", **game.settings()) == game


def test_without_leaves_cards_out_of_the_deck():
    state = load(heroes=True, without=("harpy", "midas", "empusa")).start()
    play_until(state, "draw")
    left_out = {"harpy", "midas", "empusa"}
    assert notations(state) == {f"draw {name}" for name in CREATURES if name not in left_out}


@pytest.mark.parametrize(
    "names", ["Harpy, satyr", ["harpy", " SATYR", "harpy"], {"satyr", "harpy"}]
)
def test_without_is_read_in_any_order_or_letter_case(names):
    assert tablee.load("cyclades", without=names) == load(players=4, without=("satyr", "harpy"))


@pytest.mark.parametrize(
    ("cards", "slow", "track"),
    [
        (0, False, [None, None, None]),
        (1, False, ["satyr", None, None]),
        (2, False, ["dryad", "satyr", None]),
        (1, True, [None, None, "satyr"]),
    ],
)
def test_a_tiny_deck_fills_what_it_can(cards, slow, track):
    state = load(without=CREATURES[cards:], slow_start=slow).start()
    play_until(state, "bid")
    assert seen(state, "track") == track
    while seen(state, "cycle") < 5 or seen(state, "step") != "bid":
        play(state, min(notations(state)))
    assert sum(card is not None for card in seen(state, "track")) == cards


def test_with_one_card_zeus_draws_it_again():
    state = turn("zeus", "track satyr - -", without=CREATURES[1:])
    play(state, "swap satyr")
    assert notations(state) == {"draw satyr"}


def test_a_card_of_a_later_rules_version_leaves_older_games_as_they_were(monkeypatch):
    def playthrough(rules):
        state, rng, told = declared.Cyclades({}, rules).start(), Random(1), []
        for _ in range(300):
            seat = state.to_move[0] if state.to_move else None
            choices = state.chances() if seat is None else state.moves(seat)
            choice = rng.choice(choices)
            events = state.resolve(choice[0]) if seat is None else state.play(seat, choice)
            told.append((choices, events, str(state)))
            if state.result:
                break
        return told

    now = declared.Cyclades.rules_version
    before = playthrough(now)
    added = Card("plutus", arrival=creatures.collect_income, since=now + 1)
    monkeypatch.setattr(declared, "CARDS", [*CARDS, added])
    assert playthrough(now) == before
    assert seen(declared.Cyclades({}, now + 1).start(), "deck") == 17 + 1


def test_the_card_numbers_in_the_box_are_those_of_the_table():
    named = {name: getattr(box, name.upper()) for name in CREATURES if hasattr(box, name.upper())}
    assert {"siren", "cerberus", "perseus"} <= named.keys()
    assert named == {name: CREATURES.index(name) for name in named}


def test_each_hero_is_a_kind_of_unit():
    heroes = {card.name: at for at, card in enumerate(CARDS) if card.hero}
    assert tuple(heroes) == box.UNITS[box.FIRST_HERO :]
    assert all(box.UNITS[armies.kind_of_hero(at)] == name for name, at in heroes.items())
