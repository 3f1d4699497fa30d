"""Hades' coming and going, and the necropolis's gold (rules 35, 38 and 40)."""

# Compiled with mypyc.

from mypy_extensions import i64

from tablee.games.cyclades.rules.armies import number, ordinary, unit
from tablee.games.cyclades.rules.board import Board
from tablee.games.cyclades.rules.box import HADES_THREAT, NONE, UNDEAD
from tablee.games.cyclades.rules.moves import SHUFFLING
from tablee.games.cyclades.rules.sets import members, only
from tablee.games.cyclades.rules.terms import faces_of


def threaten(board: Board, roll: i64) -> None:
    one, other = faces_of(roll)
    threat = board.threat + one + other
    board.hades = threat >= HADES_THREAT
    board.threat = 0 if board.hades else threat
    if board.watched:
        board.tell("threat", {"rolls": [one, other], "threat": threat, "hades": board.hades})
    board.step = SHUFFLING


def leave(board: Board) -> None:
    """With all his undead. The islands that they took stay taken."""
    board.hades = False
    for seat in members(board.living):
        player = board.players[seat]
        count = number(player.army + player.navy, UNDEAD)
        isles = seas = 0
        for isle in members(player.isles):
            if undead := number(board.isles[isle].army, UNDEAD):
                board.add_troops(isle, -undead * unit(UNDEAD))
                isles |= only(isle)
        for sea in members(player.seas):
            if undead := number(board.navies[sea], UNDEAD):
                board.add_fleets(seat, sea, -undead * unit(UNDEAD))
                seas |= only(sea)
        if count and board.watched:
            board.report("undead_left", seat=seat, count=count, after=board.stock(isles, seas))


def bury(board: Board, army: i64) -> None:
    """These units were lost, in battle or to a creature."""
    if board.necropolis != NONE and ordinary(army):
        board.necropolis_gold += ordinary(army)
        if board.watched:
            island, gold = board.atlas.isle_names[board.necropolis], board.necropolis_gold
            board.tell("buried", {"island": island, "count": ordinary(army), "gold": gold})


def empty_necropolis(board: Board, seat: i64, cause: str) -> None:
    gold, board.necropolis_gold = board.necropolis_gold, 0
    board.players[seat].earn(gold)
    if board.watched:
        board.report("gained", seat=seat, gold=gold, cause=cause)
