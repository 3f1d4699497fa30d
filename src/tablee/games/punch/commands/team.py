"""What a player may say at any time about their own Contractors. The GM may, about anyone."""

from dataclasses import replace
from typing import Literal, get_args

from tablee.engine.errors import listed
from tablee.games.punch import library
from tablee.games.punch.commands import cast
from tablee.games.punch.commands.line import Command, Line
from tablee.games.punch.files import Character
from tablee.games.punch.files.character import MOST_CONTRACTORS, MOST_TAGS
from tablee.games.punch.files.parts import LONGEST_NAME, TAGS
from tablee.games.punch.rules import checks, complications, flow, report, scenes
from tablee.games.punch.rules.figure import (
    DEAD,
    GM,
    NAMESAKE,
    NOWHERE,
    OPPOSITION,
    TEAM,
    Figure,
    Order,
    contractor,
    new_id,
)
from tablee.games.punch.rules.ledger import Proposal
from tablee.games.punch.rules.moves import Verb, pack
from tablee.games.punch.rules.world import World

MOST_PROPOSALS = 3
"""Waiting for the GM, from one Contractor."""
MOST_NAMED_ASSETS = 2


def propose(state: World, line: Line) -> None:
    _ask(state, line, line.contractor(), "action", line.saying(needed=True))


def weakness(state: World, line: Line) -> None:
    line.on_a_battleground()
    figure = line.contractor()
    asked = any(e.who == figure.id and e.kind == "weakness" for e in state.story.proposals)
    if figure.weakness_played or asked:
        raise ValueError("a Weakness is played once a Battleground")
    _ask(state, line, figure, "weakness", line.saying())


def asset(state: World, line: Line) -> None:
    """Rule 5: a new Asset is named while the dice are being spread, with the GM's consent."""
    figure = line.contractor()
    if not (state.fighting and state.battle.stage == "setup" and figure.unspread):
        raise ValueError("a new Asset is named while the Bonus Dice are being spread")
    if len(figure.named) >= MOST_NAMED_ASSETS:
        raise ValueError(f"at most {MOST_NAMED_ASSETS} Assets are named for one Battleground")
    tags = [line.one_of("a tag", TAGS) for _ in line.words[:MOST_TAGS]]
    _ask(state, line, figure, "asset", line.saying(True, LONGEST_NAME), tuple(tags))


def _ask(
    state: World,
    line: Line,
    figure: Figure,
    kind: Literal["action", "weakness", "asset"],
    words: str,
    tags: tuple[str, ...] = (),
) -> None:
    story = state.story
    if not state.person:
        raise ValueError("it takes a person as GM to answer that")
    if sum(each.who == figure.id for each in story.proposals) >= MOST_PROPOSALS:
        raise ValueError(f"{figure.id} has {MOST_PROPOSALS} proposals waiting already")
    story.proposed += 1
    story.proposals += (Proposal(story.proposed, kind, figure.id, words, tags),)
    told = {"number": story.proposed, "kind": kind, "words": words, "tags": tags}
    report.tell_team(state, "proposed", figure, **told)


def proposal(state: World, line: Line) -> Proposal:
    """The one that the line names, taken off the list."""
    ours = {figure.id for figure in line.within_reach()}
    waiting = {str(each.number): each for each in state.story.proposals if each.who in ours}
    asked = waiting[line.one_of("the proposal", waiting)]
    state.story.proposals = tuple(each for each in state.story.proposals if each != asked)
    return asked


def withdraw(state: World, line: Line) -> None:
    asked = proposal(state, line)
    report.tell_team(state, "withdrawn", state.figures[asked.who], number=asked.number)


def prepared(state: World, line: Line) -> None:
    """Rule 8: the move `planning`, with the words that go with it."""
    offered = (pack(Verb.PLANNING), "") in flow.candidates(state)
    if not offered or state.rolls[0].seat != line.seat:
        raise ValueError("it takes a Planning die, and a check of yours that is about to be rolled")
    checks.add_planning(state, state.rolls[0], line.saying(needed=True))


def defence(state: World, line: Line) -> None:
    """Rule 15: a standing order."""
    order: Order | None = line.maybe(get_args(Order))
    if order is None:
        raise ValueError("the order is missing: ask, none, one or every")
    for figure in line.figures():
        figure.order = order
        if figure.side == TEAM:
            report.tell_team(state, "order", figure, order=order)
        else:
            state.tell("order", {"who": report.card(state, figure), "order": order}, (GM,))


def point(state: World, line: Line) -> None:
    square = line.square()
    report.tell_team(state, "pointed", seat=line.seat, at=state.site.xy(square))


def delegate(state: World, line: Line) -> None:
    """Leave characters to the bot, or take them back."""
    on, everyone = line.verb == "bot", "all" in line.words
    figures = line.figures()
    for figure in figures:
        figure.delegated = on
    if everyone and line.master:
        state.story.delegated = on
    ours = [figure for figure in figures if figure.side == TEAM]
    if ours:
        report.tell_team(state, "delegated", figures=ours, on=on)
    if line.master and (theirs := [report.card(state, e) for e in figures if e.side != TEAM]):
        state.tell("delegated", {"figures": theirs, "on": on}, (GM,))


def give(state: World, line: Line) -> None:
    """To another seat: a latecomer's, or that of a friend who stands in for an evening."""
    figure = line.contractor()
    figure.seat, figure.delegated = line.number("the seat", 1, state.seats - 1), False
    for roll in state.rolls:
        if roll.who == figure.id and not roll.secret:
            roll.seat = figure.seat
    report.tell(state, "given", who=_off_the_plan(state, figure), seat=figure.seat)


def away(state: World, line: Line) -> None:
    """For a player who misses an evening. The Contractor leaves the plan, and keeps their state."""
    figure = line.contractor()
    if figure.away:
        raise ValueError(f"{figure.id} is away already")
    if not any(each.in_action for each in state.members(TEAM) if each is not figure):
        raise ValueError("nobody else in the team is in action")
    # Any secret roll is waited for, or the refusal would tell whom it is about.
    if any(roll.who == figure.id or roll.secret for roll in state.rolls) and not line.master:
        raise ValueError("the dice must be settled first")
    figure.away = True
    state.story.proposals = tuple(e for e in state.story.proposals if e.who != figure.id)
    cast.withdraw(state, figure)
    report.tell(state, "away", who=_off_the_plan(state, figure), on=True)


def back(state: World, line: Line) -> None:
    figure = line.contractor()
    if not figure.away:
        raise ValueError(f"{figure.id} is not away")
    figure.away = False
    report.tell(state, "away", who=_off_the_plan(state, figure), on=False)
    _join(state, figure)


def _join(state: World, figure: Figure) -> None:
    """On a Battleground, beside a teammate, as a newcomer."""
    if state.fighting and figure.wound < DEAD:
        complications.arrive(state, figure, scenes.rallying_point(state))
        if not figure.chosen and not figure.unspread:
            figure.unspread = state.numbers.bonus_dice


def bring(state: World, line: Line) -> None:
    """A character of one's own: in the place of the Contractor named, or as one more."""
    text = line.tail.strip()
    sheet = Character.read(text) if text[:1] in ("{", "[") else library.contractor(text)
    state.tables.check_weapons(sheet.weapons, "weapons")
    old, team = line.contractor() if line.words else None, state.members(TEAM)
    under_way = state.fighting and state.battle.stage != "setup"
    if state.rolls or (under_way and (old is not None or not state.person)):
        raise ValueError("wait for the next scene")
    if old is None and (len(team) >= MOST_CONTRACTORS or line.seat == GM):
        names = listed(each.id for each in line.within_reach() if each.side == TEAM)
        raise ValueError(f"name the Contractor whose place it takes: {names}")
    name = _make_room(state, sheet, old)
    number, seat = (old.number, old.seat) if old else (len(team) + 1, line.seat)
    figure = contractor(name, sheet, number, seat, state.tables)
    if old is not None and not state.person:
        figure.wound = old.wound
    team = sorted([figure, *(each for each in team if each is not old)], key=lambda e: e.number)
    others = {name: each for name, each in state.figures.items() if each.side != TEAM}
    state.figures = {each.id: each for each in team} | others
    report.tell(state, "brought", who=_off_the_plan(state, figure), replaces=old and old.name)
    if old is not None:
        state.story.proposals = tuple(e for e in state.story.proposals if e.who != old.id)
        figure.at, figure.unspread = old.at, state.numbers.bonus_dice * (old.at != NOWHERE)
        cast.withdraw(state, old)
    if figure.at == NOWHERE:
        _join(state, figure)


def _make_room(state: World, sheet: Character, old: Figure | None) -> str:
    """A newcomer's id. An NPC whom the team has not seen gives way, or the id would betray it."""
    known = [each.id for each in state.members(TEAM) if each is not old] + [*state.sightings[TEAM]]
    if state.game.rules == 1:
        known = [each.id for each in state.figures.values() if each is not old]
    name = new_id(sheet, state.punch.reserved_ids.union(known))
    npc = state.figures.get(name)
    if npc is not None and npc.side != TEAM:
        npc.id += NAMESAKE
        state.figures = {each.id: each for each in state.figures.values()}
        if state.battle.actor == name:
            state.battle.actor = npc.id
        if sighting := state.sightings[OPPOSITION].pop(name, None):
            state.sightings[OPPOSITION][npc.id] = replace(sighting, id=npc.id)
    return name


def _off_the_plan(state: World, figure: Figure) -> dict[str, object]:
    """Everyone hears of it, so it does not say where they stand."""
    return report.card(state, figure) | {"at": None}


REQUESTS: dict[str, Command] = {
    "propose": propose,
    "weakness": weakness,
    "asset": asset,
    "withdraw": withdraw,
    "prepared": prepared,
    "defence": defence,
    "point": point,
    "bot": delegate,
    "manual": delegate,
    "give": give,
    "away": away,
    "back": back,
    "bring": bring,
}
