"""Each legal move as a gesture, with what it would do, found by trying it."""

# Compiled with mypyc.

from collections.abc import Iterator
from functools import lru_cache

from tablee.engine.game import Game
from tablee.engine.scene import Offer, Refusal
from tablee.engine.state import NOBODY
from tablee.games.sacramentum.options import SacramentumOptions
from tablee.games.sacramentum.rules.campaign import Campaign
from tablee.games.sacramentum.rules.state import Duel
from tablee.games.sacramentum.rules.terms import (
    BID,
    BIDDING,
    BLEED,
    BLOW,
    INITIATIVE,
    LUDUS,
    NONE,
    RANKS,
    SEND,
    STRUCK,
    move_name,
)
from tablee.games.sacramentum.table.hand import target_of
from tablee.games.sacramentum.table.pieces import Host


def offers(host: Host, duel: Duel, seat: int) -> Iterator[Offer | Refusal]:
    moves = duel.legal_moves(seat)
    fatal = [move for move in moves if duel.phase == STRUCK and duel.would_lose(seat, move)]
    for move in moves:
        name = move_name(move)
        warning = ""
        if isinstance(duel, Campaign) and duel.phase == LUDUS:
            member = duel.schools[seat].waiting[move - SEND]
            title = host.words("move.send", candidate=member.name)
            preview = host.words("preview.send", n=member.life)
        else:
            title = host.words(f"move.{name.replace(' ', '.')}")
            preview = preview_of(host, duel, seat, move)
        if fatal == [move]:
            warning = host.words("preview.sure", what=preview)
        yield Offer(move, title, [target_of(name)], preview, warning=warning)
    if duel.phase == BIDDING and BID not in moves:
        yield Refusal(["bid"], host.words("preview.last_point"))


def preview_of(host: Host, duel: Duel, seat: int, move: int) -> str:
    words, name = host.words, move_name(move)
    if duel.phase == BIDDING:
        theirs = duel.fighter(1 - seat).said
        said = (move, theirs) if seat == 0 else (theirs, move)
        chance = words.percent(_initiative(duel.game, duel.active, *said)[seat])
        text = words(f"preview.{name}", chance=chance, bonus=duel.bonus)
        unless = theirs == NONE and duel.move_count(1 - seat) > 1
        return words("preview.unless", what=text) if unless else f"{text}."
    if duel.phase == STRUCK:
        return _after_a_blow(host, duel, seat, move)
    kind, height = name.split()
    sequel = "_riposte" if kind == "defend" and duel.phase == BLOW else ""
    return words(f"preview.{kind}{sequel}", where=words(f"where.{height}"))


def _after_a_blow(host: Host, duel: Duel, seat: int, move: int) -> str:
    words = host.words
    fighter = duel.fighter(seat).having(move)
    if not duel.is_beaten(fighter):
        if move == BLEED:
            return words("preview.bleed", n=fighter.life)
        behind = duel.length - fighter.square if seat else fighter.square - 1
        return words("preview.retreat", n=behind) if behind else words("preview.edge")
    text = words("preview.die" if move == BLEED else "preview.fall")
    if isinstance(duel, Campaign) and duel.schools[1 - seat].waiting:
        name, rank, life = duel.comeback(fighter)
        key = "log.recruited" if move == BLEED else "log.returned"
        text += " " + words(key, candidate=name, rank=words(f"rank.{RANKS[rank]}").lower(), n=life)
    return text


@lru_cache(maxsize=256)
def _initiative(game: Game[SacramentumOptions], active: int, left: int, right: int) -> list[float]:
    """Each seat's chance of being active, after these bids."""
    options = game.options
    wins = [0, 0]
    before = Duel(game, options.length, options.bids, options.faces, options.bonus)
    before.phase, before.active = INITIATIVE, active
    before.left.said, before.right.said = left, right
    for outcome, weight in before.outcomes():
        after = before.copy()
        after.apply_chance(outcome)
        if after.active != NOBODY:
            wins[after.active] += weight
    return [each / sum(wins) for each in wins]
