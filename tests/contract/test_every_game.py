"""Every registered game keeps the contract."""

from importlib.metadata import entry_points

import pytest

from tablee import contract
from tablee.engine.catalogue import GROUP, find, installed

CASES = [case for kind in installed() for case in contract.cases(kind.name)]


@pytest.mark.parametrize("name", sorted(entry_points(group=GROUP).names))
def test_a_registered_game_loads_under_its_own_name(name):
    assert find(name).name == name


@pytest.mark.parametrize("case", CASES, ids=str)
def test_the_contract(case):
    case.run()
