"""Calling a creature, and what each one does (rules 15 and 31)."""

# Compiled with mypyc.

from mypy_extensions import i64

from tablee.games.cyclades.rules import box, moves
from tablee.games.cyclades.rules.board import Board, replaced
from tablee.games.cyclades.rules.box import BUILDINGS, CREATURES, KINDS, NONE
from tablee.games.cyclades.rules.favours import add_piece, report_piece
from tablee.games.cyclades.rules.metropolis import isles_with, list_buildings
from tablee.games.cyclades.rules.movement import list_marches, list_sailings
from tablee.games.cyclades.rules.moves import CALLING, LURING, RESUMING, Menu, changing, simple
from tablee.games.cyclades.rules.sets import first, has, only, rest
from tablee.games.cyclades.rules.track import creature_price, reshuffle, slot_of


def call(board: Board, creature: i64) -> None:
    slot = slot_of(board, creature)
    player = board.players[board.active]
    price = creature_price(board, board.active, slot)
    player.pay(price)
    if board.terms.temples_once:
        player.temples_used += board.terms.creature_prices[slot] - price
    board.track = replaced(board.track, slot, NONE)
    if not has(box.FIGURES, creature):
        board.discards |= only(creature)
    if board.watched:
        board.report("called", creature=CREATURES[creature], slot=slot, paid=price)
    _awaken(board, creature)
    if creature == box.CHIMERA and board.step != CALLING:
        reshuffle(board, "chimera")


def call_through_chimera(board: Board, creature: i64) -> None:
    """No card is drawn while a creature acts, so the shuffle need not wait for it."""
    if board.watched:
        board.report("called", creature=CREATURES[creature], slot=None, paid=0)
    reshuffle(board, "chimera")
    _awaken(board, creature)


def _awaken(board: Board, creature: i64) -> None:
    board.creature = creature
    if creature == box.FATES:
        gold = board.income(board.active)
        board.players[board.active].earn(gold)
        if board.watched:
            board.report("gained", gold=gold, cause="fates")
        dismiss(board)
        return
    board.step = CALLING
    if creature == box.SYLPH:
        board.steps = box.SYLPH_STEPS
    if not has_target(board):
        if board.watched:
            board.report("no_target", creature=CREATURES[creature])
        dismiss(board)


def dismiss(board: Board) -> None:
    """The creature has done."""
    board.creature, board.steps, board.halted = NONE, 0, ()
    board.step = RESUMING


def has_target(board: Board) -> bool:
    menu = Menu()
    list_targets(board, menu)
    return len(menu.moves) > 0


def list_targets(board: Board, menu: Menu) -> None:
    creature, atlas = board.creature, board.atlas
    unguarded = atlas.all_isles & ~board.under(box.CHIRON)
    if creature in (box.SATYR, box.DRYAD, box.GRIFFIN):
        menu.add_places(moves.ROB, _victims(board))
    elif creature == box.SPHINX:
        _list_sales(board, menu)
    elif creature == box.HARPY:
        menu.add_places(moves.REMOVE, manned(board, unguarded & ~board.players[board.active].isles))
    elif creature == box.GIANT:
        list_buildings(board, menu, unguarded)
    elif creature == box.CYCLOPS:
        _list_changes(board, menu)
    elif creature == box.SIREN:
        menu.add_places(moves.LURE, lone_enemies(board))
    elif creature == box.SYLPH:
        list_sailings(board, menu)
    elif creature == box.PEGASUS:
        list_marches(board, menu, moves.FLY)
    elif creature == box.CHIMERA:
        menu.add_places(moves.CALL, board.discards & ~only(box.CHIMERA))
    else:
        menu.add_places(moves.PLACE, atlas.all_seas if creature == box.KRAKEN else atlas.all_isles)


def _victims(board: Board) -> i64:
    """Any rival may be named for the Griffin, since gold is hidden."""
    victims = board.living() & ~only(board.active)
    for seat in range(i64(len(board.players))):
        if board.creature != box.GRIFFIN and not _loot(board, seat):
            victims &= ~only(seat)
    return victims


def _loot(board: Board, seat: i64) -> i64:
    victim = board.players[seat]
    if board.creature == box.GRIFFIN:
        return victim.gold // 2
    return min(victim.philosophers if board.creature == box.SATYR else victim.priests, 1)


def rob(board: Board, seat: i64) -> None:
    thief, victim, count = board.players[board.active], board.players[seat], _loot(board, seat)
    if board.creature == box.SATYR:
        what = "philosopher"
        victim.philosophers -= count
        thief.philosophers += count
    elif board.creature == box.DRYAD:
        what = "priest"
        victim.priests -= count
        thief.priests += count
    else:
        what = "gold"
        victim.pay(count)
        thief.earn(count)
        # The table now knows that as much is left, or one more.
        victim.counted = min(max(victim.counted, count), count + 1)
    if board.watched:
        data = {"seat": board.active, "victim": seat, "what": what, "count": count}
        board.tell("robbed", data, None, what == "gold" and not board.terms.open_gold)
    dismiss(board)


def manned(board: Board, isles: i64) -> i64:
    found: i64 = 0
    while isles:
        if board.isles[first(isles)].troops:
            found |= only(first(isles))
        isles = rest(isles)
    return found


def _list_sales(board: Board, menu: Menu) -> None:
    player = board.players[board.active]
    menu.add_places(moves.SELL, player.seas, box.FLEET)
    menu.add_places(moves.SELL, manned(board, player.isles), box.TROOP)
    if player.priests:
        menu.add(simple(moves.SELL, 0, box.PRIEST))
    if player.philosophers:
        menu.add(simple(moves.SELL, 0, box.PHILOSOPHER))


def sell(board: Board, piece: i64, place: i64) -> None:
    add_piece(board, piece, place, -1)
    board.players[board.active].earn(box.SPHINX_GOLD)
    if board.watched:
        report_piece(board, "sold", piece, place, "gold", box.SPHINX_GOLD)
    board.step = RESUMING


def remove_troop(board: Board, isle: i64) -> None:
    board.add_troops(isle, -1)
    if board.watched:
        victim, island = board.isles[isle].owner, board.atlas.isle_names[isle]
        board.report("removed", victim=victim, island=island, after=board.stock(only(isle), 0))
    dismiss(board)


def _list_changes(board: Board, menu: Menu) -> None:
    for old in range(i64(KINDS)):
        isles = isles_with(board, board.players[board.active].isles, old)
        while isles:
            for new in range(i64(KINDS)):
                if new != old:
                    menu.add(changing(first(isles), old, new))
            isles = rest(isles)


def change(board: Board, isle: i64, old: i64, new: i64) -> None:
    board.add_buildings(isle, old, -1)
    board.add_buildings(isle, new, 1)
    if board.watched:
        island = board.atlas.isle_names[isle]
        board.report("changed", island=island, building=BUILDINGS[old], into=BUILDINGS[new])
    dismiss(board)


def lone_enemies(board: Board) -> i64:
    lone: i64 = 0
    seas = board.enemy_seas(board.active)
    while seas:
        if board.fleets[first(seas)] == 1:
            lone |= only(first(seas))
        seas = rest(seas)
    return lone


def lure(board: Board, sea: i64) -> None:
    board.target = sea
    if board.players[board.active].fleets < box.MOST_UNITS:
        replace_prey(board, NONE)
    else:
        board.step = LURING


def replace_prey(board: Board, origin: i64) -> None:
    """The Siren's fleet comes from a space, or from the reserve when that is NONE."""
    sea, names = board.target, board.atlas.sea_names
    victim = board.admiral(sea)
    board.target = NONE
    if origin != NONE:
        board.add_fleets(board.active, origin, -1)
    board.add_fleets(victim, sea, -1)
    board.add_fleets(board.active, sea, 1)
    if board.watched:
        after = board.stock(0, only(sea) if origin == NONE else only(sea) | only(origin))
        left = None if origin == NONE else names[origin]
        board.report("lured", victim=victim, place=names[sea], origin=left, after=after)
    dismiss(board)
