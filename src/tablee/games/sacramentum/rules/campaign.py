"""The campaign, a house rule: two schools send candidates to bouts until one has sworn them all."""

# Compiled with mypyc.

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final, NamedTuple

from mypy_extensions import i64, mypyc_attr

from tablee.engine.state import NOBODY
from tablee.games.sacramentum.rules.fighter import Fighter
from tablee.games.sacramentum.rules.state import Duel
from tablee.games.sacramentum.rules.terms import (
    LUDUS,
    NEOPHYTE,
    OVER,
    RANKS,
    SEASONED,
    SEND,
    life_of,
    rank_of,
)

if TYPE_CHECKING:
    from tablee.engine.game import Game

# Each school enrols in this order. The largest school, with all its recruits, needs seven.
NAMES: Final[tuple[tuple[str, ...], ...]] = (
    ("Verus", "Felix", "Aper", "Celer", "Ursus", "Rufus", "Pardus"),
    ("Priscus", "Astur", "Lupus", "Ferox", "Taurus", "Corvus", "Aquila"),
)


class Candidate(NamedTuple):
    name: str
    rank: int
    life: int


@mypyc_attr(serializable=True)
class School:
    def __init__(self, seat: i64) -> None:
        self.seat = seat
        self.waiting: list[Candidate] = []
        self.fighting: Candidate | None = None
        self.gladiators: list[Candidate] = []

    def members(self) -> list[Candidate]:
        return self.waiting + self.gladiators + ([] if self.fighting is None else [self.fighting])

    def champion(self) -> Candidate:
        assert self.fighting is not None, "nobody of this school is on the walkway"
        return self.fighting

    def next_name(self) -> str:
        names = NAMES[self.seat]
        latest = max([-1] + [names.index(member.name) for member in self.members()])
        return names[(latest + 1) % len(names)]

    def take_after(self, original: School) -> None:
        self.waiting.extend(original.waiting)
        self.gladiators.extend(original.gladiators)
        self.fighting = original.fighting


class Campaign(Duel):
    """The bout under way, and the schools behind it. The cards shown are kept between bouts."""

    def __init__(
        self,
        game: Game[Any],
        length: i64,
        bids: bool,
        faces: i64,
        bonus: i64,
        size: i64,
        recruit_life: i64,
    ) -> None:
        super().__init__(game, length, bids, faces, bonus)
        self.size = size
        self.recruit_life = recruit_life
        self.schools = [School(0), School(1)]

    def choosing_at_once(self) -> bool:
        return self.phase == LUDUS or super().choosing_at_once()

    def move_count(self, seat: i64) -> i64:
        if self.phase == LUDUS:
            return len(self.schools[seat].waiting)
        return super().move_count(seat)

    def move_at(self, seat: i64, index: i64) -> i64:
        return SEND + index if self.phase == LUDUS else super().move_at(seat, index)

    def roll_profile(self, face: i64) -> None:
        """Rule 15."""
        first, second = self.schools[0], self.schools[1]
        school = first if len(first.waiting) < self.size else second
        rank = rank_of(face)
        candidate = Candidate(school.next_name(), rank, life_of(rank))
        school.waiting.append(candidate)
        if self.watched:
            rolled = {"seat": school.seat, "place": len(school.waiting) - 1, "face": face}
            self.tell("enrolled", {**rolled, **_described(candidate)})
        if len(second.waiting) == self.size:
            self._return_to_ludus()

    def _return_to_ludus(self) -> None:
        self.left.life = self.left.full_life = self.right.life = self.right.full_life = 0
        self.take_places()
        self.phase, self.mover = LUDUS, 0
        self.exchange, self.active = 1, NOBODY

    def bout(self) -> int:
        return len(self.schools[0].gladiators) + len(self.schools[1].gladiators) + 1

    def reveal(self) -> None:
        """Rule 16."""
        if self.phase != LUDUS:
            super().reveal()
            return
        for school in self.schools:
            school.fighting = school.waiting.pop(self.fighter(school.seat).chosen - SEND)
        left, right = self.schools[0].champion(), self.schools[1].champion()
        if self.watched:
            sent = {"number": self.bout(), "candidates": [_described(left), _described(right)]}
            self.tell("bout", sent, None, True)
        self.enter(left.life, right.life)

    def comeback(self, loser: Fighter) -> Candidate:
        """Rule 18: who takes a loser's place in the school."""
        school = self.schools[loser.seat]
        name, rank, _ = school.champion()
        if loser.life == 0:
            return Candidate(school.next_name(), NEOPHYTE, self.recruit_life)
        if rank == NEOPHYTE:
            return Candidate(name, SEASONED, loser.life + 1)
        return Candidate(name, rank, loser.life)

    def defeat(self, loser: Fighter) -> None:
        """Rules 17 to 19. The last bout stays on the walkway, for the oath."""
        winners, losers = self.schools[1 - loser.seat], self.schools[loser.seat]
        if not winners.waiting:
            super().defeat(loser)
            return
        returning = self.comeback(loser)
        if self.watched:
            self.tell("gladiator", {"seat": winners.seat, **_described(winners.champion())})
            kind = "recruited" if loser.life == 0 else "returned"
            self.tell(kind, {"seat": loser.seat, **_described(returning)})
        winners.gladiators.append(winners.champion())
        losers.waiting.append(returning)
        winners.fighting = losers.fighting = None
        self._return_to_ludus()

    def seen_by(self, seat: int | None) -> dict[str, Any]:
        view = super().seen_by(seat)
        view["bout"] = self.bout()
        view["schools"] = [self._school_seen(school) for school in self.schools]
        return view

    def _school_seen(self, school: School) -> dict[str, Any]:
        gladiators = [each.name for each in school.gladiators]
        if self.phase == OVER and school.seat != self.mover:
            gladiators.append(school.champion().name)
        return {
            "waiting": [_described(each) for each in school.waiting],
            "fighting": None if school.fighting is None else _described(school.fighting),
            "gladiators": gladiators,
        }

    def write_position(self) -> str:
        from tablee.games.sacramentum.notation.schools import write_campaign

        return write_campaign(self)

    def copy(self) -> Campaign:
        twin = Campaign(
            self.game, self.length, self.bids, self.faces, self.bonus, self.size, self.recruit_life
        )
        twin.copy_bout(self)
        twin.schools[0].take_after(self.schools[0])
        twin.schools[1].take_after(self.schools[1])
        return twin


def _described(candidate: Candidate) -> dict[str, Any]:
    return {"name": candidate.name, "rank": RANKS[candidate.rank], "life": candidate.life}
