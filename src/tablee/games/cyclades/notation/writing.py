"""Write all of a position as named fields. One that has nothing to say is left out."""

from collections.abc import Iterable, Iterator

from tablee.games.cyclades.rules import box, moves
from tablee.games.cyclades.rules.board import Board
from tablee.games.cyclades.rules.box import BUILDINGS, CREATURES, GODS, KINDS, NONE
from tablee.games.cyclades.rules.sets import members

_Field = tuple[str, Iterable[object]]


def write_position(board: Board) -> str:
    fields = [*_cycle(board), *_players(board), *_pieces(board), *_offerings(board), *_turn(board)]
    written = [[name, *map(str, words)] for name, words in fields]
    return " | ".join(" ".join(words) for words in written if len(words) > 1)


def _cycle(board: Board) -> Iterator[_Field]:
    yield "cycle", [board.cycle]
    yield "step", [moves.STEP_NAMES[board.step]]
    yield "order", board.order
    yield "gods", [GODS[god] for god in board.gods]
    if board.gods:
        yield "open", [board.open_gods]
    if board.second_pair:
        yield "pair", [2]
    yield "track", ["-" if card == NONE else CREATURES[card] for card in board.track]
    yield "discards", [CREATURES[card] for card in members(board.discards)]
    cards = box.ALL_CARDS & ~board.deck & ~board.discards
    yield "held", [CREATURES[card] for card in members(cards) if card not in board.track]


def _players(board: Board) -> Iterator[_Field]:
    for name in ("gold", "counted", "priests", "philosophers", "temples_used"):
        numbers = [getattr(player, name) for player in board.players]
        if any(numbers) or name in ("gold", "counted"):
            yield name, numbers
    yield "never_retreat", members(board.never_retreat)
    yield "counting", members(board.counting)


def _pieces(board: Board) -> Iterator[_Field]:
    atlas = board.atlas
    for isle, island in enumerate(board.isles):
        words = ["-"] if island.owner == NONE else [str(island.owner), str(island.troops)]
        words += island.building_names() + ["metropolis"] * island.metropolis
        if placed := island.horns - atlas.horns[isle]:
            words.append(f"horn:{placed}")
        if island.figure != NONE:
            words.append(f"{CREATURES[island.figure]}:{island.caller}")
        yield atlas.isle_names[isle], words
    fleets = [
        f"{name}:{board.admiral(sea)}:{board.fleets[sea]}"
        for sea, name in enumerate(atlas.sea_names)
        if board.fleets[sea]
    ]
    yield "fleets", fleets or ["-"]
    if board.kraken != NONE:
        yield "kraken", [atlas.sea_names[board.kraken]]


def _offerings(board: Board) -> Iterator[_Field]:
    gods = [god for god in board.gods if board.bids[god]]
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
    for name in ("recruits", "steps"):
        if getattr(board, name):
            yield name, [getattr(board, name)]
    if board.sailing != NONE:
        yield "sailing", [atlas.sea_names[board.sailing]]
    yield "halted", [atlas.sea_names[sea] for sea in board.halted]
    if board.creature != NONE:
        yield "creature", [CREATURES[board.creature]]
    if board.step == moves.DRAWING:
        yield "target", [board.target]
    elif board.target != NONE:
        yield "target", [atlas.place_name(board.target, board.step == moves.LURING)]
    yield "owed", [BUILDINGS[kind] for kind in range(KINDS) if kind in members(board.owed)]
    if board.by_philosophers:
        yield "source", ["philosophers"]
    if board.front != NONE:
        yield "battle", [f"{atlas.place_name(board.front, board.at_sea)}:{board.attackers}"]
    yield "holding", members(board.holding)
