"""What sets the levels apart. Worth is counted in enemies put out of action."""

from dataclasses import dataclass

from tablee.games.punch.rules.aim import OPTION_SETS, Options


@dataclass(frozen=True)
class Style:
    whim: float
    """Up to this much is added at random to each move's worth."""
    caution: float
    """The weight of the fire that a square would draw."""
    options: tuple[Options, ...]
    die_price: float
    """What a Bonus Die must add to be spent."""
    red_price: float
    """A red die may give the GM two extras, so it must add much more."""
    weakness: float = 0
    """The worth of the dice that playing one regains."""
    squares: int = 16
    """About how many it weighs for a move, and as many for a run."""
    cohesion: float = 0
    """In a fight, what a Contractor pays for each square away from the rest."""
    storming: float = 1.5
    """How hard a zone that the team must hold pulls an NPC."""
    grenades: bool = False
    first_aid: bool = False
    complications: bool = False
    foresight: bool = False
    """It counts on its dice when aiming, spreads them for the job, shoots first at the enemies
    that matter most, expects them to move first, and lines up its next shot."""


STYLES = {
    "novice": Style(whim=0.25, caution=0, options=((),), die_price=0.24, red_price=0.12),
    "skilled": Style(
        whim=0.01,
        caution=0.8,
        options=((), ("blind",), ("double",)),
        die_price=0.1,
        red_price=0.3,
        weakness=0.2,
        grenades=True,
        first_aid=True,
        complications=True,
    ),
    "master": Style(
        whim=0.003,
        caution=0.6,
        options=tuple(each for each in OPTION_SETS if "disarm" not in each),
        die_price=0.18,
        red_price=0.3,
        weakness=0.28,
        squares=48,
        cohesion=0.03,
        storming=8,
        grenades=True,
        first_aid=True,
        complications=True,
        foresight=True,
    ),
}
