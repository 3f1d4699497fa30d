"""Write a small installable package with a working game, to be changed into another."""

import os
import re
from importlib.metadata import entry_points
from pathlib import Path
from string import Template

from tablee.engine.catalogue import GROUP
from tablee.engine.errors import quoted

LONGEST_NAME = 30
FILES = (
    "pyproject.toml",
    "README.md",
    "$package/__init__.py",
    "$package/game.py",
    "$package/rules.py",
    "$package/presenter.py",
    "$package/static/art.svg",
    "$package/words/en.toml",
    "$package/words/fr.toml",
    "$package/words/rules.en.md",
    "$package/words/rules.fr.md",
    "tests/test_rules.py",
    "tests/test_contract.py",
)
"""Each is made from the file beside this one that has its name, followed by `.in`."""


def write_starter(name: str, folder: str | os.PathLike[str] | None = None) -> Path:
    """Write the package in `folder`, which is the game's name by default, and return that."""
    words = re.split(r"[-_ ]", name.strip().lower())
    game = "-".join(words)
    if not re.fullmatch(r"[a-z][a-z0-9]*(-[a-z0-9]+)*", game) or len(game) > LONGEST_NAME:
        raise ValueError(
            f"a game's name is up to {LONGEST_NAME} letters, digits and hyphens, "
            f"and starts with a letter, as in high-tide; not {quoted(name)}"
        )
    if game in entry_points(group=GROUP).names:
        raise ValueError(f"a game named {game} is installed already")
    root = Path(game if folder is None else folder)
    if root.exists() and (not root.is_dir() or any(root.iterdir())):
        raise ValueError(f"{root} exists already: choose another name or folder")
    names = {
        "name": game,
        "package": "_".join(["tablee", *words]),
        "Class": "".join(word.capitalize() for word in words),
        "title": " ".join(word.capitalize() for word in words),
    }
    for file in FILES:
        path = root / Template(file).substitute(names)
        template = (Path(__file__).parent / f"{path.name}.in").read_text("utf-8")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(Template(template).substitute(names), "utf-8")
    return root
