"""Why the player to move may not do what they might try, as the rules that list the moves say it.

`table/refused.py` puts these reasons into words, and ties them to clicks.
"""

from __future__ import annotations

from tablee.games.cyclades.notation.moves import attempted
from tablee.games.cyclades.rules.board import Board
from tablee.games.cyclades.rules.moves import PLAYER_STEPS
from tablee.games.cyclades.rules.sets import has
from tablee.games.cyclades.rules.steps import menu_of
from tablee.games.cyclades.schema import Refused


def refusals(board: Board) -> list[Refused]:
    """At a player's step. Gold is the mover's own, so these are for that seat alone."""
    if board.result is not None or not has(PLAYER_STEPS, board.step):
        return []
    refused = menu_of(board, explaining=True).refused or []
    return [Refused(attempted(board, attempt), why, number) for attempt, why, number in refused]
