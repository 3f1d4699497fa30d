"""Hints for the coach."""

from collections.abc import Sequence

from tablee.engine.analysis import Analyst
from tablee.engine.state import State
from tablee.games.punch.bots.judgement import weigh
from tablee.games.punch.bots.style import STYLES
from tablee.games.punch.rules.world import World


class Adviser(Analyst):
    """It ranks moves as the `master` bot does, and claims no winning chance."""

    scored = False

    def weigh(self, known: State, seat: int, bots: Sequence[str | None]) -> list[tuple[int, float]]:
        assert isinstance(known, World)
        return sorted(weigh(known, seat, STYLES["master"]).items(), key=lambda each: -each[1])
