"""A stored playthrough: seeded games as text, so that any change of behaviour shows as a diff.

`python -m tablee.contract.playthrough FOLDER [GAME...]` writes them again.
"""

import hashlib
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from librt.random import Random

from tablee.bots.roster import bot
from tablee.contract.subject import advance
from tablee.engine.catalogue import find, installed
from tablee.engine.game import Game
from tablee.engine.match import play_match
from tablee.engine.state import CHANCE

STEPS_SHOWN = 60
STEPS_BY_BOTS = 40
LONGEST_LINE = 400


def playthrough(name: str) -> str:
    kind = find(name)
    lines = [f"# Stored playthrough of {kind.name}: what the code did, not what the rules say."]
    for options in kind.samples:
        game = kind(options)
        lines += _match(game, ["random"], game.max_steps)
    lines += _match(kind(kind.samples[0]), ["skilled", "novice"], STEPS_BY_BOTS)
    return "\n".join(_cut(line) for line in lines) + "\n"


def _match(game: Game[Any], names: list[str], limit: int) -> Iterator[str]:
    """The first steps in full; the rest, events and views included, as a digest."""
    seated = [bot(names[seat % len(names)], game, seat) for seat in range(game.players)]
    move_log: list[int] = []
    play_match(game.start(), seated, Random(1), limit, move_log)
    state, digest = game.start(), hashlib.sha256()
    yield from ("", f"## {game}, played by {' and '.join(names)}", f"start: {state}")
    for index, (seat, move) in enumerate(zip(move_log[::2], move_log[1::2], strict=True)):
        step = f"{'chance' if seat == CHANCE else seat}: {state.notation(seat, move)}"
        line = "  ".join([step, *map(repr, advance(state, seat, move))])
        digest.update(line.encode())
        if index % STEPS_SHOWN == 0:
            digest.update(json.dumps(state.view(index // STEPS_SHOWN % game.players)).encode())
        if index < STEPS_SHOWN:
            yield line
    yield f"after {len(move_log) // 2} steps: {state}"
    yield f"result: {state.result}, digest {digest.hexdigest()[:16]}"


def _cut(line: str) -> str:
    if len(line) <= LONGEST_LINE:
        return line
    return f"{line[:LONGEST_LINE]}... {hashlib.sha256(line.encode()).hexdigest()[:8]}"


def main(folder: str, *names: str) -> None:
    Path(folder).mkdir(parents=True, exist_ok=True)
    for name in names or [kind.name for kind in installed()]:
        path = Path(folder) / f"{name}.txt"
        path.write_text(playthrough(name), "utf-8", newline="\n")
        print(f"wrote {path}")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(*sys.argv[1:])
