"""Who is in the team, and who plays them: people come late, leave and bring their own."""

from dataclasses import replace

from tablee.engine.errors import listed
from tablee.engine.validation import read_json, validated
from tablee.games.punch import library
from tablee.games.punch.commands import cast
from tablee.games.punch.commands.line import Command, Line
from tablee.games.punch.files import Character
from tablee.games.punch.files.character import MOST_CONTRACTORS
from tablee.games.punch.mistakes import mistake
from tablee.games.punch.rules import complications, report, scenes
from tablee.games.punch.rules.figure import (
    DEAD,
    GM,
    NAMESAKE,
    NOWHERE,
    OPPOSITION,
    TEAM,
    Figure,
    contractor,
    new_id,
)
from tablee.games.punch.rules.world import World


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
        raise ValueError(mistake("alone"))
    # Any secret roll is waited for, or the refusal would tell whom it is about.
    if any(roll.who == figure.id or roll.secret for roll in state.rolls) and not line.master:
        raise ValueError(mistake("dice_first"))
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
    if text[:1] in ("{", "["):
        written = validated(Character, read_json(text, "the character file"))
    else:
        written = library.contractor(text)
    sheet = Character.read(written.model_dump())
    state.tables.check_weapons(sheet.weapons, "weapons")
    old, team = line.contractor() if line.words else None, state.members(TEAM)
    under_way = state.fighting and state.battle.stage != "setup"
    if state.rolls or (under_way and (old is not None or not state.person)):
        raise ValueError(mistake("next_scene"))
    if old is None and (len(team) >= MOST_CONTRACTORS or line.seat == GM):
        names = listed(each.id for each in line.within_reach() if each.side == TEAM)
        raise ValueError(mistake("whose_place", names=names))
    # Stored moves hold the id, so it comes from the name as written, before it was cleaned.
    name = _make_room(state, written, old)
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


REQUESTS: dict[str, Command] = {"give": give, "away": away, "back": back, "bring": bring}
