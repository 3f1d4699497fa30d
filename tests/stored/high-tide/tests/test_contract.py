"""What every Tablée game holds to: it ends, reads back, keeps secrets, and can be drawn."""

import pytest
from tablee import contract


@pytest.mark.parametrize("case", contract.cases("high-tide"), ids=str)
def test_the_contract(case):
    case.run()
