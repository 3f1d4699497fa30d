"""French is set as a French printer would, and takes any name without a fault of grammar."""

import re
import tomllib

import pytest

from tablee.engine.catalogue import find
from tablee.engine.translation import ENGINE, read_catalog

GAMES = ["tower-defense", "sacramentum", "cyclades", "punch", "pig"]
FOLDERS = {name: find(name).folder() for name in GAMES} | {"web": ENGINE.parent / "web"}
NAMES = "name|names|who|attacker|defender|rival|victim|loser|owner|candidate|island|origin|god"


def french_of(folder):
    for entry in read_catalog(folder, "fr").values():
        yield from [entry] if isinstance(entry, str) else entry.values()
    for page in folder.glob("words/*.fr.md"):
        yield from re.sub(r"(?s)```.*?```|!\[\]", "", page.read_text("utf-8")).splitlines()
    for path in [*folder.glob("lesson.toml"), *folder.glob("lessons/*.toml")]:
        lesson = tomllib.loads(path.read_text("utf-8"))
        yield from (lesson[part]["fr"] for part in ("title", "farewell") if part in lesson)
        for chapter in lesson["chapter"]:
            yield chapter["title"]["fr"]
            for exercise in chapter["exercise"]:
                yield from (exercise[part]["fr"] for part in ("ask", "after") if part in exercise)


@pytest.mark.parametrize("part", FOLDERS)
@pytest.mark.parametrize(
    "fault",
    [
        pytest.param("(?<!\u00a0)[:;!?»%]|«(?!\u00a0)", id="a no-break space is missing"),
        pytest.param("['\"]", id="a straight quote"),
        pytest.param(rf"\b(de|que) \{{({NAMES})\}}", id="a name may need an elision"),
    ],
)
def test_no_french_sentence_has_this_fault(part, fault):
    assert [text for text in french_of(FOLDERS[part]) if re.search(fault, text)] == []
