"""Moves by name and as text: `run 12,7`, `attack gatekeeper burst`, `die 2`."""

from dataclasses import dataclass

from tablee.games.punch.rules import actions, flow, scenes
from tablee.games.punch.rules.figure import OPPOSITION, TEAM, Figure
from tablee.games.punch.rules.ledger import Option
from tablee.games.punch.rules.moves import Verb, pack, unpack, unpack_options
from tablee.games.punch.rules.world import World

ON_SQUARES = (Verb.MOVE, Verb.RUN, Verb.THROW)


@dataclass(frozen=True)
class Action:
    """A move in names. Assets and objectives count from 0 here, and from 1 in text."""

    verb: str
    who: str | None = None
    choice: str | None = None
    weapon: str | None = None
    square: tuple[int, int] | None = None
    door: str | None = None
    asset: int | None = None
    objective: int | None = None
    face: int | None = None
    options: tuple[Option, ...] = ()

    def __str__(self) -> str:
        numbers = [each + 1 for each in (self.asset, self.objective) if each is not None]
        square = self.square and f"{self.square[0]},{self.square[1]}"
        parts = (self.who, self.choice, self.weapon, square, self.door, *numbers, self.face)
        return " ".join([self.verb, *(str(part) for part in parts if part), *self.options])


def action(state: World, move: int) -> Action:
    """For a move that is legal now, or one that `flow.candidates` refuses."""
    verb, subject, detail = unpack(move)
    name = verb.name.lower()
    match verb:
        case Verb.MOVE | Verb.RUN | Verb.THROW:
            x, y = state.site.xy(subject)
            weapon = state.actor.weapons[detail] if verb == Verb.THROW else None
            return Action(name, square=(x, y), weapon=weapon)
        case Verb.ATTACK | Verb.STRIKE | Verb.AID | Verb.FREE | Verb.ALSO:
            who = state.visible(_doer(state).side)[subject].id
            return Action(name, who, options=unpack_options(detail))
        case Verb.JAM:
            return Action(name, state.visible(OPPOSITION)[subject].id)
        case Verb.DRAW:
            return Action(name, weapon=state.actor.weapons[subject])
        case Verb.TAKE:
            return Action(name, weapon=actions.weapons_at_hand(state, state.actor)[subject][1])
        case Verb.OPEN | Verb.CLOSE | Verb.UNLOCK:
            door = actions.doors_at_hand(state, state.actor)[subject]
            return Action(name, door=state.site.door_names[door])
        case Verb.WORK:
            return Action(name, objective=subject)
        case Verb.DIE:
            return Action(name, asset=subject)
        case Verb.ROLLED:
            return Action(name, face=subject)
        case Verb.ASSIGN:
            return Action(name, state.members(TEAM)[subject].id, asset=detail)
        case Verb.READY:
            figure = state.members(TEAM)[subject]
            return Action(name, figure.id, weapon=figure.weapons[detail])
        case Verb.CHOOSE:
            return Action(name, state.members(TEAM)[subject].id, scenes.choice(state, detail).id)
    return Action(name)


def _doer(state: World) -> Figure:
    return state.figures[state.rolls[0].who] if state.rolls else state.actor


def write(state: World, move: int) -> str:
    return str(action(state, move))


def read(state: World, seat: int, text: str) -> int | None:
    """Options may come in any order."""
    words = text.replace(", ", ",").replace(" ,", ",").split()
    verb = Verb.__members__.get(words[0].upper()) if words else None
    if verb is None:
        return None
    legal = flow.moves(state, seat)
    if verb in ON_SQUARES and flow.phase(state) == "turn" and state.actor_known:
        square = state.site.read(words[-1])
        details = range(len(state.actor.weapons)) if verb == Verb.THROW else (0,)
        named = [] if square is None else [pack(verb, square, detail) for detail in details]
        legal = [move for move in named if move in legal]
    for move in legal:
        if unpack(move)[0] == verb:
            written = write(state, move).split()
            if written[:2] == words[:2] and sorted(written[2:]) == sorted(words[2:]):
                return move
    return None
