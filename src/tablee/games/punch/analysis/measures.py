"""Figures about one finished game, for the lab's report."""

from collections import Counter
from collections.abc import Iterator, Sequence

from tablee.engine.analysis import HOW_IT_ENDED, Measure
from tablee.engine.event import Event
from tablee.games.punch.files import in_language
from tablee.games.punch.rules.figure import CRITICAL, GM, TEAM

ENDINGS = {
    "objectives": "Objectives met",
    "team_down": "No Contractor in action",
    "captive_dead": "A captive died",
    "captive_down": "A captive was past first aid",
    "time": "Out of time",
    "gm_won": "Won, by the GM's word",
    "gm_lost": "Lost, by the GM's word",
}


def measures(events: Sequence[Event]) -> Iterator[Measure]:
    ending = "No Battleground was fought"
    fallen: Counter[bool] = Counter()
    for event in events:
        data = event.data
        # Each side may be told apart: an event counts once, as its subject's side saw it.
        ours = data["who"]["side"] == TEAM if "who" in data else event.kind != "complication"
        if not event.visible_to(None if ours else GM):
            continue
        if event.kind == "ended":
            ending = ENDINGS[data["reason"]]
            yield Measure(
                "Rounds in a Battleground", in_language(data["title"], "en"), data["round"]
            )
        elif event.kind == "attack":
            yield Measure("Range of attacks", data["band"])
            for option in data["options"] or ["none"]:
                yield Measure("Combat options", option)
        elif event.kind == "rolled" and data["success"] is not None:
            yield Measure("Checks that succeed", data["purpose"], float(data["success"]))
        elif event.kind == "complication" and data["use"]:
            yield Measure("Complications spent", data["use"])
        elif event.kind == "wounded" and data["was"] < CRITICAL <= data["wound"]:
            fallen[ours] += 1
    yield Measure("Put out of action", "Contractors", fallen[True])
    yield Measure("Put out of action", "NPCs", fallen[False])
    yield Measure(HOW_IT_ENDED, ending)
