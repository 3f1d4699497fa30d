"""The duel: bid, roll for the initiative, strike and parry in secret, give ground or blood."""

# Compiled with mypyc.

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from librt.random import Random
from mypy_extensions import i64

from tablee.engine.errors import IllegalMove, quoted
from tablee.engine.state import CHANCE, NOBODY, State, plain
from tablee.games.sacramentum.rules.fighter import Fighter
from tablee.games.sacramentum.rules.terms import (
    ATTACK,
    BID,
    BIDDING,
    BLEED,
    BLOW,
    DEFEND,
    HEIGHTS,
    INITIATIVE,
    NONE,
    OATH,
    OVER,
    PHASES,
    PROFILE_DIE,
    PROFILES,
    RANKS,
    RETREAT,
    RIPOSTE,
    ROLL,
    STRUCK,
    height_of,
    life_of,
    move_name,
    rank_of,
)

if TYPE_CHECKING:
    from tablee.engine.game import Game


class Duel(State):
    """One bout. It is blank until `enter`, a roll of profiles or a position fills it."""

    def __init__(self, game: Game[Any], length: i64, bids: bool, faces: i64, bonus: i64) -> None:
        super().__init__(game)
        self.length = length
        self.bids = bids
        self.faces = faces
        self.bonus = bonus
        self.left = Fighter(0, 0)
        self.right = Fighter(1, 0)
        self.phase: i64 = PROFILES
        self.mover = CHANCE
        self.exchange: i64 = 1
        self.active: i64 = NOBODY  # Between two exchanges, whoever was active in the last.
        self.sworn = False
        self.take_places()

    def fighter(self, seat: i64) -> Fighter:
        return self.left if seat == 0 else self.right

    def attacker(self) -> i64:
        return self.active if self.phase == BLOW else 1 - self.active

    def first_speaker(self) -> i64:
        return 0 if self.active == NOBODY else self.active

    def on_walkway(self, square: i64) -> bool:
        return 1 <= square <= self.length

    def would_lose(self, seat: i64, move: i64) -> bool:
        """Whether giving way like this would end the bout."""
        return self.is_beaten(self.fighter(seat).having(move))

    def in_contact(self) -> bool:
        return self.right.square - self.left.square == 1

    def choosing_at_once(self) -> bool:
        return self.phase == BLOW or self.phase == RIPOSTE

    # What may be played. The moves of one decision are consecutive numbers.

    def movers(self) -> tuple[int, ...]:
        if self.choosing_at_once() and self.left.chosen == NONE and self.right.chosen == NONE:
            return (0, 1)
        return () if self.mover == CHANCE else (self.mover,)

    def move_count(self, seat: i64) -> i64:
        if self.phase == BIDDING:
            return 2 if self.fighter(seat).may_bid() else 1
        return 2 if self.phase == STRUCK else HEIGHTS

    def move_at(self, seat: i64, index: i64) -> i64:
        if self.phase == BIDDING:
            return ROLL + index
        if self.phase == STRUCK:
            return RETREAT + index
        return (ATTACK if seat == self.attacker() else DEFEND) + index

    def legal_moves(self, seat: i64) -> list[int]:
        return [self.move_at(seat, index) for index in range(self.move_count(seat))]

    def ticket_count(self) -> i64:
        return PROFILE_DIE if self.phase == PROFILES else self.faces * self.faces

    def outcome_at(self, ticket: i64) -> i64:
        return ticket

    def outcomes(self) -> tuple[tuple[int, int], ...]:
        return tuple([(outcome, 1) for outcome in range(int(self.ticket_count()))])

    def apply(self, seat: i64, move: i64) -> None:
        if self.phase == BIDDING:
            self._speak(self.fighter(seat), move)
        elif self.phase == STRUCK:
            self._take_blow(self.fighter(seat), move)
        else:
            self._choose(seat, move)

    def apply_chance(self, outcome: i64) -> None:
        if self.phase == PROFILES:
            self.roll_profile(outcome + 1)
        else:
            self._roll_initiative(outcome // self.faces + 1, outcome % self.faces + 1)

    # Set-up.

    def take_places(self) -> None:
        """Rule 1: on either side of the middle square."""
        middle = (self.length + 1) // 2
        self.left.square, self.right.square = middle - 1, middle + 1

    def roll_profile(self, face: i64) -> None:
        """Rule 2."""
        fighter = self.left if self.left.life == 0 else self.right
        rank = rank_of(face)
        fighter.life = fighter.full_life = life_of(rank)
        if self.watched:
            data = {"seat": fighter.seat, "face": face, "rank": RANKS[rank], "life": fighter.life}
            self.tell("profile", data)
        if fighter is self.right:
            self.open_exchange()

    def enter(self, left_life: i64, right_life: i64) -> None:
        self.left.life = self.left.full_life = left_life
        self.right.life = self.right.full_life = right_life
        self.take_places()
        self.exchange = 1
        self.active = NOBODY
        self.open_exchange()

    # An exchange.

    def open_exchange(self) -> None:
        self.phase = BIDDING if self.bids else INITIATIVE
        self.mover = self.first_speaker() if self.bids else CHANCE

    def _speak(self, fighter: Fighter, move: i64) -> None:
        """Rule 5."""
        speaks_first = fighter.seat == self.first_speaker()
        if self.watched and speaks_first:
            self.tell("exchange", {"number": self.exchange})
        fighter.said = move
        if move == BID:
            fighter.life -= 1
            if self.watched:
                self.tell("bid", self._about(fighter))
        if speaks_first:
            self.mover = 1 - fighter.seat
        else:
            self.phase, self.mover = INITIATIVE, CHANCE

    def _roll_initiative(self, left_face: i64, right_face: i64) -> None:
        """Rule 6."""
        left_bonus = self.bonus if self.left.said == BID else 0
        right_bonus = self.bonus if self.right.said == BID else 0
        lead = left_face + left_bonus - right_face - right_bonus
        if lead != 0:
            self.active = 0 if lead > 0 else 1
        elif self.active != NOBODY:
            self.active = 1 - self.active
        if self.watched:
            if not self.bids and self.active != NOBODY:
                self.tell("exchange", {"number": self.exchange})
            dice = {"faces": [left_face, right_face], "bonuses": [left_bonus, right_bonus]}
            if self.active == NOBODY:
                self.tell("reroll", dice)
            else:
                self.tell("initiative", {**dice, "seat": self.active, "tie": lead == 0})
        if self.active != NOBODY:
            self.left.said = self.right.said = NONE
            self._advance(self.fighter(self.active))

    def _advance(self, fighter: Fighter) -> None:
        """Rule 7."""
        if not self.in_contact():
            fighter.square += fighter.forward()
            if self.watched:
                self.tell("advanced", self._about(fighter))
        self.phase, self.mover = BLOW, 0

    def _choose(self, seat: i64, move: i64) -> None:
        self.fighter(seat).chosen = move
        if self.fighter(1 - seat).chosen == NONE:
            self.mover = 1 - seat
        else:
            self.reveal()
            self.left.chosen = self.right.chosen = NONE

    def reveal(self) -> None:
        """Rules 8 and 10."""
        attacker = self.fighter(self.attacker())
        defender = self.fighter(1 - attacker.seat)
        attacker.shown.append(attacker.chosen)
        defender.shown.append(defender.chosen)
        parried = height_of(attacker.chosen) == height_of(defender.chosen)
        if self.watched:
            clash = {
                "seat": attacker.seat,
                "attack": height_of(attacker.chosen),
                "defence": height_of(defender.chosen),
                "riposte": self.phase == RIPOSTE,
                "squares": [self.left.square, self.right.square],
                "turned": len(attacker.shown),
            }
            self.tell("parried" if parried else "landed", clash, None, True)
        if not parried:
            self.phase, self.mover = STRUCK, defender.seat
        elif self.phase == BLOW:
            self.phase, self.mover = RIPOSTE, 0
        else:
            self._close_exchange()

    def _take_blow(self, fighter: Fighter, move: i64) -> None:
        """Rule 11."""
        fighter.give_way(move)
        beaten = self.is_beaten(fighter)
        if self.watched:
            deeds = ("bled", "died") if move == BLEED else ("retreated", "fell")
            self.tell(deeds[1] if beaten else deeds[0], self._about(fighter))
        if beaten:
            self.defeat(fighter)
        else:
            self._close_exchange()

    def _close_exchange(self) -> None:
        self.exchange += 1
        self.open_exchange()

    def _about(self, fighter: Fighter) -> dict[str, Any]:
        return {
            "seat": fighter.seat,
            "life": fighter.life,
            "full_life": fighter.full_life,
            "square": fighter.square,
            "turned": len(fighter.shown),
        }

    # The end.

    def is_beaten(self, fighter: Fighter) -> bool:
        return fighter.life == 0 or not self.on_walkway(fighter.square)

    def defeat(self, loser: Fighter) -> None:
        self.phase, self.mover = OVER, loser.seat
        self.result = (0.0, 1.0) if loser.seat == 0 else (1.0, 0.0)

    def obey(self, seat: i64, text: str) -> None:
        """Rule 12."""
        if plain(text) != OATH:
            raise IllegalMove(f"{self.game.name} has no command {quoted(text)}; valid: {OATH}")
        if self.phase != OVER or seat == self.mover:
            raise IllegalMove("the oath is for the fighter who has won on the walkway")
        if self.sworn:
            raise IllegalMove("the oath is already sworn")
        self.sworn = True
        self.tell("sworn", {"seat": seat})

    # What is known, and how it is written.

    def guess(self, seat: i64, rng: Random) -> Duel:
        twin = self.copy()
        rival = twin.fighter(1 - seat)
        if rival.chosen != NONE:
            rival.chosen = twin.random_move(rival.seat, rng)
        return twin

    def seen_by(self, seat: int | None) -> dict[str, Any]:
        both = (self.left, self.right)
        own = NONE if seat is None else self.fighter(seat).chosen
        return {
            "phase": PHASES[self.phase],
            "exchange": self.exchange,
            "active": None if self.active == NOBODY else int(self.active),
            "attacker": int(self.attacker()) if self.phase in (BLOW, RIPOSTE) else None,
            "life": [each.life for each in both],
            "full_life": [each.full_life for each in both],
            "squares": [each.square for each in both],
            "may_bid": [self.bids and each.may_bid() for each in both],
            "said": [None if each.said == NONE else move_name(each.said) for each in both],
            "has_chosen": [each.chosen != NONE for each in both],
            "chosen": None if own == NONE else move_name(own),
            "shown": [[move_name(card) for card in each.shown] for each in both],
            "sworn": self.sworn,
        }

    def write_move(self, seat: i64, move: i64) -> str:
        return move_name(move)

    def write_outcome(self, outcome: i64) -> str:
        if self.phase == PROFILES:
            return str(outcome + 1)
        return f"{outcome // self.faces + 1}-{outcome % self.faces + 1}"

    def write_position(self) -> str:
        from tablee.games.sacramentum.notation.position import write_duel

        return write_duel(self)

    def copy(self) -> Duel:
        twin = Duel(self.game, self.length, self.bids, self.faces, self.bonus)
        twin.copy_bout(self)
        return twin

    def copy_bout(self, original: Duel) -> None:
        self.copy_turn(original)
        self.left.take_after(original.left)
        self.right.take_after(original.right)
        self.phase, self.exchange = original.phase, original.exchange
        self.active, self.sworn = original.active, original.sworn
