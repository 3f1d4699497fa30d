"""The site's Python plays the same games as native Python."""

import json
from pathlib import Path

import tablee.contract
from tablee.browser.builder.extensions import compilers_path
from tests.contract.test_stored_playthroughs import FOLDER, OURS
from tests.site.conftest import PATH
from tests.site.hosting import run_python

PLAY = """
import json
from tablee.contract.playthrough import playthrough
from tablee.engine import state

json.dumps([state.__file__.endswith(".so"), {name: playthrough(name) for name in %r}])
"""


def test_the_stored_playthroughs_give_the_same_text(new_tab, files, site):
    sources = Path(tablee.contract.__file__).parent.glob("*.py")
    contract = {f"tablee/contract/{path.name}": path.read_text("utf-8") for path in sources}
    answer = run_python(new_tab().page, files.url + PATH, site, PLAY % OURS, contract)
    compiled, texts = json.loads(answer)
    assert compiled == (compilers_path() is not None)
    for name in OURS:
        assert texts[name].splitlines() == (FOLDER / f"{name}.txt").read_text("utf-8").splitlines()
