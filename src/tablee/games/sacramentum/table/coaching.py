"""What the coach says: why a move is good, and which habits a game has shown."""

from collections.abc import Iterator, Sequence

from tablee.engine.event import Event
from tablee.games.sacramentum.analysis.habits import Habit, noticed
from tablee.games.sacramentum.bots.prediction import promise
from tablee.games.sacramentum.rules.state import Duel
from tablee.games.sacramentum.rules.terms import (
    ATTACK,
    BIDDING,
    BLOW,
    DEFEND,
    HEIGHT_NAMES,
    RIPOSTE,
    STRUCK,
    height_of,
    move_name,
)
from tablee.games.sacramentum.table.pieces import Host

CONVINCED = 0.85


def reason(host: Host, duel: Duel, seat: int, move: int) -> str | None:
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


def remarks(host: Host, events: Sequence[Event]) -> Iterator[str]:
    cards: tuple[list[int], ...] = ([], [])
    for event in events:
        if event.kind in ("landed", "parried"):
            cards[event.data["seat"]].append(ATTACK + event.data["attack"])
            cards[1 - event.data["seat"]].append(DEFEND + event.data["defence"])
    for seat, shown in enumerate(cards):
        habits = noticed(shown)
        yield from (_told(host, seat, habit) for habit in habits)
        if shown and not habits:
            low, middle, high = (
                sum(height_of(card) == height for card in shown)
                for height in range(len(HEIGHT_NAMES))
            )
            yield host.words("habit.none", name=host.name(seat), low=low, middle=middle, high=high)


def _told(host: Host, seat: int, habit: Habit) -> str:
    where = "" if habit.height is None else host.words(f"where.{HEIGHT_NAMES[habit.height]}")
    counts = {"times": habit.times, "out_of": habit.out_of}
    return host.words(f"habit.{habit.kind}", name=host.name(seat), where=where, **counts)
