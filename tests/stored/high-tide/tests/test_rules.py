"""The rules, each as a position in text, moves in notation, and what follows."""

import tablee

GAME = tablee.load("high-tide")


def notations(state, seat):
    return [state.notation(seat, move) for move in state.moves(seat)]


def test_the_die_limits_the_take():
    assert notations(GAME.position("stones 9 | face 2"), 0) == ["take 1", "take 2"]


def test_nobody_takes_more_than_there_is():
    assert notations(GAME.position("stones 1 | face 4"), 0) == ["take 1"]


def test_the_last_stone_wins():
    state = GAME.position("stones 2 | turn 1 | face 3")
    state.play(1, state.parse(1, "take 2"))
    assert state.result == (0, 1)
