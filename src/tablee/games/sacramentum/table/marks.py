"""What an event leaves on the board until the reader's next move."""

from collections.abc import Iterator

from tablee.engine.event import Event
from tablee.engine.marks import ring
from tablee.engine.scene import Overlay
from tablee.games.sacramentum.rules.terms import HEIGHT_NAMES
from tablee.games.sacramentum.table import arena, tally
from tablee.games.sacramentum.table.pieces import COLOURS


def marks_of(event: Event) -> Iterator[str | Overlay]:
    """A step is an arrow under its fighter, a wound is by the name, and a card is ringed."""
    data = event.data
    if event.kind in ("advanced", "retreated"):
        yield arena.step_id(data["seat"], event.kind)
    elif event.kind in ("bid", "bled"):
        yield arena.wound_id(data["seat"])
    elif event.kind in ("landed", "parried"):
        for seat, height in ((data["seat"], data["attack"]), (1 - data["seat"], data["defence"])):
            newest = tally.spot(min(data["turned"], tally.LATEST) - 1, HEIGHT_NAMES[height])
            yield ring(f"tally-{seat}", newest, 19, COLOURS[seat], 2.5)
