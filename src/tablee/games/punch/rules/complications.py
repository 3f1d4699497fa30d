"""What the GM buys with Complication points (rule 7)."""

from zlib import crc32

from tablee.games.punch.files.battleground import MOST_NPCS
from tablee.games.punch.rules import checks, movement, report, sight
from tablee.games.punch.rules import figure as figures
from tablee.games.punch.rules.figure import OPPOSITION, TEAM, Figure
from tablee.games.punch.rules.ledger import Roll
from tablee.games.punch.rules.moves import Verb, pack
from tablee.games.punch.rules.world import World

MOST_FIGURES = MOST_NPCS + 50


def moves(state: World) -> list[int]:
    if not state.story.complications:
        return []
    found = [pack(Verb.REINFORCE)] if can_reinforce(state) else []
    for number, each in enumerate(state.visible(OPPOSITION)):
        if can_jam(state, each):
            found.append(pack(Verb.JAM, number))
    return found


def can_reinforce(state: World) -> bool:
    room = len(state.members(OPPOSITION)) + state.numbers.reinforcements <= MOST_FIGURES
    return state.field.entry is not None and room


def can_jam(state: World, figure: Figure) -> bool:
    armed = figure.side == TEAM and figure.standing and bool(figure.held)
    working = armed and figure.held not in figure.jammed
    return working and state.tables.weapons[figure.held].tag == "shoot"


def gain(state: World, points: int) -> None:
    if points:
        state.story.complications += points
        _announce(state, None)


def spend(state: World, use: str) -> None:
    state.story.complications -= 1
    _announce(state, use)


def _announce(state: World, use: str | None) -> None:
    """Each side apart, since their counts may differ."""
    report.tell_sides(state, [TEAM], "complication", use=use, total=state.story.feared)
    report.tell_sides(state, [OPPOSITION], "complication", use=use, total=state.story.complications)


def reroll(state: World, roll: Roll) -> None:
    """Of dice that the team does not see, it learns nothing until the scene is over."""
    story = state.story
    if checks.open_to(state, TEAM, roll):
        spend(state, "reroll")
    else:
        story.complications -= 1
        story.spent_unseen += 1
        told = {"use": "reroll", "total": story.complications}
        report.tell_sides(state, [OPPOSITION], "complication", None, **told)
    roll.stage, roll.faces, roll.rerolled = "rolling", (), True


def jam(state: World, figure: Figure) -> None:
    spend(state, "jam")
    figure.jammed += (figure.held,)
    report.tell(state, "jammed", figure, weapon=figure.held)


def reinforce(state: World) -> None:
    field = state.field
    assert field.entry is not None
    entry = state.site.square(field.entry)
    spend(state, "reinforce")
    for _ in range(state.numbers.reinforcements):
        arrive(state, recruit(state, field.reinforcements, entry), entry)


def recruit(state: World, kind: str, square: int) -> Figure:
    """A newcomer. Its id is no count, which would tell the team how many it has not seen."""
    name, salt = "", f"{square} {state.battle.round}"
    while not name or name in state.figures:
        salt += "+"
        name = f"{kind[:30]}-{crc32(salt.encode()) % 4096:03x}"
    npc = figures.npc(name, kind, state.tables)
    npc.alert, npc.delegated = state.battle.alarm, state.story.delegated
    state.figures[name] = npc
    return npc


def arrive(state: World, figure: Figure, square: int) -> None:
    movement.place_near(state, figure, square)
    figure.post, figure.arrives, figure.rank, figure.die = figure.at, 0, None, 0
    state.battle.newcomers |= state.battle.combat and figure.side != figures.CAPTIVE
    sight.look(state)
    report.tell(state, "arrived", figure)
