"""Python classes on the engine's own, which must work whether or not those are compiled."""

import copy
import pickle

import pytest

import tablee
from tablee.bots.search import SearchBot
from tests.lab.toys import Hands, HoldAt


@pytest.mark.parametrize("way", [copy.copy, copy.deepcopy, lambda s: pickle.loads(pickle.dumps(s))])
def test_a_plug_ins_state_keeps_both_kinds_of_field_when_copied(way):
    twin = way(Hands().position("1 None"))
    assert (twin.coin, twin.to_move) == (1, (1,))


def test_workers_play_the_same_games_with_bots_of_every_kind():
    class FromANotebook(HoldAt):
        pass

    game = tablee.load("pig", goal=12)
    bots = [FromANotebook(game, stake=4), SearchBot(game, effort=60)]
    here, there = (tablee.simulate(game, bots, 60, 1, rotate=True, workers=n) for n in (1, 2))
    assert there.rows() == here.rows() and here.finished == 60
    assert there.bots == here.bots
