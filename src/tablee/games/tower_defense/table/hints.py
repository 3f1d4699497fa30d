"""What a move achieves, in the game's words, for a hint."""

from tablee.games.tower_defense.odds import chance_of
from tablee.games.tower_defense.rules import attack, coins, defence, path
from tablee.games.tower_defense.rules.board import PAIRING, STRIKING
from tablee.games.tower_defense.rules.coins import VALUES
from tablee.games.tower_defense.rules.moves import (
    CARRY,
    DONE,
    ENTER,
    STOP,
    SWAP,
    THROW,
    action_in,
    spot_in,
)
from tablee.games.tower_defense.table.offers import Choices, Soldier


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
    value, end = Soldier(spot_in(move)).value, attack.landing(move)
    if damage := attack.damage_by(board, move):
        return words("reason.raze") if damage >= board.castle else words("reason.hit", n=damage)
    if below := path.spots(path.stack_on(board.soldiers, end)):
        return words("reason.cover", value=value, covered=Soldier(below[-1]).value)
    distance = board.rules.length + 1 - end
    if distance == 1:
        return words("reason.at_the_gate", value=value)
    key = {ENTER: "enter", CARRY: "carry"}.get(action_in(move), "advance")
    return words(f"reason.{key}", value=value, n=distance)


def _striking(choices: Choices, move: int) -> str:
    board, soldier = choices.board, Soldier(spot_in(move))
    distance = board.rules.length + 1 - soldier.square
    deed = choices.deed(move)
    left = board.total - defence.cost_of(board, move)
    if deed == "wound" and left >= soldier.value:
        return choices.words("reason.finish", value=soldier.value)
    near = "_near" if deed != "dent" and distance <= max(VALUES) + 1 else ""
    return choices.words(f"reason.{deed}{near}", value=soldier.value)


def _steps(choices: Choices) -> list[tuple[int, int, str]]:
    """Each wound and kill on the top of a stack, by the damage that it takes."""
    board, steps = choices.board, []
    for top in map(Soldier, path.spots(path.uncovered(board.soldiers))):
        needed = defence.toughness(board, top.spot)
        if not path.has(board.wounded, top.spot):
            steps.append((needed, top.value, "wound"))
            needed += top.value
        steps.append((needed, top.value, "kill"))
    return sorted(steps)


def _throwing(choices: Choices) -> str:
    board, words = choices.board, choices.words
    for needed, value, deed in _steps(choices):
        if needed > board.total:
            chance = chance_of(coins.values_in(board.garrison()), needed, board.total)
            odds = words.percent(float(chance))
            return words(f"reason.reach_{deed}", n=needed, value=value, chance=odds)
    return words("reason.more" if board.soldiers else "reason.nothing_to_lose")


def _stopping(choices: Choices) -> str:
    within = [step for step in _steps(choices) if step[0] <= choices.board.total]
    if not within:
        return choices.words("reason.give_up")
    _, value, deed = within[-1]
    return choices.words(f"reason.secure_{deed}", n=choices.board.total, value=value)
