"""Why the player to move may not do what they might try. What is legal is the rules' to say.

`table/refused.py` puts these reasons into words, and ties them to clicks.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator

from tablee.games.cyclades.rules import box, favours, moves, routes
from tablee.games.cyclades.rules.battle import fighter
from tablee.games.cyclades.rules.board import Board
from tablee.games.cyclades.rules.box import BUILDINGS, CREATURES, GODS, NONE, PIECES, POWER_PRICE
from tablee.games.cyclades.rules.creatures import lone_enemies
from tablee.games.cyclades.rules.metropolis import metropolis_places
from tablee.games.cyclades.rules.movement import free_fleets, sailing_range
from tablee.games.cyclades.rules.offerings import bill, may_bid_on
from tablee.games.cyclades.rules.sets import has, members, only
from tablee.games.cyclades.rules.track import creature_price
from tablee.games.cyclades.schema import Action, Refused

_Refusals = Iterator[Refused]


def refusals(board: Board) -> list[Refused]:
    """At a player's step. Gold is the mover's own, so these are for that seat alone."""
    explain = _BY_STEP.get(board.step)
    return [] if explain is None or board.result is not None else list(explain(board))


def _short(board: Board, action: Action, price: int) -> _Refusals:
    lacking = price - board.players[board.active].gold
    if lacking > 0:
        yield Refused(action, "gold", lacking)


def _bids(board: Board) -> _Refusals:
    if board.raising != NONE:
        return
    for rank, god in enumerate(board.gods):
        action = Action("bid", GODS[god])
        if rank >= board.open_gods:
            yield Refused(action, "closed")
        elif not may_bid_on(board, god):
            yield Refused(action, "outbid" if god == board.barred else "own_bid")
        else:
            yield from _short(board, action, bill(board, board.active, board.bids[god] + 1))


def _actions(board: Board) -> _Refusals:
    yield from _recruits(board)
    yield from _buildings(board)
    for slot, card in enumerate(board.track):
        if card != NONE:
            price = creature_price(board, board.active, slot)
            yield from _short(board, Action("call", CREATURES[card], price=price), price)
            if board.god == box.ZEUS:
                swap = Action("swap", CREATURES[card], price=POWER_PRICE)
                yield from _short(board, swap, POWER_PRICE)
    yield from _sailings(board)
    yield from _marches(board)


def _recruits(board: Board) -> _Refusals:
    piece, price, atlas = PIECES[board.god], favours.recruit_price(board), board.atlas
    player, places = board.players[board.active], favours.recruit_places(board)
    if price == NONE:
        yield Refused(Action("recruit", piece), "sold_out")
    elif favours.all_in_play(board):
        yield Refused(Action("recruit", piece, price=price), "limit", box.MOST_UNITS)
    elif price > player.gold:
        yield from _short(board, Action("recruit", piece, price=price), price)
    elif board.god == box.TROOP:
        for isle in members(atlas.all_isles & ~places):
            yield Refused(Action("recruit", piece, place=atlas.isle_names[isle]), "not_yours")
    elif board.god == box.FLEET:
        coasts = atlas.coasts(player.isles)
        for sea in members(atlas.all_seas & ~places):
            reason = _obstacle(board, sea, "enemy_fleet") if has(coasts, sea) else "no_coast"
            yield Refused(Action("recruit", piece, place=atlas.sea_names[sea]), reason)


def _buildings(board: Board) -> _Refusals:
    building, price = BUILDINGS[board.god], board.terms.building_price
    player, places = board.players[board.active], favours.building_places(board, board.active)
    if not places:
        yield Refused(Action("build", building, price=price), "no_site")
    elif price > player.gold:
        yield from _short(board, Action("build", building, price=price), price)
    else:
        for isle in members(board.atlas.all_isles & ~places):
            action = Action("build", building, place=board.atlas.isle_names[isle])
            yield Refused(action, "no_site" if has(player.isles, isle) else "not_yours")


def _obstacle(board: Board, sea: int, otherwise: str) -> str:
    if not has(board.barred_seas(), sea):
        return otherwise
    return "kraken" if sea == board.kraken else "polyphemus"


def _sailings(board: Board) -> _Refusals:
    names = board.atlas.sea_names
    for origin in members(board.players[board.active].seas):
        anywhere = Action("sail", origin=names[origin])
        steps = sailing_range(board, origin)
        if board.creature != box.SYLPH and board.god != box.POSEIDON:
            yield Refused(anywhere, "wrong_god")
        elif not free_fleets(board, origin):
            yield Refused(anywhere, "fought")
        elif not steps:
            yield from _short(board, anywhere, POWER_PRICE)
        else:
            reached = routes.waters(board, board.active, origin, steps) | only(origin)
            for sea in members(board.atlas.all_seas & ~reached):
                action = Action("sail", origin=names[origin], place=names[sea])
                yield Refused(action, _obstacle(board, sea, "too_far"), steps)


def _marches(board: Board) -> _Refusals:
    seat, names, flying = board.active, board.atlas.isle_names, board.creature == box.PEGASUS
    verb, sheltered = "fly" if flying else "march", routes.sheltered_isles(board, seat)
    for origin in members(board.players[seat].isles):
        anywhere = Action(verb, origin=names[origin])
        if not board.isles[origin].troops:
            yield Refused(anywhere, "no_troops")
        elif not flying and board.god != box.ARES:
            yield Refused(anywhere, "wrong_god")
        elif not routes.free_troops(board, origin):
            yield Refused(anywhere, "medusa")
        elif not flying and board.players[seat].gold < POWER_PRICE:
            yield from _short(board, anywhere, POWER_PRICE)
        else:
            places = (
                routes.flight_places(board, seat)
                if flying
                else routes.march_places(board, seat, origin)
            )
            for isle in members(board.atlas.all_isles & ~places & ~only(origin)):
                reason = (
                    "last_island" if has(sheltered, isle) else "chiron" if flying else "no_chain"
                )
                yield Refused(Action(verb, origin=names[origin], place=names[isle]), reason)


def _targets(board: Board) -> _Refusals:
    creature, atlas = board.creature, board.atlas
    if creature == box.SYLPH:
        yield from _sailings(board)
    elif creature == box.PEGASUS:
        yield from _marches(board)
    elif creature == box.SIREN:
        for sea in members(board.enemy_seas(board.active) & ~lone_enemies(board)):
            yield Refused(Action("lure", place=atlas.sea_names[sea]), "not_alone")
    elif creature in (box.HARPY, box.GIANT):
        verb = "remove" if creature == box.HARPY else "destroy"
        for isle in members(board.under(box.CHIRON)):
            yield Refused(Action(verb, place=atlas.isle_names[isle]), "chiron")


def _retreats(board: Board) -> _Refusals:
    seat, atlas, front = fighter(board), board.atlas, board.front
    places = routes.retreat_places(board, seat)
    if board.at_sea:
        for sea in members(atlas.around[front] & ~places):
            reason = _obstacle(board, sea, "enemy_fleet")
            yield Refused(Action("retreat", place=atlas.sea_names[sea]), reason)
        return
    linked = routes.linked_isles(board, seat, front)
    for isle in members(atlas.all_isles & ~places & ~only(front)):
        reason = "minotaur" if board.isles[isle].owner == NONE else "enemy_island"
        action = Action("retreat", place=atlas.isle_names[isle])
        yield Refused(action, reason if has(linked, isle) else "no_chain")


def _own_islands(board: Board) -> _Refusals:
    own, founding = board.players[board.active].isles, board.step == moves.FOUNDING
    places = metropolis_places(board, board.active) if founding else own
    for isle in members(board.atlas.all_isles & ~places):
        action = Action("metropolis" if founding else "horn", place=board.atlas.isle_names[isle])
        yield Refused(action, "has_metropolis" if has(own, isle) else "not_yours")


def _swimming(board: Board) -> _Refusals:
    return _short(board, Action("place", price=box.KRAKEN_PRICE), box.KRAKEN_PRICE)


_BY_STEP: dict[int, Callable[[Board], _Refusals]] = {
    moves.BIDDING: _bids,
    moves.ACTING: _actions,
    moves.CALLING: _targets,
    moves.DEFENDING: _retreats,
    moves.PRESSING: _retreats,
    moves.FOUNDING: _own_islands,
    moves.PLACING_HORN: _own_islands,
    moves.SWIMMING: _swimming,
}
