"""What a god grants as the column stands: the gift, the buildings, and a promise in a line."""

from tablee.games.cyclades.rules.box import BUILDINGS, GOD_TABLE, NONE, PIECE_TABLE, PIECES
from tablee.games.cyclades.schema import SeatView
from tablee.games.cyclades.table.voice import Voice

RECRUITS = {god.name: PIECES[god.pieces[0]] for god in GOD_TABLE if god.pieces}
_WORKS = {
    god.name: (*BUILDINGS, "necropolis")[god.building] for god in GOD_TABLE if god.building != NONE
}
_MOST = {piece.name: piece.most for piece in PIECE_TABLE}
_LENDER = "kronos"
"""He has no building of his own, and gives one of a god above him."""


def works_of(view: SeatView, god: str) -> list[str]:
    """The buildings that a god offers."""
    if god != _LENDER:
        return [_WORKS[god]]
    column = [each["god"] for each in view["gods"] if each["open"]]
    return [_WORKS[above] for above in column[: column.index(god)]] if god in column else []


def gives_a_building(view: SeatView, god: str) -> bool:
    return god == _LENDER and bool(view["cycle"]) and bool(works_of(view, god))


def promise(say: Voice, view: SeatView, god: str) -> str:
    if not view["cycle"]:
        return say(f"god.{god}.opening")
    if god == _LENDER and any(each["god"] == god and each["open"] for each in view["gods"]):
        return say(f"god.{god}.{'below' if gives_a_building(view, god) else 'first'}")
    return say(f"god.{god}.short")


def gift_in_words(say: Voice, view: SeatView) -> str:
    """Of the turn that is being played."""
    assert view["turn"] is not None
    god = view["turn"]["god"]
    if gives_a_building(view, god):
        return say("building.any.a")
    return say(f"piece.{RECRUITS[god]}.a")


def gift_has_room(view: SeatView) -> bool:
    assert view["turn"] is not None
    god, seat = view["turn"]["god"], view["turn"]["seat"]
    if gives_a_building(view, god):
        return any(each["free_sites"] for each in view["islands"].values() if each["owner"] == seat)
    player, piece = view["players"][seat], RECRUITS[god]
    titans = player.get("special", []).count("titan")
    in_play = {"troop": player["troops"], "fleet": player["fleets"], "titan": titans}
    return in_play.get(piece) != _MOST[piece]
