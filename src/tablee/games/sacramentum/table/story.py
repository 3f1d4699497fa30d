"""A finished campaign in a few sentences: its score, its comebacks, its dead and its last bout."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tablee.engine.event import Event
from tablee.games.sacramentum.table.pieces import Host


class Bout(NamedTuple):
    seat: int
    """The winner's."""
    winner: str
    loser: str
    how: str
    life: int
    """What the winner had left."""


def story_of(host: Host, events: Sequence[Event]) -> Iterator[str]:
    """Nothing for a single duel, or for a campaign that was given up."""
    words, bouts = host.words, list(_bouts(events))
    size = host.game.options.school
    if not bouts or sum(bout.seat == bouts[-1].seat for bout in bouts) < size:
        return
    last = bouts[-1]
    scores = [
        (won := sum(bout.seat == last.seat for bout in bouts[:played]), played - won)
        for played in range(len(bouts) + 1)
    ]
    behind, ahead = min(scores, key=lambda score: (score[0] - score[1], -score[1]))
    key = "comeback" if behind < ahead else "score" if len(bouts) > size else "sweep"
    figures = {"n": size, "lost": len(bouts) - size, "behind": behind, "ahead": ahead}
    yield words(f"story.{key}", name=host.name(last.seat), **figures)
    for number, bout in enumerate(bouts):
        defeats = [at for at, each in enumerate(bouts[:number]) if each.loser == bout.winner]
        if defeats and bouts[defeats[-1]].how == "fell":
            yield words("story.redeemed", winner=bout.winner, lost=defeats[-1] + 1, won=number + 1)
    if dead := [bout.loser for bout in bouts[:-1] if bout.how == "died"]:
        yield words("story.dead", names=words.all_of(dead), n=len(dead))
    life = words("life", n=last.life)
    yield words(f"story.last_{last.how}", winner=last.winner, loser=last.loser, life=life)


def _bouts(events: Sequence[Event]) -> Iterator[Bout]:
    names: list[str] = []
    lives: list[int] = []
    for event in events:
        if event.kind == "bout":
            names = [each["name"] for each in event.data["candidates"]]
            lives = [each["life"] for each in event.data["candidates"]]
        elif names and event.kind in ("bid", "bled"):
            lives[event.data["seat"]] = event.data["life"]
        elif names and event.kind in ("fell", "died"):
            seat = 1 - event.data["seat"]
            yield Bout(seat, names[seat], names[1 - seat], event.kind, lives[seat])
