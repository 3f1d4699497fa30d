"""Why a gesture leads to no move, in the player's words."""

from collections.abc import Iterable, Iterator

from tablee.engine.scene import Offer, Refusal
from tablee.games.tower_defense.rules import attack, defence, path
from tablee.games.tower_defense.rules.board import PAIRING, STRIKING
from tablee.games.tower_defense.rules.coins import VALUES
from tablee.games.tower_defense.table.offers import Choices, Soldier


def refusals_of(choices: Choices, offers: Iterable[Offer]) -> list[Refusal]:
    taken = {tuple(offer.picks[:depth]) for offer in offers for depth in (1, 2)}
    refusals = _bad_pairs(choices, taken) if choices.board.phase == PAIRING else _bad_blows(choices)
    return [refusal for refusal in refusals if tuple(refusal.picks) not in taken]


def _bad_blows(choices: Choices) -> Iterator[Refusal]:
    for top in map(Soldier, path.spots(path.uncovered(choices.board.soldiers))):
        if choices.board.phase != STRIKING:
            reason = choices.words(f"refused.{choices.view['phase']}")
        else:
            needed = defence.toughness(choices.board, top.spot)
            reason = choices.words(
                "refused.tough", value=top.value, n=needed, left=choices.board.total
            )
        yield Refusal([choices.field.target(top.square)], reason)


def _bad_pairs(choices: Choices, taken: set[tuple[str, ...]]) -> Iterator[Refusal]:
    words, field, length = choices.words, choices.field, choices.board.rules.length
    starts: dict[str, list[Soldier]] = {
        field.id("reserve", value): [Soldier(path.spot_of(kind, 0))]
        for kind, value in enumerate(VALUES)
    }
    for square in range(1, length + 2):
        there = path.stack_on(choices.board.soldiers, square) if square <= length else 0
        starts[field.target(square)] = [*map(Soldier, path.spots(there))]
    for start, stack in starts.items():
        if not stack:
            yield Refusal([start], words("refused.empty"))
        elif (start,) not in taken:
            reasons = [
                _stuck(choices, each) or words("refused.hemmed", value=each.value) for each in stack
            ]
            yield Refusal([start], " ".join(reasons))
        else:
            mover = next(each for each in stack if not _stuck(choices, each))
            ends = {field.target(mover.square + steps): steps for steps in reversed(VALUES)}
            for end, steps in ends.items():
                blocked = _blocked(choices, mover, steps)
                # Picking another soldier who can move is a change of mind, not a mistake.
                if blocked or (end,) not in taken:
                    lacking = words("refused.number", value=mover.value, number=steps)
                    yield Refusal([start, end], blocked or lacking)


def _stuck(choices: Choices, soldier: Soldier) -> str:
    """Why a soldier cannot move anywhere. On square 0, it is one of the reserve."""
    board = choices.board
    if soldier.square == 0 and not board.entry_is_open():
        return choices.words("refused.closed", turn=board.rules.last_entry)
    if soldier.square == 0 and not board.in_reserve(path.kind_at(soldier.spot)):
        return choices.words("refused.exhausted", value=soldier.value)
    if path.has(board.moved, soldier.spot):
        return choices.words("refused.moved", value=soldier.value)
    if soldier.value not in choices.view["showing"]:
        return choices.words("refused.unnamed", value=soldier.value)
    if board.rules.carry_always and path.riders(board.moved, soldier.spot):
        return choices.words("refused.pinned", value=soldier.value)
    return ""


def _blocked(choices: Choices, soldier: Soldier, steps: int) -> str:
    closed = attack.closed_to(choices.board, path.kind_at(soldier.spot))
    blocked = path.has(closed, soldier.square + steps)
    return choices.words("refused.blocked", value=soldier.value) if blocked else ""
