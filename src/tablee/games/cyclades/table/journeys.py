"""What a sail, a march or a flight would meet, take and leave behind."""

from collections.abc import Iterator
from typing import cast

from tablee.games.cyclades.rules.battle import describe_battle
from tablee.games.cyclades.rules.box import NONE
from tablee.games.cyclades.rules.state import CycladesState
from tablee.games.cyclades.schema import Action, BattleView
from tablee.games.cyclades.table.choices import Choices, Trial, is_motley
from tablee.games.cyclades.table.foresight import after, conquered, next_income
from tablee.games.cyclades.table.stakes import (
    battle_odds_of,
    chances_in_words,
    forces_in_words,
    powers_in_words,
)
from tablee.games.cyclades.table.units import is_all_undead
from tablee.games.cyclades.table.voice import Voice
from tablee.games.cyclades.view import defence


def news_of(choices: Choices, move: int, act: Action) -> Iterator[str]:
    say, place = choices.say, str(act.place)
    is_defended = defence(choices.known, place)
    if is_motley(act) and not is_defended:
        yield say("preview.going", units=say.units(place, act.amount or 0, act.special))
    if is_defended:
        battle = cast("BattleView", choices.trial(move).told("battle")[0])
        yield forces_in_words(say, battle, _cities(choices.trial(move).after, battle))
        yield from powers_in_words(say, battle)
        yield chances_in_words(say, battle)
        yield from _spoils(choices, move, place)
    elif say.is_island(place) and choices.view["islands"][place]["owner"] != choices.seat:
        yield say("preview.unopposed", island=say.island(place))
        yield from milestones(say, choices.trial(move))
        yield from income_news(choices, move)
    if not say.is_island(place):
        yield from _trade(choices, move, act)
    if say.is_island(place):
        yield from _garrisons(choices, act)
    if act.verb == "march" and "titan" in act.special:
        yield from _next_titan_price(choices, move)


def is_hopeless(choices: Choices, move: int, act: Action) -> bool:
    if not defence(choices.known, str(act.place)):
        return False
    battle = cast("BattleView", choices.trial(move).told("battle")[0])
    return not battle_odds_of(choices.say, battle).attacker


def milestones(say: Voice, trial: Trial) -> Iterator[str]:
    if trial.founds:
        yield say("preview.metropolis")
    if trial.end.last_cycle and not trial.before.last_cycle:
        yield say("preview.last_cycle")


def _cities(board: CycladesState, battle: BattleView) -> int:
    """What the defence's bonus would lose with no metropolis."""
    if not battle["bonus"] or board.front == NONE:
        return 0
    razed = board.copy()
    for island in razed.isles:
        island.metropolis = False
    return battle["bonus"] - int(describe_battle(razed)["bonus"])


def _spoils(choices: Choices, move: int, place: str) -> Iterator[str]:
    island, known, seat = choices.view["islands"].get(place), choices.known, choices.seat
    if island and (island["metropolis"] or island["buildings"]):
        won = conquered(choices.trial(move).after)
        if won.last_cycle and not known.last_cycle:
            yield choices.say("preview.if_last_cycle")
        elif won.team_metropolises(seat) > known.team_metropolises(seat):
            yield choices.say("preview.if_metropolis")


def income_news(choices: Choices, move: int) -> Iterator[str]:
    income = next_income(after(choices.known, move), choices.seat)
    if income != choices.income:
        yield choices.say("preview.income", before=choices.income, after=income)


def _trade(choices: Choices, move: int, act: Action) -> Iterator[str]:
    say, sailed = choices.say, after(choices.known, move)
    income, pays = next_income(sailed, choices.seat), say.archipelago.spaces[str(act.place)].horns
    if sailed.front != NONE:
        if income < choices.income:
            yield say("preview.leaves_trade", n=choices.income - income)
        if pays and (won := next_income(conquered(sailed), choices.seat)) > income:
            yield say("preview.wins_trade", n=won - income)
    elif income != choices.income:
        yield say("preview.income", before=choices.income, after=income)
    elif pays:
        yield say("preview.steady_income" if act.amount else "preview.no_undead_trade", n=income)


def _garrisons(choices: Choices, act: Action) -> Iterator[str]:
    """The islands that would be left empty, now or when the undead leave."""
    say, count = choices.say, act.amount or 0
    start, end = (choices.view["islands"][str(place)] for place in (act.origin, act.place))
    staying = list(start.get("special", ()))
    for unit in act.special:
        staying.remove(unit)
    if start["troops"] == count and not staying:
        yield say("preview.deserted", island=say.island(str(act.origin)))
    is_own = end["owner"] == choices.seat
    met = (end["troops"], end.get("special", [])) if is_own else (0, [])
    left = (
        (act.origin, start["troops"] - count, staying),
        (act.place, count + met[0], [*act.special, *met[1]]),
    )
    held = left[:1] if defence(choices.known, str(act.place)) else left
    if bare := [say.island(str(place)) for place, n, others in held if is_all_undead(n, others)]:
        yield say("preview.undead_leave", islands=say.words.all_of(bare), n=len(bare))


def _next_titan_price(choices: Choices, move: int) -> Iterator[str]:
    old, new = choices.view["turn"], choices.trial(move).view["turn"]
    if old and new and new["titan_price"] > old["titan_price"]:
        yield choices.say("preview.titan", price=choices.say.count("gold", new["titan_price"]))
