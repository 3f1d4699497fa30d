"""What is looked at to judge one player's position. Each figure is of the order of 1."""

# Compiled with mypyc.

import math
from typing import Final

from mypy_extensions import i64

from tablee.games.cyclades.bots.cards import CYCLOPS, FATES, GRIFFIN, SATYR
from tablee.games.cyclades.bots.network import Sheet
from tablee.games.cyclades.bots.survey import Standing, Survey, offering_slot
from tablee.games.cyclades.rules import box
from tablee.games.cyclades.rules.board import Board
from tablee.games.cyclades.rules.box import APOLLO, ARES, ATHENA, EVERY_KIND, KINDS, NONE
from tablee.games.cyclades.rules.cycle import apollo_gold
from tablee.games.cyclades.rules.holdings import Player
from tablee.games.cyclades.rules.sets import has, only, size
from tablee.games.cyclades.rules.track import discount

_RICHEST: Final = 40  # More gold than this was never seen in fitting.


def describe(board: Board, survey: Survey, seat: i64, sheet: Sheet) -> None:
    player, standing = board.players[seat], survey.standings[seat]
    missing = board.terms.needed - player.metropolises
    sheet.put("constant", 1.0)
    sheet.flag("two markers", board.terms.markers == 2)
    sheet.put("players", float(len(board.players) - 4) / 2.0)
    _progress(player, standing, missing, sheet)
    _wealth(board, survey, seat, missing, sheet)
    _forces(board, player, standing, missing, sheet)
    _rest_of_cycle(board, survey, seat, missing, sheet)


def _advance(board: Board, survey: Survey, seat: i64) -> float:
    """From 0 at the start to about 1 on the eve of a win."""
    player = board.players[seat]
    quarters = player.philosophers + size(survey.standings[seat].kinds)
    missing = float(board.terms.needed - player.metropolises)
    return min(max(1.0 - (missing - float(quarters) * 0.17) / 2.0, 0.0), 1.0)


def _purse(board: Board, survey: Survey, seat: i64) -> float:
    """The gold that a player would bring to the next auction."""
    standing = survey.standings[seat]
    apollo = apollo_gold(board, seat) if has(standing.gods, APOLLO) else 0
    return float(min(standing.gold + standing.income + apollo, _RICHEST))


def _progress(player: Player, standing: Standing, missing: i64, sheet: Sheet) -> None:
    kinds, philosophers = size(standing.kinds), player.philosophers
    last = 1.0 if missing == 1 else 0.0
    sheet.put("metropolises missing", float(missing - 2))
    sheet.flag("one missing", missing == 1)
    sheet.flag("none missing", missing <= 0)
    sheet.put("philosophers", float(philosophers) / 2.0)
    sheet.flag("two philosophers", philosophers >= 2)
    sheet.flag("three philosophers", philosophers == 3)
    sheet.put("philosophers for the last", last * float(philosophers) / 2.0)
    sheet.put("kinds", float(kinds) / 2.0)
    sheet.flag("three kinds", kinds == 3)
    sheet.put("kinds for the last", last * float(kinds) / 2.0)
    sheet.flag("university", has(standing.kinds, box.UNIVERSITY))
    sheet.put("spare buildings", float(standing.spares))
    sheet.put("sites lacking", float(max(KINDS - kinds - standing.free_sites, 0)) / 2.0)
    sheet.put("islands lacking", float(max(missing + player.metropolises - size(player.isles), 0)))


def _wealth(board: Board, survey: Survey, seat: i64, missing: i64, sheet: Sheet) -> None:
    player, standing = board.players[seat], survey.standings[seat]
    purse, priests = _purse(board, survey, seat), float(min(player.priests, 8))
    richest = rivals = 0.0
    for rival in range(i64(len(board.players))):
        if rival != seat and board.players[rival].isles:
            means = _purse(board, survey, rival) + float(board.players[rival].priests)
            richest, rivals = max(richest, means), max(rivals, _advance(board, survey, rival))
    early = 1.0 - max(rivals, _advance(board, survey, seat))
    income = float(min(standing.income + (1 if standing.horn else 0), 16))
    lead = min(max(purse + priests - richest, -8.0), 8.0) / 4.0
    sheet.put("rivals' advance", rivals)
    sheet.put("purse", purse / 8.0)
    sheet.put("root of purse", math.sqrt(purse) / 2.0 - 1.0)
    sheet.put("lead in gold", lead)
    sheet.put("income", income / 4.0)
    sheet.put("early income", early * math.sqrt(income))
    sheet.put("priests", priests / 2.0)
    sheet.put("early priests", early * math.sqrt(priests))
    sheet.put("temples", float(min(discount(board, seat), 3)) / 2.0)
    gods = _founding_gods(board, player, standing, int(purse) - 1) if missing == 1 else 0
    sheet.put("gods that would win", float(size(gods)))
    sheet.put("lead to buy the win", lead if gods else 0.0)
    closed = _closed_gods(board)
    sheet.flag("a winning god is due", gods & closed != 0)
    sheet.put("lead at the finish", lead if missing <= 0 else 0.0)


def _closed_gods(board: Board) -> int:
    closed: int = 0
    for rank in range(board.open_gods, i64(len(board.gods))):
        closed |= only(board.gods[rank])
    return closed


def _founding_gods(board: Board, player: Player, standing: Standing, gold: i64) -> int:
    """The gods whose turn would bring a metropolis, with this much to spend."""
    if size(player.isles) == player.metropolises:
        return 0
    gods: int = 0
    if size(standing.kinds) == 3 and standing.free_sites and gold >= board.terms.building_price:
        gods = EVERY_KIND & ~standing.kinds
    if player.philosophers + _taught(board, gold) >= box.PHILOSOPHERS_NEEDED:
        gods |= only(ATHENA)
    return gods


def _taught(board: Board, gold: i64) -> i64:
    """The philosophers that Athena brings."""
    return 2 if gold >= board.terms.recruit_prices[ATHENA][1] else 1


def _forces(board: Board, player: Player, standing: Standing, missing: i64, sheet: Sheet) -> None:
    last = 1.0 if missing == 1 else 0.0
    sheet.put("islands", float(size(player.isles) - 2) / 2.0)
    sheet.flag("last island", size(player.isles) == 1)
    sheet.put("troops", float(player.army) / 3.0)
    sheet.put("army", float(standing.army) / 3.0)
    sheet.put("fleets", float(player.navy) / 3.0)
    sheet.put("unguarded", standing.unguarded / 2.0)
    sheet.put("weakest metropolis", standing.weakest)
    sheet.put("neutral islands", standing.neutral)
    sheet.put("loot", standing.linked.loot)
    sheet.put("coup", standing.linked.coup)
    sheet.put("winning coup", last * standing.linked.coup)
    sheet.put("harm", standing.linked.harm)
    sheet.put("peril", standing.linked.peril)
    sheet.put("near loot", standing.near.loot)
    sheet.put("near coup", standing.near.coup)
    sheet.put("near harm", standing.near.harm)
    sheet.put("near peril", standing.near.peril)
    # The cheapest card leaves the track before the next turns.
    pegasus = 1.0 if offering_slot(board, box.PEGASUS) > 0 else 0.0
    sheet.put("flying loot", pegasus * standing.flying.loot)
    sheet.put("flying coup", pegasus * standing.flying.coup)
    sheet.put("flying harm", pegasus * standing.flying.harm)
    sheet.put("flying peril", pegasus * standing.flying.peril)
    sheet.put("coup by any flight", standing.flying.coup)
    sheet.put("win by any flight", last * standing.flying.coup)
    sheet.put("peril by any flight", standing.flying.peril)
    satyr = offering_slot(board, SATYR) > 0
    sheet.flag("satyr would found", satyr and player.philosophers == 3)


def _rest_of_cycle(board: Board, survey: Survey, seat: i64, missing: i64, sheet: Sheet) -> None:
    player, standing = board.players[seat], survey.standings[seat]
    gods, gold, claims = standing.gods, standing.gold, standing.claims
    ares = has(gods, ARES) and gold >= box.POWER_PRICE
    funds = math.sqrt(float(min(gold, 10))) / 2.0
    sheet.flag("poseidon", has(gods, box.POSEIDON))
    sheet.flag("ares", has(gods, ARES))
    sheet.flag("zeus", has(gods, box.ZEUS))
    sheet.flag("athena", has(gods, ATHENA))
    sheet.flag("apollo", has(gods, APOLLO))
    sheet.put("funds for a turn", funds if gods & EVERY_KIND else 0.0)
    sheet.put("funds for poseidon", funds if has(gods, box.POSEIDON) else 0.0)
    sheet.put("funds for ares", funds if ares else 0.0)
    taught = _taught(board, gold) if has(gods, ATHENA) else 0
    sheet.flag("second philosopher", taught == 2)
    can_build = standing.free_sites > 0 and gold >= board.terms.building_price
    sheet.flag("new kind", can_build and gods & EVERY_KIND & ~standing.kinds != 0)

    stolen: i64 = 1 if has(claims, SATYR) and _rival_philosophers(board, seat) else 0
    changed = has(claims, CYCLOPS) and standing.spares > 0
    founds = gods & _founding_gods(board, player, standing, gold) != 0
    founds = founds or (stolen > 0 and player.philosophers + taught >= 3)
    founds = founds or (changed and size(standing.kinds) == 3)
    sheet.flag("about to found", founds)
    sheet.flag("about to win", founds and missing == 1)
    sheet.flag("satyr", stolen > 0)
    sheet.flag("cyclops", changed)
    sheet.put("fates", float(min(standing.income, 12)) / 4.0 if has(claims, FATES) else 0.0)
    sheet.flag("griffin", has(claims, GRIFFIN))

    loot = standing.linked.loot if ares else 0.0
    coup = standing.linked.coup if ares else 0.0
    if has(claims, box.PEGASUS):
        loot, coup = max(loot, standing.flying.loot), max(coup, standing.flying.coup)
    sheet.put("loot now", loot)
    sheet.put("neutral islands now", standing.neutral if ares else 0.0)
    sheet.put("coup now", coup)
    sheet.put("winning coup now", coup if missing == 1 else 0.0)
    dig = _dig(standing)
    sheet.put("dig", dig)
    sheet.put("dig for a coup", dig * standing.flying.coup)
    one_short = player.philosophers == 3 or (standing.spares > 0 and size(standing.kinds) == 3)
    winning_card = 1.0 if one_short else standing.flying.coup
    sheet.put("dig for the win", dig * winning_card if missing == 1 else 0.0)
    _threats_now(board, survey, seat, missing, sheet)


def _dig(standing: Standing) -> float:
    """Roughly the chance that Zeus finds the card that is wanted."""
    if not has(standing.gods, box.ZEUS):
        return 0.0
    return min(float(max(standing.gold - 2, 0)) / 10.0, 1.0)


def _rival_philosophers(board: Board, seat: i64) -> i64:
    count = -board.players[seat].philosophers
    for player in board.players:
        count += player.philosophers
    return count


def _threats_now(board: Board, survey: Survey, seat: i64, missing: i64, sheet: Sheet) -> None:
    standing = survey.standings[seat]
    seats: i64 = len(board.players)
    harm = peril = dug = 0.0
    thief: i64 = NONE
    for rival in range(seats):
        other = survey.standings[rival]
        if rival == seat:
            continue
        if has(other.gods, ARES) and other.gold >= box.POWER_PRICE:
            harm = max(harm, survey.harms[rival * seats + seat])
            peril = max(peril, survey.perils[rival * seats + seat])
        if has(other.claims, box.PEGASUS):
            share = min(float(other.army) / 4.0, 1.0)
            harm = max(harm, share * standing.flying.harm)
            peril = max(peril, share * standing.flying.peril)
        dug = max(dug, _dig(other) * min(other.flying.coup, standing.flying.peril))
        if has(other.claims, GRIFFIN):
            thief = rival
    sheet.put("harm now", harm)
    sheet.put("peril now", peril)
    sheet.put("peril from a dig", dug)
    sheet.put("win in peril", max(peril, dug) if missing <= 0 else 0.0)
    sheet.put("gold for a griffin", 0.0 if thief == NONE else float(min(standing.gold, 20)) / 8.0)
