"""Why a move is worth playing, for a hint: what it spares, or which habit it punishes."""

from tablee.games.sacramentum.bots.prediction import promise
from tablee.games.sacramentum.rules.state import Duel
from tablee.games.sacramentum.rules.terms import (
    BIDDING,
    BLOW,
    RIPOSTE,
    STRUCK,
    height_of,
    move_name,
)
from tablee.games.sacramentum.table.pieces import Host

CONVINCED = 0.85


def reason_for(host: Host, duel: Duel, seat: int, move: int) -> str | None:
    """None where the move's own preview says it best."""
    words = host.words
    if duel.phase == BIDDING or (duel.phase == STRUCK and not duel.would_lose(seat, move)):
        return words(f"reason.{move_name(move)}")
    if duel.phase not in (BLOW, RIPOSTE):
        return None
    rival = duel.fighter(1 - seat)
    attacking = seat == duel.attacker()
    chances, belief = promise(rival.shown, attacking)
    if belief < CONVINCED or host.reader.players[rival.seat].bot in ("dice", "master", "random"):
        return words("reason.unread")
    return words(
        "reason.lands" if attacking else "reason.parries",
        name=host.name(rival.seat),
        chance=words.percent(chances[height_of(move)]),
    )


def situation_of(host: Host, duel: Duel, seat: int) -> str:
    return ""
