"""What is left of a cycle for each player: gods, cards and attacks, noted in a survey."""

# Compiled with mypyc.

from typing import Final

from mypy_extensions import i64

from tablee.games.cyclades.bots.cards import CYCLOPS, FATES, GRIFFIN, SATYR
from tablee.games.cyclades.bots.survey import FLYING, LED, LINKED, NEAR, NOW, Standing, Survey
from tablee.games.cyclades.rules import box, column, moves
from tablee.games.cyclades.rules.armies import ordinary
from tablee.games.cyclades.rules.board import Board
from tablee.games.cyclades.rules.box import APOLLO, GOD_TABLE, KINDS, NONE
from tablee.games.cyclades.rules.cycle import apollo_gold
from tablee.games.cyclades.rules.sets import has, only, set_of, size
from tablee.games.cyclades.rules.track import creature_price

_COVETED: Final[int] = set_of((SATYR, CYCLOPS, FATES, GRIFFIN, box.PEGASUS))
_USUAL_PRICE: Final = 2


def recruits_for(board: Board, god: i64, gold: i64) -> i64:
    """How many pieces a god gives for this much, with the gift."""
    count: i64 = 0
    for price in board.terms.recruit_prices[god]:
        gold -= price
        if gold < 0:
            break
        count += 1
    return count


def foresee(board: Board, survey: Survey, next_turn: i64) -> bool:
    """Note the turns that are still to come. True if one of them can act."""
    for seat in range(i64(len(board.players))):
        _clear(board, survey.standings[seat], seat, board.players[seat].gold)
    if board.turn == NONE:
        return False
    acts = False
    claimed: int = 0
    for turn in range(next_turn, column.turn_count(board)):
        seat = column.seat_of_turn(board, turn)
        if seat != NONE:
            _grant(board, survey, seat, turn, claimed)
            claimed |= survey.standings[seat].claims
            acts = acts or turn < len(board.gods)
    return acts


def suppose(board: Board, survey: Survey, seat: i64, turn: i64, price: i64) -> None:
    """During the offerings: one seat has this turn at this price, whatever the others get."""
    for each in range(i64(len(board.players))):
        gold = board.players[each].gold - (price if each == seat else _USUAL_PRICE)
        _clear(board, survey.standings[each], each, max(gold, 0), True)
    _grant(board, survey, seat, turn, -1 if turn else 0)


def _clear(board: Board, standing: Standing, seat: i64, gold: i64, has_paid: bool = False) -> None:
    standing.gold = gold
    standing.gods = standing.builds = standing.claims = 0
    standing.horn = False
    now = standing.now
    now.loot = now.coup = now.harm = now.peril = 0.0
    if not has_paid and _no_income_before_the_offerings(board):
        standing.purse = gold - box.UPKEEP * size(standing.heroes & board.unpaid)
        return
    income = board.income(seat) if board.guarded else standing.income
    if board.necropolis != NONE and board.isles[board.necropolis].owner == seat:
        income += board.necropolis_gold
    standing.purse = gold + income - box.UPKEEP * size(standing.heroes)


def _no_income_before_the_offerings(board: Board) -> bool:
    """It has been paid already, or this is the first cycle after free placement (rule 34)."""
    is_unpaid_cycle = board.turn == NONE and board.cycle == 1 and board.terms.free_placement
    return is_unpaid_cycle or board.step in (moves.BIDDING, moves.PAYING_HEROES)


def _grant(board: Board, survey: Survey, seat: i64, turn: i64, claimed: int) -> None:
    standing, god = survey.standings[seat], column.god_of_turn(board, turn)
    standing.gods |= only(god)
    if god == APOLLO:
        standing.horn = standing.horn or turn == len(board.gods)
        standing.purse += apollo_gold(board, seat)
        return
    gold, building = standing.gold, GOD_TABLE[god].building
    standing.claims |= _affordable(board, seat, gold) & ~claimed
    if god == box.KRONOS:
        for above in range(turn):
            standing.builds |= only(GOD_TABLE[board.gods[above]].building)
    elif building < KINDS and gold >= board.terms.building_price:
        standing.builds |= only(building)
    if has(standing.claims, box.PEGASUS):
        survey.weigh(seat, FLYING, 0, NOW)
    if gold < box.POWER_PRICE:
        return
    survey.weigh(seat, LED, 0, NOW)
    if GOD_TABLE[god].marches:
        levy = recruits_for(board, god, gold - box.POWER_PRICE)
        if god == box.ARES:
            levy = min(levy, box.MOST_UNITS - ordinary(board.players[seat].army))
        survey.weigh(seat, LINKED, levy, NOW)
        if GOD_TABLE[god].sails and levy > 1:
            survey.weigh(seat, NEAR, levy - 1, NOW)


def _affordable(board: Board, seat: i64, gold: i64) -> int:
    """The heroes and the coveted creatures that this much buys."""
    cards: int = 0
    for slot in range(i64(box.SLOTS)):
        card: i64 = board.track[slot]
        if card != NONE and creature_price(board, seat, slot) <= gold:
            cards |= board.discards & _COVETED if card == box.CHIMERA else only(card)
    return cards & (_COVETED | board.terms.hero_cards)
