"""Moves and outcomes in words: `bid zeus 3`, `sail C2-D4 2`, `roll 2 1`."""

from __future__ import annotations

from dataclasses import replace

from tablee.games.cyclades.rules import armies, box, favours, movement, moves
from tablee.games.cyclades.rules.board import Board
from tablee.games.cyclades.rules.box import BUILDINGS, GOD_TABLE, GODS, NONE, PIECE_TABLE
from tablee.games.cyclades.rules.menu import Attempt
from tablee.games.cyclades.rules.offerings import BIDS_A_STEP, bid_floor, bill
from tablee.games.cyclades.rules.placement import piece_due
from tablee.games.cyclades.rules.rounds import unit_name
from tablee.games.cyclades.rules.sacrifices import SACRIFICES
from tablee.games.cyclades.rules.terms import faces_of
from tablee.games.cyclades.rules.track import creature_price, slot_of
from tablee.games.cyclades.schema import Action

_BARE = {
    moves.END: "end",
    moves.DONE: "done",
    moves.PRAY: "apollo",
    moves.STAY: "stay",
    moves.HOLD: "hold",
    moves.CANCEL: "cancel",
    moves.REROLL: "reroll",
    moves.ACCEPT: "accept",
}
_ON_ISLAND = {
    moves.HORN: "horn",
    moves.FOUND: "metropolis",
    moves.REMOVE: "remove",
    moves.WITHDRAW: "withdraw",
    moves.DRAIN: "drain",
}
_AT_SEA = {moves.LURE: "lure", moves.TAKE: "take"}
_ON_BUILDING = {moves.GIVE: "give", moves.DESTROY: "destroy"}
_ON_CARD = {
    moves.SWAP: "swap",
    moves.CALL: "call",
    moves.KEEP: "keep",
    moves.RELEASE: "release",
    moves.SACRIFICE: "sacrifice",
}
_ON_UNIT = {moves.ADD: "add", moves.LOSE: "lose"}
_ON_GOD = {moves.BID: "bid", moves.BID_MORE: "bid_more"}
_BETWEEN_ISLANDS = {moves.MARCH: "march", moves.FLY: "fly", moves.STEAL: "steal"}
_JOURNEYS = (moves.MARCH, moves.FLY, moves.SAIL)


def action(board: Board, move: int) -> Action:
    """What a legal move does, and what it costs."""
    verb, place, kind = moves.verb_of(move), moves.place_of(move), moves.kind_of(move)
    act = attempted(board, Attempt(verb, place, kind, moves.origin_of(move), _price(board, move)))
    if verb in _ON_GOD:
        above = place if verb == moves.BID else BIDS_A_STEP
        return replace(act, amount=bid_floor(board, kind) + above)
    if verb in _JOURNEYS:
        army = movement.group_of(board, move)
        special = tuple(armies.special_names(army, board.hired))
        return replace(act, amount=armies.ordinary(army), special=special)
    return act


def _price(board: Board, move: int) -> int:
    place = moves.place_of(move)
    match moves.verb_of(move):
        case moves.BID:
            amount = bid_floor(board, moves.kind_of(move)) + place
            return bill(board, board.active, amount) - bill(board, board.active)
        case moves.RECRUIT if board.step == moves.ACTING:
            return favours.recruit_price(board)
        case moves.BUILD:
            return favours.building_price(board)
        case moves.SWAP:
            return box.POWER_PRICE
        case moves.CALL if board.step == moves.ACTING:
            return creature_price(board, board.active, slot_of(board, place))
        case moves.PLACE if board.step == moves.SWIMMING:
            return box.KRAKEN_PRICE
        case moves.MARCH:
            return movement.march_price(board, movement.group_of(board, move))
        case moves.SAIL if board.step != moves.PUSHING:
            return movement.sail_price(board, moves.origin_of(move), place)
        case moves.KEEP:
            return box.UPKEEP
        case moves.REROLL:
            return box.REROLL_PRICE
        case moves.SACRIFICE if board.step == moves.ACTING:
            return SACRIFICES[place].price
    return 0


def attempted(board: Board, attempt: Attempt) -> Action:
    """The parts of a move in words, but for its amount."""
    return replace(_named(board, *attempt[:4]), price=attempt.price)


def _named(board: Board, verb: int, place: int, kind: int, origin: int) -> Action:
    def name(at_sea: bool, index: int = place) -> str | None:
        return None if index == NONE else board.atlas.place_name(index, at_sea)

    if verb in _BARE:
        return Action(_BARE[verb])
    if verb in _ON_ISLAND:
        return Action(_ON_ISLAND[verb], place=name(False))
    if verb in _AT_SEA:
        return Action(_AT_SEA[verb], place=name(True))
    if verb in _ON_BUILDING:
        building = None if kind == NONE else BUILDINGS[kind]
        return Action(_ON_BUILDING[verb], building, place=name(False))
    if verb in _ON_CARD:
        is_hectors = verb == moves.SACRIFICE and place == box.HECTOR
        priests = box.HECTOR_PRIESTS[kind] if is_hectors else None
        return Action(_ON_CARD[verb], board.card_name(place), amount=priests)
    if verb in _ON_UNIT:
        return Action(_ON_UNIT[verb], unit_name(place, board.at_sea))
    if verb in _ON_GOD:
        return Action(_ON_GOD[verb], GODS[kind])
    if verb in _BETWEEN_ISLANDS:
        return Action(_BETWEEN_ISLANDS[verb], origin=name(False, origin), place=name(False))
    match verb:
        case moves.RECRUIT | moves.SELL:
            piece = PIECE_TABLE[kind if verb == moves.SELL else _recruited(board, kind)]
            where = None if piece.goes == box.HAND else name(piece.goes == box.SEA)
            return Action("sell" if verb == moves.SELL else "recruit", piece.name, place=where)
        case moves.BUILD:
            building = (*BUILDINGS, "necropolis")[favours.building_of(board, kind)]
            return Action("build", building, place=name(False))
        case moves.RETREAT:
            return Action("retreat", place=name(board.at_sea))
        case moves.ROB:
            return Action("rob", victim=place)
        case moves.PLACE:
            return Action("place", place=name(board.creature == box.KRAKEN))
        case moves.CHANGE:
            return Action("change", BUILDINGS[origin], place=name(False), into=BUILDINGS[kind])
        case moves.MUSTER:
            return Action("muster", place=name(kind == 1))
    word = "push" if board.step == moves.PUSHING else "sail"
    return Action(word, origin=name(True, origin), place=name(True))


def _recruited(board: Board, choice: int) -> int:
    is_opening = board.step == moves.DEPLOYING
    return piece_due(board) if is_opening else GOD_TABLE[board.god].pieces[choice]


def write_move(board: Board, move: int) -> str:
    act = action(board, move)
    if act.verb == "bid_more":
        return f"bid {act.what} {act.amount}+"
    what = f"{act.what}-{act.into}" if act.into else act.what
    place = f"{act.origin}-{act.place}" if act.origin else act.place
    units = () if act.verb == "push" else (act.amount or None, *act.special)
    return " ".join(str(w) for w in (act.verb, what, place, *units, act.victim) if w is not None)


def write_outcome(board: Board, outcome: int) -> str:
    match board.step:
        case moves.ROLLING:
            return "roll {} {}".format(*faces_of(outcome))
        case moves.THREATENING:
            return "threat {} {}".format(*faces_of(outcome))
        case moves.ROLLING_AGAIN:
            return f"roll {outcome}"
        case moves.DRAWING:
            return f"draw {board.card_name(outcome)}"
        case moves.SHUFFLING:
            return " ".join(["gods", *(GODS[god] for god in board.terms.columns[outcome])])
    return " ".join(["order", *map(str, board.terms.orders[outcome])])
