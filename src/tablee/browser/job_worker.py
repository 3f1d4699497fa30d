"""The worker of the bots, or of the coach, behind `static/job-worker.js`."""

from typing import Any

from tablee.bots.roster import roster
from tablee.browser.javascript import to_js
from tablee.engine.catalogue import find
from tablee.tables.job_calls import answer_call


def answer(call: Any) -> Any:
    return to_js(answer_call(call.to_bytes()))


def load_bots(game: str) -> None:
    roster(find(game))
