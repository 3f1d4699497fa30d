"""A board as text, and back."""

import re

from tablee.engine.errors import quoted
from tablee.engine.position import Fields
from tablee.games.tower_defense.notation.moves import write_coins
from tablee.games.tower_defense.rules import attack, coins, defence, path
from tablee.games.tower_defense.rules.board import (
    DARING,
    FIRING,
    IN_PLAY,
    LADDER,
    PAIRING,
    PHASES,
    STRIKING,
    SWAPPING,
    THROWING,
    Board,
    Rules,
    coins_of,
)
from tablee.games.tower_defense.rules.coins import VALUES
from tablee.games.tower_defense.rules.turn import to_throw

BETWEEN_BOARDS = " || "
LARGEST_NUMBER = 9999

_SOLDIER = re.compile(r"([125])(w?)(?:-([1-4]))?(m?)")
# The fields that only some phases have.
_PASSING = {
    "thrown": (THROWING, PAIRING),
    "showing": (PAIRING, DARING, STRIKING),
    "paired": (PAIRING,),
    "total": (FIRING, DARING, STRIKING),
    "kills": (STRIKING, SWAPPING),
}
_FIELDS = ("turn", "phase", "path", "castle", "added", "bare", "garrison", *_PASSING)


def write_board(board: Board) -> str:
    """The hand and the reserve are left out, since they follow from the rest."""
    squares = [_write_stack(board, square + 1) for square in range(board.rules.length)]
    fields = {
        "turn": board.turn,
        "phase": PHASES[board.phase],
        "path": " ".join(squares),
        "castle": str(board.castle),
        "added": board.added,
        "bare": board.bare,
        "garrison": write_coins(board.garrison()),
        "thrown": board.throws_made,
        "showing": write_coins(board.showing),
        "paired": write_coins(board.paired),
        "total": board.total,
        "kills": board.kills,
    }
    return " | ".join(f"{name} {value}" for name, value in fields.items() if value)


def _write_stack(board: Board, square: int) -> str:
    soldiers = [
        str(VALUES[path.kind_at(spot)])
        + "w" * path.has(board.wounded, spot)
        + (f"-{board.dents(spot)}" if board.dents(spot) else "")
        + "m" * path.has(board.moved, spot)
        for spot in reversed(path.spots(path.stack_on(board.soldiers, square)))
    ]
    return "/".join(soldiers) or "."


def read_board(text: str, rules: Rules) -> Board:
    """A field left out is as at the start, and the phase follows from the fields given."""
    fields = Fields(text, _FIELDS)
    board = Board(rules)
    board.turn = fields.number("turn", 1, LARGEST_NUMBER, 1)
    if "path" in fields:
        _read_path(board, fields.words("path"))
    board.castle = fields.number("castle", 0, LARGEST_NUMBER, rules.castle)
    board.added = fields.number("added", 0, board.castle, 0)
    board.bare = fields.number("bare", 0, board.castle - board.added, 0)
    garrison = _read_coins(fields, "garrison") if "garrison" in fields else LADDER[0]
    if garrison not in LADDER:
        raise ValueError(f"garrison must be one of {', '.join(map(write_coins, LADDER))}")
    board.rung = LADDER.index(garrison)
    _fill_reserve(board)
    implied = "strike" if "total" in fields else "pair" if "showing" in fields else "throw"
    phase = PHASES.index(fields.word("phase", PHASES, implied))
    if board.check_end():
        if "phase" in fields and phase != board.phase:
            raise ValueError(f"this castle is {PHASES[board.phase]}, and play is over")
        return board
    board.phase = phase
    if board.decided():
        raise ValueError(f"this castle is not {PHASES[phase]}")
    _read_phase(board, fields)
    return board


def _read_path(board: Board, squares: list[str]) -> None:
    if len(squares) > board.rules.length:
        raise ValueError(f"the path has {board.rules.length} squares, not {len(squares)}")
    board.soldiers = 0
    for square, stack in enumerate(squares, start=1):
        for word in stack.lower().split("/") if stack != "." else ():
            found = _SOLDIER.fullmatch(word)
            if not found:
                raise ValueError(f"a square is like ., 5, 2w, 1m or 5/2, not {quoted(stack)}")
            kind, dents = VALUES.index(int(found[1])), int(found[3] or 0)
            if path.has(attack.closed_to(board, kind), square):
                raise ValueError(f"a soldier stands only on a higher one, not as {quoted(stack)}")
            if dents and not (board.rules.lasting_damage and dents < VALUES[kind]):
                raise ValueError(f"{quoted(word)} needs lasting_damage, and less than a wound")
            spot = path.spot_of(kind, square)
            board.soldiers |= path.only(spot)
            board.wounded |= path.only(spot) if found[2] else 0
            board.moved |= path.only(spot) if found[4] else 0
            board.set_dents(spot, dents)


def _read_coins(fields: Fields, name: str) -> int:
    words = fields.words(name)
    if len(words) > coins.size(coins.LARGEST_THROW) or not set(words) <= {"1", "2", "5"}:
        raise ValueError(f"{name} is a few coins of 1, 2 and 5, not {quoted(' '.join(words))}")
    return coins.handful(map(int, words))


def _fill_reserve(board: Board) -> None:
    if board.rules.endless_reserve:
        return
    for kind, value in enumerate(VALUES):
        on_path = int(path.lane(board.soldiers, kind)).bit_count()
        used = on_path + coins.count(board.garrison(), kind)
        if used + (board.added if value == 1 else 0) > coins.count(IN_PLAY, kind):
            raise ValueError(f"the position needs more than the ten coins of {value}")
    board.reserve = IN_PLAY - coins_of(board.soldiers) - board.garrison() - board.added * coins.ONE


def _read_phase(board: Board, fields: Fields) -> None:
    name = PHASES[board.phase]
    for field, phases in _PASSING.items():
        if field in fields and board.phase not in phases:
            raise ValueError(f"the phase {name} has no field {field}")
    board.showing, board.paired = _read_coins(fields, "showing"), _read_coins(fields, "paired")
    thrown = to_throw(board)
    if not (
        coins.holds(thrown, board.showing) and coins.holds(thrown - board.showing, board.paired)
    ):
        raise ValueError(f"only the coins thrown can show: {write_coins(thrown)}")
    if board.attacking():
        landed = int(board.phase == PAIRING)
        board.throws_made = fields.number("thrown", landed, board.rules.throws - 1 + landed, landed)
    elif board.moved:
        raise ValueError("soldiers are marked as moved only in the attacker's turn")
    least = int(board.phase in (DARING, STRIKING))
    board.total = fields.number("total", least, LARGEST_NUMBER, least)
    board.kills = fields.number("kills", 0, 3 * path.LONGEST, 0)
    if board.in_the_air():
        return
    choices = {
        PAIRING: attack.count_pairs(board),
        DARING: 1,
        STRIKING: defence.count_blows(board),
        SWAPPING: int(defence.can_swap(board)),
    }[board.phase]
    if not choices:
        raise ValueError(f"the phase {name} would be passed over here, as it offers no choice")
    board.choices = choices + 1
