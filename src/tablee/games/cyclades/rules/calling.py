"""Calling a card from the track, from the discards or from the dead (rules 15, 31 and 41)."""

# Compiled with mypyc.

from mypy_extensions import i64

from tablee.games.cyclades.rules import moves
from tablee.games.cyclades.rules.board import Board, replaced
from tablee.games.cyclades.rules.box import CHIMERA, GOD_TABLE, NONE, POWER_PRICE, SLOTS
from tablee.games.cyclades.rules.menu import Menu
from tablee.games.cyclades.rules.moves import CALL, CALLING, SWAP, place_of, simple
from tablee.games.cyclades.rules.sets import only
from tablee.games.cyclades.rules.track import creature_price, dismiss, reshuffle, slot_of


def list_calls(board: Board, menu: Menu) -> None:
    """With Zeus, each card that is not a hero may also be swapped."""
    gold = board.players[board.active].gold
    for slot in range(i64(SLOTS)):
        card: i64 = board.track[slot]
        if card == NONE:
            continue
        price = creature_price(board, board.active, slot)
        menu.consider(CALL, card, price=price)
        if menu.afford(price, gold):
            menu.add(simple(CALL, card))
        if GOD_TABLE[board.god].swaps:
            menu.consider(SWAP, card, price=POWER_PRICE)
            is_a_creature = not board.terms.cards[card].hero
            if menu.require(is_a_creature, "hero") and menu.afford(POWER_PRICE, gold):
                menu.add(simple(SWAP, card))


def call(board: Board, creature: i64) -> None:
    slot, card = slot_of(board, creature), board.terms.cards[creature]
    player = board.players[board.active]
    price = creature_price(board, board.active, slot)
    player.pay(price)
    if board.terms.temples_once:
        player.temples_used += board.terms.creature_prices[slot] - price
    board.track = replaced(board.track, slot, NONE)
    if not (card.figure or card.hero):
        board.discards |= only(creature)
    if board.watched:
        board.report("called", creature=card.name, slot=slot, paid=price)
    _awaken(board, creature)
    if creature == CHIMERA and board.step != CALLING:
        reshuffle(board, "chimera")


def _awaken(board: Board, creature: i64) -> None:
    card = board.terms.cards[creature]
    board.creature, board.step = creature, CALLING
    if card.arrival is not None:
        card.arrival(board)
    if card.targets is None:
        dismiss(board)
        return
    menu = Menu()
    card.targets(board, menu)
    if not len(menu.moves):
        if board.watched:
            board.report("no_target", creature=card.name)
        dismiss(board)


def list_targets(board: Board, menu: Menu) -> None:
    card = board.terms.cards[board.creature]
    if card.optional:
        menu.add(simple(moves.DONE))
    if card.targets is not None:
        card.targets(board, menu)


def command(board: Board, move: i64) -> None:
    effect = board.terms.cards[board.creature].effect
    if moves.verb_of(move) == moves.DONE or effect is None:
        dismiss(board)
    else:
        effect(board, move)


def discarded_creatures(board: Board, menu: Menu) -> None:
    menu.consider(CALL)
    cards = menu.drop(board.discards & ~only(CHIMERA), board.terms.hero_cards, "hero")
    menu.add_places(CALL, cards)


def call_through_chimera(board: Board, move: i64) -> None:
    """No card is drawn while a creature acts, so the shuffle need not wait for it."""
    if board.watched:
        board.report("called", creature=board.card_name(place_of(move)), slot=None, paid=0)
    reshuffle(board, "chimera")
    _awaken(board, place_of(move))


def departed_heroes(board: Board, menu: Menu) -> None:
    menu.add_places(CALL, board.departed)


def call_through_charon(board: Board, move: i64) -> None:
    hero = place_of(move)
    board.departed &= ~only(hero)
    if board.watched:
        board.report("returned", hero=board.card_name(hero))
    _awaken(board, hero)
