"""Set a scene in text and play it in notation.

Unless a test says otherwise there are three players on the small map. Seat 0 has islands a and
g and fleets on C2 and G5, seat 1 has b, e, D4 and F1, and seat 2 has c, h, F4 and K2.

With titans there are four on the great island, with no fleet. Seat 0 has territories a and b,
seat 1 has e and f, seat 2 has d and g, and seat 3 has k and l. In teams, 0 and 2 face 1 and 3.
"""

from functools import cache

import tablee
from tablee.games.cyclades.refusals import refusals


@cache
def load(**options):
    return tablee.load("cyclades", **{"players": 3, **options})


def position(text="", **options):
    return load(**options).position(text)


def turn(god, text="", **options):
    """Seat 0 has the god, and the others are on Apollo."""
    return position(f"bids {god}:0:1 | turn {god} | {text}", **options)


def called(creature, text="", **options):
    """Seat 0, with Athena and her gift already taken, has just paid 2 gold for this creature."""
    state = turn("athena", f"recruits 1 | track {creature} - - | {text}", **options)
    play(state, f"call {creature}")
    return state


GREAT_ISLAND = "a 0 1 | b 0 1 | e 1 1 | f 1 1 | d 2 1 | g 2 1 | k 3 1 | l 3 1"


def merged(*texts):
    """One position from several, where a later field replaces an earlier one."""
    fields = [field.strip() for text in texts for field in text.split("|") if field.strip()]
    return " | ".join({field.split()[0]: field for field in fields}.values())


def titan_turn(god, text="", **options):
    return turn(god, merged(GREAT_ISLAND, text), **{"players": 4, "titans": True, **options})


def play_until(state, step):
    """Chance and the players take the first choice in alphabetical order."""
    events = []
    while seen(state, "step") != step:
        events += play(state, min(notations(state)))
    return events


def mover(state):
    return state.to_move[0] if state.to_move else tablee.CHANCE


def play(state, *texts):
    events = []
    for text in texts:
        seat = mover(state)
        move = state.parse(seat, text)
        events += state.resolve(move) if seat == tablee.CHANCE else state.play(seat, move)
    return events


def notations(state, start=""):
    seat = mover(state)
    moves = state.moves(seat) if state.to_move else [outcome for outcome, _ in state.chances()]
    return {text for move in moves if (text := state.notation(seat, move)).startswith(start)}


def seen(state, key):
    return state.view(None)[key]


def own(state, key):
    """A figure for each seat, as that seat sees it."""
    return [state.view(seat)["players"][seat][key] for seat in range(state.game.players)]


def island(state, letter):
    return seen(state, "islands")[letter]


def garrison(state, letter):
    return island(state, letter)["owner"], island(state, letter)["troops"]


def special(state, letter):
    return island(state, letter).get("special", [])


def told(events, kind):
    return [event.data for event in events if event.kind == kind]


def why_not(state, verb, **fields):
    """The reason and its number, for the one refusal that has these fields."""
    (refused,) = [
        each
        for each in refusals(state)
        if each.action.verb == verb and fields.items() <= vars(each.action).items()
    ]
    return refused.reason, refused.number
