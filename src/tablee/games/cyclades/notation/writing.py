"""Write all of a position as named fields. One that has nothing to say is left out."""

from collections import Counter
from collections.abc import Iterable, Iterator

from tablee.games.cyclades.rules import armies, moves
from tablee.games.cyclades.rules.board import Board
from tablee.games.cyclades.rules.box import BUILDINGS, GODS, NONE, UNDEAD, UNITS
from tablee.games.cyclades.rules.column import god_at
from tablee.games.cyclades.rules.sets import members, set_of
from tablee.games.cyclades.rules.terms import faces_of

_Field = tuple[str, Iterable[object]]


def write_position(board: Board) -> str:
    parts = (_cycle, _players, _pieces, _expansions, _offerings, _turn, _battle)
    written = [[name, *map(str, words)] for part in parts for name, words in part(board)]
    return " | ".join(" ".join(words) for words in written if len(words) > 1)


def _names(board: Board, cards: Iterable[int]) -> list[str]:
    return [board.card_name(card) for card in cards]


def _special(board: Board, army: int) -> list[str]:
    counts = Counter(armies.special_names(army, board.hired))
    return [name if count == 1 else f"{name}:{count}" for name, count in counts.items()]


def _cycle(board: Board) -> Iterator[_Field]:
    yield "cycle", [board.cycle]
    yield "step", [moves.STEP_NAMES[board.step]]
    yield "order", board.order
    yield "gods", [GODS[god] for god in board.gods]
    if board.gods:
        yield "open", [board.open_gods]
    if board.second_pair:
        yield "pair", [2]
    yield "track", ["-" if card == NONE else board.card_name(card) for card in board.track]
    yield "discards", _names(board, members(board.discards))
    away = board.deck | board.discards | board.departed | set_of(board.hired)
    held = [card for card in members(board.terms.deck & ~away) if card not in board.track]
    yield "held", _names(board, held)


def _players(board: Board) -> Iterator[_Field]:
    for name in ("gold", "counted", "priests", "philosophers", "temples_used"):
        numbers = [getattr(player, name) for player in board.players]
        if any(numbers) or name in ("gold", "counted"):
            yield name, numbers
    for name in ("never_retreat", "choosing_losses", "counting"):
        yield name, members(getattr(board, name))


def _pieces(board: Board) -> Iterator[_Field]:
    atlas = board.atlas
    for isle, island in enumerate(board.isles):
        troops = [str(armies.ordinary(island.army)), *_special(board, island.army)]
        words = ["-"] if island.owner == NONE else [str(island.owner), *troops]
        words += island.building_names() + ["metropolis"] * island.metropolis
        if island.necropolis:
            words.append(f"necropolis:{board.necropolis_gold}")
        if placed := island.horns - atlas.horns[isle]:
            words.append(f"horn:{placed}")
        if island.figure != NONE:
            words.append(f"{board.card_name(island.figure)}:{island.caller}")
        yield atlas.isle_names[isle], words
    yield "fleets", [_stack(board, sea) for sea, navy in enumerate(board.navies) if navy] or ["-"]
    if board.kraken != NONE:
        yield "kraken", [atlas.sea_names[board.kraken]]


def _stack(board: Board, sea: int) -> str:
    navy = board.navies[sea]
    stack = f"{board.atlas.sea_names[sea]}:{board.admiral(sea)}:{armies.ordinary(navy)}"
    return stack if armies.is_plain(navy) else f"{stack}:{armies.number(navy, UNDEAD)}"


def _expansions(board: Board) -> Iterator[_Field]:
    for name in ("threat", "hades", "last_cycle"):
        if getattr(board, name):
            yield name, [int(getattr(board, name))]
    yield "hired", _names(board, board.hired)
    for name in ("arrived", "unpaid", "departed"):
        yield name, _names(board, members(getattr(board, name)))
    if board.far_metropolis != NONE:
        yield "far_metropolis", [board.far_metropolis]


def _offerings(board: Board) -> Iterator[_Field]:
    gods = [god for rank in range(len(board.gods)) if board.bids[god := god_at(board, rank)]]
    yield "bids", [f"{GODS[god]}:{board.bidders[god]}:{board.bids[god]}" for god in gods]
    yield "apollo", board.apollo
    if board.barred != NONE:
        yield "outbid", [f"{GODS[board.barred]}:{board.active}"]
    if board.raising != NONE:
        yield "raising", [f"{GODS[board.raising]}:{board.raised}"]


def _turn(board: Board) -> Iterator[_Field]:
    atlas = board.atlas
    if board.turn != NONE:
        yield "turn", [GODS[board.god]]
    for name in ("recruits", "gift_built", "titan_moves", "steps"):
        if getattr(board, name):
            yield name, [int(getattr(board, name))]
    if board.sailing != NONE:
        yield "sailing", [atlas.sea_names[board.sailing]]
    yield "halted", [word for sea, army in board.halted for word in _halted(board, sea, army)]
    if board.mustering != NONE:
        yield "muster", _group(board, board.mustering, board.party)
    if board.creature != NONE:
        yield "creature", [board.card_name(board.creature)]
    if board.step == moves.DRAWING:
        yield "target", [board.target]
    elif board.target != NONE:
        yield "target", [atlas.place_name(board.target, board.step == moves.LURING)]
    yield "owed", [BUILDINGS[kind] for kind in members(board.owed)]
    if board.source != "buildings":
        yield "source", [board.source]


def _halted(board: Board, sea: int, army: int) -> list[str]:
    name = board.atlas.sea_names[sea]
    undead = [f"{name}:{UNITS[UNDEAD]}"] * armies.number(army, UNDEAD)
    return [name] * armies.ordinary(army) + undead


def _group(board: Board, place: int, army: int) -> list[str]:
    name = board.atlas.place_name(place, board.at_sea)
    return [f"{name}:{armies.ordinary(army)}", *_special(board, army)]


def _battle(board: Board) -> Iterator[_Field]:
    if board.front != NONE:
        yield "battle", _group(board, board.front, board.attackers)
        if board.at_sea and not board.navies[board.front]:
            yield "defender", [board.defender]
    yield "holding", members(board.holding)
    if board.roll != NONE:
        yield "dice", faces_of(board.roll)
    yield "losing", members(board.losing)
