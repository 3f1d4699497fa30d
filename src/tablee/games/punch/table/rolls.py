"""A roll, told in words and thrown on the tray."""

from tablee.engine.markup import Markup, el
from tablee.engine.scene import Cue, show
from tablee.games.punch.rules import checks
from tablee.games.punch.table.pieces import die, face, inline
from tablee.games.punch.table.voice import Json, Voice, dotted, level_of

TRAY = "tray"
ROLL_MS = 1150


def in_words(say: Voice, roll: Json) -> str:
    """Mara attacks (Standard 3+): 2 and 5, with Steady hands. A hit."""
    thrown = [str(value) for value in roll["green"]]
    thrown += [say("roll.red", face=value) for value in roll["red"]]
    helps = [*dict.fromkeys(say.text(asset) for asset in roll["assets"])]
    helps += [say("pool.planning.name")] * bool(roll["planning"])
    faces = say.words.all_of(thrown) or say("roll.no_dice")
    if helps:
        faces = say("roll.helped", faces=faces, assets=say.words.all_of(helps))
    told = say(
        "roll.told",
        who=say.short_name(roll["who"]) if "who" in roll else say("role.0"),
        what=_title(say, roll),
        faces=faces,
    )
    marks = [say(f"roll.{mark}") for mark in ("secret", "overruled") if roll[mark]]
    return " ".join([*marks, told, _verdict(say, roll)]).strip()


def cues(say: Voice, roll: Json) -> list[Cue]:
    thrown = [_landed(roll, colour, value) for colour in ("green", "red") for value in roll[colour]]
    tray = el(
        "div",
        face(say, roll["who"]) if "who" in roll else None,
        el("span", el("small", _title(say, roll)), el("b", _verdict(say, roll))),
        el("span", thrown, class_="thrown"),
        class_="tray failure" if roll["success"] is False else "tray",
    )
    return [show(TRAY, tray, ROLL_MS)]


def _title(say: Voice, roll: Json) -> str:
    return dotted(say.purpose(roll), roll["difficulty"] and say.difficulty(roll["difficulty"]))


def _verdict(say: Voice, roll: Json) -> str:
    if roll["success"] is None:
        return ""
    came = "success" if roll["success"] else "failure"
    own = f"result.{roll['purpose']}.{came}"
    return say(own if own in say.words else f"result.free.{came}")


def _landed(roll: Json, colour: str, value: int) -> Markup:
    """A die that misses fades once it has come to rest."""
    needs = checks.GREEN_NEEDS if colour == "green" else checks.RED_NEEDS
    missed = roll["difficulty"] and value < needs[level_of(roll["difficulty"])]
    return inline("die missed" if missed else "die", el("g", die(colour, value), class_="cue-roll"))
