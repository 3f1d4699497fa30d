"""A table as one viewer may see it: the body of a GET, of a move's answer and of a push."""

# Compiled with mypyc.

from collections.abc import Sequence, Set
from typing import Any

from tablee.engine.documents import Box
from tablee.engine.presenter import Presenter
from tablee.engine.variants import title_of, variants_in_play
from tablee.engine.wire import Json, offers_json, scene_json
from tablee.tables.entries import Viewer
from tablee.tables.errors import Conflict, Invalid, reason
from tablee.tables.log_lines import animated_lines, log_json, table_words
from tablee.tables.outcomes import outcome
from tablee.tables.records import can_save
from tablee.tables.requests import Caller, FrameQuery
from tablee.tables.table import Table
from tablee.tables.undo import can_undo, is_practice


def frame(table: Table, caller: Caller, connected: Set[int]) -> Json:
    """A move's answer and its push are the same frame, so the last one is kept for each reader."""
    viewer = table.viewer_of(caller.token)
    presenter = table.presenter(viewer, caller.query.lang)
    asked = (caller.query, connected, can_save(table, viewer, caller))
    last = table.last_frames.get(presenter)
    if last is None or last[0] != asked:
        last = table.last_frames[presenter] = (asked, _frame(table, presenter, *asked))
    return last[1]


def _frame(
    table: Table, presenter: Presenter[Any], query: FrameQuery, connected: Set[int], savable: bool
) -> Json:
    viewer = presenter.reader.seat
    if presenter not in table.boards:
        table.boards[presenter] = _board(table, presenter)
    return {
        "id": table.id,
        "game": table.game.name,
        "title": title_of(table.game, presenter.words),
        "variants": variants_in_play(table.game)[0],
        "status": table.status,
        "version": table.version(viewer),
        "seat": viewer,
        "to_move": table.to_move,
        "result": table.state.result,
        "outcome": outcome(table, viewer),
        "players": _players(table, presenter, connected),
        "master": table.game.master,
        **table.boards[presenter],
        **log_json(table, presenter, query.since, query.before),
        "last_move": table.last_move[viewer],
        "can_undo": viewer is not None and can_undo(table, viewer),
        "can_save": savable,
        "practice": is_practice(table),
        "rematch": table.rematch,
        "hints": {
            "allowed": table.hints_allowed,
            "agreed": [number for number, seat in enumerate(table.seats) if seat.hints],
        },
    }


def replay_steps(table: Table, viewer: Viewer) -> list[int]:
    """The number of the act behind each step. An act hidden from the viewer is no step."""
    if table.status != "over":
        raise Conflict(reason("early_replay"))
    return [number for number, act in enumerate(table.history.acts) if act.visible_to(viewer)]


def act_at(steps: list[int], step: int) -> int:
    if step >= len(steps):
        raise Invalid(reason("no_step", last=len(steps) - 1, given=step))
    return steps[step]


def replay_frame(table: Table, viewer: Viewer, lang: str, step: int) -> Json:
    steps = replay_steps(table, viewer)
    act = act_at(steps, step)
    presenter = table.presenter(viewer, lang)
    return {
        "step": step,
        "steps": len(steps) - 1,
        "scene": scene_json(presenter, table.history.after(act + 1).view(viewer)),
        "log": animated_lines(presenter, table.history.acts[act]),
    }


def visible_parts(table: Table, caller: Caller, picture: str, step: int | None) -> Sequence[Box]:
    viewer, key = table.viewer_of(caller.token), ("picture", caller.token, picture)
    if picture not in table.game.pictures():
        return ()
    if step is not None:
        past = table.history.after(act_at(replay_steps(table, viewer), step) + 1)
        return table.game.seen_of(picture, past.view(viewer))
    if key not in table.cache:
        table.cache[key] = table.game.seen_of(picture, table.state.view(viewer))
    boxes: Sequence[Box] = table.cache[key]
    return boxes


def _board(table: Table, presenter: Presenter[Any]) -> Json:
    viewer, words = presenter.reader.seat, table_words(presenter.reader.lang)
    view = table.state.view(viewer)
    scene = scene_json(presenter, view)
    decision = None
    if table.status == "lobby":
        scene["prompt"] = words("lobby")
    elif table.closed and not table.setup.closed:
        scene |= {"prompt": words("closed"), "orders": [], "rule": None}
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
            "colour": presenter.colour(number),
            "partners": list(table.game.partners(number)),
            "kind": seat.kind,
            "bot": seat.bot,
            "connected": number in connected,
            "resigned": seat.resigned or table.state.resigned == number,
            "votes": seat.votes,
        }
        for number, seat in enumerate(table.seats)
    ]
