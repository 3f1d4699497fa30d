"""What a battle pits against what, and its exact odds, in words."""

from tablee.games.cyclades.odds import BattleOdds, battle_odds
from tablee.games.cyclades.schema import Defence
from tablee.games.cyclades.table.voice import Voice


def odds_of(say: Voice, attackers: int, defence: Defence) -> BattleOdds:
    return battle_odds(
        attackers, defence["defenders"], defence["bonus"], defence["minotaur"], say.options.die
    )


def forces_in_words(say: Voice, place: str, attackers: int, defence: Defence) -> str:
    against = [say.units(place, defence["defenders"])] if defence["defenders"] else []
    against += [say.creature("minotaur")] if defence["minotaur"] else []
    walls = "fortress" if say.is_island(place) else "port"
    against += [say.count(walls, defence["bonus"])] if defence["bonus"] else []
    attack = say.units(place, attackers)
    return say("preview.battle", attack=attack, defence=say.words.all_of(against))


def chances_in_words(say: Voice, attacker: int, attackers: int, defence: Defence) -> str:
    """From the reader's side, or for a bystander from the attacker's."""
    odds = odds_of(say, attackers, defence)
    defending = say.seat is not None and say.seat == defence["defender"]
    win, lose = (odds.defender, odds.attacker) if defending else (odds.attacker, odds.defender)
    win_, lose_, both = (say.words.percent(float(each)) for each in (win, lose, odds.both_fall))
    key = "preview.odds" if defending or say.seat == attacker else "preview.their_odds"
    return say(key, name=say.names[attacker], win=win_, lose=lose_, both=both)
