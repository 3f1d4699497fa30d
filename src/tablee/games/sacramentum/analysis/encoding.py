"""A view as numbers from 0 to 1, for the adapters."""

from collections.abc import Sequence
from typing import Any

from tablee.engine.analysis import Encoding
from tablee.games.sacramentum.options import SacramentumOptions
from tablee.games.sacramentum.rules.terms import (
    ATTACK,
    LARGEST_SCHOOL,
    MOST_LIFE,
    PHASES,
    PROFILE_DIE,
    RANKS,
    RETREAT,
    SEND,
    move_name,
)


def encoding(options: SacramentumOptions) -> Encoding:
    def observe(view: dict[str, Any], seat: int) -> list[float]:
        numbers = [float(seat), *_which(view["phase"], PHASES)]
        numbers += _which(view["chosen"], [move_name(move) for move in range(ATTACK, moves)])
        for side in (seat, 1 - seat):
            numbers += _fighter(view, side, options.length)
            if options.mode == "campaign":
                numbers += _school(view["schools"][side], options.school)
        return numbers

    moves = SEND + (options.school if options.mode == "campaign" else 0)
    return Encoding(moves, max(PROFILE_DIE, options.faces**2), observe)


def _fighter(view: dict[str, Any], seat: int, length: int) -> list[float]:
    cards = [move_name(card) for card in range(ATTACK, RETREAT)]
    shown, square = view["shown"][seat], view["squares"][seat]
    return [
        view["life"][seat] / MOST_LIFE,
        (length + 1 - square if seat else square) / (length + 1),
        float(view["active"] == seat),
        float(seat in view["to_move"]),
        *_which(view["said"][seat], ("roll", "bid")),
        *_which(shown[-1] if shown else None, cards),
        *(shown.count(card) / max(len(shown), 1) for card in cards),
    ]


def _school(school: dict[str, Any], size: int) -> list[float]:
    numbers = [len(school["gladiators"]) / LARGEST_SCHOOL]
    absent = [None] * (size - len(school["waiting"]))
    for member in (school["fighting"], *school["waiting"], *absent):
        numbers.append(member["life"] / MOST_LIFE if member else 0.0)
        numbers += _which(member and member["rank"], RANKS)
    return numbers


def _which(value: object, choices: Sequence[str]) -> list[float]:
    return [float(value == choice) for choice in choices]
