"""Hooks for a game whose secrets last all game, such as a purse, when people share one screen.

A curtain (`Scene.secret`) suits a secret choice, but not a secret that every move depends on.
"""

from tablee.engine.presenter import View
from tablee.engine.state import State


class SharedScreen:
    """A presenter that also inherits this is drawn without secrets on a shared screen.

    The seat whose turn it is sees its own while it holds down a button, or an element of the
    class `private`. Its hints come behind a curtain. The words `private.hold` name that button,
    and `private.refused` answer a move that was offered, but that the secret forbids.
    """

    def shared_view(self, view: View, pressed: bool) -> View:
        """A copy of a seat's view for all to see. While `pressed`, it keeps that seat's secrets."""
        raise NotImplementedError

    def shared_state(self, known: State, seat: int) -> State:
        """The state to offer moves from: the same whatever the secrets, with every legal move.

        `known` is a private copy, which may be changed and returned.
        """
        return known
