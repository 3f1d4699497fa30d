"""An assault as it will go on: what the rules only apply at the next round is applied now."""

from tablee.games.tower_defense.rules.assault import attacker_of
from tablee.games.tower_defense.rules.state import Siege
from tablee.games.tower_defense.rules.terms import DARING, FIRING, RAZED, STRIKING, SWAPPING


def without_the_fallen(siege: Siege) -> Siege:
    """A copy in which a defence under way knows that its attacker is out (rule 28).

    It counts from the garrison's first throw, so that no estimate changes within a decision.
    """
    ahead = siege.copy()
    board = ahead.board
    is_under_way = board.phase in (DARING, STRIKING, SWAPPING) or (
        board.phase == FIRING and board.total > 0
    )
    if is_under_way and ahead.boards[attacker_of(ahead.boards, ahead.index)].phase == RAZED:
        board.abandoned = True
    return ahead
