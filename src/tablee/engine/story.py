"""A hook for a game whose ending tells what happened, which its last position no longer shows."""

from collections.abc import Sequence

from tablee.engine.event import Event


class Storyteller:
    """A presenter that also inherits this opens the text of its ending at a table."""

    def story(self, events: Sequence[Event]) -> str:
        """A few sentences, or none, from all the events that the reader may see."""
        raise NotImplementedError
