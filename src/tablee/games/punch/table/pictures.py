"""Where a mission's pictures go in a scene."""

from tablee.engine.markup import Markup, join
from tablee.games.punch.table.voice import Json


def background(battle: Json) -> Markup:
    """Under the plan, in its units. `battle` is the view's: it has the plan, and `explored`."""
    return join()


def handout(picture: str, title: str) -> Markup:
    """In a handout's paper."""
    return join()
