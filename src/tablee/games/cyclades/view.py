"""What a seat may see of a game, and the facts that a picture of it needs."""

from __future__ import annotations

from typing import cast

from tablee.games.cyclades.rules import battle, cycle, moves, routes
from tablee.games.cyclades.rules.board import Board, seat_or_none
from tablee.games.cyclades.rules.box import APOLLO, BUILDINGS, CREATURES, GODS, NONE, SLOTS
from tablee.games.cyclades.rules.favours import recruit_price
from tablee.games.cyclades.rules.holdings import Isle, how_many
from tablee.games.cyclades.rules.offerings import markers_placed
from tablee.games.cyclades.rules.sets import has, members, size
from tablee.games.cyclades.rules.track import creature_price, discount, track_names
from tablee.games.cyclades.schema import (
    BattleView,
    Defence,
    GodView,
    IslandView,
    PlayerView,
    SeatView,
    TurnView,
)


def seen_by(board: Board, viewer: int | None) -> SeatView:
    atlas = board.atlas
    turns = _turns(board)
    return {
        "seat": viewer,
        "cycle": board.cycle,
        "step": moves.STEP_NAMES[board.step],
        "needed": board.terms.needed,
        "counting": _is_counting(board, viewer),
        "players": [_player(board, seat, viewer) for seat in range(len(board.players))],
        "islands": dict(zip(atlas.isle_names, map(_island, board.isles), strict=True)),
        "fleets": {
            name: [board.admiral(sea), board.fleets[sea]]
            for sea, name in enumerate(atlas.sea_names)
            if board.fleets[sea]
        },
        "kraken": _named(atlas.sea_names, board.kraken),
        "figures": {
            CREATURES[island.figure]: [name, island.caller]
            for name, island in zip(atlas.isle_names, board.isles, strict=True)
            if island.figure != NONE
        },
        "track": track_names(board),
        "track_prices": list(board.terms.creature_prices),
        "deck": size(board.deck),
        "discards": [CREATURES[card] for card in members(board.discards)],
        "gods": [_god(board, rank) for rank in range(len(board.gods))],
        "apollo": list(board.apollo),
        "order": list(board.order),
        "waiting": _waiting(board),
        "barred": _named(GODS, board.barred),
        "raising": None if board.raising == NONE else [GODS[board.raising], board.raised],
        "turns": [
            [cycle.seat_of_turn(board, turn), GODS[cycle.god_of_turn(board, turn)]]
            for turn in turns
        ],
        "turn": None if board.turn == NONE else _turn(board, turns.index(board.turn)),
        "creature": _named(CREATURES, board.creature),
        "battle": None if board.front == NONE else cast(BattleView, battle.describe_battle(board)),
        "holding": members(board.holding),
    }


def defence(board: Board, place: str) -> Defence | None:
    """What the player whose turn it is would have to fight there, if anything."""
    at_sea = place in board.atlas.sea_names
    index = (board.atlas.sea_names if at_sea else board.atlas.isle_names).index(place)
    owner = board.admiral(index) if at_sea else board.isles[index].owner
    if owner == board.active or not battle.is_defended(board, index, at_sea):
        return None
    return {
        "defender": seat_or_none(owner),
        "defenders": battle.defenders_at(board, index, at_sea),
        "bonus": battle.bonus_at(board, index, at_sea),
        "minotaur": battle.minotaur_at(board, index, at_sea),
    }


def route(board: Board, move: int) -> list[str]:
    """The sea spaces that a legal move passes: a sail's with both ends, or a march's chain."""
    verb, origin, place = moves.verb_of(move), moves.origin_of(move), moves.place_of(move)
    seas = []
    if board.step == moves.PUSHING:
        seas = [origin, place]
    elif verb == moves.SAIL:
        seas = routes.course(board, board.active, origin, place)
    elif verb == moves.MARCH:
        seas = routes.bridge(board, board.active, origin, place)
    return [board.atlas.sea_names[sea] for sea in seas]


def _named(names: tuple[str, ...], index: int) -> str | None:
    return None if index == NONE else names[index]


def _is_counting(board: Board, viewer: int | None) -> bool:
    return viewer is not None and has(board.counting, viewer)


def _player(board: Board, seat: int, viewer: int | None) -> PlayerView:
    player = board.players[seat]
    fighting = board.attackers if seat == board.active else 0
    return {
        "gold": player.gold if seat == viewer or board.terms.open_gold else None,
        "counted": player.counted if _is_counting(board, viewer) else None,
        "income": board.income(seat),
        "priests": player.priests,
        "philosophers": player.philosophers,
        "troops": player.troops + (0 if board.at_sea else fighting),
        "fleets": player.fleets + (fighting if board.at_sea else 0),
        "buildings": {
            name: how_many(player.buildings, kind) for kind, name in enumerate(BUILDINGS)
        },
        "metropolises": player.metropolises,
        "discount": discount(board, seat),
        "creature_prices": [creature_price(board, seat, slot) for slot in range(SLOTS)],
        "never_retreats": has(board.never_retreat, seat),
        "out": not player.isles,
    }


def _island(island: Isle) -> IslandView:
    return {
        "owner": seat_or_none(island.owner),
        "troops": island.troops,
        "buildings": island.building_names(),
        "metropolis": island.metropolis,
        "free_sites": max(island.free_sites(), 0),
        "horns": island.horns,
        "figure": _named(CREATURES, island.figure),
    }


def _god(board: Board, rank: int) -> GodView:
    god = board.gods[rank]
    return {
        "god": GODS[god],
        "open": rank < board.open_gods,
        "bid": board.bids[god],
        "bidder": seat_or_none(board.bidders[god]),
    }


def _waiting(board: Board) -> list[int]:
    if board.step != moves.BIDDING:
        return []
    return [board.active, *board.order[markers_placed(board) + 1 :]]


def _turns(board: Board) -> list[int]:
    turns = range(cycle.turn_count(board)) if board.gods else ()
    return [turn for turn in turns if cycle.seat_of_turn(board, turn) != NONE]


def _turn(board: Board, index: int) -> TurnView:
    price = NONE if board.god == APOLLO else recruit_price(board)
    return {
        "seat": board.active,
        "god": GODS[board.god],
        "index": index,
        "gift": price != NONE and not board.recruits,
        "recruit_price": None if price == NONE else price,
        "sailing": _named(board.atlas.sea_names, board.sailing),
        "steps": board.steps,
    }
