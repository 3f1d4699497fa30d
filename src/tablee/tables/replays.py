"""A step of a finished game's replay, with the log that led to it."""

from tablee.engine.wire import Json, scene_json
from tablee.tables import frames
from tablee.tables.lobby import check_seat
from tablee.tables.log_lines import log_json
from tablee.tables.records import check_may_read
from tablee.tables.requests import Caller
from tablee.tables.table import Table


def replay(table: Table, caller: Caller, step: int, seat: int | None) -> Json:
    """With `seat`, the scene is the one that it saw. That is for whoever may read the record."""
    viewer, lang = table.viewer_of(caller.token), caller.query.lang
    frame = frames.replay_frame(table, viewer, lang, step)
    act = frames.act_at(frames.replay_steps(table, viewer), step)
    if seat is not None and seat != viewer:
        check_may_read(table, caller)
        check_seat(table, seat)
        view = table.history.after(act + 1).view(seat)
        frame["scene"] = scene_json(table.presenter(seat, lang), view)
    logged = table.history.acts[act]
    version = next(at for at, each in enumerate(table.entries[viewer], 1) if each is logged)
    lines = log_json(table, table.presenter(viewer, lang), None, version + 1)["log"]
    return frame | {"history": [line for line in lines if not line.get("chat")]}
