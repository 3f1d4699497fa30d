"""Put the rules' reasons for a refusal into words, on the gestures that would meet them."""

from collections.abc import Iterable, Iterator

from tablee.engine.scene import Offer, Refusal
from tablee.games.tower_defense.rules import attack, coins, defence, turn
from tablee.games.tower_defense.rules.board import Board
from tablee.games.tower_defense.rules.coins import VALUES
from tablee.games.tower_defense.rules.moves import ADVANCE, CARRY, ENTER, hurt_move, pair_move
from tablee.games.tower_defense.rules.path import EMPTY, soldier_at
from tablee.games.tower_defense.rules.terms import PAIRING
from tablee.games.tower_defense.table.offers import Choices

# A coin of the reserve stands before square 1.
_RESERVE = 0


def refusals_of(choices: Choices, offers: Iterable[Offer]) -> list[Refusal]:
    taken = {tuple(offer.picks[:depth]) for offer in offers for depth in (1, 2)}
    refusals = _bad_pairs(choices, taken) if choices.board.phase == PAIRING else _bad_blows(choices)
    return [refusal for refusal in refusals if tuple(refusal.picks) not in taken]


def _bad_blows(choices: Choices) -> Iterator[Refusal]:
    board = choices.board
    for square in range(1, board.rules.length + 1):
        value = board.path.top(square)
        if value != EMPTY and (reason := turn.why_not(board, hurt_move(soldier_at(value, square)))):
            needed = defence.toughness(board, soldier_at(value, square))
            said = choices.words(f"refused.{reason}", value=value, n=needed, left=board.total)
            yield Refusal([choices.field.target(square)], said)


def _bad_pairs(choices: Choices, taken: set[tuple[str, ...]]) -> Iterator[Refusal]:
    board, field = choices.board, choices.field
    for value in VALUES:
        yield from _from_stack(choices, taken, field.id("reserve", value), _RESERVE, [value])
    for square in range(1, board.rules.length + 1):
        stack = coins.values_in(board.path.stack(square))
        yield from _from_stack(choices, taken, field.target(square), square, stack)
    yield Refusal([field.target(board.rules.length + 1)], choices.words("refused.empty"))


def _from_stack(
    choices: Choices, taken: set[tuple[str, ...]], start: str, square: int, stack: list[int]
) -> Iterator[Refusal]:
    """The refusals of the gestures that begin by picking `start`, which holds these values."""
    board = choices.board
    if not stack:
        yield Refusal([start], choices.words("refused.empty"))
    elif (start,) not in taken:
        said = [_say(choices, _why_stuck(board, each, square) or "hemmed", each) for each in stack]
        yield Refusal([start], " ".join(said))
    else:
        value = next(each for each in stack if not _why_stuck(board, each, square))
        ends = {choices.field.target(square + number): number for number in reversed(VALUES)}
        for end, number in ends.items():
            reason = _why_not(board, value, square, number)
            # Picking another soldier who can move is a change of mind, not a mistake.
            if reason and not (reason == "number" and (end,) in taken):
                yield Refusal([start, end], _say(choices, reason, value, number))


def _why_not(board: Board, value: int, square: int, number: int) -> str:
    """One gesture stands for going alone and for carrying."""
    if square == _RESERVE:
        return turn.why_not(board, pair_move(ENTER, soldier_at(value, number), number))
    soldier = soldier_at(value, square)
    reason = turn.why_not(board, pair_move(ADVANCE, soldier, number))
    if reason == "must_carry":
        return turn.why_not(board, pair_move(CARRY, soldier, number))
    return reason


def _why_stuck(board: Board, value: int, square: int) -> str:
    """The reason that stops a soldier wherever it would go, if there is one."""
    first, *others = (_why_not(board, value, square, number) for number in VALUES)
    if first not in ("blocked", "number") and set(others) == {first}:
        return first
    return attack.why_not_name(board, value)


def _say(choices: Choices, reason: str, value: int, number: int = 0) -> str:
    last_entry = choices.board.rules.last_entry
    return choices.words(f"refused.{reason}", value=value, number=number, turn=last_entry)
