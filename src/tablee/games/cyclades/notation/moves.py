"""Moves and outcomes in words: `bid zeus 3`, `sail C2-D4 2`, `roll 2 1`."""

from __future__ import annotations

from tablee.games.cyclades.rules import box, moves
from tablee.games.cyclades.rules.board import Board
from tablee.games.cyclades.rules.box import BUILDINGS, CREATURES, GODS, PIECES
from tablee.games.cyclades.rules.cycle import COLUMNS
from tablee.games.cyclades.rules.favours import recruit_price
from tablee.games.cyclades.rules.movement import sail_price
from tablee.games.cyclades.rules.offerings import BIDS_A_STEP, bid_floor, bill
from tablee.games.cyclades.rules.terms import faces_of
from tablee.games.cyclades.rules.track import creature_price, slot_of
from tablee.games.cyclades.schema import Action

_BARE = {
    moves.END: "end",
    moves.DONE: "done",
    moves.PRAY: "apollo",
    moves.STAY: "stay",
    moves.HOLD: "hold",
}
_ON_ISLAND = {moves.HORN: "horn", moves.FOUND: "metropolis", moves.REMOVE: "remove"}
_AT_SEA = {moves.LURE: "lure", moves.TAKE: "take"}
_ON_BUILDING = {moves.GIVE: "give", moves.DESTROY: "destroy"}


def action(board: Board, move: int) -> Action:
    """What a legal move does, and what it costs."""
    verb, place, kind = moves.verb_of(move), moves.place_of(move), moves.kind_of(move)
    atlas = board.atlas
    if verb in _BARE:
        return Action(_BARE[verb])
    if verb in _ON_ISLAND:
        return Action(_ON_ISLAND[verb], place=atlas.isle_names[place])
    if verb in _AT_SEA:
        return Action(_AT_SEA[verb], place=atlas.sea_names[place])
    if verb in _ON_BUILDING:
        return Action(_ON_BUILDING[verb], BUILDINGS[kind], place=atlas.isle_names[place])
    match verb:
        case moves.BID:
            amount = bid_floor(board, kind) + place
            price = bill(board, board.active, amount) - bill(board, board.active)
            return Action("bid", GODS[kind], amount=amount, price=price)
        case moves.BID_MORE:
            return Action("bid_more", GODS[kind], amount=bid_floor(board, kind) + BIDS_A_STEP)
        case moves.RECRUIT:
            name = _place_of_piece(board, board.god, place)
            return Action("recruit", PIECES[board.god], place=name, price=recruit_price(board))
        case moves.SELL:
            return Action("sell", PIECES[kind], place=_place_of_piece(board, kind, place))
        case moves.BUILD:
            price = board.terms.building_price
            return Action("build", BUILDINGS[board.god], place=atlas.isle_names[place], price=price)
        case moves.SWAP:
            return Action("swap", CREATURES[place], price=box.POWER_PRICE)
        case moves.CALL if board.creature == box.CHIMERA:
            return Action("call", CREATURES[place])
        case moves.CALL:
            price = creature_price(board, board.active, slot_of(board, place))
            return Action("call", CREATURES[place], price=price)
        case moves.RETREAT:
            return Action("retreat", place=atlas.place_name(place, board.at_sea))
        case moves.ROB:
            return Action("rob", victim=place)
        case moves.PLACE:
            name = atlas.place_name(place, board.creature == box.KRAKEN)
            price = box.KRAKEN_PRICE if board.step == moves.SWIMMING else 0
            return Action("place", place=name, price=price)
        case moves.CHANGE:
            old = BUILDINGS[moves.origin_of(move)]
            return Action("change", old, place=atlas.isle_names[place], into=BUILDINGS[kind])
    return _journey(board, move)


def _place_of_piece(board: Board, piece: int, place: int) -> str | None:
    is_a_unit = piece in (box.FLEET, box.TROOP)
    return board.atlas.place_name(place, piece == box.FLEET) if is_a_unit else None


def _journey(board: Board, move: int) -> Action:
    verb, origin, place = moves.verb_of(move), moves.origin_of(move), moves.place_of(move)
    if verb == moves.MARCH:
        word, price = "march", box.POWER_PRICE
    elif verb == moves.FLY:
        word, price = "fly", 0
    elif board.step == moves.PUSHING:
        word, price = "push", 0
    else:
        word, price = "sail", sail_price(board, origin, place)
    names = board.atlas.sea_names if verb == moves.SAIL else board.atlas.isle_names
    return Action(word, None, names[origin], names[place], moves.count_of(move), price=price)


def write_move(board: Board, move: int) -> str:
    act = action(board, move)
    if act.verb == "bid_more":
        return f"bid {act.what} {act.amount}+"
    what = f"{act.what}-{act.into}" if act.into else act.what
    place = f"{act.origin}-{act.place}" if act.origin else act.place
    amount = None if act.verb == "push" else act.amount
    return " ".join(str(w) for w in (act.verb, what, place, amount, act.victim) if w is not None)


def write_outcome(board: Board, outcome: int) -> str:
    if board.step == moves.ROLLING:
        return "roll {} {}".format(*faces_of(outcome))
    if board.step == moves.DRAWING:
        return f"draw {CREATURES[outcome]}"
    if board.step == moves.SHUFFLING:
        return " ".join(["gods", *(GODS[god] for god in COLUMNS[outcome])])
    return " ".join(["order", *map(str, board.terms.orders[outcome])])
