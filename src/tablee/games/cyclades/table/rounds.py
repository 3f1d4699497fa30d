"""What a choice within a round of battle is worth: Midas's second roll, or which unit falls."""

from collections.abc import Sequence
from fractions import Fraction

from tablee.engine.event import Event
from tablee.engine.wording import sentences
from tablee.games.cyclades.rules.state import CycladesState
from tablee.games.cyclades.table.choices import Choices
from tablee.games.cyclades.table.stakes import battle_odds_of
from tablee.games.cyclades.view import seen_by

_OUTCOMES = {(1, 0): "lost", (0, 1): "won", (1, 1): "tied"}
"""By the reader's losses and the enemy's."""


def outlook(choices: Choices, move: int) -> str:
    say, battle, trial = choices.say, choices.view["battle"], choices.trial(move)
    assert battle is not None
    attacks = battle["attacker"] == choices.seat
    losses = [tuple(each["losses"][:: 1 if attacks else -1]) for each in trial.told("round")]
    return sentences(
        *(say(f"preview.round.{_OUTCOMES[each]}") for each in losses),
        say("preview.then_wins", win=say.words.percent(float(chance_after(choices, move)))),
    )


def chance_after(choices: Choices, move: int) -> Fraction:
    """That the seat wins the battle."""
    trial, side = (
        choices.trial(move),
        "attacker" if choices.known.active == choices.seat else "defender",
    )
    return _chance(choices, trial.after.copy(), trial.events, side)


def _chance(choices: Choices, state: CycladesState, events: Sequence[Event], side: str) -> Fraction:
    """That a side wins the battle. The round is first played out, by the standing orders."""
    for event in events:
        if event.kind == "battle_over":
            return Fraction(event.data["winner"] == side)
    view = seen_by(state, None)
    if view["step"] == "recast":
        faces = [(state.copy(), face, weight) for face, weight in state.chances()]
        won = sum(n * _chance(choices, each, each.resolve(face), side) for each, face, n in faces)
        return Fraction(won) / sum(weight for _, _, weight in faces)
    if view["step"] == "lose":
        return _chance(choices, state, state.command(state.to_move[0], "losses auto"), side)
    if view["step"] == "withdraw":
        seat = state.to_move[0]
        return _chance(choices, state, state.play(seat, state.moves(seat)[0]), side)
    assert view["battle"] is not None
    odds = battle_odds_of(choices.say, view["battle"])
    return odds.attacker if side == "attacker" else odds.defender
