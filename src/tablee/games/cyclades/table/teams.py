"""Who plays with whom, and how near each team is to winning."""

from tablee.games.cyclades.schema import SeatView
from tablee.games.cyclades.table.voice import Voice


def sides_of(view: SeatView) -> list[list[int]]:
    """The teams, or else each seat alone."""
    return view.get("teams") or [[seat] for seat in range(len(view["players"]))]


def side_of(view: SeatView, seat: int) -> list[int]:
    return next(side for side in sides_of(view) if seat in side)


def metropolises_of(view: SeatView, side: list[int]) -> int:
    return sum(view["players"][seat]["metropolises"] for seat in side)


def team_in_words(say: Voice, team: list[int], owned: int, needed: int) -> str:
    return say("team.holds", names=say.all_names(team), n=owned, needed=needed)
