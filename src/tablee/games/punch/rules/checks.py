"""Checks, and the dice that may be added to them (rules 3, 4, 7 and 8)."""

from fractions import Fraction

from tablee.games.punch.files.parts import DIFFICULTIES
from tablee.games.punch.rules import report
from tablee.games.punch.rules.figure import GM, OPPOSITION, TEAM, Figure, Side
from tablee.games.punch.rules.ledger import HEROIC, Roll
from tablee.games.punch.rules.moves import Verb, pack
from tablee.games.punch.rules.world import World

FACES = 6
GREEN_NEEDS = (3, 4, 6)
RED_NEEDS = (4, 5, FACES + 1)
BARE_DICE = frozenset({"initiative", "scatter", "plain", "unseen"})
"""Rolls that are not checks."""


def chance(difficulty: int, green: int = 1, red: int = 0) -> Fraction:
    """That one of these dice reaches its target."""
    green_miss = Fraction(GREEN_NEEDS[difficulty] - 1, FACES)
    red_miss = Fraction(RED_NEEDS[difficulty] - 1, FACES)
    return 1 - green_miss**green * red_miss**red


def succeeds(roll: Roll) -> bool:
    green = any(face >= GREEN_NEEDS[roll.difficulty] for face in roll.faces[: roll.green])
    return green or red_misses(roll) < len(roll.faces[roll.green :])


def red_misses(roll: Roll) -> int:
    return sum(face < RED_NEEDS[roll.difficulty] for face in roll.faces[roll.green :])


def sides(roll: Roll) -> int:
    return 8 if roll.purpose == "scatter" else FACES


def ask(state: World, figure: Figure | None, roll: Roll, first: bool = False) -> None:
    """Put a roll in line. With no figure it is the GM's own."""
    if figure is not None:
        roll.who, roll.seat = figure.id, GM if roll.secret else figure.seat
        roll.green += free_dice(state, figure, roll.tag)
    if roll.purpose in BARE_DICE or roll.secret:
        roll.stage = "rolling"
    roll.secret |= state.story.secret_dice and roll.seat == GM
    roll.by_hand = state.story.real_dice and (state.person or roll.seat != GM)
    state.rolls.insert(0 if first else len(state.rolls), roll)


def fitting(figure: Figure, tag: str) -> list[int]:
    """Its Assets that help here. An NPC's dice help anywhere."""
    if figure.sheet is None:
        return list(range(len(figure.dice)))
    return [number for number, asset in enumerate(figure.assets) if tag in asset.tags]


def free_dice(state: World, figure: Figure, tag: str) -> int:
    """Rule 21: away from a Battleground, an Asset that fits helps for nothing."""
    return state.numbers.downtime_dice if not state.fighting and fitting(figure, tag) else 0


def usable(figure: Figure, roll: Roll) -> list[int]:
    assets = range(len(figure.dice)) if roll.any_asset else fitting(figure, roll.tag)
    return [asset for asset in assets if figure.dice[asset]]


def candidates(state: World, roll: Roll) -> list[tuple[int, str]]:
    """Each die that might be added, with the reason why it cannot be, or nothing."""
    figure = state.figures[roll.who]
    helps = usable(figure, roll)
    found = [
        (pack(Verb.DIE, asset), "" if asset in helps else "no_fit" if left else "no_dice")
        for asset, left in enumerate(figure.dice)
    ]
    if figure.side == TEAM:
        found.append((pack(Verb.RED), _no_red(state, roll, bool(helps))))
        found.append((pack(Verb.PLANNING), "" if state.story.planning else "no_planning"))
    return found


def _no_red(state: World, roll: Roll, dice_left: bool) -> str:
    if not state.fighting:
        return "downtime"
    if roll.difficulty == HEROIC:
        return "red_heroic"
    if roll.red >= state.numbers.red_dice:
        return "red_used"
    return "dice_left" if dice_left else ""


def add_die(state: World, roll: Roll, asset: int) -> None:
    figure = state.figures[roll.who]
    figure.dice = tuple(left - (number == asset) for number, left in enumerate(figure.dice))
    roll.green += 1
    roll.spent += (asset,)


def add_planning(state: World, roll: Roll, words: str = "") -> None:
    state.story.planning -= 1
    roll.green += 1
    roll.planning += 1
    figure = state.figures[roll.who]
    report.tell_team(state, "planned", figure, words=words, left=state.story.planning)


def settle_dice(state: World, roll: Roll) -> None:
    """Go on to the roll where a standing order answers, or nothing could be added."""
    figure = state.figures[roll.who]
    if roll.purpose == "defence" and figure.order != "ask":
        while figure.order != "none" and (helps := usable(figure, roll)):
            add_die(state, roll, helps[0])
            if figure.order == "one":
                break
        roll.stage = "rolling"
        return
    gm_may_allow = state.person and any(figure.dice)
    if not gm_may_allow and all(reason for _, reason in candidates(state, roll)):
        roll.stage = "rolling"


def open_to(state: World, side: Side, roll: Roll) -> bool:
    """Whether that side sees these dice."""
    roller = state.figures.get(roll.who)
    if roll.secret and side == TEAM:
        return False
    return roller is None or state.sees(side, roller) or not state.fighting


def waits_for_gm(state: World, roll: Roll) -> bool:
    """For a reroll. The pause tells the team nothing: it follows from what the team knows."""
    figure = state.figures.get(roll.who)
    if figure is None or figure.side != OPPOSITION or roll.rerolled:
        return False
    if state.game.rules == 1:
        return state.story.complications > 0 and not succeeds(roll)
    return state.story.feared > 0 and not (open_to(state, TEAM, roll) and succeeds(roll))


def announce(state: World, roll: Roll, success: bool | None, overruled: bool = False) -> None:
    if not state.watched:
        return
    figure = state.figures.get(roll.who)
    assets = figure.assets if figure else ()
    witnesses = [
        side
        for side in ((OPPOSITION,) if roll.secret else (TEAM, OPPOSITION))
        if figure is None or report.witness(state, side, figure)
    ]
    report.tell_sides(
        state,
        witnesses,
        "rolled",
        figure,
        purpose=roll.purpose,
        difficulty=None if success is None else DIFFICULTIES[roll.difficulty],
        green=roll.faces[: roll.green],
        red=roll.faces[roll.green :],
        success=success,
        assets=[assets[asset].name for asset in roll.spent if asset < len(assets)],
        planning=roll.planning,
        words=roll.words,
        secret=roll.secret,
        overruled=overruled,
    )
