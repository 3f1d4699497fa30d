"""What Cyclades shows on a shared screen, and the marks that its events leave."""

import random

import pytest

import tablee
from tablee.engine.presenter import Reader
from tablee.engine.wire import known_offers_json, offers_json, scene_json
from tablee.games.cyclades.table import purses
from tests.games.cyclades.showing import Table
from tests.games.cyclades.test_table_pushes import play_chance


def on_a_shared_screen(state, seat):
    presenter = state.game.presenter(Reader.of(state.game, seat))
    scene = scene_json(presenter, presenter.shared_view(state.view(seat), False))
    known = presenter.shared_state(state.imagine(seat, 0), seat)
    return scene, *known_offers_json(presenter, known, seat)


@pytest.mark.parametrize(
    "options",
    [{"players": 3}, {"players": 4, "titans": True, "teams": True, "hades": True, "heroes": True}],
    ids=["base", "expansions"],
)
def test_every_legal_move_is_offered_in_words_that_fit_any_purse(options, monkeypatch):
    state, dice = tablee.load("cyclades", gold=9, **options).start(), random.Random(2)
    for number in range(160):
        play_chance(state, dice)
        seat = state.to_move[0]
        if number % 5 == 0 or state.view(seat)["step"] not in ("bid", "act"):
            twin = state.copy()
            for player in twin.players:
                player.gold, player.counted = dice.randrange(30), dice.randrange(30)
            shown = on_a_shared_screen(state, seat)
            with monkeypatch.context() as changed:
                # No figure in a preview may come from the purse that stands in for the true one.
                changed.setattr(purses, "DEEP_PURSE", 777)
                assert on_a_shared_screen(twin, seat) == shown
            legal, _ = offers_json(state.game.presenter(Reader.of(state.game, seat)), state)
            assert {each["move"] for each in legal} <= {each["move"] for each in shown[1]}
        state.play(seat, dice.choice(state.moves(seat)))


def test_a_bid_marks_its_god_a_recruit_its_place_and_a_voyage_its_way():
    def marks(table, move):
        events = table.state.play(0, table.state.parse(0, move))
        return [mark for line in table.presenter.lines(events) for mark in line.marks]

    def first(table, verb):
        moves = (table.state.notation(0, move) for move in table.state.moves(0))
        return next(move for move in moves if move.startswith(verb))

    gods = "gods poseidon ares zeus athena"
    assert marks(Table(gods), "bid ares 1") == ["cy-god-ares"]
    table = Table(f"{gods} | bids poseidon:0:1 ares:1:1 | turn poseidon")
    recruit = first(table, "recruit")
    x, y = table.presenter.say.chart.place(recruit.split()[-1])
    (ring,) = marks(table, recruit)
    assert "<circle" in ring.markup and f"translate({round(x, 2):g},{round(y, 2):g})" in ring.markup
    assert "<polyline" in marks(table, first(table, "sail"))[0].markup


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({}, "Hold 2 metropolises"),
        ({"players": 2}, "Hold 3 metropolises when a cycle ends. You each play two gods"),
        ({"titans": True, "teams": True}, "Once a team holds 3 metropolises between them"),
        ({"metropolises": 1}, "Hold 1 metropolis when"),
    ],
)
def test_how_to_win_fits_the_table(options, said):
    assert said in Table(None, **options).scene.goal
