"""What stays on the card of another player's moves, and how each mode is won."""

import pytest

import tablee
from tablee.engine.presenter import Reader


def marks(position, move, reader):
    game = tablee.load("tower-defense")
    state = game.position(position)
    (seat,) = state.to_move
    lines = game.presenter(Reader.of(game, reader)).lines(state.play(seat, state.parse(seat, move)))
    return [mark.markup for mark in lines[0].marks]


def test_a_soldier_who_enters_is_ringed_for_the_defender_alone():
    position = "turn 4 | thrown 1 | showing 2 5"
    (ring,) = marks(position, "enter 2@5", reader=1)
    assert "<circle" in ring
    assert marks(position, "enter 2@5", reader=0) == []


@pytest.mark.parametrize(
    ("mode", "said"), [("solo", "are your score"), ("assault", "attack the next player’s")]
)
def test_how_to_win_fits_the_mode(mode, said):
    game = tablee.load("tower-defense", mode=mode)
    assert said in game.presenter(Reader.of(game, 0)).scene(game.start().view(0)).goal
