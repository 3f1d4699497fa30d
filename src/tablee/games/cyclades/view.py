"""What a seat may see of a game, and the facts that a picture of it needs."""

from __future__ import annotations

from typing import cast

from tablee.games.cyclades.rules import armies, battle, column, favours, moves, rounds, routes
from tablee.games.cyclades.rules.board import OPENING, Board, seat_or_none
from tablee.games.cyclades.rules.box import BUILDINGS, GODS, NONE, PIECES, SLOTS
from tablee.games.cyclades.rules.heroes import home_of
from tablee.games.cyclades.rules.holdings import Isle, how_many
from tablee.games.cyclades.rules.offerings import markers_placed
from tablee.games.cyclades.rules.placement import piece_due
from tablee.games.cyclades.rules.sets import first, has, members, size
from tablee.games.cyclades.rules.track import creature_price, discount, track_names
from tablee.games.cyclades.schema import (
    BattleView,
    Defence,
    GodView,
    HeroView,
    IslandView,
    MusterView,
    PlayerView,
    SeatView,
    TurnView,
)


def seen_by(board: Board, viewer: int | None) -> SeatView:
    atlas = board.atlas
    turns = _turns(board)
    islands = dict(zip(atlas.isle_names, board.isles, strict=True))
    view: SeatView = {
        "seat": viewer,
        "cycle": board.cycle,
        "step": moves.STEP_NAMES[board.step],
        "needed": board.terms.needed,
        "counting": _is_counting(board, viewer),
        "players": [_player(board, seat, viewer) for seat in range(len(board.players))],
        "islands": {name: _island(board, island) for name, island in islands.items()},
        "fleets": board.stock(0, board.seas_of(board.living)),
        "kraken": _named(atlas.sea_names, board.kraken),
        "figures": {
            board.card_name(island.figure): [name, island.caller]
            for name, island in islands.items()
            if island.figure != NONE
        },
        "track": track_names(board),
        "track_prices": list(board.terms.creature_prices),
        "deck": size(board.deck),
        "discards": [board.card_name(card) for card in members(board.discards)],
        "gods": [_god(board, rank) for rank in range(len(board.gods))],
        "apollo": list(board.apollo),
        "order": list(board.order),
        "waiting": _waiting(board),
        "barred": _named(GODS, board.barred),
        "raising": None if board.raising == NONE else [GODS[board.raising], board.raised],
        "turns": [
            [column.seat_of_turn(board, turn), GODS[column.god_of_turn(board, turn)]]
            for turn in turns
        ],
        "turn": None if board.turn == NONE else _turn(board, turns.index(board.turn)),
        "creature": _card(board, board.creature),
        "battle": None if board.front == NONE else _battle(board),
        "holding": members(board.holding),
    }
    if board.result is not None:
        view["purses"] = [player.gold for player in board.players]
    _add_expansions(board, view)
    return view


def _add_expansions(board: Board, view: SeatView) -> None:
    terms, names = board.terms, board.atlas.isle_names
    if board.mustering != NONE:
        place = board.atlas.place_name(board.mustering, board.at_sea)
        view["muster"] = cast(MusterView, {"place": place, **board.describe(board.party)})
    if board.step in (moves.FLYING, moves.MUSTERING) and board.target != NONE:
        view["flight"] = names[board.target]
    if terms.hades:
        view["threat"] = board.threat
        view["necropolis"] = None
        if board.necropolis != NONE:
            view["necropolis"] = {"island": names[board.necropolis], "gold": board.necropolis_gold}
    if terms.heroes:
        view["heroes"] = [_hero(board, hero) for hero in board.hired]
        view["departed"] = [board.card_name(hero) for hero in members(board.departed)]
        view["upkeep"] = board.card_name(first(board.unpaid)) if board.unpaid else None
        view["far_metropolis"] = seat_or_none(board.far_metropolis)
    if terms.teams:
        view["teams"] = [members(allies) for allies in dict.fromkeys(terms.allies)]
        view["last_cycle"] = board.last_cycle


def defence(board: Board, place: str) -> Defence | None:
    """What the player whose turn it is would have to fight there, if anything."""
    at_sea = place in board.atlas.sea_names
    index = (board.atlas.sea_names if at_sea else board.atlas.isle_names).index(place)
    owner = board.admiral(index) if at_sea else board.isles[index].owner
    is_friendly = owner != NONE and not board.hostile(board.active, owner)
    if is_friendly or not battle.is_defended(board, index, at_sea):
        return None
    found = {
        "defender": seat_or_none(owner),
        **board.describe(board.army_at(index, at_sea), "defenders", "defence_special"),
        "bonus": battle.bonus_at(board, index, at_sea),
        "minotaur": battle.minotaur_at(board, index, at_sea),
    }
    return cast(Defence, found)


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


def _card(board: Board, card: int) -> str | None:
    return None if card == NONE else board.card_name(card)


def _is_counting(board: Board, viewer: int | None) -> bool:
    return viewer is not None and has(board.counting, viewer)


def _player(board: Board, seat: int, viewer: int | None) -> PlayerView:
    player, terms = board.players[seat], board.terms
    fighting = board.attackers if seat == board.active else 0
    sees_gold = terms.open_gold or (viewer is not None and not board.hostile(viewer, seat))
    view: PlayerView = {
        "gold": player.gold if sees_gold else None,
        "counted": player.counted if _is_counting(board, viewer) else None,
        "income": board.income(seat),
        "priests": player.priests,
        "philosophers": player.philosophers,
        "troops": armies.ordinary(player.army + (0 if board.at_sea else fighting)),
        "fleets": armies.ordinary(player.navy + (fighting if board.at_sea else 0)),
        "buildings": {
            name: how_many(player.buildings, kind) for kind, name in enumerate(BUILDINGS)
        },
        "metropolises": player.metropolises,
        "discount": discount(board, seat),
        "creature_prices": [creature_price(board, seat, slot) for slot in range(SLOTS)],
        "never_retreats": has(board.never_retreat, seat),
        "out": not has(board.living, seat),
    }
    if special := armies.special_names(player.army + player.navy + fighting, board.hired):
        view["special"] = special
    if terms.hades or terms.heroes or terms.titans:
        view["chooses_losses"] = has(board.choosing_losses, seat)
    return view


def _island(board: Board, island: Isle) -> IslandView:
    view: IslandView = {
        "owner": seat_or_none(island.owner),
        "troops": armies.ordinary(island.army),
        "buildings": island.building_names(),
        "metropolis": island.metropolis,
        "free_sites": max(island.free_sites(), 0),
        "horns": island.horns,
        "figure": _card(board, island.figure),
    }
    if special := armies.special_names(island.army, board.hired):
        view["special"] = special
    return view


def _hero(board: Board, hero: int) -> HeroView:
    isle = home_of(board, hero)
    return {
        "hero": board.card_name(hero),
        "seat": board.active if isle == NONE else board.isles[isle].owner,
        "island": _named(board.atlas.isle_names, isle),
        "new": has(board.arrived, hero),
    }


def _god(board: Board, rank: int) -> GodView:
    god = column.god_at(board, rank)
    view: GodView = {
        "god": GODS[god],
        "open": rank < board.open_gods,
        "bid": board.bids[god],
        "bidder": seat_or_none(board.bidders[god]),
    }
    if god != board.gods[rank]:
        view["covers"] = GODS[board.gods[rank]]
    return view


def _battle(board: Board) -> BattleView:
    if board.roll != NONE:
        return cast(BattleView, rounds.describe_dice(board, board.roll))
    return cast(BattleView, battle.describe_battle(board))


def _waiting(board: Board) -> list[int]:
    if board.step != moves.BIDDING:
        return []
    return [board.active, *board.order[markers_placed(board) + 1 :]]


def _turns(board: Board) -> list[int]:
    turns = range(column.turn_count(board))
    return [turn for turn in turns if column.seat_of_turn(board, turn) != NONE]


def _turn(board: Board, index: int) -> TurnView:
    is_opening = board.cycle == OPENING
    price = NONE if is_opening else favours.recruit_price(board)
    view: TurnView = {
        "seat": board.active,
        "god": GODS[board.god],
        "index": index,
        "gift": not is_opening and favours.gift_is_due(board),
        "recruit_price": None if price == NONE else price,
        "sailing": _named(board.atlas.sea_names, board.sailing),
        "steps": board.steps,
    }
    if board.terms.titans:
        view["titan_price"] = board.titan_moves + 1
    if board.step == moves.DEPLOYING:
        view["placing"] = PIECES[piece_due(board)]
    return view
