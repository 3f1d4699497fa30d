"""Keep every purse off a shared screen."""

from typing import cast

from tablee.engine.presenter import View
from tablee.engine.state import State
from tablee.games.cyclades.rules.state import CycladesState

DEEP_PURSE = 1000
"""Enough for any move, so that what is offered says nothing of the true purse."""


def without_purses(view: View, pressed: bool) -> View:
    """The count of rivals' gold goes too: it would show each purse to its neighbours."""
    players = [
        player | {"gold": player["gold"] if pressed else None, "counted": None}
        for player in view["players"]
    ]
    return view | {"players": players, "counting": False, "shared": True}


def with_deep_purses(known: State) -> State:
    for player in cast("CycladesState", known).players:
        player.gold = player.counted = DEEP_PURSE
    return known
