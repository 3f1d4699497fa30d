"""What a move achieves, in the game's words, for a hint."""

from tablee.games.tower_defense.odds import chance_of
from tablee.games.tower_defense.rules import attack, coins, defence
from tablee.games.tower_defense.rules.coins import VALUES
from tablee.games.tower_defense.rules.moves import (
    CARRY,
    DONE,
    ENTER,
    STOP,
    SWAP,
    THROW,
    action_in,
    soldier_in,
)
from tablee.games.tower_defense.rules.path import square_of, value_of
from tablee.games.tower_defense.rules.terms import PAIRING, STRIKING
from tablee.games.tower_defense.table.offers import Choices


def reason_for(choices: Choices, move: int) -> str:
    board, words = choices.board, choices.words
    if move == DONE:
        if board.phase == PAIRING:
            return words(
                "reason.march" if board.throws_made == board.rules.throws else "reason.wait"
            )
        return words("reason.waste" if board.phase == STRIKING else "reason.keep")
    if move == SWAP:
        return words("reason.swap")
    if move in (THROW, STOP):
        return _throwing(choices) if move == THROW else _stopping(choices)
    return _pairing(choices, move) if board.phase == PAIRING else _striking(choices, move)


def _pairing(choices: Choices, move: int) -> str:
    board, words = choices.board, choices.words
    value, end = value_of(soldier_in(move)), attack.landing(move)
    if damage := attack.damage_by(board, move):
        return words("reason.raze") if damage >= board.castle else words("reason.hit", n=damage)
    if below := coins.values_in(board.path.stack(end)):
        return words("reason.cover", value=value, covered=below[-1])
    distance = board.rules.length + 1 - end
    if distance == 1:
        return words("reason.at_the_gate", value=value)
    key = {ENTER: "enter", CARRY: "carry"}.get(action_in(move), "advance")
    return words(f"reason.{key}", value=value, n=distance)


def _striking(choices: Choices, move: int) -> str:
    board, soldier = choices.board, soldier_in(move)
    distance = board.rules.length + 1 - square_of(soldier)
    deed = choices.deed(move)
    left = board.total - defence.cost_of(board, move)
    if deed == "wound" and left >= value_of(soldier):
        return choices.words("reason.finish", value=value_of(soldier))
    near = "_near" if deed != "dent" and distance <= max(VALUES) + 1 else ""
    return choices.words(f"reason.{deed}{near}", value=value_of(soldier))


def _steps(choices: Choices) -> list[tuple[int, int, str]]:
    """Each wound and kill on the top of a stack, by the damage that it takes."""
    board, steps = choices.board, []
    for top in board.path.soldiers():
        if board.path.riders(top):
            continue
        needed = defence.toughness(board, top)
        if not board.path.is_wounded(top):
            steps.append((needed, value_of(top), "wound"))
            needed += value_of(top)
        steps.append((needed, value_of(top), "kill"))
    return sorted(steps)


def _throwing(choices: Choices) -> str:
    board, words = choices.board, choices.words
    for needed, value, deed in _steps(choices):
        if needed > board.total:
            chance = chance_of(coins.values_in(board.garrison()), needed, board.total)
            odds = words.percent(float(chance))
            return words(f"reason.reach_{deed}", n=needed, value=value, chance=odds)
    return words("reason.nothing_to_lose" if board.path.is_empty() else "reason.more")


def _stopping(choices: Choices) -> str:
    within = [step for step in _steps(choices) if step[0] <= choices.board.total]
    if not within:
        return choices.words("reason.give_up")
    _, value, deed = within[-1]
    return choices.words(f"reason.secure_{deed}", n=choices.board.total, value=value)


def situation_of(choices: Choices) -> str:
    return ""
