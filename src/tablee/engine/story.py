"""A hook for a game whose ending tells what happened, which its last position no longer shows."""

from collections.abc import Sequence

from tablee.engine.event import Event


class Storyteller:
    """A presenter that also inherits this adds to its ending at a table."""

    def story(self, events: Sequence[Event]) -> str:
        """A few sentences, or none, from all the events that the reader may see."""
        return ""

    def story_of(self, events: Sequence[Event], seat: int) -> str:
        """What a seat did, in a few figures, for its row of the standings."""
        return ""
