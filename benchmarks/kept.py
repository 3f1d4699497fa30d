"""Games kept in .ladder/, so that a run resumes, and a change to a game plays them again."""

import hashlib
import json
from pathlib import Path

import tablee
from tablee.engine.catalogue import find

KEPT = Path(".ladder")
SEED = 20_260_000  # No fit has used it.


def kept_path(name, *key):
    """Named by a digest of the key and of the game's code."""
    digest = hashlib.sha256(repr(key).encode())
    for path in sorted(find(name).folder().rglob("*")):
        if path.suffix in {".py", ".json"}:
            digest.update(path.read_bytes())
    KEPT.mkdir(exist_ok=True)
    return KEPT / f"{name}-{digest.hexdigest()[:16]}"


def kept_rows(name, play, *key):
    """What `play(*key)` returns, which must suit JSON."""
    path = kept_path(name, *key).with_suffix(".json")
    if not path.exists():
        path.with_suffix(".part").write_text(json.dumps(play(*key)), "utf-8")
        path.with_suffix(".part").replace(path)
    return json.loads(path.read_text("utf-8"))


def self_play(game, games):
    """The lab's result of `skilled` in every seat, and the records."""
    folder = kept_path(game.name, game.settings())
    played = tablee.simulate(game, ["skilled"] * game.players, games, SEED, save=folder)
    paths = sorted(folder.glob("*.json"))[:games]
    return played, [json.loads(path.read_text("utf-8")) for path in paths]
