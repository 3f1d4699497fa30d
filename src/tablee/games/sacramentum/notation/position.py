"""A duel as text, and back: `life 3 2 | squares 2 3 | phase blow | active 0 | chosen high -`."""

from collections.abc import Iterator, Mapping

from tablee.engine.errors import listed, quoted
from tablee.engine.position import Fields
from tablee.engine.state import CHANCE, NOBODY
from tablee.games.sacramentum.rules.fighter import Fighter
from tablee.games.sacramentum.rules.state import Duel
from tablee.games.sacramentum.rules.terms import (
    ATTACK,
    BID,
    BIDDING,
    BLOW,
    INITIATIVE,
    LUDUS,
    MOST_LIFE,
    NONE,
    OVER,
    PHASES,
    PROFILES,
    RETREAT,
    RIPOSTE,
    ROLL,
    STRUCK,
    move_name,
)

FIELDS = (
    *("life", "full", "squares", "phase", "exchange", "active"),
    *("said", "chosen", "struck", "cards0", "cards1", "sworn"),
)
MOST_EXCHANGES = 10**6
BLANK = "-"
# "attack high" is "ah", and "defend low" is "dl".
CARDS = {
    "".join(word[0] for word in move_name(card).split()): card for card in range(ATTACK, RETREAT)
}
_CARD_NAMES = {card: name for name, card in CARDS.items()}


def write_duel(duel: Duel) -> str:
    return " | ".join(_written_fields(duel))


def _written_fields(duel: Duel) -> Iterator[str]:
    left, right = duel.left, duel.right
    yield f"life {left.life} {right.life}"
    yield f"full {left.full_life} {right.full_life}"
    yield f"squares {left.square} {right.square}"
    yield f"phase {PHASES[duel.phase]}"
    yield f"exchange {duel.exchange}"
    if duel.active != NOBODY:
        yield f"active {duel.active}"
    if (left.said, right.said) != (NONE, NONE):
        yield f"said {_last_word(left.said)} {_last_word(right.said)}"
    if (left.chosen, right.chosen) != (NONE, NONE):
        yield f"chosen {_last_word(left.chosen)} {_last_word(right.chosen)}"
    if duel.phase == STRUCK:
        yield f"struck {duel.mover}"
    for fighter in (left, right):
        if fighter.shown:
            yield f"cards{fighter.seat} {' '.join(_CARD_NAMES[card] for card in fighter.shown)}"
    if duel.sworn:
        yield "sworn"


def _last_word(move: int) -> str:
    return BLANK if move == NONE else move_name(move).split()[-1]


def read_duel(fields: Fields, duel: Duel) -> None:
    """Set `duel`, which is at its start, to the position."""
    _read_fighters(fields, duel)
    beaten = [each for each in (duel.left, duel.right) if duel.is_beaten(each)]
    usual = BIDDING if duel.bids else INITIATIVE
    if duel.phase in (PROFILES, LUDUS) and "life" not in fields:
        usual = duel.phase
    elif beaten:
        usual = OVER
    elif "struck" in fields:
        usual = STRUCK
    duel.phase = PHASES.index(fields.word("phase", PHASES, PHASES[usual]))
    engaged = duel.phase in (BLOW, RIPOSTE, STRUCK)
    duel.active = fields.number("active", 0, 1, default=0 if engaged else NOBODY)
    duel.exchange = fields.number("exchange", 1, MOST_EXCHANGES, default=1)
    duel.sworn = "sworn" in fields

    allowed = {
        "said": duel.bids and duel.phase in (BIDDING, INITIATIVE),
        "chosen": duel.choosing_at_once(),
        "struck": duel.phase == STRUCK,
        "sworn": duel.phase == OVER,
        "active": duel.phase not in (PROFILES, LUDUS),
    }
    for name, fits in allowed.items():
        if name in fields and not fits:
            raise ValueError(f"{name} has no place in the phase {PHASES[duel.phase]} of this game")
    if duel.phase in (PROFILES, LUDUS):
        _check_before_bout(duel)
    else:
        _check_places(duel, beaten, engaged)

    if duel.phase == OVER:
        Duel.defeat(duel, beaten[0])
    elif duel.phase == STRUCK:
        duel.mover = fields.number("struck", 0, 1, default=1 - duel.active)
    elif duel.phase == PROFILES:
        duel.mover = CHANCE
    elif duel.phase in (BIDDING, INITIATIVE):
        _read_bids(fields, duel)
    elif duel.choosing_at_once():
        _read_choices(fields, duel)
    else:
        raise ValueError("the phase ludus belongs to a campaign")


def _read_fighters(fields: Fields, duel: Duel) -> None:
    both = (duel.left, duel.right)
    lives = fields.numbers("life", 0, MOST_LIFE, [each.life for each in both], count=2)
    usual = [max(each.full_life, lives[each.seat]) for each in both]
    fulls = fields.numbers("full", 0, MOST_LIFE, usual, count=2)
    squares = fields.numbers("squares", 0, duel.length + 1, [each.square for each in both], count=2)
    for fighter, life, full, square in zip(both, lives, fulls, squares, strict=True):
        if life > full:
            raise ValueError(f"a fighter who began with {full} life points cannot have {life}")
        fighter.life, fighter.full_life, fighter.square = life, full, square
        name = f"cards{fighter.seat}"
        fighter.shown = [_meaning(word, name, CARDS) for word in fields.words(name)]


def _check_places(duel: Duel, beaten: list[Fighter], engaged: bool) -> None:
    if duel.right.square - duel.left.square not in (1, 2):
        raise ValueError("seat 0 stands on the lower square, with at most one square between them")
    if engaged and not duel.in_contact():
        raise ValueError(f"the fighters are in contact in the phase {PHASES[duel.phase]}")
    if len(beaten) != (duel.phase == OVER):
        raise ValueError("a duel is over when one fighter, and only one, is dead or has fallen")


def _check_before_bout(duel: Duel) -> None:
    squares = (duel.left.square, duel.right.square)
    duel.take_places()
    if duel.right.life != 0 or squares != (duel.left.square, duel.right.square):
        raise ValueError("before a bout, nobody has moved and seat 1 has no life points yet")


def _read_bids(fields: Fields, duel: Duel) -> None:
    if not duel.bids:
        if duel.phase == BIDDING:
            raise ValueError("there is no bidding with the option bids off")
        duel.mover = CHANCE
        return
    words = {_last_word(move): move for move in (NONE, ROLL, BID)}
    usual = _last_word(ROLL if duel.phase == INITIATIVE else NONE)
    duel.left.said, duel.right.said = (
        _meaning(word, "said", words) for word in _pair(fields, "said", usual)
    )
    first = duel.first_speaker()
    silent = [seat for seat in (first, 1 - first) if duel.fighter(seat).said == NONE]
    if silent == [first] or bool(silent) != (duel.phase == BIDDING):
        raise ValueError(f"seat {first} speaks first, and the dice roll once both have spoken")
    duel.mover = silent[0] if silent else CHANCE


def _read_choices(fields: Fields, duel: Duel) -> None:
    for seat, word in enumerate(_pair(fields, "chosen", BLANK)):
        words = {_last_word(move): move for move in (NONE, *duel.legal_moves(seat))}
        duel.fighter(seat).chosen = _meaning(word, "chosen", words)
    if NONE not in (duel.left.chosen, duel.right.chosen):
        raise ValueError("only one seat can have chosen: the second choice turns both over")
    duel.mover = 0 if duel.left.chosen == NONE else 1


def _pair(fields: Fields, name: str, default: str) -> list[str]:
    words = fields.words(name, [default, default])
    if len(words) != 2:
        raise ValueError(f"{name} takes 2 words, not {len(words)}")
    return words


def _meaning(word: str, name: str, meanings: Mapping[str, int]) -> int:
    if word.lower() not in meanings:
        raise ValueError(f"{name} takes {listed(meanings)}, not {quoted(word)}")
    return meanings[word.lower()]
