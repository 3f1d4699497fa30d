"""A table as one viewer may see it: the body of a GET, of a move's answer and of a push."""

from collections.abc import Set
from dataclasses import dataclass
from typing import Any

from tablee.engine.presenter import Presenter
from tablee.engine.wire import Json, offers_json, scene_json
from tablee.server.refusals import Conflict, Invalid
from tablee.server.tables.entries import Viewer
from tablee.server.tables.log import log_json, table_words, told
from tablee.server.tables.table import Table
from tablee.server.tables.undo import can_undo, is_practice


@dataclass(frozen=True)
class Reading:
    """In which language a table is read, and which part of its log."""

    lang: str = "en"
    since: int | None = None
    before: int | None = None


def frame(table: Table, viewer: Viewer, reading: Reading, connected: Set[int]) -> Json:
    presenter = table.presenter(viewer, reading.lang)
    if presenter not in table.drawn:
        table.drawn[presenter] = _picture(table, presenter)
    return {
        "id": table.id,
        "game": table.game.name,
        "title": presenter.words("title"),
        "status": table.status,
        "version": table.version(viewer),
        "seat": viewer,
        "to_move": table.to_move,
        "result": table.state.result,
        "players": _players(table, presenter, connected),
        "master": table.game.master,
        **table.drawn[presenter],
        **log_json(table, presenter, reading.since, reading.before),
        "last_move": table.last_move[viewer],
        "can_undo": viewer is not None and can_undo(table, viewer),
        "practice": is_practice(table),
        "rematch": table.rematch,
    }


def replay_frame(table: Table, viewer: Viewer, lang: str, step: int) -> Json:
    """Acts that were hidden from the viewer are no steps of theirs."""
    if table.status != "over":
        raise Conflict("a game is replayed once it is over")
    acts = table.history.acts
    seen = [number for number, act in enumerate(acts) if act.visible_to(viewer)]
    if step >= len(seen):
        raise Invalid(f"step must be from 0 to {len(seen) - 1}, not {step}")
    presenter = table.presenter(viewer, lang)
    view = table.history.after(seen[step] + 1).view(viewer)
    return {
        "step": step,
        "steps": len(seen) - 1,
        "scene": scene_json(presenter, view),
        "log": told(presenter, acts[seen[step]]),
    }


def _picture(table: Table, presenter: Presenter[Any]) -> Json:
    viewer, words = presenter.reader.seat, table_words(presenter.reader.lang)
    view = table.state.view(viewer)
    scene = scene_json(presenter, view)
    decision = None
    if table.status == "lobby":
        scene["prompt"] = words("lobby")
    elif viewer is not None and table.bot_to_move(viewer) is None:
        decision = table.decision(viewer)
    elif viewer is not None and table.seats[viewer].bot:
        scene["prompt"] = words("stand_in")
    moves, refusals = offers_json(presenter, table.state) if decision else ([], [])
    return {
        "decision": decision,
        "moves": moves,
        "refusals": refusals,
        "view": view,
        "scene": scene,
    }


def _players(table: Table, presenter: Presenter[Any], connected: Set[int]) -> list[Json]:
    return [
        {
            "name": presenter.name(number),
            "role": presenter.role(number),
            "colour": presenter.colours[number % len(presenter.colours)],
            "kind": seat.kind,
            "bot": seat.bot,
            "connected": number in connected,
            "resigned": seat.resigned or table.state.resigned == number,
            "votes": seat.votes,
        }
        for number, seat in enumerate(table.seats)
    ]
