"""The worth of each move that is worth a thought, whatever is being asked."""

from tablee.games.punch import knowledge
from tablee.games.punch.bots import goals, worth
from tablee.games.punch.bots.style import Style
from tablee.games.punch.bots.turn import OBJECTIVE, Turn
from tablee.games.punch.files.parts import DIFFICULTIES
from tablee.games.punch.rules import aim, bonus, checks, complications, flow, scenes
from tablee.games.punch.rules.figure import GM, OPPOSITION, TEAM, Figure
from tablee.games.punch.rules.ledger import Roll
from tablee.games.punch.rules.moves import Verb, pack, unpack
from tablee.games.punch.rules.world import World

Worth = dict[int, float]

SURE = 10.0
"""More than any whim."""
STAKES = {"sneak": 0.9, "aid": 0.7, "unlock": 0.4, "work": OBJECTIVE / 2, "free": 0.5}
REINFORCING_ROUNDS = 4
"""With fewer left, extras would come too late."""


def weigh(known: World, seat: int, style: Style) -> Worth:
    """Standing in for a person as GM, a bot still uses only what the NPCs have seen."""
    state = knowledge.of_opposition(known) if seat == GM and known.person else known
    phase = flow.phase(state)
    if phase == "turn":
        found = Turn(state, state.actor, style).weigh()
        if state.actor.side == OPPOSITION:
            best = max(found.values())
            found |= {move: best + gain for move, gain in _spending(state, style, False).items()}
        return found
    if phase == "interlude":
        # Left alone with no limit, bots would never stop.
        late = goals.rounds_left(state) <= 0
        call = Verb.LOSE if late and state.person and not state.story.delegated else Verb.NEXT
        return {pack(call): 0.0} | _spending(state, style, True)
    if phase == "rolling":
        return {pack(Verb.ROLL): 0.0}
    if phase == "spread":
        return _spreading(state, seat, style)
    legal = flow.moves(state, seat)
    if phase == "story":
        return {move: _of_choice(state, move) for move in legal}
    roll = state.rolls[0]
    if phase == "aim":
        return {move: _of_target(state, roll, move) for move in legal}
    if phase == "reroll":
        gain = _stake(state, roll) * worth.chance(roll.difficulty, roll.green)
        price = 0.6 if complications.can_reinforce(state) and style.complications else 0.25
        return {move: SURE * (gain - price) * (move == pack(Verb.REROLL)) for move in legal}
    return {move: SURE * _of_die(state, roll, unpack(move)[0], style) for move in legal}


def _spending(state: World, style: Style, between_rounds: bool) -> Worth:
    """Extras while they can still arrive in time; else a jam, for someone about to shoot."""
    if not style.complications or not state.battle.alarm:
        return {}
    legal = complications.moves(state)
    in_time = goals.rounds_left(state) >= REINFORCING_ROUNDS
    crowded = len(state.standing(OPPOSITION)) > 2 * len(state.members(TEAM))
    if pack(Verb.REINFORCE) in legal and in_time and not crowded:
        return {pack(Verb.REINFORCE): SURE} if between_rounds else {}
    known, found = state.visible(OPPOSITION), {}
    for move in legal:
        verb, number, _ = unpack(move)
        if verb == Verb.JAM:
            found[move] = SURE + state.tables.weapons[known[number].held].damage
    return found


def _spreading(state: World, seat: int, style: Style) -> Worth:
    """A die goes where it is most likely to be wanted, given those already there."""
    if not style.foresight:
        return {pack(Verb.SPREAD): 0.0}
    figure = next(each for each in bonus.spreading(state) if each.seat == seat)
    wants = {state.tables.weapons[aim.in_hand(figure)].tag: 1.0, "defend": 1.2, "heal": 0.3}
    for objective in state.field.objectives:
        if objective.kind == "destroy":
            wants[objective.tag] = wants.get(objective.tag, 0) + 0.3
    number, found = state.members(TEAM).index(figure), {}
    for asset in bonus.open_assets(state, figure):
        want = sum(wants.get(tag, 0.02) for tag in figure.assets[asset].tags)
        found[pack(Verb.ASSIGN, number, asset)] = SURE * want / (1 + figure.dice[asset])
    return found


def _of_choice(state: World, move: int) -> float:
    verb, who, number = unpack(move)
    if verb != Verb.CHOOSE:
        return -SURE
    choice, figure = scenes.choice(state, number), state.members(TEAM)[who]
    if choice.difficulty is None:
        return 0.7
    green = 1 + checks.free_dice(state, figure, choice.tag or "")
    return worth.chance(DIFFICULTIES.index(choice.difficulty), green)


def _of_hits(state: World, roll: Roll, targets: list[Figure]) -> float:
    shots = (aim.shot(state, state.figures[roll.who], each, roll.weapon) for each in targets)
    return sum(worth.of_hit(state, shot, roll.options) for shot in shots)


def _of_target(state: World, roll: Roll, move: int) -> float:
    verb, number, _ = unpack(move)
    figure, difficulty = state.figures[roll.who], roll.difficulty
    targets = [state.figures[name] for name in roll.targets]
    if verb == Verb.ALSO:
        targets.append(state.visible(figure.side)[number])
        shot = aim.shot(state, figure, targets[-1], roll.weapon)
        difficulty = max(difficulty, shot.difficulty_with(roll.options))
    return SURE * worth.chance(difficulty) * _of_hits(state, roll, targets)


def _stake(state: World, roll: Roll) -> float:
    """What hangs on this check."""
    figure = state.figures[roll.who]
    if roll.purpose == "attack":
        return _of_hits(state, roll, [state.figures[name] for name in roll.targets])
    if roll.purpose == "throw":
        return max(worth.of_blast(state, figure, roll.weapon, roll.square), 0.5)
    if roll.purpose == "defence":
        return worth.harm(state, figure, roll.damage) or 0.4
    if roll.purpose == "sneak" and state.battle.alarm:
        return 0.2
    return STAKES.get(roll.purpose, 0.2)


def _of_die(state: World, roll: Roll, verb: Verb, style: Style) -> float:
    if verb == Verb.ROLL:
        return 0.0
    more = (roll.green, roll.red + 1) if verb == Verb.RED else (roll.green + 1, roll.red)
    gain = worth.chance(roll.difficulty, *more) - worth.chance(
        roll.difficulty, roll.green, roll.red
    )
    prices = {Verb.RED: style.red_price, Verb.PLANNING: 2 * style.die_price}
    return gain * _stake(state, roll) - prices.get(verb, style.die_price)
